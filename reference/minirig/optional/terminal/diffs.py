"""Shows what a call did to files as a diff, whichever tool it was."""

from contextlib import suppress
from pathlib import Path

from minirig.core.events import AfterToolCall, BeforeToolCall, Event
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.extending.screen import Screen

LARGEST_FILE = 2_000_000


def _text(path: Path) -> str | None:
    """A missing file is empty. None is for what cannot be compared."""
    with suppress(OSError, ValueError):
        if not path.exists():
            return ""
        if path.is_file() and path.stat().st_size <= LARGEST_FILE:
            data = path.read_bytes()
            return None if b"\0" in data else data.decode(errors="backslashreplace")
    return None


def _paths(ctx: Context, call: BeforeToolCall) -> list[str]:
    try:
        return ctx.tool(call.tool).changed_paths(call.args)
    except Exception:  # the call will fail by itself
        return []


@extension("diffs")
def setup(rig: Rig) -> None:
    most = rig.setting("lines", 40)
    if type(most) is not int or most < 1:
        raise ValueError(f"diffs.lines must be a whole number above 0; got {most!r}")
    changes: dict[str, list[tuple[str, str, str]]] = {}

    @rig.wrap
    async def compare(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        if ctx.depth or not hasattr(ctx.host, "display"):
            return await proceed()
        before = {path: _text(ctx.resolve(path)) for path in _paths(ctx, call)}
        result = await proceed()
        changes[call.call_id] = [
            (path, old, new)
            for path, old in before.items()
            if old is not None and (new := _text(ctx.resolve(path))) is not None and new != old
        ]
        return result

    @rig.view("diffs")
    def show(ctx: Context, event: Event, screen: Screen) -> None:
        """The result follows, as another view shows it."""
        if isinstance(event, AfterToolCall) and (changed := changes.pop(event.call_id, None)):
            from minirig.optional.terminal.diff_rows import diff_rows

            for path, old, new in changed:
                if len(changed) > 1:
                    screen.line(f"  {path}", "bold")
                for row in diff_rows(old, new, most):
                    screen.line(row)
