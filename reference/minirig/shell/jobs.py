"""A session's background jobs, and the exits that the model has yet to hear of."""

import asyncio
import shutil
import signal
import tempfile
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from minirig.core.errors import ToolError
from minirig.core.events import JobExit
from minirig.core.host import Host
from minirig.core.limits import Limits
from minirig.shell.joblog import JobLog
from minirig.shell.notices import defuse, notice
from minirig.shell.process import Command


@dataclass
class Job:
    id: str
    command: str
    log: JobLog
    process: Command
    exit: JobExit | None = None


class Jobs:
    defuse = staticmethod(defuse)

    def __init__(self, cwd: Callable[[], Path], host: Host, limits: Callable[[], Limits] = Limits) -> None:
        self._cwd, self._host, self._limits = cwd, host, limits
        self._directory: Path | None = None
        self._watchers: dict[asyncio.Task[None], Job] = {}
        self._untold: dict[str, Job] = {}
        self._exits: list[tuple[JobExit, JobLog]] = []
        self._news = asyncio.Event()

    @property
    def pending(self) -> bool:
        """A job is running, or has exited unannounced."""
        return bool(self._untold)

    @property
    def all(self) -> list[Job]:
        return list(self._watchers.values())

    @property
    def exits(self) -> list[JobExit]:
        """Those that the model has not been told of."""
        return [exit for exit, _ in self._exits]

    async def start(self, command: str, cwd: Path | None = None) -> Job:
        self._directory = self._directory or Path(tempfile.mkdtemp(prefix="minirig-jobs-"))
        job_id = uuid.uuid4().hex[:8]
        log = JobLog(self._directory / job_id, self._limits())
        process = Command(command, cwd or self._cwd(), log.write)
        job = self._untold[job_id] = Job(job_id, command, log, process)
        self._watchers[asyncio.create_task(self._watch(job))] = job
        return job

    def get(self, job_id: str) -> Job:
        if job_id not in self._untold:
            raise ToolError(f"No background job {job_id}", "not_found")
        return self._untold[job_id]

    async def wait_for_exit(self) -> None:
        """Returns as soon as there is an exit to tell."""
        await self._news.wait()

    def take_notices(self) -> str:
        """The notices of every exit so far. Those jobs are then forgotten."""
        exits, self._exits = self._exits, []
        self._news.clear()
        for exit, _ in exits:
            del self._untold[exit.job_id]
            self._host.handle(exit)
        return "\n".join(notice(exit, log.tail) for exit, log in exits)

    async def close(self) -> None:
        """Stop every job, and whatever a finished one left running, and delete the files."""
        watchers, self._watchers = self._watchers, {}
        for watcher in watchers:
            watcher.cancel()
        await asyncio.gather(*(job.process.stop() for job in watchers.values()))
        if self._directory:
            shutil.rmtree(self._directory, ignore_errors=True)

    async def _watch(self, job: Job) -> None:
        began = time.monotonic()
        status = await job.process.wait()
        code, killer = (status, None) if status >= 0 else (None, _signal_name(-status))
        job.exit = JobExit(job.id, job.command, code, killer, time.monotonic() - began, str(job.log.path))
        self._exits.append((job.exit, job.log))
        self._news.set()
        self._host.job_ended(job.exit)


def _signal_name(number: int) -> str:
    names = {member.value: member.name.removeprefix("SIG") for member in signal.Signals}
    return names.get(number, str(number))
