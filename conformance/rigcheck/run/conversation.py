"""The model's side of one launch: which request is which, and what has been answered."""

import queue
import time
import uuid
from collections.abc import Collection
from dataclasses import dataclass, field

from rigcheck.errors import Breach
from rigcheck.provider.neutral import Item, Reply, Request, ToolCall
from rigcheck.provider.server import PLAIN, Exchange, Server
from rigcheck.provider.validity import pairing_faults
from rigcheck.run.result import Transcript
from rigcheck.spec.steps import Delivery

MOST_RESENDS = 3
MOST_ATTEMPTS = 100


@dataclass
class Play:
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
    """Everything but `_inbox` belongs to the runner's thread."""

    def __init__(self, marker_tools: Collection[str], transcript: Transcript) -> None:
        self.nonce = f"ref-{uuid.uuid4().hex[:12]}"
        self.transcript = transcript
        self.marker_tools = marker_tools
        self.pending: Exchange | None = None
        self.latest: Request | None = None
        self.retry: Request | None = None
        self.requests = 0
        self.play: Play | None = None
        self.strays: list[str] = []
        """What came that was not the main conversation, to explain a silent agent."""
        self._inbox: queue.SimpleQueue[Exchange | str] = queue.SimpleQueue()
        self._server = Server(self._inbox.put, self._inbox.put)
        self.origin = self._server.origin

    def pump(self, timeout: float) -> None:
        try:
            arrival = self._inbox.get(timeout=timeout)
        except queue.Empty:
            return
        if isinstance(arrival, str):
            self._stray(arrival)
        elif self._is_main(arrival.request):
            self._receive(arrival)
        else:
            self._stray(f"a side request offering the tools [{', '.join(arrival.request.tools)}]")
            arrival.answer(Reply("OK"))

    def _stray(self, description: str) -> None:
        self.transcript.add("agent", description)
        self.strays = [*self.strays[-2:], description]

    def _is_main(self, request: Request) -> bool:
        # Title and safety requests quote the prompt too, but offer none of the agent's own tools.
        equipped = not self.marker_tools or any(tool in request.tools for tool in self.marker_tools)
        return equipped and (self.nonce in request.text("user") or bool(self._results_in(request)))

    def _results_in(self, request: Request) -> dict[int, Item]:
        results = request.results()
        calls = (
            pair for reply in (self.play.attempts if self.play else ()) for pair in enumerate(reply.calls)
        )
        return {place: results[call.id] for place, call in calls if call.id in results}

    def _receive(self, exchange: Exchange) -> None:
        self.requests += 1
        self.latest, self.pending = exchange.request, exchange
        fresh = self._results_in(exchange.request)
        for place in sorted(fresh.keys() - (self.play.results.keys() if self.play else set())):
            assert self.play
            self.play.results[place] = fresh[place]
            self.transcript.add("agent", f"result of {self.play.calls[place][0]}: {fresh[place].text}")
        said = exchange.request.latest_user_text()
        if said or not fresh:
            self.transcript.add("agent", f"request: {said}" if said else "request")
        for fault in pairing_faults(exchange.request):
            raise Breach("the request", "calls and results that pair up", fault)
        if self.play and self.play.wants_another_attempt():
            self.retry = exchange.request
            self._send(self.play)

    def reply(self, play: Play) -> None:
        self.play = play
        self._send(play)

    def _send(self, play: Play) -> None:
        assert self.pending
        # Fresh ids for each attempt, as from a real model.
        reply = Reply(play.text, tuple(ToolCall(name, arguments) for name, arguments in play.calls))
        delivery = play.delivery(len(play.attempts))
        play.attempts.append(reply)
        play.exchange, self.pending, play.sent_at = self.pending, None, time.monotonic()
        if how := delivery.model_dump(exclude_defaults=True):
            self.transcript.add(
                "suite", "delivery: " + ", ".join(f"{key} {value}" for key, value in how.items())
            )
        for item in [] if delivery.status else reply.items():
            self.transcript.add("model", f"{item.name} {item.text}".lstrip())
        play.exchange.answer(reply, delivery)

    def interrupt(self) -> None:
        """The user has stepped in, so the next request is no retry."""
        self.pending = None
        if self.play:
            self.play.over = True

    def close(self) -> None:
        self._server.close()
