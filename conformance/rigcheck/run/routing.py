"""Which request is which: the main conversation's, a sub-agent's, one for a summary, or a side request."""

import queue
import uuid
from collections.abc import Callable, Collection
from dataclasses import dataclass

from rigcheck.errors import Breach
from rigcheck.provider.bland import bland_answer
from rigcheck.provider.neutral import Reply, Request, ToolCall
from rigcheck.provider.server import PLAIN, Exchange, Server
from rigcheck.provider.validity import pairing_faults
from rigcheck.run.conduct import asks_again, asks_for_a_summary, last_question, metered, refusal, summary_for
from rigcheck.run.conversation import Conversation
from rigcheck.run.result import Transcript

MOST_STRAYS_IN_A_ROW = 20


@dataclass(frozen=True)
class _Unserved:
    cause: str


class MainConversation(Conversation):
    """It owns the server. Everything but `_inbox` belongs to the runner's thread."""

    def __init__(self, marker_tools: Collection[str], transcript: Transcript) -> None:
        super().__init__(f"ref-{uuid.uuid4().hex[:12]}", transcript)
        self.marker_tools = marker_tools
        self.subagents: dict[str, Conversation] = {}
        self.strays: list[str] = []
        """What came that was not the main conversation, to explain a silent agent."""
        self.unserved: str | None = None
        """Why a legal request was turned away, if no other has come in its place since."""
        self.rejected: str | None = None
        """The same for any other request."""
        self.exchanges: list[Exchange] | None = None
        """If set, it gets every request that was read, the side requests included."""
        self.refusals = 0
        self.summaries: list[Request] = []
        """The requests for a summary that were answered."""
        self.only_prompts_start_turns = False
        """The host takes further prompts, and no job, extension or command can speak in the user's place."""
        self.finishing_call: Callable[[str, str], ToolCall | None] = lambda said, answer: None
        """From what the agent said after the model's answer: the call that it reminds the model of."""
        self._just_summarised = False
        self._inbox: queue.SimpleQueue[Exchange | _Unserved | str] = queue.SimpleQueue()
        put = self._inbox.put
        self._server = Server(put, put, unserved=lambda cause: put(_Unserved(cause)))
        self.origin = self._server.origin

    def expect_subagent(self, name: str, nonce: str) -> None:
        self.subagents[name] = Conversation(nonce, self.transcript, self.written)

    def pump(self, timeout: float) -> None:
        try:
            arrival = self._inbox.get(timeout=timeout)
        except queue.Empty:
            return
        if isinstance(arrival, Exchange) and self.exchanges is not None:
            self.exchanges.append(arrival)
        if isinstance(arrival, str):
            self._stray(arrival)
            self.rejected = arrival
        elif isinstance(arrival, _Unserved):
            self._stray(arrival.cause)
            self.unserved = arrival.cause
        else:
            self._route(arrival)

    def _route(self, exchange: Exchange) -> None:
        if self.written:
            exchange.request = self.written.read(exchange.request)
        request = exchange.request
        if self._finish(exchange):
            return
        summary = self._wants_summary(request)
        owner = None if summary else self._owner(request)
        if owner:
            self.unserved = self.rejected = None
            self._just_summarised = False
        if refused := refusal(request, self.conduct, self.first):
            exchange.answer(Reply(), refused)
            self.refusals += 1
            if owner:
                owner.note(request)
            self._stray(f"a request that the provider refused: {refused.message}")
            self.rejected = f"refusal number {self.refusals} from the provider"
        elif owner:
            owner.receive(exchange)
        elif summary:
            self._summarise(exchange)
        else:
            self._stray(f"a side request offering the tools [{', '.join(request.tools)}]")
            exchange.answer(Reply(bland_answer(request.body)))

    def _finish(self, exchange: Exchange) -> bool:
        """Answers a reminder to end the turn with a call, once. It counts as no request."""
        request = exchange.request
        owner = self._holder(request)
        if not (owner and (last := owner.scripted) and last.is_an_answer and not last.finished):
            return False
        said = request.latest_user_text()
        if owner.nonce in said or not (call := self.finishing_call(said, last.text)):
            return False
        last.finished = True
        self.transcript.add("agent", f"a reminder to end the turn with {call.name}")
        self.transcript.add("model", f"{call.name} {call.arguments}")
        exchange.answer(self.on_the_wire(Reply(calls=(call,))))
        return True

    def _wants_summary(self, request: Request) -> bool:
        """A request for a title may speak of a summary too, but comes before the model has spoken."""
        if self.conduct.summary is None or not self.scripted:
            return False
        asked = last_question(request)
        barred = request.body.get("tool_choice") in ("none", {"type": "none"})
        if barred or not self._offers_own_tools(request):
            return asks_for_a_summary(request.text("system", "user"))
        # The request that follows a summary speaks of it too.
        follows = self._just_summarised and not asks_again(request, self.summaries[-1])
        return self.nonce not in asked and not follows and asks_for_a_summary(asked)

    def _summarise(self, exchange: Exchange) -> None:
        self.summaries.append(exchange.request)
        self._just_summarised = True
        self._stray("a request for a summary")
        text = summary_for(exchange.request, self.conduct.summary or "", self.nonce)
        exchange.answer(Reply(text), metered(PLAIN, exchange.request, self.conduct))
        if (last := self.scripted) and not last.delivery(len(last.attempts) - 1).broken:
            last.over = True  # its results may go too, which is no reason to send it again
        for fault in pairing_faults(exchange.request):
            raise Breach("the request for a summary", "calls and results that pair up", fault)

    def owns(self, request: Request) -> bool:
        summarised = bool(self.summaries) and self.nonce in request.text("system", "assistant")
        return summarised or super().owns(request)

    def _stray(self, description: str) -> None:
        latest = self.transcript.entries[-MOST_STRAYS_IN_A_ROW:]
        if len(latest) < MOST_STRAYS_IN_A_ROW or any(entry.who != "agent" for entry in latest):
            self.transcript.add("agent", description)
        self.strays = [*self.strays[-2:], description]

    def _offers_own_tools(self, request: Request) -> bool:
        return not self.marker_tools or any(tool in request.tools for tool in self.marker_tools)

    def _owner(self, request: Request) -> Conversation | None:
        return None if self._is_afterthought(request) else self._holder(request)

    def _holder(self, request: Request) -> Conversation | None:
        # Title and safety requests quote the prompt too, but offer none of the agent's own tools.
        if not self._offers_own_tools(request):
            return None
        return next((each for each in (*self.subagents.values(), self) if each.owns(request)), None)

    def _is_afterthought(self, request: Request) -> bool:
        """The whole history and every tool, with the agent's own question about a turn that is over."""
        last = self.scripted
        if not (self.only_prompts_start_turns and last and last.ends_the_turn):
            return False
        spoken = [item for item in request.items if item.kind in ("assistant", "call")]
        asked = request.latest_user_text()
        return bool(spoken and asked) and spoken[-1].text == last.text and self.nonce not in asked

    def close(self) -> None:
        self._server.close()
