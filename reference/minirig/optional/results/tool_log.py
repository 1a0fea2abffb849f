"""A log line for each call's start and end, and a trace span for each call."""

import json
import time

from minirig.config.jsonfile import home, private
from minirig.core.events import BeforeToolCall
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension


def _append(ctx: Context, name: str, **record: object) -> None:
    directory = home() / "logs"
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        with open(directory / f"{ctx.session_id}.{name}.jsonl", "a", opener=private) as file:
            file.write(json.dumps(record, default=str) + "\n")
    except OSError as error:
        ctx.notify(f"Cannot write to {directory}: {error.strerror}", "warning")


@extension("tool_log")
def setup(rig: Rig) -> None:
    @rig.wrap
    async def logged(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        began, about = time.time(), {"tool": call.tool, "call_id": call.call_id}
        _append(ctx, "log", time=began, message="tool started", **about)
        result = await proceed()
        _append(ctx, "log", time=time.time(), message="tool ended", error_type=result.error_type, **about)
        _append(ctx, "trace", start=began, seconds=time.time() - began, error_type=result.error_type, **about)
        return result
