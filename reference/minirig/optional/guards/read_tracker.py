"""Refuses to edit a file that the model has not read, or that has changed since."""

import os
from pathlib import Path

from minirig.core.errors import ToolError
from minirig.core.events import BeforeToolCall
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension


def _stamp(path: Path) -> tuple[int, ...] | None:
    # The change time catches an edit that puts the modification time back.
    status = path.stat() if path.is_file() else None
    return (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns) if status else None


@extension("read_tracker")
def setup(rig: Rig) -> None:
    guards_overwrites = rig.setting("overwrites", False, trusted=True)
    seen: dict[tuple[str, str], tuple[int, ...] | None] = {}

    def key(ctx: Context, path: str) -> tuple[str, str]:
        return ctx.session_id, os.path.realpath(ctx.resolve(path))

    @rig.wrap
    async def tracked(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        tool = ctx.tool(call.tool)
        changed = tool.changed_paths(call.args)
        for path in changed if tool.in_place or guards_overwrites else ():
            if (now := _stamp(ctx.resolve(path))) and key(ctx, path) not in seen:
                raise ToolError(f"Error: must use the read tool on {path} before changing it.", "stale_read")
            if now and seen[key(ctx, path)] != now:
                raise ToolError(
                    f"Error: {path} changed on disk since the last read. Read it again.", "stale_read"
                )
        shown = call.args.get(tool.reads or "")
        before = {shown: _stamp(ctx.resolve(shown))} if isinstance(shown, str) else {}
        result = await proceed()
        if not result.error_type:
            # The model also knows a file that it has just changed.
            known = {path: _stamp(ctx.resolve(path)) for path in changed}
            seen.update({key(ctx, path): stamp for path, stamp in (before | known).items()})
        return result
