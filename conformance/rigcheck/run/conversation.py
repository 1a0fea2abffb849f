"""The model's side of one conversation: what has been asked, and what answered."""

import time
from dataclasses import dataclass, field

from rigcheck.errors import Breach
from rigcheck.provider.neutral import Item, Reply, Request, ToolCall
from rigcheck.provider.server import PLAIN, Exchange
from rigcheck.provider.validity import pairing_faults
from rigcheck.run.result import Transcript
from rigcheck.spec.steps import Delivery

MOST_RESENDS = 3
MOST_ATTEMPTS = 100


@dataclass
class ScriptedReply:
    """One scripted reply, which a retrying agent may be sent several times."""

    text: str
    calls: list[tuple[str, str]]
    deliveries: list[Delivery]
    attempts: list[Reply] = field(default_factory=list)
    results: dict[int, Item] = field(default_factory=dict)
    """By the call's place in the reply, as first seen."""
    exchange: Exchange | None = None
    sent_at: float = 0
    over: bool = False

    def delivery(self, attempt: int) -> Delivery:
        return self.deliveries[min(attempt, len(self.deliveries) - 1)] if self.deliveries else PLAIN

    def wants_another_attempt(self) -> bool:
        if self.over or self.results:
            return False
        sound = [attempt for attempt in range(len(self.attempts)) if not self.delivery(attempt).broken]
        if len(self.attempts) - 1 not in sound:
            return len(self.attempts) < MOST_ATTEMPTS
        return bool(self.calls) and len(sound) < MOST_RESENDS


class Conversation:
    """The requests whose user text holds the nonce, and the replies to them."""

    def __init__(self, nonce: str, transcript: Transcript) -> None:
        self.nonce = nonce
        self.transcript = transcript
        self.pending: Exchange | None = None
        self.latest: Request | None = None
        self.retry: Request | None = None
        self.requests = 0
        self.scripted: ScriptedReply | None = None

    def owns(self, request: Request) -> bool:
        return self.nonce in request.text("user") or bool(self._results_in(request))

    def _results_in(self, request: Request) -> dict[int, Item]:
        results = request.results()
        calls = (
            pair
            for reply in (self.scripted.attempts if self.scripted else ())
            for pair in enumerate(reply.calls)
        )
        return {place: results[call.id] for place, call in calls if call.id in results}

    def receive(self, exchange: Exchange) -> None:
        self.requests += 1
        self.latest, self.pending = exchange.request, exchange
        fresh = self._results_in(exchange.request)
        for place in sorted(fresh.keys() - (self.scripted.results.keys() if self.scripted else set())):
            assert self.scripted
            self.scripted.results[place] = fresh[place]
            self.transcript.add("agent", f"result of {self.scripted.calls[place][0]}: {fresh[place].text}")
        said = exchange.request.latest_user_text()
        if said or not fresh:
            self.transcript.add("agent", f"request: {said}" if said else "request")
        for fault in pairing_faults(exchange.request):
            raise Breach("the request", "calls and results that pair up", fault)
        if self.scripted and self.scripted.wants_another_attempt():
            self.retry = exchange.request
            self._send(self.scripted)

    def reply(self, scripted: ScriptedReply) -> None:
        self.scripted = scripted
        self._send(scripted)

    def _send(self, scripted: ScriptedReply) -> None:
        assert self.pending
        # Fresh ids for each attempt, as from a real model.
        reply = Reply(scripted.text, tuple(ToolCall(name, arguments) for name, arguments in scripted.calls))
        delivery = scripted.delivery(len(scripted.attempts))
        scripted.attempts.append(reply)
        scripted.exchange, self.pending, scripted.sent_at = self.pending, None, time.monotonic()
        if how := delivery.model_dump(exclude_defaults=True):
            self.transcript.add(
                "suite", "delivery: " + ", ".join(f"{key} {value}" for key, value in how.items())
            )
        for item in [] if delivery.status else reply.items():
            self.transcript.add("model", f"{item.name} {item.text}".lstrip())
        scripted.exchange.answer(reply, delivery)

    def interrupt(self) -> None:
        """The user has stepped in, so the next request is no retry."""
        self.pending = None
        if self.scripted:
            self.scripted.over = True
