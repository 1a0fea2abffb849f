"""The model's side of one conversation: what has been asked, and what answered."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from rigcheck.errors import Breach
from rigcheck.provider.neutral import Item, Reply, Request, ToolCall, new_id
from rigcheck.provider.server import PLAIN, Exchange
from rigcheck.provider.validity import pairing_faults
from rigcheck.run.conduct import metered
from rigcheck.run.result import Transcript
from rigcheck.run.text_calls import WrittenCalls
from rigcheck.spec.matchers.requests import same_arguments
from rigcheck.spec.replies import Conduct, Delivery, Thought
from rigcheck.spec.steps import Call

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
    finished: bool = False
    """The call that some agents want after an answer has been sent."""
    thoughts: Sequence[Thought] = ()
    written: Sequence[Call] = ()
    """The calls as the case has them, for their ids and thoughts."""
    pauses: list[float] = field(default_factory=list)
    """The seconds from each attempt to the request for the next."""

    def attempt(self) -> Reply:
        """Ids are fresh for each, as from a real model."""
        calls = []
        for place, (name, arguments) in enumerate(self.calls):
            chosen, thoughts = (
                (self.written[place].id, self.written[place].think) if self.written else (None, [])
            )
            calls.append(
                ToolCall(name, arguments, new_id("call") if chosen is None else chosen, tuple(thoughts))
            )
        self.attempts.append(Reply(self.text, tuple(calls), thoughts=tuple(self.thoughts)))
        return self.attempts[-1]

    def results_in(self, request: Request) -> dict[int, Item]:
        """By the call's place in the reply."""
        found = {}
        if not any(call.id is not None for call in self.written):  # a chosen id may not be unique
            results = request.results()
            calls = (pair for reply in self.attempts for pair in enumerate(reply.calls))
            found = {place: results[call.id] for place, call in calls if call.id in results}
        return found or self._results_by_content(request)

    def _results_by_content(self, request: Request) -> dict[int, Item]:
        """An agent may give a call an id of its own, and must where it came with none or a doubled one."""
        if not (self.exchange and self.calls):
            return {}
        before, now = _answered_calls(self.exchange.request), _answered_calls(request)
        new, found = now[len(before) :], {}
        for place, (_, arguments) in enumerate(self.calls):
            if pair := next((each for each in new if same_arguments(arguments, each[0].text)), None):
                found[place] = pair[1]
                new.remove(pair)
        return found

    def delivery(self, attempt: int) -> Delivery:
        return self.deliveries[min(attempt, len(self.deliveries) - 1)] if self.deliveries else PLAIN

    @property
    def ends_the_turn(self) -> bool:
        """Its newest attempt was a whole answer, which gives an agent no reason to ask again."""
        sent = self.delivery(len(self.attempts) - 1)
        return self.is_an_answer and not (sent.rewrite or sent.hold)

    @property
    def is_an_answer(self) -> bool:
        """As `ends_the_turn`, in whatever dialect and however slowly it travelled."""
        sent = self.delivery(len(self.attempts) - 1)
        return bool(self.text.strip()) and not (self.calls or sent.broken) and sent.finish == "normal"

    def wants_another_attempt(self) -> bool:
        if self.over or self.results:
            return False
        sound = [attempt for attempt in range(len(self.attempts)) if not self.delivery(attempt).broken]
        if len(self.attempts) - 1 not in sound:
            return len(self.attempts) < MOST_ATTEMPTS
        return bool(self.calls) and len(sound) < MOST_RESENDS


def _answered_calls(request: Request) -> list[tuple[Item, Item]]:
    waiting: list[Item] = []
    answered = []
    for item in request.items:
        if item.kind == "call":
            waiting.append(item)
        elif item.kind == "result" and (call := next((each for each in waiting if each.id == item.id), None)):
            waiting.remove(call)
            answered.append((call, item))
    return answered


class Conversation:
    """The requests whose user text holds the nonce, and the replies to them."""

    def __init__(self, nonce: str, transcript: Transcript, written: WrittenCalls | None = None) -> None:
        self.nonce = nonce
        self.written = written
        """Set while the agent's calls are text."""
        self.transcript = transcript
        self.pending: Exchange | None = None
        self.first: Request | None = None
        self.latest: Request | None = None
        self.retry: Request | None = None
        self.requests = 0
        self.conduct = Conduct()
        self.scripted: ScriptedReply | None = None

    def owns(self, request: Request) -> bool:
        return self.nonce in request.text("user") or bool(self._results_in(request))

    def _results_in(self, request: Request) -> dict[int, Item]:
        return self.scripted.results_in(request) if self.scripted else {}

    def receive(self, exchange: Exchange) -> None:
        self.pending = exchange
        self.note(exchange.request)
        if self.scripted and self.scripted.wants_another_attempt():
            self.retry = exchange.request
            self.scripted.pauses.append(exchange.arrived_at - self.scripted.sent_at)
            self._send(self.scripted)

    def note(self, request: Request) -> None:
        """Takes in a request, whether or not the provider accepts it."""
        self.requests += 1
        self.first, self.latest = self.first or request, request
        fresh = self._results_in(request)
        for place in sorted(fresh.keys() - (self.scripted.results.keys() if self.scripted else set())):
            assert self.scripted
            self.scripted.results[place] = fresh[place]
            self.transcript.add("agent", f"result of {self.scripted.calls[place][0]}: {fresh[place].text}")
        said = request.latest_user_text()
        if said or not fresh:
            self.transcript.add("agent", f"request: {said}" if said else "request")
        for fault in pairing_faults(request):
            raise Breach("the request", "calls and results that pair up", fault)

    def reply(self, scripted: ScriptedReply) -> None:
        self.scripted = scripted
        self._send(scripted)

    def _send(self, scripted: ScriptedReply) -> None:
        assert self.pending
        delivery = scripted.delivery(len(scripted.attempts))
        reply = self.on_the_wire(scripted.attempt())
        scripted.exchange, self.pending, scripted.sent_at = self.pending, None, time.monotonic()
        if how := delivery.model_dump(exclude_defaults=True):
            self.transcript.add(
                "suite", "delivery: " + ", ".join(f"{key} {value}" for key, value in how.items())
            )
        for part in [] if delivery.replaced else reply.parts():
            self.transcript.add("model", _in_words(part))
        scripted.exchange.answer(reply, metered(delivery, scripted.exchange.request, self.conduct))

    def on_the_wire(self, reply: Reply) -> Reply:
        return self.written.as_text(reply) if self.written else reply

    def interrupt(self) -> None:
        """The user has stepped in, so the next request is no retry."""
        self.pending = None
        if self.scripted:
            self.scripted.over = True


def _in_words(part: Thought | str | ToolCall) -> str:
    if isinstance(part, Thought):
        return f"(thinks) {part.text or '(encrypted)'}"
    return part.lstrip() if isinstance(part, str) else f"{part.name} {part.arguments}".lstrip()
