"""A line that says what a turn is waiting for, and for how long."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from minirig.core.events import BeforeToolCall, Emit, Event, TextDelta, ToolCallDelta
from minirig.core.messages import AssistantMessage, ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.extending.screen import Row, Screen
from minirig.optional.terminal.live import live_of
from minirig.providers.base import Request, Send

NEEDS = ("live",)


def _timed(ctx: Context, doing: Callable[[], str]) -> AbstractContextManager[None]:
    began = time.monotonic()

    def rows() -> list[Row]:
        seconds = int(time.monotonic() - began)
        row = [(f"{doing()}… {seconds}s", "magenta"), (" · Ctrl-C cancels", "dim")]
        return [row if seconds else []]

    live = None if ctx.depth else live_of(ctx)  # a sub-agent's time is that of the call that started it
    return live.showing(rows, last=True) if live else nullcontext()


@extension("activity")
def setup(rig: Rig) -> None:
    model_is = ""

    @rig.wrap_request
    async def asking(ctx: Context, send: Send, request: Request, emit: Emit) -> AssistantMessage:
        nonlocal model_is
        model_is = "Thinking"
        with _timed(ctx, lambda: model_is):
            return await send(request, emit)

    @rig.wrap
    async def call(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        with _timed(ctx, lambda: f"Running {call.tool}"):
            return await proceed()

    @rig.view("activity")
    def follow(ctx: Context, event: Event, screen: Screen) -> None:
        nonlocal model_is
        if isinstance(event, TextDelta):
            model_is = "Writing"
        elif isinstance(event, ToolCallDelta) and event.name:
            model_is = f"Preparing {event.name}"
