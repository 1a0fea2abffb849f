"""The `edit` tool. It works on bytes, so whatever it does not replace stays as it was."""

import re
from typing import Annotated

from pydantic import Field

from minirig.bundled.files import reading, save
from minirig.bundled.line_endings import any_ending, is_mixed, with_endings_of
from minirig.core.errors import ToolError
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension


def edit(
    ctx: Context,
    path: Annotated[str, Field(description="The file to change")],
    old_string: Annotated[str, Field(description="The exact text to replace")],
    new_string: Annotated[str, Field(description="The text to put in its place")],
    replace_all: Annotated[bool, Field(description="Replace every occurrence")] = False,
) -> str:
    """Replace exact text in a file. For an existing file, prefer it to write. Include enough
    surrounding lines that old_string is unique."""
    file = ctx.resolve(path)
    with reading(file, path) as stream:
        data = stream.read()
    changed, matches = replace_text(data, path, old_string, new_string, replace_all)
    save(file, path, changed)
    return f"Edited {path} ({matches} replacement{'s' if matches > 1 else ''})"


def replace_text(
    data: bytes, path: str, old_string: str, new_string: str, replace_all: bool
) -> tuple[bytes, int]:
    if not old_string:
        raise ToolError("old_string must not be empty", "invalid_argument")
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise ToolError(f"Cannot edit {path}: it is text in UTF-16 or UTF-32")
    old, new = old_string.encode(), new_string.encode()
    # A model that spells out a CRLF among mixed endings has seen them, and may mean to mend one.
    literal = b"\r\n" in old and is_mixed(data)
    pattern = any_ending(old)
    changed, matches = pattern.subn(lambda match: new if literal else with_endings_of(match, new), data)
    if matches == 1 and not replace_all:
        matches = _count_with_overlaps(pattern, data)
    if matches == 0:
        raise ToolError(f"old_string not found in {path}", "not_found")
    if matches > 1 and not replace_all:
        advice = "Add surrounding text, or set replace_all."
        raise ToolError(
            f"old_string is not unique in {path} ({matches} matches). {advice}", "ambiguous_match"
        )
    return changed, matches


def _count_with_overlaps(pattern: re.Pattern[bytes], data: bytes) -> int:
    """`aa` stands twice in `aaa`."""
    count = start = 0
    while start < len(data) and (match := pattern.search(data, start)):
        count, start = count + 1, match.start() + 1
    return count


@extension("edit")
def setup(rig: Rig) -> None:
    rig.tool(edit, risk="medium", changes=["path"], in_place=True)
