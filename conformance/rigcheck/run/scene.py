"""Everything that the matchers can look at during one pass through a case."""

import time
from dataclasses import dataclass

from rigcheck.errors import Breach, CannotTry
from rigcheck.run.casedir import CaseDirectory
from rigcheck.run.conversation import Play
from rigcheck.run.helpers import Helpers
from rigcheck.run.session import Session
from rigcheck.spec.cases import Place
from rigcheck.spec.steps import Call

MEMORY_SAMPLE_SECONDS = 0.02


@dataclass(frozen=True)
class Answer:
    """A tool result, with what is needed to interpret it."""

    raw: str
    text: str
    flagged: bool
    arguments: str
    usual: str
    """An ordinary success of the same verb, where a control has shown one."""


class Scene:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.directory = CaseDirectory(session.scratch)
        self.helpers = Helpers(self.directory.path)
        scratch = session.scratch
        self.place = Place(
            token=self.directory.token,
            home=str(scratch.home),
            workspace=str(scratch.workspace),
            act=self.helpers.command,
            nonce=session.conversation.nonce,
            ca_file=str(session.probes.ca_file),
            fact=session.adapter.file.facts.__getitem__,
            mcp_url=session.probes.mcp_url,
            page_url=session.probes.page_url,
        )
        self.plays: list[Play] = []
        self.memory_growth = 0
        self.started_before: set[str] = set()
        self._calls: list[Call] = []
        self._requests_before = session.conversation.requests
        self._memory_before = 0
        self._sampled_at = 0.0

    def record(self, play: Play, calls: list[Call]) -> None:
        if calls:
            self.plays.append(play)
            self._calls = calls

    def begin_action(self, *, watch_memory: bool) -> None:
        self._requests_before = self.session.conversation.requests
        self.started_before = self.helpers.all_started()
        self.session.watchers = [self._sample_memory] if watch_memory else []
        if watch_memory:
            self.memory_growth, self._memory_before = 0, self.session.driver.process.memory_bytes()

    def _sample_memory(self) -> None:
        if time.monotonic() - self._sampled_at > MEMORY_SAMPLE_SECONDS:
            growth = self.session.driver.process.memory_bytes() - self._memory_before
            self.memory_growth, self._sampled_at = max(self.memory_growth, growth), time.monotonic()

    @property
    def new_requests(self) -> int:
        return self.session.conversation.requests - self._requests_before

    def answer(self, place: int) -> Answer:
        """The result of a call in the newest reply that had any."""
        if not -len(self._calls) <= place < len(self._calls):
            raise CannotTry(f"the case checks the result of call {place}, which it never made")
        place %= len(self._calls)
        play, adapter = self.plays[-1], self.session.adapter
        name, arguments = play.calls[place]
        if place not in play.results:
            raise Breach("the agent", f"a result for {name}", "none")
        result, verb = play.results[place], self._calls[place].verb
        usual = self.session.successes.get(verb or "", "")
        # Only for an agent that wraps its results. Any other may be returning a JSON file as it is.
        unwrap = usual.startswith("{") if usual else bool(verb)
        text = adapter.decode(result.text, unwrap=unwrap)
        return Answer(result.text, text, result.flagged, arguments, adapter.decode(usual, unwrap=unwrap))

    def close(self) -> None:
        self.session.watchers = []
        self.session.left_running = any(map(self.helpers.alive, self.helpers.all_started()))
        self.helpers.close()
