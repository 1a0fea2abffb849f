"""The grammar of a patch."""

import re
from dataclasses import dataclass, field

from minirig.core.errors import ToolError

_POINT = r"(\d{1,9})(?:#([0-9a-f]{2}))?"
_RANGE = re.compile(rf"{_POINT}(?:\.={_POINT})?")
_GAP = re.compile(rf"([<>]){_POINT}")
_OPERATION = re.compile(r"(?:(PUT|CUT)\s+)?([<>\d][^\s:@]*)\s*(:)?\s*(?:@(\w*))?")


@dataclass
class Operation:
    """Lines `start` up to `end`, counting from 0, give way to `body` or a register. An insert has none."""

    start: int | None
    end: int | None
    """Both are None for the end of the file."""
    anchors: dict[int, str | None]
    """Each line that it names, with that line's tag if one was given."""
    cuts: bool = False
    register: str | None = None
    body: list[str] | None = None


@dataclass
class Patch:
    path: str
    tag: str
    operations: list[Operation] = field(default_factory=list)
    move_to: str | None = None
    remove: bool = False


def parse(text: str) -> Patch:
    lines = [
        (number, line.removesuffix("\r")) for number, line in enumerate(text.split("\n"), 1) if line.strip()
    ]
    if not lines:
        raise ToolError("empty patch", "invalid_argument")
    number, line = lines[0]
    try:
        patch = _header(line.strip())
        for number, line in lines[1:]:  # noqa: B007 - an error names the line
            _add(patch, line)
        _check(patch)
    except ValueError as error:
        raise ToolError(f"patch line {number}: {error}", "invalid_argument") from None
    return patch


def _header(line: str) -> Patch:
    if not (line.startswith("[") and line.endswith("]")):
        raise ValueError("expected a [path#TAG] header")
    path, _, tag = line[1:-1].rpartition("#")
    if not (path and tag):
        raise ValueError("the header needs both a path and a #TAG")
    return Patch(path, tag)


def _add(patch: Patch, line: str) -> None:
    word, _, rest = line.strip().partition(" ")
    if line.startswith("+"):
        last = patch.operations[-1] if patch.operations else None
        if not last or last.cuts:
            raise ValueError("this line does not follow a PUT")
        if last.register is not None:
            raise ValueError("a PUT takes lines or a register, not both")
        last.body = last.body or []
        last.body.append(line[1:])
    elif word in ("MV", "REM"):
        if patch.move_to or patch.remove:
            raise ValueError("only one MV/REM")
        if bool(rest) != (word == "MV"):
            raise ValueError("REM takes no argument" if rest else "MV needs a destination")
        patch.move_to, patch.remove = rest.strip() or None, word == "REM"
    elif word.startswith("["):
        raise ValueError("one file section per call")
    else:
        patch.operations.append(_operation(line.strip()))


def _operation(line: str) -> Operation:
    if not (match := _OPERATION.fullmatch(line)):
        raise ValueError(f"unknown operation: {line[:80]}")
    verb, address, colon, register = match.groups()
    operation = _address(address)
    if verb == "CUT" and operation.start == operation.end:
        raise ValueError("expected a range")
    operation.cuts, operation.register = verb == "CUT", "" if verb == "CUT" and register is None else register
    operation.body = [] if colon else None
    return operation


def _address(text: str) -> Operation:
    if text == ">$":
        return Operation(None, None, {})
    if gap := _GAP.fullmatch(text):
        place = int(gap[2]) - (gap[1] == "<")
        operation = Operation(place, place, {int(gap[2]): gap[3]})
    elif span := _RANGE.fullmatch(text):
        first, last = int(span[1]), int(span[3] or span[1])
        if last < first:
            raise ValueError(f"{text} runs backwards")
        operation = Operation(first - 1, last, {last: span[4]} | ({first: span[2]} if span[2] else {}))
    else:
        raise ValueError(f"{text} is not a line number, a range or a line tag")
    if 0 in operation.anchors or operation.start == -1:
        raise ValueError("lines are 1-based")
    return operation


def _check(patch: Patch) -> None:
    whole_file = bool(patch.move_to or patch.remove)
    if whole_file == bool(patch.operations):
        raise ValueError("MV and REM cannot be combined with edits" if whole_file else "no operations")
    if any(each.body is None and each.register is None for each in patch.operations):
        raise ValueError("PUT needs a colon and + lines, or a register")
