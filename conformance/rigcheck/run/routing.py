"""Which request is which: the main conversation's, a sub-agent's, or a side request."""

import queue
import uuid
from collections.abc import Collection
from dataclasses import dataclass

from rigcheck.provider.neutral import Reply, Request
from rigcheck.provider.server import Exchange, Server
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
        self._inbox: queue.SimpleQueue[Exchange | _Unserved | str] = queue.SimpleQueue()
        put = self._inbox.put
        self._server = Server(put, put, unserved=lambda cause: put(_Unserved(cause)))
        self.origin = self._server.origin

    def expect_subagent(self, name: str, nonce: str) -> None:
        self.subagents[name] = Conversation(nonce, self.transcript)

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
        elif owner := self._owner(arrival.request):
            self.unserved = self.rejected = None
            owner.receive(arrival)
        else:
            self._stray(f"a side request offering the tools [{', '.join(arrival.request.tools)}]")
            arrival.answer(Reply("OK"))

    def _stray(self, description: str) -> None:
        latest = self.transcript.entries[-MOST_STRAYS_IN_A_ROW:]
        if len(latest) < MOST_STRAYS_IN_A_ROW or any(entry.who != "agent" for entry in latest):
            self.transcript.add("agent", description)
        self.strays = [*self.strays[-2:], description]

    def _owner(self, request: Request) -> Conversation | None:
        # Title and safety requests quote the prompt too, but offer none of the agent's own tools.
        if self.marker_tools and not any(tool in request.tools for tool in self.marker_tools):
            return None
        return next((each for each in (*self.subagents.values(), self) if each.owns(request)), None)

    def close(self) -> None:
        self._server.close()
