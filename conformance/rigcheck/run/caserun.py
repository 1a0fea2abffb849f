"""One pass through a case: its directory and helpers, and all that the matchers can look at."""

import time
from collections.abc import Callable
from functools import partial

from rigcheck.adapter.adapter import WRAPPED
from rigcheck.errors import Breach, CannotTry
from rigcheck.provider.neutral import Request
from rigcheck.provider.validity import content_faults
from rigcheck.provider.wire import MODULES
from rigcheck.run.casedir import CaseDirectory
from rigcheck.run.conversation import Conversation, ScriptedReply
from rigcheck.run.helpers import Helpers
from rigcheck.run.session import Session
from rigcheck.spec.cases import Case, Place
from rigcheck.spec.matchers.base import Guess
from rigcheck.spec.matchers.evidence import Records, SeenRequest, SeenResult
from rigcheck.spec.matchers.evidence import Request as AnyRequest
from rigcheck.spec.steps import Call

MEMORY_SAMPLE_SECONDS = 0.02


class CaseRun:
    """It is the matchers' `Evidence`."""

    def __init__(self, session: Session, case: Case | None = None) -> None:
        self.session, self.case = session, case
        self.directory = CaseDirectory(session.scratch, in_workspace=bool(case and case.setup.in_workspace))
        self.helpers = Helpers(self.directory.for_helpers)
        scratch = session.scratch
        self.place = Place(
            token=self.directory.token,
            home=str(scratch.home),
            workspace=str(scratch.workspace),
            tmp=str(scratch.tmp),
            in_workspace=self.directory.path == scratch.workspace,
            act=self.helpers.command,
            nonce=session.conversation.nonce,
            wire=session.adapter.wire,
            time_scale=session.time_scale,
            ca_file=str(session.probes.ca_file),
            fact=session.adapter.file.facts.__getitem__,
            mcp_url=session.probes.mcp_url,
            page_url=session.probes.page_url,
        )
        self.remembered: dict[str, AnyRequest] = {}
        self._replies: dict[Conversation, list[ScriptedReply]] = {}
        self.memory_growth = 0
        self.guess: Guess | None = None
        """The first that a passed check rested on."""
        self.probe_tools: set[str] = set()
        self.meant_as_unknown: set[str] = set()
        self.refusals_of_extensions: set[str] = set()
        if case:
            self._take_in(case)
        self._spoken: list[ScriptedReply] = []
        self._started_before: set[str] = set()
        self._calls: dict[Conversation, list[Call]] = {}
        self._requests_before = session.conversation.requests
        self._memory_before = 0
        self._sampled_at = 0.0

    def _take_in(self, case: Case) -> None:
        extensions = [each for _, plan in case.plans for each in plan.extensions]
        checks = [check for step in case.steps for check in step.checks]
        self.probe_tools = {tool.name for each in extensions for tool in each.tools}
        # The stand-ins in a case's own steps give way to this run's marks.
        reasons = (hook.block for each in extensions for hook in each.hooks if hook.on == "before_tool_call")
        failures = (tool.raises for each in extensions for tool in each.tools)
        self.refusals_of_extensions = {
            self.place.fill(text) for text in (*reasons, *failures) if text and isinstance(text, str)
        }
        called = {call.tool for step in case.steps for call in step.call if call.tool}
        self.meant_as_unknown = {tool for tool in called if case.means_unknown("tool", tool)}
        for step in case.steps:  # a bare name, from which only an error is expected
            if any(check.result and check.result.error for check in step.checks):
                self.meant_as_unknown |= {
                    call.tool for call in step.call if call.tool and call.given() == ["tool"]
                }
        self.meant_as_unknown |= {
            tool for check in checks if check.request for tool in check.request.withholds
        }
        for allowed in (launch.settings["tools"] for launch in case.launches if "tools" in launch.settings):
            self.meant_as_unknown |= called.difference(allowed)
        self.directory.expected = {self.directory.path / name for check in checks for name in check.files}

    def record(self, scripted: ScriptedReply, calls: list[Call]) -> None:
        self._spoken.append(scripted)
        if calls:
            self.replies.append(scripted)
            self._calls[self.session.conversation] = calls

    @property
    def replies(self) -> list[ScriptedReply]:
        """Those with calls, in the conversation that the current step belongs to."""
        return self._replies.setdefault(self.session.conversation, [])

    def begin_action(self, *, watch_memory: bool) -> None:
        self._requests_before = self.session.conversation.requests
        self._started_before = self.helpers.all_started()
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

    @property
    def retry_pauses(self) -> list[float]:
        if not self._spoken:
            raise CannotTry("the case checks the retries of a reply before it has sent one")
        return self._spoken[-1].pauses

    @property
    def refusals(self) -> int:
        return self.session.main.refusals

    @property
    def summaries(self) -> int:
        return len(self.session.main.summaries)

    @property
    def new_helpers(self) -> set[str]:
        return self.helpers.all_started() - self._started_before

    @property
    def exit_status(self) -> int | None:
        return self.session.driver.process.status

    @property
    def grace(self) -> float:
        return self.session.timing.grace

    def wait(self, done: Callable[[], object], seconds: float | None = None) -> bool:
        return bool(done()) or self.session.poll(done, seconds or self.session.timing.step)

    def result(self, place: int) -> SeenResult:
        """The result of a call in the newest reply that had any."""
        subject = "the result" if place == -1 else f"the result of call {place}"
        calls = self._calls.get(self.session.conversation, [])
        if not -len(calls) <= place < len(calls):
            raise CannotTry(f"the case checks the result of call {place}, which it never made")
        place %= len(calls)
        scripted, adapter = self.replies[-1], self.session.adapter
        name, arguments = scripted.calls[place]
        if place not in scripted.results:
            raise Breach("the agent", f"a result for {name}", "none")
        result, verb = scripted.results[place], calls[place].verb
        usual = self.session.successes.get(verb or "", "")
        # Only for an agent that wraps its results. Any other may be returning a JSON file as it is.
        unwrap = usual.startswith(WRAPPED) if usual else bool(verb)
        text = adapter.decode(result.text, unwrap=unwrap)
        # An extension words its own refusals, which no pattern of the adapter's can know.
        refused = any(reason in text and reason not in arguments for reason in self.refusals_of_extensions)
        return SeenResult(
            subject,
            text,
            failed=refused or adapter.results.failed(verb, result.text, flagged=result.flagged),
            arguments=arguments,
            usual=adapter.decode(usual, unwrap=unwrap),
            job_pattern=adapter.file.facts.get("job_id"),
            directory=self.directory,
            flagged=result.flagged,
        )

    def request(self, *, retried: bool) -> SeenRequest:
        conversation = self.session.conversation
        if not (request := conversation.retry if retried else conversation.latest):
            raise Breach("the agent", "a retry" if retried else "a request", "none")
        return self._seen(request, self.replies[:-1] if retried else self.replies)

    def summary_request(self) -> SeenRequest:
        if not self.summaries:
            raise Breach("the agent", "a request for a summary", "none")
        return self._seen(self.session.main.summaries[-1], self.replies)

    def _seen(self, request: Request, earlier: list[ScriptedReply]) -> SeenRequest:
        made = {call.id: (call.name, call.arguments) for each in earlier for call in each.attempts[-1].calls}
        replayed = {item.id: (item.name, item.text) for item in request.items if item.kind == "call"}
        wanted = [
            MODULES[each.exchange.request.wire].replayed(each.exchange.request, each.attempts[-1])
            for each in self._spoken
            if each.exchange and each.exchange.request is not request
        ]
        return SeenRequest(request, partial(content_faults, request), made, replayed, wanted, self.remembered)

    def terminal_changes(self) -> list[str]:
        return self.session.driver.terminal_changes()

    def stdout(self) -> str:
        return self.session.driver.stdout()

    def stderr(self) -> str:
        return self.session.driver.stderr()

    def shown(self) -> str:
        return self.session.driver.shown()

    def events(self) -> Records:
        return self.session.driver.events()

    def log(self) -> Records:
        return self.session.probes.records()

    def close(self) -> None:
        self.session.watchers = []
        self.session.left_running = any(map(self.helpers.alive, self.helpers.all_started()))
        self.helpers.close()
