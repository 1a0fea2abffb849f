"""Shows the end of a call's output while it runs, and a few lines of it when it has finished."""

import re
from contextvars import ContextVar
from dataclasses import dataclass, field

from minirig.core.events import AfterToolCall, BeforeToolCall, Event, ToolOutput
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.extending.screen import Row, Screen
from minirig.optional.terminal.live import live_of
from minirig.optional.terminal.rows import clipped, columns, counted, wrapped
from minirig.shell.process import onlooker

NEEDS = ("live",)
KEPT_BYTES = 32_000
RESULT_LINES = 4
STREAMED_LINES = 60
"""Of what a tool streams by itself, such as a task list, which is meant for the user."""
# Colours, moves of the cursor, titles and links. Whatever else there is, the screen spells out.
_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(\x07|\x1b\\)|\([0B])")


def as_seen(output: str) -> list[str]:
    """Its lines. Of one that was written over, as by a progress bar, only the last state."""
    lines = _SEQUENCE.sub("", output).rstrip().split("\n")
    return [line.rstrip().rpartition("\r")[2] for line in lines] if any(lines) else []


def indented(text: str, style: str = "dim") -> Row:
    return clipped([("  ", ""), (text, style)], columns())


class Tail:
    """The end of a stream. It stays in bytes, so a chunk may end inside a character or a sequence."""

    def __init__(self) -> None:
        self.kept = b""
        self._dropped_lines = 0

    def add(self, chunk: bytes) -> None:
        whole = self.kept + chunk
        self._dropped_lines += whole.count(b"\n", 0, -KEPT_BYTES)
        self.kept = whole[-KEPT_BYTES:]

    def rows(self, most: int, style: str = "dim") -> list[Row]:
        lines = as_seen(self.kept.decode(errors="replace"))
        if self._dropped_lines + len(lines) <= most + 1:
            return [indented(line, style) for line in lines]
        earlier = counted(self._dropped_lines + len(lines[:-most]), "earlier line")
        return [indented(f"… {earlier}", "dim italic"), *(indented(line, style) for line in lines[-most:])]


@dataclass
class Output:
    """Of one call."""

    printed: Tail = field(default_factory=Tail)
    """By the programs that it ran."""
    streamed: Tail = field(default_factory=Tail)


def _result_rows(result: ToolResult, output: Output, most: int) -> list[Row]:
    lines = as_seen(result.content)
    if rows := output.printed.rows(most) or output.streamed.rows(STREAMED_LINES, ""):
        # What the tool put around the output says how it ended.
        seen = as_seen((output.printed.kept or output.streamed.kept).decode(errors="replace"))
        edges = lines[:1] + lines[-1:] if result.error_type else lines[-1:]
        lines = [line for line in dict.fromkeys(edges) if line not in seen]
    if result.error_type:
        return rows + _first(lines or ["Failed"], most, "red", rows_each=3)
    return rows + _first(lines, RESULT_LINES, "dim", rows_each=1)


def _first(lines: list[str], most: int, style: str, *, rows_each: int) -> list[Row]:
    shown, room = lines if len(lines) <= most + 1 else lines[:most], columns() - 2
    rows: list[Row] = []
    for line in shown:
        text = clipped([(line, style)], room * rows_each)
        rows += [[("  ", ""), *row] for row in wrapped(text, room)]
    if hidden := len(lines) - len(shown):
        rows.append(indented(f"… {counted(hidden, 'more line')}", "dim italic"))
    return rows


@extension("live_output")
def setup(rig: Rig) -> None:
    most = rig.setting("lines", 8)
    if type(most) is not int or most < 1:
        raise ValueError(f"live_output.lines must be a whole number above 0; got {most!r}")
    outputs: dict[str, Output] = {}
    own: ContextVar[Output] = ContextVar("own")

    @rig.wrap
    async def watch(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        if not (live := live_of(ctx)):
            return await proceed()
        output = Output()
        if not ctx.depth:  # the result of a sub-agent's call is not shown
            outputs[call.call_id] = output
        tokens = own.set(output), onlooker.set(output.printed.add)
        try:
            with live.showing(lambda: output.printed.rows(most) or output.streamed.rows(most, "")):
                return await proceed()
        finally:
            own.reset(tokens[0])
            onlooker.reset(tokens[1])

    @rig.view("live_output")
    def show(ctx: Context, event: Event, screen: Screen) -> bool:
        if isinstance(event, ToolOutput) and outputs:
            # A plain tool's thread does not know which call it serves.
            own.get([*outputs.values()][-1]).streamed.add(event.text.encode(errors="replace"))
            return True
        if isinstance(event, AfterToolCall):
            for row in _result_rows(event.result, outputs.pop(event.call_id, Output()), most):
                screen.line(row)
            return True
        return False
