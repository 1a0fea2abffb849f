"""What the guards have in common."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from minirig.core.errors import ToolError
from minirig.core.events import BeforeToolCall
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import Context
from minirig.extending.rig import Rig

T = TypeVar("T")


def guard_setting(rig: Rig, key: str, kind: Any, default: T, check: Callable[[T], object] = bool) -> T:
    """A setting that only the user can give. If it is wrong, no call runs: a guard must not fail open."""
    try:
        value: T = TypeAdapter(kind).validate_python(rig.setting(key, default, trusted=True), strict=True)
        check(value)
    except Exception as error:
        cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
        problem = f"No tool runs until the setting {rig.name}.{key} is mended: {cause}"
        rig.after_load(lambda ctx, _: ctx.notify(problem, "error"))

        @rig.wrap
        async def refuse(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
            raise ToolError("Tool execution blocked: the user's settings have a mistake.", "blocked")

        return default
    return value


async def require_consent(ctx: Context, call: BeforeToolCall) -> None:
    answer = await ctx.yes_or_no(f"Allow {call.tool} {json.dumps(call.args, ensure_ascii=False)}?")
    if answer is None and not ctx.host.interactive:
        ctx.notify(f"blocked: {call.tool} needs approval, and nobody can be asked", "warning")
        raise ToolError(
            "Tool execution blocked: it needs approval, and there is no interactive session.", "blocked"
        )
    if not answer:
        raise ToolError("Tool execution denied by user.", "blocked")
