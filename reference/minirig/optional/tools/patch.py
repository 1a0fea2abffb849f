"""The patch tool, in place of edit: changes that cite line numbers and the tag that read showed."""

import os
import shutil

from minirig.bundled.files import save
from minirig.config.jsonfile import Json
from minirig.core.errors import ToolError
from minirig.core.events import BeforeToolCall
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.optional.shared.files import read_bytes, read_labelled
from minirig.optional.tools.patch_apply import apply, file_tag, line_tag, split_lines
from minirig.optional.tools.patch_parse import parse

NEEDS = ("truncate",)


def patch(ctx: Context, patch: str) -> str:
    """Change one file by the line numbers that read showed. The first line is read's [path#TAG] header.
    Then any of: `PUT 2.=4:` (replace lines 2 to 4), `PUT <2:`, `PUT >2:` or `PUT >$:` (insert before, after,
    at the end), each followed by the new lines, every one starting with +; `CUT 5.=6 @name` (delete, and keep
    for `PUT >9 @name`). Every number means the file as it was read. Or, alone: `MV new/path` or `REM`."""
    parsed = parse(patch)
    path, file = parsed.path, ctx.resolve(parsed.path)
    data = read_bytes(ctx, path)
    if parsed.tag != file_tag(data):
        raise ToolError(
            f"tag mismatch for {path}: it has changed since that read. Read it again.", "stale_read"
        )
    if parsed.remove:
        file.unlink()
        return f"Removed {path}."
    if parsed.move_to:
        if os.path.lexists(destination := ctx.resolve(parsed.move_to)):
            raise ToolError(f"{parsed.move_to} already exists")
        shutil.move(file, destination)
        return f"Moved {path} to {parsed.move_to}."
    save(file, path, changed := apply(parsed, data))
    return f"Edited {path}.\nNew tag: #{file_tag(changed)}"


def _paths(args: Json) -> list[str]:
    try:
        parsed = parse(str(args.get("patch")))
    except ToolError:
        return []
    return [parsed.path, *filter(None, [parsed.move_to])]


@extension("patch")
def setup(rig: Rig) -> None:
    shows_anchors = rig.setting("anchors", False)
    rig.withdraw("edit")
    rig.tool(patch, risk="medium", changes=_paths, in_place=True)

    @rig.wrap
    async def tagged(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        result = await proceed()
        if result.error_type or not isinstance(path := call.args.get(ctx.tool(call.tool).reads or ""), str):
            return result
        lines = split_lines(data := read_bytes(ctx, path))

        def label(number: int) -> str:
            return f"{number:>3}{f'#{line_tag(lines[number - 1])}' if shows_anchors else ''}| "

        text = read_labelled(ctx, path, call.args.get("offset"), call.args.get("limit"), label)
        return ToolResult(f"[{path}#{file_tag(data)}]\n{text}")
