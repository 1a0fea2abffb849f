"""Keeps what each file held before a tool changed it, for the model's undo and the user's /rollback."""

import os
from dataclasses import dataclass
from pathlib import Path

from minirig.bundled.files import save
from minirig.context import CommandContext, Context
from minirig.errors import ToolError
from minirig.events import BeforeToolCall
from minirig.extensions import Proceed, Rig, extension
from minirig.messages import ToolResult

LARGEST_FILE = 50_000_000


@dataclass(frozen=True)
class State:
    data: bytes | None = None
    """None if there is no file."""
    mode: int = 0


def _state(path: Path) -> State | None:
    """None for what cannot be kept."""
    if not path.exists():
        return State()
    keepable = path.is_file() and os.access(path, os.R_OK) and path.stat().st_size <= LARGEST_FILE
    return State(path.read_bytes(), path.stat().st_mode & 0o7777) if keepable else None


class History:
    def __init__(self) -> None:
        self.changes: list[tuple[Path, State, State | None]] = []
        """Each file, as it was before and after, oldest first."""

    def undo(self, path: Path) -> str:
        places = [place for place, change in enumerate(self.changes) if change[0] == path]
        if not places:
            raise ToolError(f"no undo history for {path}", "not_found")
        _, before, after = self.changes[places[-1]]
        if _state(path) != after:
            raise ToolError(f"{path} has been changed in another way since, and undoing would lose that")
        if before.data is None:
            path.unlink()
        else:
            save(path, str(path), before.data)
            path.chmod(before.mode)
        del self.changes[places[-1]]
        return f"removed {path}" if before.data is None else f"restored {path} ({len(before.data)} bytes)"


@extension("undo")
def setup(rig: Rig) -> None:
    history = History()

    @rig.wrap
    async def remembered(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        paths = [] if call.tool == "undo" else ctx.tool(call.tool).changed_paths(call.args)
        states = {
            path: _state(path) for path in (Path(os.path.realpath(ctx.resolve(each))) for each in paths)
        }
        result = await proceed()
        for path, before in states.items():
            if before and before != (after := _state(path)):
                history.changes.append((path, before, after))
        return result

    def undo(ctx: Context, path: str | None = None) -> str:
        """Take back the newest change that a file tool made to this file. Without a path, list such files."""
        if path is None:
            return "\n".join(dict.fromkeys(str(change[0]) for change in history.changes)) or "nothing to undo"
        return history.undo(Path(os.path.realpath(ctx.resolve(path))))

    rig.tool(undo, risk="medium", changes=["path"])

    @rig.command("rollback", description="Take back every change that the file tools made in this session")
    def rollback(ctx: CommandContext) -> None:
        for path, _, _ in reversed(history.changes.copy()):
            try:
                ctx.say(history.undo(path))
            except ToolError as error:
                ctx.notify(str(error), "warning")
