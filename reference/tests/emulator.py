"""minirig in a real pty, seen through a terminal emulator."""

import os
import re
import sys
import time
from contextlib import suppress

import pexpect
import pyte
from pyte import graphics

PROMPT = r"(?m)^›\Z"


class Screen(pyte.Screen):
    """It keeps what scrolls away. pyte knows no dim text, so that arrives as `blink`."""

    def __init__(self, columns, lines):
        super().__init__(columns, lines)
        self.scrolled = []

    def index(self):
        if self.cursor.y == self.lines - 1:
            self.scrolled.append(self.buffer[0].copy())
        super().index()

    def select_graphic_rendition(self, *codes, **options):
        blink = next(code for code, name in graphics.TEXT.items() if name == "+blink")
        dim = 38 not in codes and 48 not in codes
        super().select_graphic_rendition(*(blink if dim and code == 2 else code for code in codes), **options)

    def rows(self):
        """The cells of every row, the scrollback's first."""
        rows = [*self.scrolled, *(self.buffer[y] for y in range(self.lines))]
        return [[row.get(x, self.default_char) for x in range(max(row, default=-1) + 1)] for row in rows]

    def text(self):
        return "\n".join("".join(cell.data for cell in row).rstrip() for row in self.rows()).rstrip()

    def cell(self, text):
        """The first cell of the first place where `text` stands."""
        for row in self.rows():
            cells = [cell for cell in row if cell.data]
            if (place := "".join(cell.data[0] for cell in cells).find(text)) >= 0:
                return cells[place]
        raise AssertionError(f"no {text!r} in:\n{self.text()}")


class Terminal:
    def __init__(self, *args, columns=80, lines=24, env=None, program=(sys.executable, "-m", "minirig")):
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")}
        env = {**inherited, "TERM": "xterm-256color", **(env or {})}
        self.child = pexpect.spawn(program[0], [*program[1:], *args], env=env, dimensions=(lines, columns))
        self.child.delaybeforesend = None
        self.screen, self.raw = Screen(columns, lines), b""
        self.screen.write_process_input = self.child.send
        self._stream = pyte.ByteStream(self.screen)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.child.close(force=True)

    def until(self, pattern):
        """The text of the screen and its scrollback, once it matches."""
        deadline = time.monotonic() + 20
        while not re.search(pattern, text := self.screen.text()):
            assert time.monotonic() < deadline, f"no {pattern!r} in:\n{text}"
            with suppress(pexpect.TIMEOUT):
                assert self._read(), f"it ended with no {pattern!r} in:\n{text}"
        return text

    def enter(self, text, expected):
        """Types a line, and waits for `expected` and then the next prompt."""
        self.child.send(f"{text}\r")
        return self.until(rf"(?s){expected}.*\n›\Z")

    def ended(self):
        while self._read(timeout=60):
            pass
        return self.screen.text()

    def _read(self, timeout=1):
        try:
            data = self.child.read_nonblocking(1 << 16, timeout)
        except pexpect.EOF:
            return False
        self.raw += data
        self._stream.feed(data)
        return True
