"""Gives a model its own reasoning back, and nobody else's."""

import re
from dataclasses import replace

from minirig.core.errors import ProviderError
from minirig.core.events import Emit
from minirig.core.messages import AssistantMessage, Message
from minirig.providers.base import Provider, Request
from minirig.providers.resuming import Resuming

_ABOUT_REASONING = re.compile(r"signature|encrypted|thinking\W+block|reasoning(_content|_details|['`\"])")


class Replaying(Resuming):
    def __init__(self, provider: Provider, source: str) -> None:
        super().__init__(provider)
        self._source, self._refused = source, list[Message]()

    async def complete(self, request: Request, emit: Emit) -> AssistantMessage:
        messages = [*map(self._sendable, request.messages)]
        try:
            reply = await super().complete(replace(request, messages=messages), emit)
        except ProviderError as error:
            # A signature may hold only while all before it is unchanged. The conversation must outlive it.
            replies = [each for each in messages if isinstance(each, AssistantMessage) and each.original]
            if error.transient or not replies or not _ABOUT_REASONING.search(str(error)):
                raise
            self._refused += replies
            return await self.complete(request, emit)
        return replace(reply, original=reply.original and replace(reply.original, source=self._source))

    def _sendable(self, message: Message) -> Message:
        if not (isinstance(message, AssistantMessage) and message.original):
            return message
        own = message.original.source == self._source and message not in self._refused
        return message if own else replace(message, original=None)
