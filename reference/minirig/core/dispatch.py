"""Runs the tool calls of one reply. Whatever goes wrong becomes a result that the model reads."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pydantic_core import to_json

from minirig.core.calling import EXTENSION_ERRORS, described
from minirig.core.errors import ToolError
from minirig.core.events import AfterToolCall, BeforeToolCall, Notify
from minirig.core.hooks import Block
from minirig.core.messages import INTERRUPTED, ToolCall, ToolResult
from minirig.core.seams import Proceed
from minirig.core.view import SessionView


async def run_calls(session: SessionView, calls: Sequence[ToolCall], results: dict[str, ToolResult]) -> None:
    """Fill `results` by call id as calls finish, so that a cancel keeps those that are done."""
    registry = session.registry

    async def run(call: ToolCall) -> None:
        if not session.cancelled:
            done = await _run_call(session, call)
            verbatim = call.name in registry.tools and registry.tools[call.name].verbatim
            content = done.result.content if verbatim else session.jobs.defuse(done.result.content)
            results[call.id] = replace(done.result, content=content)
            session.emit(done)
            await registry.hooks.observe(done)

    await registry.scheduler(calls, run)


async def _run_call(session: SessionView, call: ToolCall) -> AfterToolCall:
    report = partial(AfterToolCall, call.id, call.name, at=time.monotonic(), duration=0.0)
    try:
        args = call.parse()
    except ValueError as error:
        return report({}, result=ToolResult(f"Invalid JSON in tool arguments: {error}", "validation_error"))
    event = await session.registry.hooks.change(BeforeToolCall(call.id, call.name, args, time.monotonic()))
    if isinstance(event, Block):
        return report(args, result=ToolResult(event.reason, "blocked"))
    session.emit(event)
    began = time.monotonic()
    result = await _through_wrappers(session, event)
    return report(event.args, at=event.at, result=result, duration=time.monotonic() - began)


async def _through_wrappers(session: SessionView, call: BeforeToolCall) -> ToolResult:
    if call.tool not in session.registry.tools:
        return ToolResult(f"Unknown tool '{call.tool}'", "unknown_tool")
    proceed: Proceed = partial(_absorb_errors, session, partial(_run_tool, session, call))
    for wrapper in reversed(session.registry.wrappers):
        proceed = partial(_absorb_errors, session, partial(wrapper, session.context, call, proceed))
    try:
        return await proceed()
    except asyncio.CancelledError:
        if not session.cancelled:
            raise
        return INTERRUPTED


async def _run_tool(session: SessionView, call: BeforeToolCall) -> ToolResult:
    if session.cancelled:  # while a hook or a wrapper ran
        return INTERRUPTED
    output = await session.registry.tools[call.tool].run(session.context, call.args)
    if isinstance(output, ToolResult):
        return output
    return ToolResult(output if isinstance(output, str) else to_json(output, fallback=str).decode())


async def _absorb_errors(session: SessionView, step: Proceed) -> ToolResult:
    try:
        result = await step()
        # Half a surrogate pair would make the provider refuse every later request.
        return replace(result, content=result.content.encode(errors="replace").decode())
    except ToolError as error:
        return ToolResult(str(error), error.error_type)
    except EXTENSION_ERRORS as error:
        session.emit(Notify(f"A tool call failed: {described(error)}", "warning"))
        return ToolResult(f"Error executing tool: {type(error).__name__}: {error}", "unhandled_error")
