"""One request to the model, with its stream passed on to the host and the hooks."""

import asyncio

from minirig.context import Context
from minirig.errors import ProviderError
from minirig.events import Event, Retry, TextDelta, TextDone, TokenUsageDone, ToolCallDone
from minirig.messages import AssistantMessage
from minirig.providers.base import Emit, Request


async def ask_model(ctx: Context, system: str) -> AssistantMessage:
    runtime = ctx.runtime
    said: list[str] = []

    async def emit(event: Event) -> None:
        ctx.emit(event)
        if isinstance(event, Retry):
            said.clear()
            return
        if isinstance(event, TextDelta):
            said.append(event.content)
        await runtime.registry.hooks.observe(event, "stream")

    try:
        reply = await _complete(ctx, system, emit)
        if reply.text:
            if not said:  # a provider need not stream
                await emit(TextDelta(reply.text))
            await emit(TextDone(reply.text))
        for call in reply.calls:
            await emit(ToolCallDone(call.id, call.id, call.name, call.arguments))
        await emit(TokenUsageDone(reply.usage))
    except asyncio.CancelledError:
        if said:  # the user has read it, so the model should know that it said it
            runtime.session.add(AssistantMessage("".join(said)))
        raise
    runtime.usage += reply.usage
    return reply


async def _complete(ctx: Context, system: str, emit: Emit) -> AssistantMessage:
    model, registry = ctx.runtime.model, ctx.runtime.registry
    search = registry.settings.get("tools", "native", "web_search", default=False)
    options = None if search is False else {} if search is True else search
    history, tools = tuple(ctx.runtime.session.history), tuple(registry.tools.values())
    assert model.provider
    try:
        return await model.provider.complete(Request(system, history, tools, model.reasoning, options), emit)
    except (ProviderError, BrokenPipeError):
        raise
    except Exception as error:  # from an extension's provider, or its SDK
        raise ProviderError(f"The provider failed: {type(error).__name__}: {error}") from error
