"""A time limit on every call."""

import asyncio

from minirig.core.errors import ToolError
from minirig.core.events import BeforeToolCall
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension

GRACE_SECONDS = 3


@extension("tool_timeout")
def setup(rig: Rig) -> None:
    limit = rig.setting("ms", 120_000) / 1000

    @rig.wrap
    async def limited(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        work = asyncio.ensure_future(proceed())
        try:
            await asyncio.wait([work], timeout=limit or None)
        except asyncio.CancelledError:
            work.cancel()
            return await work
        if not work.cancel():
            return work.result()
        # A command is stopped, and still has its output to give. A thread can only be left behind.
        await asyncio.wait([work], timeout=GRACE_SECONDS)
        so_far = "" if work.cancel() or work.cancelled() else work.result().content
        raise ToolError(
            f"Tool '{call.tool}' timed out after {limit * 1000:.0f}ms\n{so_far}".strip(), "timeout_error"
        )
