"""Worker processes that run a plan's cases, and the pytest plugin that hands the cases out."""

import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

import psutil
import pytest

from rigcheck import interrupts
from rigcheck.items import CaseItem
from rigcheck.plan import Options, Plan, make_plan
from rigcheck.run.result import CaseResult
from rigcheck.run.schedule import Batch, Schedule
from rigcheck.spec.cases import Case

# A forked worker has the modules and the spec already. On macOS, forking is not safe.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
TICK_SECONDS = 0.1
IDLE_CORES_FOR_A_SPARE = 0.3


@dataclass
class _Worker:
    process: BaseProcess
    channel: Connection
    case: Case | None = None
    """The one that it is running."""
    batch: Batch = field(default_factory=Batch)
    """Those that it runs next."""

    def go_on(self) -> None:
        self.case = self.batch.popleft() if self.batch else None
        if self.case:
            with suppress(OSError):  # it has died, which the next read tells
                self.channel.send(self.case.id)


class Workers:
    """`count` cases run at once. `spares` more may join them while a core is idle, because those only wait.

    Make it before any thread, since it forks. With fewer than two, pytest runs the cases itself.
    """

    def __init__(self, plan: Plan, count: int, spares: int = 0) -> None:
        self._plan, self._count = plan, count
        self._workers: list[_Worker] = []
        self._sampled_at = 0.0
        for case in plan.cases:
            case.complete()  # once for all workers, and a mistake is told before anything runs
        # The workers inherit the mask, so a signal waits until they are listening.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, interrupts.SIGNALS)
        try:
            for _ in range(count + spares if count + spares > 1 else 0):
                self._start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def _start(self) -> None:
        ours, theirs = multiprocessing.Pipe()
        inherited = [ours, *(worker.channel for worker in self._workers)]
        process = multiprocessing.get_context(START_METHOD).Process(  # type: ignore[attr-defined]
            target=_serve, args=(self._plan.options, theirs, inherited), daemon=True
        )
        with theirs:
            process.start()
        self._workers.append(_Worker(process, ours))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool | None:
        if not self._workers or session.testsfailed:
            return None
        items = {item.name: item for item in session.items if isinstance(item, CaseItem)}
        for result in self._results([case for case in self._plan.cases if case.id in items]):
            item = items[result.id]
            item.result = result
            item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
            if session.shouldfail:
                break
        return True

    def _results(self, cases: list[Case]) -> Iterator[CaseResult]:
        schedule = Schedule(cases, self._plan.adapter, self._plan.shares)
        alive = list(self._workers)
        while busy := self._hand_out(schedule, alive):
            ready = wait([worker.channel for worker in busy], TICK_SECONDS)
            interrupts.check()
            for worker in (worker for worker in busy if worker.channel in ready):
                assert worker.case
                try:
                    result = worker.channel.recv()
                except (EOFError, OSError):
                    result = _own_failure(worker.case, "its worker died")
                    alive.remove(worker)
                    schedule.give_back(worker.batch)
                if result is None:
                    raise KeyboardInterrupt
                worker.go_on()
                yield result

    def _hand_out(self, schedule: Schedule, workers: list[_Worker]) -> list[_Worker]:
        """Returns those that are busy."""
        idle = [worker for worker in workers if not worker.case]
        wanted = max(self._count - (len(workers) - len(idle)), int(self._a_core_is_idle()))
        for worker in idle[:wanted]:
            worker.batch = schedule.take(each.batch for each in workers)
            worker.go_on()
        return [worker for worker in workers if worker.case]

    def _a_core_is_idle(self) -> bool:
        """Since the last look. It says so at most once a tick, so that the effect of a spare is seen."""
        if time.monotonic() - self._sampled_at < TICK_SECONDS:
            return False
        first, self._sampled_at = not self._sampled_at, time.monotonic()
        idle = (1 - psutil.cpu_percent() / 100) * (os.cpu_count() or 1)
        return not first and idle >= IDLE_CORES_FOR_A_SPARE

    def close(self) -> None:
        for worker in self._workers:
            worker.process.terminate()
            worker.channel.close()
        while self._workers:
            self._workers.pop().process.join()


def _serve(options: Options, channel: Connection, inherited: list[Connection]) -> None:
    """Answers each case's id with its result, or with None once it is interrupted."""
    for other in inherited:
        other.close()
    with interrupts.held(), interrupts.listening():
        threading.Thread(target=_end_with_the_parent, daemon=True).start()
        plan = make_plan(options)
        cases = {case.id: case for case in plan.cases}
        with closing(plan.runner()) as runner, suppress(EOFError, ConnectionError, KeyboardInterrupt):
            while True:
                case, result = cases[channel.recv()], None
                try:
                    interrupts.check()
                    result = runner.run(case, alone=not plan.shares(case))
                except KeyboardInterrupt:
                    pass
                except Exception:
                    result = _own_failure(case, traceback.format_exc())
                # Whoever signalled the suite may have signalled the agent too.
                channel.send(None if interrupts.asked() else result)


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _own_failure(case: Case, cause: str) -> CaseResult:
    return CaseResult.of(case, verdict="error", reason=f"rigcheck itself failed: {cause}")
