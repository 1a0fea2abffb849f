"""The terminal host: a real pty, and an emulated screen to tell what the agent is waiting for."""

import os
import re
import sys
import termios
import time
from collections import deque
from contextlib import ExitStack, suppress
from dataclasses import replace
from typing import Any

import pexpect
from pexpect.fdpexpect import fdspawn

from rigcheck.drivers.base import Driver
from rigcheck.drivers.modes import changed_settings, modes_left
from rigcheck.drivers.process import KEPT_BYTES, PUMPED_BYTES, AgentProcess, Start
from rigcheck.drivers.screen import COLUMNS, ROWS, Screen
from rigcheck.spec.steps import UserAnswer

# A dialog may stay on the screen while the agent acts on the answer. That is not the question asked again.
LINGERING_SECONDS = 3
_ESCAPE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\)|[ -/]*[0-~])|\r")


class TerminalDriver(Driver):
    def __init__(self, start: Start) -> None:
        assert start.terminal
        self._keys, self._questions = start.terminal, start.questions
        self._prompts: deque[str] = deque([] if start.prompt is None else [start.prompt])
        self._unsent, self._raw = bytearray(), bytearray()
        self._screen = Screen(self._unsent.extend)
        self._text = ""
        self._text_at_last_key: str | None = None
        self._enter_is_due = False
        self._unchanged_at = 0.0
        """When the screen was last seen to show nothing of the last keys."""
        self._confirmation: str | None = None
        self._lingers_until = 0.0
        with ExitStack() as stack:
            master, terminal = os.openpty()
            termios.tcsetwinsize(terminal, (ROWS, COLUMNS))
            os.set_blocking(master, False)
            # On macOS, poll does not take devices.
            self._pty: fdspawn[bytes] = fdspawn(master, use_poll=sys.platform != "darwin")
            stack.callback(self._pty.close)
            # Kept open, as by the user's shell: some systems reset a terminal when its last user goes.
            stack.callback(os.close, os.dup(terminal))
            self._settings = termios.tcgetattr(terminal)
            env = {"TERM": "xterm-256color", **start.env}
            self.process = AgentProcess(replace(start, env=env), terminal, terminal, terminal)
            stack.callback(self.process.close)
            if sys.platform == "darwin":  # where an exit waits for the terminal's output to be read
                stack.callback(self._pty.close)
            self._resources = stack.pop_all()

    def pump(self) -> None:
        self.process.poll()
        self._read()
        if not self._has_reacted():
            self._unchanged_at = time.monotonic()
        elif self._enter_is_due and time.monotonic() - self._unchanged_at >= self._keys.pause_s:
            # Apart from the text, or some agents take the Enter for part of a paste.
            self._enter_is_due = False
            self.keys("\r")
        if self._confirmation and re.search(self._confirmation, self._text):
            self._confirmation = None
            self.keys(self._keys.yes)
        elif self._prompts and self._is_ready():
            self.keys(self._prompts.popleft())
            self._enter_is_due = True
        with suppress(OSError):  # the pty is full, or the agent has gone
            while self._unsent:
                del self._unsent[: self._pty.send(bytes(self._unsent))]

    def _read(self) -> None:
        fresh = bytearray()
        with suppress(pexpect.TIMEOUT, pexpect.EOF, OSError):
            while len(fresh) < PUMPED_BYTES:
                fresh += self._pty.read_nonblocking(1 << 16, timeout=0)
        if fresh:
            self._raw += fresh
            del self._raw[:-KEPT_BYTES]
            self._screen.feed(bytes(fresh))
            self._text = self._screen.text()

    def _has_reacted(self) -> bool:
        return self._text != self._text_at_last_key

    def _is_ready(self) -> bool:
        return (
            self._has_reacted() and not self._enter_is_due and bool(re.search(self._keys.ready, self._text))
        )

    def stdout(self) -> str:
        """Everything that was ever written, erased or not, without its escape sequences."""
        written = _ESCAPE.sub("", self._raw.decode(errors="replace"))
        # An agent that draws only the cells that change never writes such a line in one piece.
        assembled = (line for line in self._text.split("\n") if line.strip() not in written)
        return "\n".join([written, *assembled])

    def stderr(self) -> str:
        return ""

    def diagnostics(self) -> str:
        return self._text

    def events(self) -> list[dict[str, Any]]:
        return []

    def terminal_changes(self) -> list[str]:
        settings = changed_settings(self._settings, termios.tcgetattr(self._pty.child_fd))
        return [*settings, *modes_left(bytes(self._raw), ROWS)]

    def question(self) -> str | None:
        matches = (re.search(pattern, self._text) for pattern in self._questions)
        shown = next((match[0] for match in matches if match), None)
        if not shown:
            self._lingers_until = 0.0
        return shown if self._has_reacted() and time.monotonic() >= self._lingers_until else None

    def answer(self, answer: UserAnswer) -> None:
        self._lingers_until = time.monotonic() + LINGERING_SECONDS
        self.keys(getattr(self._keys, answer.give) if answer.give else f"{answer.choose or answer.text}\r")

    def resting(self) -> bool:
        return super().resting() or (not self._prompts and self._is_ready())

    def prompt(self, text: str) -> None:
        self._prompts.append(text)

    def keys(self, text: str) -> None:
        self._text_at_last_key, self._unchanged_at = self._text, time.monotonic()
        self._unsent += text.encode()

    def cancel(self) -> None:
        self.keys(self._keys.cancel)

    def quit(self) -> None:
        typed = self._keys.quit.removesuffix("\r")
        self._enter_is_due = typed != self._keys.quit
        self._confirmation = self._keys.confirms_quit
        self.keys(typed)

    def close(self) -> None:
        self._resources.close()
