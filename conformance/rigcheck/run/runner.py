"""Gives each case a verdict: in a shared launch where it can, and alone where it must."""

import re
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from rigcheck.adapter.adapter import Adapter
from rigcheck.errors import Breach, CannotTry, DidNotStart, RigcheckError, Unsupported
from rigcheck.provider.server import Exchange
from rigcheck.run.controls import ControlFailed
from rigcheck.run.keep import Keeper
from rigcheck.run.launches import SharedLaunch
from rigcheck.run.result import CaseResult, Mismatch, Outcome, clip
from rigcheck.run.session import Session
from rigcheck.run.steps import try_case
from rigcheck.run.waits import wait_for
from rigcheck.showing import without_noise
from rigcheck.spec.cases import Case
from rigcheck.spec.matchers.base import Guess
from rigcheck.spec.mistakes import files_out_of_reach, sure_mistakes
from rigcheck.spec.steps import Launch

TRIES_ALONE = 3


class Runner:
    def __init__(
        self,
        adapter: Adapter,
        *,
        share: bool = True,
        time_scale: float = 1,
        keep: Path | None = None,
        exchanges: list[Exchange] | None = None,
    ) -> None:
        """`exchanges` gets every request of every attempt."""
        self._exchanges = exchanges
        self._keeper = Keeper(keep) if keep else None
        self._adapter, self._share, self._time_scale = adapter, share, time_scale
        self._shared = SharedLaunch(adapter, time_scale)
        self._has_started = False
        self._worked: set[str] = set()
        self._control_failures: Counter[str] = Counter()
        self._hopeless: dict[str, Outcome] = {}
        """By verb, or under "" for the agent as a whole: an error that need not be seen again."""

    def run(self, case: Case, *, alone: bool = False) -> CaseResult:
        began = time.monotonic()
        outcome, intermittent = self._decide(case, share=self._share and not alone)
        return CaseResult.of(case, time.monotonic() - began, **dict(outcome), intermittent=intermittent)

    def _decide(self, case: Case, *, share: bool) -> tuple[Outcome, Outcome | None]:
        try:
            for mistake in sure_mistakes(case):
                raise mistake
            self._adapter.require(case)
        except RigcheckError as error:
            return self._outcome(error, None), None
        if not (share and case.shareable):
            return self._known_error(case) or self._alone(case), None
        shared = self._known_error(case) or self._in_shared_launch(case)
        if shared.verdict in ("pass", "unsupported"):
            return shared, None
        for _ in range(TRIES_ALONE):
            alone = self._known_error(case) or self._alone(case)
            if alone.verdict != "pass":
                return alone, None
        self.close()  # the shared launch itself may be the cause
        return alone, shared

    def _known_error(self, case: Case) -> Outcome | None:
        keys = ["", *(case.verbs if case.setup.controls else ())]
        return next((self._hopeless[key] for key in keys if key in self._hopeless), None)

    def _in_shared_launch(self, case: Case) -> Outcome:
        session = self._shared.next_case(case.verbs)
        outcome = self._attempt(case, session)
        passed = outcome.verdict == "pass"
        if outcome.verdict == "error" or (not passed and session.left_running):
            self.close()
        elif not passed or case.damages_a_call:
            # Repeating the controls shows that it still works, and ends a run of errors that it may count.
            session.successes.clear()
        return outcome

    def _alone(self, case: Case) -> Outcome:
        with closing(Session(self._adapter, self._time_scale, case.host)) as session:
            return self._attempt(case, session)

    def _attempt(self, case: Case, session: Session) -> Outcome:
        problem: RigcheckError | None = None
        guess = None
        session.main.exchanges = [] if self._keeper else self._exchanges
        try:
            guess = try_case(case, session)
        except RigcheckError as error:
            problem = error
            if session.main.unserved and session.main.requests and not isinstance(error, Unsupported):
                problem = CannotTry(
                    f"the agent sent {session.main.unserved}", hint=f"after that, {error.message}"
                )
            elif isinstance(error, Breach):
                problem = next(files_out_of_reach(case), error)
        except OSError as error:
            problem = RigcheckError(f"the case could not be set up: {error}")
        outcome = self._outcome(problem, session) if problem else _passed(session, guess)
        if self._keeper and outcome.verdict in ("fail", "error"):
            outcome = outcome.model_copy(update={"kept": self._keeper.keep(case.id, session)})
        self._has_started |= session.main.requests > 0
        plain = case.host == "headless" and not case.setup.launch.given()
        if isinstance(problem, ControlFailed) and plain:
            self._control_failures[problem.verb] += 1
            if self._control_failures[problem.verb] > 1 and problem.verb not in self._worked:
                self._hopeless[problem.verb] = outcome
        self._worked |= session.successes.keys()
        if not self._has_started:
            hung = plain and isinstance(problem, DidNotStart) and problem.hung
            if dead := outcome if hung else self._probe(case):
                self._hopeless[""] = outcome = dead.model_copy(update={"kept": outcome.kept})
        return outcome

    def _probe(self, case: Case) -> Outcome | None:
        """Whatever a case saw, it means nothing unless a plain launch reaches the model."""
        host = "headless" if "headless" in self._adapter.file.hosts else case.host
        with closing(Session(self._adapter, self._time_scale, host)) as session:
            try:
                session.start(Launch())
                wait_for("request", session)
            except RigcheckError as error:
                if not session.conversation.requests:
                    return self._outcome(error, session)
        self._has_started = True
        return None

    def _outcome(self, problem: RigcheckError, session: Session | None) -> Outcome:
        outcome = Outcome(
            verdict="error",
            reason=_told(problem.message),
            hint=_told(problem.hint),
            transcript=session.transcript.entries if session else [],
            stderr=clip(session.stderr(), 4000) if session else "",
        )
        if isinstance(problem, Unsupported):
            missing = {"needs": list(problem.needs), "lacked": self._adapter.lacks(problem.needs)}
            return outcome.model_copy(update={"verdict": "unsupported", **missing})
        if isinstance(problem, Breach):
            mismatch = Mismatch(
                subject=_told(problem.subject),
                expected=_told(problem.expected),
                seen=_told(problem.seen),
                diff=problem.diff,
            )
            return outcome.model_copy(
                update={"verdict": "fail", "mismatch": mismatch, "inferred": problem.inferred}
            )
        return outcome

    def close(self) -> None:
        self._shared.close()


def _told(text: str) -> str:
    return clip(without_noise(text))


def _passed(session: Session, guess: Guess | None) -> Outcome:
    what, hint = (guess.what, guess.hint) if guess else ("", "")
    return Outcome(
        verdict="pass", transcript=session.transcript.entries, inferred=bool(guess), reason=what, hint=hint
    )


def agent_version(adapter: Adapter, time_scale: float = 1) -> str | None:
    if adapter.file.version:
        with closing(Session(adapter, time_scale)) as session, suppress(RigcheckError, OSError):
            session.start(Launch(), adapter.file.version)
            wait_for("exit", session)
            printed = (session.driver.stdout() or session.driver.stderr()).strip()
            if session.driver.process.status == 0 and printed:
                number = re.search(r"\d+\.\d[\w.+-]*", printed)
                return number[0] if number else clip(printed.splitlines()[0], 80)
    return None
