"""One request to the model, with its stream passed on to the host and the hooks."""

import asyncio

from minirig.core.events import Event, Retry, TextDelta, TextDone, TokenUsageDone, ToolCallDone
from minirig.core.messages import AssistantMessage
from minirig.core.view import SessionView


async def ask_model(session: SessionView, system: str) -> AssistantMessage:
    said: list[str] = []

    async def emit(event: Event) -> None:
        session.emit(event)
        if isinstance(event, Retry):
            said.clear()
            return
        if isinstance(event, TextDelta):
            said.append(event.content)
        await session.registry.hooks.observe(event, "stream")

    try:
        reply = await session.complete(system, emit)
        if reply.text:
            if not said:  # a provider need not stream
                await emit(TextDelta(reply.text))
            await emit(TextDone(reply.text))
        for call in reply.calls:
            await emit(ToolCallDone(call.id, call.id, call.name, call.arguments))
        await emit(TokenUsageDone(reply.usage))
    except asyncio.CancelledError:
        if said:  # the user has read it, so the model should know that it said it
            session.record(AssistantMessage("".join(said)))
        raise
    return reply
