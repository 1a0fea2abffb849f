"""Asks the user before a risky call. With nobody to ask, the call is refused."""

from typing import Literal

from minirig.core.events import BeforeToolCall
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.optional.shared.guards import guard_setting, require_consent

ASKS_FOR = {"manual": ("medium", "high"), "auto": ("high",), "skip": ()}


@extension("approval")
def setup(rig: Rig) -> None:
    mode = guard_setting(rig, "mode", Literal["manual", "auto", "skip"], "manual")

    @rig.wrap
    async def approved(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        if ctx.tool(call.tool).risk in ASKS_FOR[mode]:
            await require_consent(ctx, call)
        return await proceed()
