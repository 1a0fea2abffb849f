"""The suite's side of the `act` helper: gates to open, and processes to watch."""

import fcntl
import os
import shlex
import sys
from contextlib import suppress
from pathlib import Path

from rigcheck import bundled

CONTROL_DIRECTORY = ".act"
MOST_WAITERS = 256


class Helpers:
    def __init__(self, directory: Path) -> None:
        self._control = directory / CONTROL_DIRECTORY
        self._control.mkdir()
        self._gates: list[int] = []
        self.command = shlex.join(
            [sys.executable, "-IS", str(bundled.FIXTURES / "helpers/act.py"), str(directory)]
        )

    def open_gate(self, name: str) -> None:
        """The FIFO stays open until `close`, so a command that comes late passes too."""
        path = self._control / f"{name}.gate"
        with suppress(FileExistsError):
            os.mkfifo(path)
        self._gates.append(gate := os.open(path, os.O_RDWR | os.O_NONBLOCK))
        os.write(gate, bytes(MOST_WAITERS))

    def started(self, name: str) -> bool:
        return (self._control / f"{name}.started").exists()

    def all_started(self) -> set[str]:
        return {path.stem for path in self._control.glob("*.started")}

    def alive(self, name: str) -> bool:
        if not self.started(name):
            return False
        with (self._control / f"{name}.lock").open("rb") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
        return False

    def close(self) -> None:
        while self._gates:
            os.close(self._gates.pop())
