"""What there is to say about a verb."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from rigcheck.fields import Model
from rigcheck.spec.verbs.clues import Clues

FREE_TEXT = "input"
"""The name that the suite gives to the text of a tool that takes no JSON."""


class Arguments(Model):
    """A verb's neutral arguments. Each optional one is a feature, and its docstring says what it offers."""

    shorthand: ClassVar[str | None] = None
    """The argument that a bare string stands for."""

    def in_whole_lines(self, content: str) -> bool:
        """Whether a tool that takes only whole lines can say this of a file with that content."""
        return True


@dataclass(frozen=True)
class Derived:
    """Another form of an argument, which an adapter's template may use in its place."""

    source: str
    kind: type
    convert: Callable[[Any, Path], Any]
    """From the argument and the workspace."""


@dataclass(frozen=True)
class VerbEntry:
    about: str
    arguments: type[Arguments]
    control: list[dict[str, Any]]
    """Steps that make the plainest use of it. A case says nothing about an agent that fails these."""
    clues: Clues
    derived: Mapping[str, Derived] = field(default_factory=dict)
    changes_its_file: bool = False
    optional: bool = False
    """Many agents have no such tool, so an adapter without it gets no warning."""
    path_joins: str | None = None
    """The argument that takes the case's directory as a prefix, where the tool has no place for a path."""

    @property
    def template_names(self) -> dict[str, str]:
        """The names that an adapter's template may use, with the argument behind each."""
        plain = {name: name for name in self.arguments.model_fields}
        return plain | {name: form.source for name, form in self.derived.items()}


ABS_PATH = Derived("path", str, lambda path, workspace: str(workspace / path))
PATH_ARGUMENTS = ("path", "destination")
"""Those that a case gives from its own directory."""
CONTROL_TEXT = "1st\n${{ mark.old }}\n3rd\n"
