"""Runs the tool calls of one reply. Whatever goes wrong becomes a result that the model reads."""

import asyncio
import time
from collections.abc import Sequence
from functools import partial

from pydantic_core import to_json

from minirig.errors import ToolError
from minirig.events import AfterToolCall, BeforeToolCall
from minirig.extensions import Proceed
from minirig.messages import ToolCall, ToolResult
from minirig.tools import Context

INTERRUPTED = ToolResult("Tool call interrupted before it finished.", "interrupted")


async def run_calls(ctx: Context, calls: Sequence[ToolCall], results: dict[str, ToolResult]) -> None:
    """Fill `results` by call id as calls finish, so that a cancel keeps those that are done."""

    async def run(call: ToolCall) -> None:
        if not ctx.runtime.cancelled:
            results[call.id] = await _run_call(ctx, call)

    await ctx.runtime.registry.scheduler(calls, run)


async def _run_call(ctx: Context, call: ToolCall) -> ToolResult:
    runtime, at = ctx.runtime, time.monotonic()
    try:
        args = call.parse()
    except ValueError as error:
        args, result = {}, ToolResult(f"Invalid JSON in tool arguments: {error}", "validation_error")
    else:
        event = BeforeToolCall(call.id, call.name, args, at)
        runtime.emit(event)
        proceed: Proceed = partial(_absorb_errors, partial(_run_tool, ctx, event))
        for wrapper in reversed(runtime.registry.wrappers):
            proceed = partial(_absorb_errors, partial(wrapper, ctx, event, proceed))
        try:
            result = await proceed()
        except asyncio.CancelledError:
            if not runtime.cancelled:
                raise
            result = INTERRUPTED
    runtime.emit(AfterToolCall(call.id, call.name, args, at, result, time.monotonic() - at))
    return result


async def _run_tool(ctx: Context, call: BeforeToolCall) -> ToolResult:
    tool = ctx.runtime.registry.tools.get(call.tool)
    if tool is None:
        raise ToolError(f"Unknown tool '{call.tool}'", "unknown_tool")
    output = await tool.run(ctx, call.args)
    if isinstance(output, ToolResult):
        return output
    return ToolResult(output if isinstance(output, str) else to_json(output, fallback=str).decode())


async def _absorb_errors(step: Proceed) -> ToolResult:
    try:
        result = await step()
        # Half a surrogate pair would make the provider refuse every later request.
        return ToolResult(result.content.encode(errors="replace").decode(), result.error_type)
    except ToolError as error:
        return ToolResult(str(error), error.error_type)
    except Exception as error:
        return ToolResult(f"Error executing tool: {type(error).__name__}: {error}", "unhandled_error")
