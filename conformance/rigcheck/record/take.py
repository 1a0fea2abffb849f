"""One take: the agent runs to its end against a provider, and every step is noted."""

import math
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial

from rigcheck.adapter.adapter import Adapter
from rigcheck.provider.neutral import Request
from rigcheck.record.proxy import Failure, Listener, Proxy, Upstream
from rigcheck.record.secrets import Secrets
from rigcheck.record.wires import Heard
from rigcheck.record.workspace import Tree, snapshot, write_workspace
from rigcheck.run.session import Session
from rigcheck.spec.matchers.requests import same_arguments
from rigcheck.spec.steps import Launch
from rigcheck.wording import clip

MOST_FAILURES_IN_A_ROW = 4
_FINAL_STATUSES = (401, 402, 403, 404)


@dataclass
class Turn:
    """A reply of the model's, and what the agent made of it."""

    heard: Heard
    offered: set[str]
    history: int
    """How many items the request for it held."""
    before: Tree
    ended_at: float
    results: list[str] = field(default_factory=list)
    after: Tree = field(default_factory=dict)
    seconds: float = 0


@dataclass
class Take:
    turns: list[Turn] = field(default_factory=list)
    """Only those that the agent has followed with a request, or with its exit."""
    places: dict[str, str] = field(default_factory=dict)
    """What is particular to this launch, by the name that a template has for it."""
    status: int | None = None
    """Set if the last turn ended with the agent's exit."""
    output: str = ""
    problem: str = ""
    """Why it stopped short."""
    strangers: int = 0
    """Requests that offered the agent's tools in another conversation, as a sub-agent's do."""


class Recorder:
    def __init__(
        self, adapter: Adapter, secrets: Secrets, time_scale: float, say: Callable[[str], None]
    ) -> None:
        self._adapter, self._secrets, self._time_scale, self._say = adapter, secrets, time_scale, say
        self.take = Take()
        self._open: Turn | None = None
        self._failures: list[Failure] = []
        self._requests = 0

    def record(self, prompt: str, workspace: Tree, upstream: Upstream, seconds: float = math.inf) -> Take:
        with closing(Session(self._adapter, self._time_scale)) as session:
            scratch = session.scratch
            self._root, self._files = scratch.workspace, workspace
            self.take.places = {name: str(getattr(scratch, name)) for name in ("workspace", "home", "tmp")}
            self.take.places["nonce"] = session.main.nonce
            (scratch.root / scratch.new_token()).mkdir()  # a replay has one, and `ls -la` counts it
            write_workspace(workspace, scratch.workspace)
            with closing(Proxy(upstream, self._adapter.wire, self._secrets, self._overhear)) as proxy:
                session.main.origin = proxy.origin
                session.start(Launch(prompt=prompt))
                try:
                    self._watch(session, seconds)
                except KeyboardInterrupt:
                    self.take.problem = "the recording was interrupted"
                session.stop()
        return self.take

    def _watch(self, session: Session, seconds: float) -> None:
        process = session.driver.process
        if not session.poll(lambda: self._requests or process.status is not None, session.timing.startup):
            self.take.problem = f"the agent was still silent after {session.timing.startup:g} s"
            return
        session.poll(lambda: process.status is not None or self._hopeless(), seconds)
        if self._failures:
            self.take.problem = f"the upstream {clip(self._failures[-1].message, 600)}"
        elif process.status is None:
            self.take.problem = f"the agent had not finished after {seconds:g} s"
        elif self._open and not self._open.heard.reply.calls:
            self._close([])
            self.take.status, self.take.output = process.status, session.driver.stdout()
        else:
            when = "in the middle of the session" if self._requests else "without a request to the model"
            told = clip(self._secrets.hide(session.stderr().strip()), 600)
            self.take.problem = f"the agent exited with status {process.status} {when}" + f": {told}" * bool(
                told
            )

    def _hopeless(self) -> bool:
        refused = any(failure.status in _FINAL_STATUSES for failure in self._failures)
        return refused or len(self._failures) >= MOST_FAILURES_IN_A_ROW

    def is_main(self, request: Request) -> bool:
        known = {call.id for call in self._open.heard.reply.calls} if self._open else set()
        ours = self.take.places["nonce"] in request.text("user") or bool(known & request.results().keys())
        return ours and self._offers_own_tools(request)

    def _offers_own_tools(self, request: Request) -> bool:
        tools = self._adapter.tools
        return bool(tools & request.tools.keys() if tools else request.tools)

    def _overhear(self, request: Request) -> Listener:
        if not self.is_main(request):
            self.take.strangers += self._offers_own_tools(request)
            return lambda _: None
        self._requests += 1
        if self._open and (results := _results_for(self._open, request)) is not None:
            self._close(results)
        else:  # the first request, or the agent is asking for a reply again
            self._files = snapshot(self._root, self._files)
        self._open = None
        return partial(self._hear, self._requests, request)

    def _hear(self, number: int, request: Request, outcome: Heard | Failure) -> None:
        if number != self._requests:  # the agent gave up waiting, and has asked again
            return
        if isinstance(outcome, Failure):
            self._failures.append(outcome)
            if not self._hopeless():
                self._say(f"The upstream {clip(outcome.message, 400)}")
        else:
            self._failures = []
            self._open = Turn(outcome, set(request.tools), len(request.items), self._files, time.monotonic())
            names = ", ".join(call.name for call in outcome.reply.calls)
            self._say(
                f"step {len(self.take.turns) + 1}: the model {f'calls {names}' if names else 'answers'}"
            )

    def _close(self, results: list[str]) -> None:
        assert self._open
        self._open.seconds = time.monotonic() - self._open.ended_at
        self._open.results = [self._adapter.decode(result, unwrap=False) for result in results]
        self._open.after = self._files = snapshot(self._root, self._files)
        self.take.turns.append(self._open)


def _results_for(turn: Turn, request: Request) -> list[str] | None:
    calls, by_id = turn.heard.reply.calls, request.results()
    if not calls:
        return [] if len(request.items) != turn.history else None
    ids = {call.id for call in calls if call.id}
    if len(ids) == len(calls) and ids <= by_id.keys():
        return [by_id[call.id].text for call in calls]
    # The provider gave no ids, or the agent changed them. Then the newest results count, if their calls fit.
    made = [item for item in request.items if item.kind == "call"][-len(calls) :]
    results = [item.text for item in request.items if item.kind == "result"][-len(calls) :]
    fits = len(results) == len(made) == len(calls) and all(
        same_arguments(call.arguments, item.text) for call, item in zip(calls, made, strict=True)
    )
    return results if fits and len(request.items) != turn.history else None
