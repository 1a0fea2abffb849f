"""Finds and ends every process that one command started."""

import asyncio
import os
import signal
import time
from contextlib import suppress

import psutil

GRACE_SECONDS = 1.0


async def kill_family(tag: str, session: int | None) -> None:
    """TERM to the processes in `session` or with `tag` in their environment, then KILL to what is left."""
    family = _family(tag, session)
    _signal(family, signal.SIGTERM)
    _signal(family, signal.SIGCONT)
    deadline = time.monotonic() + GRACE_SECONDS
    try:
        while any(map(_running, family)) and time.monotonic() < deadline:
            await asyncio.sleep(0.01)
    finally:
        killed: set[psutil.Process] = set()
        # Look again until nothing is new: one of them may have forked meanwhile.
        while fresh := (family | _family(tag, session)) - killed:
            _signal(fresh, signal.SIGKILL)
            killed |= fresh


def _family(tag: str, session: int | None) -> set[psutil.Process]:
    family: set[psutil.Process] = set()
    for pid in psutil.pids():
        with suppress(psutil.Error, OSError, SystemError):  # the last from psutil 7.2 on macOS
            process = psutil.Process(pid)
            if process not in family and (os.getsid(pid) == session or tag in process.environ()):
                family |= {process, *process.children(recursive=True)}
    return family


def _signal(family: set[psutil.Process], number: signal.Signals) -> None:
    # Oldest first, so that a shell is gone before it can react to its child's death.
    for process in sorted(family, key=lambda process: (process.create_time(), process.pid)):
        with suppress(psutil.Error):
            process.send_signal(number)


def _running(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
