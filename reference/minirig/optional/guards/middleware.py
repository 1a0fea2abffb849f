"""Scripts that run before and after each call, and read it as JSON."""

import json

from minirig.config.jsonfile import Json
from minirig.core.errors import ToolError
from minirig.core.events import BeforeToolCall
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.optional.shared.guards import guard_setting
from minirig.optional.shared.programs import run_script

NEEDS = ("truncate",)
TIMEOUT_SECONDS = 120


async def _run(ctx: Context, script: str, payload: Json) -> Json:
    printed = await run_script(
        [str(ctx.resolve(script, ctx.project))], ctx.project, TIMEOUT_SECONDS, json.dumps(payload)
    )
    if not isinstance(reply := json.loads(printed or "{}"), dict):
        raise ValueError("it printed no JSON object")
    return reply


@extension("middleware")
def setup(rig: Rig) -> None:
    before: list[str] = guard_setting(rig, "beforeToolExecution", list[str], [])
    after: list[str] = guard_setting(rig, "afterToolExecution", list[str], [])

    @rig.wrap
    async def around(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        about = {"toolCall": {"id": call.call_id, "name": call.tool, "arguments": json.dumps(call.args)}}
        for script in before:  # one that fails stops the call
            if reason := (await _run(ctx, script, {"hook": "beforeToolExecution", **about})).get("deny"):
                raise ToolError(str(reason), "blocked")
        result = await proceed()
        seen = {"toolCallId": call.call_id, "content": result.content, "isError": bool(result.error_type)}
        for script in [] if ctx.cancelled else after:
            try:
                await _run(ctx, script, {"hook": "afterToolExecution", **about, "result": seen})
            except (ToolError, ValueError) as error:  # the call has run, so its result must stand
                ctx.notify(f"The middleware {script} failed: {error}", "error")
        return result
