"""What the hosts that speak JSON Lines on standard input and output share."""

import json
import os
from abc import abstractmethod
from contextlib import ExitStack, suppress
from typing import Any

from rigcheck.drivers.base import Driver
from rigcheck.drivers.process import KEPT_BYTES, AgentProcess, Capture, Start
from rigcheck.errors import CannotTry

Json = dict[str, Any]
MOST_EVENTS = 50_000
MOST_RECORDED_BYTES = 64_000_000


class LinesDriver(Driver):
    def __init__(self, start: Start) -> None:
        self._events: list[Json] = []
        self._unsent = bytearray()
        self._half_line = b""
        self._bytes_read = 0
        with ExitStack() as stack:
            stdin, self._stdin = os.pipe()
            os.set_blocking(self._stdin, False)
            self._stdout, stdout = Capture.pipe()
            self._stderr, stderr = Capture.pipe()
            for close in (self.quit, self._stdout.close, self._stderr.close):
                stack.callback(close)
            self.process = AgentProcess(start, stdin, stdout, stderr)
            stack.callback(self.process.close)
            self._resources = stack.pop_all()

    @abstractmethod
    def _receive(self, message: Json) -> None: ...

    def _send(self, message: Json) -> None:
        self._unsent += json.dumps(message).encode() + b"\n"
        self._flush()

    def _flush(self) -> None:
        with suppress(OSError):  # the pipe is full, or the agent has gone
            while self._unsent:
                del self._unsent[: os.write(self._stdin, self._unsent)]

    def _record(self, event: Json) -> None:
        if not self._flooded():
            self._events.append(event)

    def _flooded(self) -> bool:
        return len(self._events) >= MOST_EVENTS or self._bytes_read > MOST_RECORDED_BYTES

    def _require_whole_record(self) -> None:
        """What was dropped might have passed the case, or failed it."""
        if self._flooded():
            raise CannotTry(
                f"the agent sent more than the {MOST_EVENTS:,} events or {MOST_RECORDED_BYTES:,} bytes kept"
            )

    def pump(self) -> None:
        self.process.poll()
        self._flush()
        self._stderr.pump()
        if len(self._unsent) > KEPT_BYTES and self._flooded():
            return  # it reads none of the answers to its questions
        self._bytes_read += len(fresh := self._stdout.pump())
        *lines, self._half_line = (self._half_line[-KEPT_BYTES:] + fresh).split(b"\n")
        for line in filter(bytes.strip, lines):
            try:
                self._receive(json.loads(line))
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                self._record({"type": "unreadable", "line": line[:200].decode(errors="replace")})

    def stderr(self) -> str:
        return self._stderr.text()

    def events(self) -> list[Json]:
        self._require_whole_record()
        return self._events

    def quit(self) -> None:
        if self._stdin >= 0:
            os.close(self._stdin)
            self._stdin = -1

    def close(self) -> None:
        self._resources.close()
