"""The rows below the finished text, which are drawn again as they change and never reach the scrollback."""

import asyncio
import os
import shutil
import sys
import termios
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from prompt_toolkit.application import get_app_or_none

from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.extending.screen import Row, Screen
from minirig.optional.terminal.rows import clipped, columns

FRAME_SECONDS = 0.08
LOCAL_MODES = 3
ERASE_BELOW, NO_WRAP, WRAP = "\r\x1b[J", "\x1b[?7l", "\x1b[?7h"
Part = Callable[[], list[Row]]


class Live:
    """The cursor rests at the start of the rows, so erasing them needs no count that a resize could spoil."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._parts: dict[Part, bool] = {}
        self._drawn = ""
        self._timer: asyncio.TimerHandle | None = None
        self._modes: list[Any] | None = None
        self._lock = threading.RLock()  # a tool may print from its thread

    def add(self, part: Part, *, last: bool = False) -> None:
        """Show what `part()` gives, kept up to date."""
        self._parts[part] = last
        self._timer = self._timer or asyncio.get_running_loop().call_later(FRAME_SECONDS, self._frame)

    def remove(self, part: Part) -> None:
        self._parts.pop(part, None)
        self._draw("")

    @contextmanager
    def showing(self, part: Part, *, last: bool = False) -> Iterator[None]:
        self.add(part, last=last)
        try:
            yield
        finally:
            self.remove(part)

    def _frame(self) -> None:
        self._timer, began = None, time.process_time()
        if not get_app_or_none():  # a question has the screen
            rows = [row for part in sorted(self._parts, key=self._parts.__getitem__) for row in part()]
            self._draw(self._picture(rows))
        if self._parts:
            # However slow a frame is, drawing takes at most a fifth of the time.
            pause = max(FRAME_SECONDS, 4 * (time.process_time() - began))
            self._timer = self._timer or asyncio.get_running_loop().call_later(pause, self._frame)

    def _picture(self, rows: list[Row]) -> str:
        rows = rows[-max(shutil.get_terminal_size().lines - 2, 1) :]
        if not rows or os.getenv("TERM") == "dumb":
            return ""
        text = "\n".join(self.screen.painted(clipped(row, columns())) for row in rows)
        # A terminal may take a character for wider than we do, and a row that wrapped would be left behind.
        return f"{NO_WRAP}{text}{WRAP}\r" + "\x1b[A" * (len(rows) - 1)

    def _draw(self, picture: str) -> None:
        with self._lock, suppress(OSError, termios.error):  # the terminal has gone
            if picture == self._drawn:
                return
            if picture and self.screen.in_mid_line:
                self.screen.end_line()
            self._drawn, self.screen.erase = picture, lambda: self._draw("")
            self._hide_typing(bool(picture))
            stream = self.screen.stream
            stream.buffer.write((ERASE_BELOW + picture).encode(stream.encoding, "replace"))
            stream.flush()

    def _hide_typing(self, hide: bool) -> None:
        """An echo would move the cursor. What is typed meanwhile shows at the next prompt."""
        if hide and not self._modes:
            self._modes, quiet = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
            quiet[LOCAL_MODES] &= ~termios.ECHO
            termios.tcsetattr(sys.stdin, termios.TCSANOW, quiet)
        elif self._modes and not hide:
            modes, self._modes = self._modes, None
            termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)


def live_of(ctx: Context) -> Live | None:
    """None in another host than the terminal."""
    return live if isinstance(live := ctx.service("live"), Live) else None


@extension("live")
def setup(rig: Rig) -> None:
    @rig.after_load
    def provide(ctx: Context, later: Rig) -> None:
        if screen := getattr(ctx.host, "display", None):
            later.provide("live", Live(screen))
