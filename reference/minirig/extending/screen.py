"""A terminal's screen. Text never drives it: the only control sequences are those of its styles."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TextIO

Row = Sequence[tuple[str, str]]
"""Pieces of text, each with its style, such as `bold red`."""

_EFFECTS = {"bold": 1, "dim": 2, "italic": 3, "underline": 4, "reverse": 7, "strike": 9}
_STYLES = _EFFECTS | {"red": 31, "green": 32, "yellow": 33, "blue": 34, "magenta": 35, "cyan": 36}
_CONTROLS = re.compile("(\r|\x1b\\[[0-9;]*m)|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Colours and carriage returns are dropped, and other control characters are spelt out."""
    return _CONTROLS.sub(lambda match: "" if match[1] else ascii(match[0])[1:-1], text)


class Screen:
    def __init__(self, stream: TextIO | None = None) -> None:
        self.stream = stream or sys.stdout
        self.plain = bool(os.getenv("NO_COLOR")) or os.getenv("TERM") == "dumb" or not self.stream.isatty()
        self.in_mid_line = False
        self.erase: Callable[[], None] = lambda: None
        """Takes away what an extension has drawn below the text, before more text or a question comes."""

    def write(self, text: str) -> int:
        self._send(printable(text))
        return len(text)

    def line(self, text: str | Row, style: str = "") -> None:
        self.end_line()
        self._send(self.painted([(text, style)] if isinstance(text, str) else text) + "\n")

    def end_line(self, *, always: bool = False) -> None:
        self._send("\n" if self.in_mid_line or always else "")

    def painted(self, row: Row) -> str:
        return "".join(self._styled(printable(text), style) for text, style in row)

    def _styled(self, text: str, style: str) -> str:
        codes = ";".join(str(_STYLES[word]) for word in style.split() if word in _STYLES)
        return f"\x1b[{codes}m{text}\x1b[0m" if codes and not self.plain else text

    def _send(self, text: str) -> None:
        self.erase()
        self.in_mid_line = not text.endswith("\n") if text else self.in_mid_line
        with suppress(OSError):  # the terminal has gone; SIGHUP follows
            type(self.stream).write(self.stream, text)  # past `guard_streams`
            self.stream.flush()


def guard_streams(screen: Screen | None = None) -> None:
    """Whatever this process prints on a terminal from now on, a traceback too, goes through a screen."""
    for stream in (sys.stdout, sys.stderr):
        if stream and stream.isatty():
            stream.write = (screen or Screen(stream)).write  # type: ignore[method-assign]
