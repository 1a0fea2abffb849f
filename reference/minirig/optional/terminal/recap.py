"""Shows the end of a saved conversation much as it looked at the time."""

import re

from minirig.bundled.compaction import LEAD_IN
from minirig.core.events import BeforeToolCall, JobExit, TextDelta, TextDone
from minirig.core.messages import AssistantMessage, ToolMessage
from minirig.extending.context import Context
from minirig.extending.screen import Screen
from minirig.optional.terminal.jobs import show_notice
from minirig.optional.terminal.rows import clipped, columns, counted, wrapped

MESSAGES = 12
PROMPT_ROWS = 6
_NOTICE = re.compile(
    r'^<background-job id="(?P<id>\w+)" status="\w+" (exit-code="(?P<code>\d+)"|signal="(?P<signal>\w+)")'
    r' duration="(?P<duration>\d+\.\d)s">\n<command>(?P<command>(?:(?!</?command>).)*)</command>\n'
    r"<output-path>(?P<path>[^\n]*)</output-path>\n"
    r"<output-tail>\n(?P<output>(?:(?!</?output-tail>).)*)\n</output-tail>\n</background-job>$",
    re.M | re.S,
)


def recap(ctx: Context, screen: Screen) -> None:
    if earlier := len(ctx.history[:-MESSAGES]):
        screen.line(f"… {counted(earlier, 'earlier message')}", "dim italic")
    for message in ctx.history[-MESSAGES:]:
        if isinstance(message, AssistantMessage):
            _reply(ctx, message)
        elif isinstance(message, ToolMessage):
            _notices(screen, message.result.content)
        else:
            screen.line("")
            _prompt(screen, message.text)


def _reply(ctx: Context, message: AssistantMessage) -> None:
    """As events, so that the other views show it."""
    ctx.emit(TextDelta(message.text))
    ctx.emit(TextDone(message.text))
    for call in message.calls:
        ctx.emit(BeforeToolCall(call.id, call.name, call.sendable().parse(), 0))


def _prompt(screen: Screen, text: str) -> None:
    if text.startswith(LEAD_IN):
        screen.line("The conversation was compacted here.", "dim italic")
    elif typed := _notices(screen, text).strip():
        for row in wrapped(clipped([(f"you: {typed}", "bold")], PROMPT_ROWS * columns()), columns()):
            screen.line(row)


def _notices(screen: Screen, text: str) -> str:
    """Shows those in `text`, and gives the rest of it."""
    for found in _NOTICE.finditer(text):
        status = int(found["code"]) if found["code"] else None
        exit = JobExit(
            found["id"], found["command"], status, found["signal"], float(found["duration"]), found["path"]
        )
        show_notice(screen, exit, found["output"].removeprefix("(no output)"))
    return _NOTICE.sub("", text)
