"""Keeps what each file held before a tool changed it, for the model's undo and the user's /rollback."""

import base64
import hashlib
import os
import zlib
from dataclasses import dataclass
from pathlib import Path

from minirig.bundled.files import save
from minirig.config.jsonfile import Json
from minirig.config.sessions import Notes
from minirig.core.errors import ToolError
from minirig.core.events import BeforeToolCall
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import CommandContext, Context
from minirig.extending.rig import Rig, extension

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


def _digest(state: State | None) -> str:
    if state is None or state.data is None:
        return "absent" if state else "unknown"
    return f"{state.mode:o} {hashlib.sha256(state.data).hexdigest()}"


class History:
    """It lives in the session's notes: one for each change, and one for each that was undone."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def add(self, path: Path, before: State, after: State | None) -> None:
        packed = None if before.data is None else base64.b64encode(zlib.compress(before.data, 1)).decode()
        change = {"path": str(path), "before": packed, "mode": before.mode, "after": _digest(after)}
        self._notes.add("undo", change)

    def paths(self) -> list[Path]:
        """The file of each change that stands, oldest first."""
        return [Path(change["path"]) for change in self._standing().values()]

    def undo(self, path: Path) -> str:
        own = [(number, change) for number, change in self._standing().items() if change["path"] == str(path)]
        if not own:
            raise ToolError(f"no undo history for {path}", "not_found")
        number, change = own[-1]
        if _digest(_state(path)) != change["after"]:
            raise ToolError(f"{path} has been changed in another way since, and undoing would lose that")
        if change["before"] is None:
            path.unlink()
            outcome = f"removed {path}"
        else:
            save(path, str(path), data := zlib.decompress(base64.b64decode(change["before"])))
            path.chmod(change["mode"])
            outcome = f"restored {path} ({len(data)} bytes)"
        self._notes.add("undo", {"undone": number})
        return outcome

    def _standing(self) -> dict[int, Json]:
        notes = self._notes.on("undo")
        undone = {note.get("undone") for note in notes}
        return {number: note for number, note in enumerate(notes) if "path" in note and number not in undone}


@extension("undo")
def setup(rig: Rig) -> None:
    @rig.wrap
    async def remembered(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        paths = [] if call.tool == "undo" else ctx.tool(call.tool).changed_paths(call.args)
        states = {
            path: _state(path) for path in (Path(os.path.realpath(ctx.resolve(each))) for each in paths)
        }
        result = await proceed()
        for path, before in states.items():
            if before and before != (after := _state(path)):
                History(ctx.notes).add(path, before, after)
        return result

    def undo(ctx: Context, path: str | None = None) -> str:
        """Take back the newest change that a file tool made to this file. Without a path, list such files."""
        history = History(ctx.notes)
        if path is None:
            return "\n".join(map(str, dict.fromkeys(history.paths()))) or "nothing to undo"
        return history.undo(Path(os.path.realpath(ctx.resolve(path))))

    rig.tool(undo, risk="medium", changes=["path"])

    @rig.command("rollback", description="Take back every change that the file tools made in this session")
    def rollback(ctx: CommandContext) -> None:
        history = History(ctx.notes)
        for path in reversed(history.paths()):
            try:
                ctx.say(history.undo(path))
            except ToolError as error:
                ctx.notify(str(error), "warning")
