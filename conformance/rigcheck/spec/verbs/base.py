"""What there is to say about a verb."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from rigcheck.fields import Model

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
class Reading:
    """One way in which a tool's parameter might carry an optional argument."""

    parameter: str
    """A pattern for its name in snake case."""
    kind: str
    name: str
    """The template name that it would take."""
    meaning: str
    expression: str = ""
    unless: str = "^$"


Readings = tuple[Reading, ...]


@dataclass(frozen=True)
class Clues:
    """How `adapter init` recognises the verb among an agent's tools."""

    tool_words: tuple[str, ...]
    """Only a tool that speaks of one of these is ever called."""
    parameters: Mapping[str, str]
    """For each argument of the plainest call, a pattern for the name of the parameter that takes it."""
    extras: Mapping[str, Mapping[str, tuple[Readings, ...]]] = field(default_factory=dict)
    """For each thing that it may offer, the experiments in turn, with the readings that each combines."""
    fixed: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    """By a pattern for its name, values for a parameter that is required, or that is on by default."""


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
PATH_PARAMETER = r"(^|_)(path|file|filename|filepath|file_name)$"
DIRECTORY_PARAMETER = r"(^|_)(path|dir|directory|folder|root|cwd)$"
PATH_ARGUMENTS = ("path", "destination")
"""Those that a case gives from its own directory."""
START_PARAMETER = r"(^|_)(offset|start|from|first|skip|begin)(_|$)|^line(_number)?$"
CONTROL_TEXT = "1st\n${{ mark.old }}\n3rd\n"
