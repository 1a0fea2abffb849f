"""Takes up a reply that the provider paused, as Anthropic does during a long search."""

from dataclasses import replace

from minirig.core.events import Emit, Event, Retry, TextDelta
from minirig.core.messages import AssistantMessage
from minirig.providers.base import Paused, Provider, Request, joined

MOST_RESUMPTIONS = 5


class Resuming:
    def __init__(self, provider: Provider) -> None:
        self._provider = provider

    async def complete(self, request: Request, emit: Emit) -> AssistantMessage:
        pauses: list[Paused] = []

        async def relay(event: Event) -> None:
            await emit(event)
            # A retry voids all that was said, but asks again only for the last piece.
            if isinstance(event, Retry) and (said := "".join(each.text for each in pauses)):
                await emit(TextDelta(said))

        while True:
            so_far = replace(request, messages=(*request.messages, *pauses))
            reply = await self._provider.complete(so_far, relay)
            if not isinstance(reply, Paused) or len(pauses) == MOST_RESUMPTIONS:
                return joined(pauses, reply)
            pauses.append(reply)

    async def close(self) -> None:
        await self._provider.close()
