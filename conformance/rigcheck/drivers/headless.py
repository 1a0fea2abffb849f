"""The headless host: the prompt on the command line, and the turn's end is the exit."""

import json
import os
import tempfile
from contextlib import ExitStack, suppress
from typing import Any

from rigcheck.drivers.base import Driver
from rigcheck.drivers.process import AgentProcess, Capture, Start


class HeadlessDriver(Driver):
    def __init__(self, start: Start) -> None:
        with ExitStack() as stack:
            self._stdout, stdout = Capture.pipe()
            self._stderr, stderr = Capture.pipe()
            stack.callback(self._stdout.close)
            stack.callback(self._stderr.close)
            self.process = AgentProcess(start, _stdin(start, stack), stdout, stderr)
            stack.callback(self.process.close)
            self._resources = stack.pop_all()

    def pump(self) -> None:
        # In this order, so that an exit is never seen before the output that came ahead of it.
        self.process.poll()
        self._stdout.pump()
        self._stderr.pump()

    def stdout(self) -> str:
        return self._stdout.text()

    def stderr(self) -> str:
        return self._stderr.text()

    def events(self) -> list[dict[str, Any]]:
        events = []
        for line in self.stdout().split("\n"):
            if line.lstrip().startswith("{"):
                with suppress(ValueError, RecursionError):
                    events.append(json.loads(line))
        return events

    def close(self) -> None:
        self._resources.close()


def _stdin(start: Start, stack: ExitStack) -> int:
    if start.launch.piped is not None:
        with tempfile.TemporaryFile(dir=start.scratch) as file:
            file.write(start.launch.piped.encode())
            file.seek(0)
            return os.dup(file.fileno())
    if start.launch.stdin == "terminal":
        keyboard, terminal = os.openpty()
        stack.callback(os.close, keyboard)
        return terminal
    return os.open(os.devnull, os.O_RDONLY)
