"""A script that runs on its own, for `rigcheck serve`."""

import json
from collections import Counter
from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from rigcheck.fields import Model, OneOrMore
from rigcheck.provider.bland import bland_answer
from rigcheck.provider.neutral import Reply, Request, ToolCall
from rigcheck.provider.server import PLAIN, Exchange
from rigcheck.spec.replies import Delivery, Thoughts


class ScriptCall(Model):
    tool: str
    args: dict[str, Any] = {}


class ScriptReply(Model):
    think: Thoughts = []
    say: str = ""
    call: OneOrMore[ScriptCall] = []
    deliver: OneOrMore[Delivery] = []
    """One for each attempt; the last repeats."""

    @field_validator("deliver")
    @classmethod
    def _nothing_held(cls, deliveries: list[Delivery]) -> list[Delivery]:
        if any(delivery.hold for delivery in deliveries):
            raise ValueError("only a case can hold a reply; nothing here would release it")
        return deliveries


class ScriptFile(Model):
    format: Literal[1]
    replies: Annotated[list[ScriptReply], Field(min_length=1)]


class ScriptPlayer:
    """Finds its place from each request's history, so any number of sessions can follow the script."""

    def __init__(self, script: ScriptFile, log: Callable[[str], None]) -> None:
        self._replies, self._log = script.replies, log
        self._attempts: Counter[int] = Counter()

    def receive(self, exchange: Exchange) -> None:
        request = exchange.request
        place = _replies_so_far(request)
        if not request.tools and any(reply.call for reply in self._replies):
            self._log("a side request, without tools")
            exchange.answer(Reply(bland_answer(request.body)))
        elif place >= len(self._replies):
            self._log("a request past the end of the script")
            exchange.answer(Reply("The script has ended."))
        else:
            self._log(f"reply {place + 1} of {len(self._replies)}")
            exchange.answer(*self._play(place))

    def _play(self, place: int) -> tuple[Reply, Delivery]:
        reply = self._replies[place]
        deliveries = reply.deliver or [PLAIN]
        delivery = deliveries[min(self._attempts[place], len(deliveries) - 1)]
        self._attempts[place] = self._attempts[place] + 1 if delivery.broken else 0
        calls = (ToolCall(call.tool, json.dumps(call.args, default=str)) for call in reply.call)
        return Reply(reply.say, tuple(calls), thoughts=tuple(reply.think)), delivery


def _replies_so_far(request: Request) -> int:
    from_model = [item.kind in ("assistant", "call", "thought") for item in request.items]
    return sum(now and not before for before, now in zip([False, *from_model], from_model, strict=False))
