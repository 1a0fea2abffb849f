"""The base class for an adapter that needs more than YAML."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, ClassVar


class PythonAdapter:
    """Register a subclass in the entry point group `rigcheck.adapters`.

    Every method refines what the YAML file gives, and by default changes nothing. One instance serves
    many launches. Raise `Unsupported` for what the agent has no way to do.
    """

    file: ClassVar[Path]
    """The adapter file that this class builds on."""
    features: ClassVar[Collection[str]] = ()
    """Arguments that `arguments` handles and the file's templates do not, such as `edit.replace_all`."""

    def prepare(self, home: Path, workspace: Path, base_url: str) -> None:
        """Runs before each start of the agent, once the adapter's `files` are written."""

    def arguments(
        self, verb: str, given: Mapping[str, Any], rendered: dict[str, Any], workspace: Path
    ) -> dict[str, Any]:
        """The tool's arguments, from the neutral call and what the template made of it."""
        return rendered

    def decode(self, result: str) -> str:
        """A tool result as the text that cases should judge."""
        return result
