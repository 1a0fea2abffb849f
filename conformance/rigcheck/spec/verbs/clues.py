"""How `adapter init` recognises a verb among an agent's tools. A clue only says what to try."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

NEVER = r"(?!)"
ANY = r""
PATH_PARAMETER = r"(^|_)(paths?|files?|filenames?|filepaths?|file_names?)$"
DIRECTORY_PARAMETER = r"(^|_)(paths?|dir|directory|directories|folder|root|cwd)$"
START_PARAMETER = r"(^|_)(offset|start|from|first|skip|begin)(_|$)|^line(_number)?$"
ALL_OF_IT = r"time|deadline|wait|limit|lines|length|max|(^|_)(end|to|last)(_|$)"
"""Numbers that must be large, if they are to cut nothing short."""


@dataclass(frozen=True)
class Reading:
    """One way in which a tool's parameter might carry an optional argument."""

    parameter: str
    """A pattern for its name in snake case."""
    kind: Literal["number", "boolean", "string", "array", "enum"]
    name: str
    """The template name that it would take."""
    meaning: str
    expression: str = ""
    """For an enum, a pattern for the value that turns the argument on."""
    unless: str = NEVER
    hint: str = NEVER
    """Found in its name or description, this makes the reading likelier than its rivals."""
    otherwise: str = NEVER
    """Found there, this has a parameter of another name tried too. It is never taken on a guess."""


Readings = tuple[Reading, ...]


@dataclass(frozen=True)
class Way:
    """One way to offer something: a reading from each part, which together must pass the experiment."""

    experiment: str
    parts: tuple[Readings, ...]
    doubt: str = ""
    """What stays open if they pass it, but not its proof."""


@dataclass(frozen=True)
class TextForm:
    """A way to put several arguments into one text, such as a patch."""

    about: str
    template: str
    sign: str = NEVER
    """A pattern for it in a tool's description. Its groups are that tool's spelling of `markers`."""
    markers: tuple[str, ...] = ()
    shell: str = ""
    """A command that takes it, with `{}` in its place."""


@dataclass(frozen=True)
class Clues:
    tool_words: tuple[str, ...]
    """Only a tool that speaks of one of these is given the arguments one by one."""
    parameters: Mapping[str, str]
    """For each argument of the plainest call, a pattern for the name of the parameter that takes it."""
    extras: Mapping[str, tuple[Way, ...]] = field(default_factory=dict)
    """For each thing that it may offer, the ways in turn."""
    fixed: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    """By a pattern for its name, values for a parameter that is required, or that is on by default."""
    texts: tuple[TextForm, ...] = ()
    doubt: str = ""
    """What stays open if the plainest call works, but fails its proof."""


def envelope(body: str) -> TextForm:
    """The format of `apply_patch`, which some agents take as a command."""
    patch = f"*** Begin Patch\n{body}\n*** End Patch"
    return TextForm("a patch", patch, r"\*\*\* Begin Patch", shell="apply_patch <<'PATCH'\n{}\nPATCH")


def unified_diffs(old_path: str, hunk: str) -> tuple[TextForm, ...]:
    """With git's prefixes, and without."""
    heads = (
        f"--- {old_path}\n+++ b/${{{{ path }}}}",
        f"--- {old_path.removeprefix('a/')}\n+++ ${{{{ path }}}}",
    )
    return tuple(
        TextForm("a unified diff", f"{head}\n{hunk}\n", r"(?i)unified.diff|git apply") for head in heads
    )


def each_line(sign: str, text: str) -> str:
    """A template that puts `sign` before every line of `text`."""
    return rf"{sign}${{{{ {text} | replace('\n', '\n{sign}') }}}}"
