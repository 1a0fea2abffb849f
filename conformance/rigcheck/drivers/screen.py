"""What a user would see on the terminal: pyte's emulator, kept from the sequences that it misreads."""

import re
from collections.abc import Callable
from contextlib import suppress

import pyte

ROWS, COLUMNS = 40, 250
# The emulator is slow, and only the end of a flood is still on the screen.
EMULATED_BYTES = 50_000
LONGEST_SEQUENCE = 4096
# None of these draws anything, but pyte would print a part of each: the keyboard's protocols, styles
# with colons, and the strings that ask a terminal what it can do.
_MISREAD = re.compile(rb"\x1b(\[([<=]|[0-9;]*[:!\"'])[ -?]*[@-~]|[PX^_][^\x1b]*\x1b\\)")
_UNFINISHED = re.compile(rb"\x1b(\[[ -?]*|[PX^_][^\x1b]*\x1b?)?\Z")
_BEFORE_AN_ESCAPE = re.compile(rb"(?=\x1b)")


class _Answering(pyte.Screen):
    def __init__(self, answer: Callable[[bytes], None]) -> None:
        super().__init__(COLUMNS, ROWS)
        self._answer = answer

    def write_process_input(self, data: str) -> None:
        self._answer(data.encode())


class Screen:
    """`answer` gets what a terminal replies to a query, such as where the cursor is."""

    def __init__(self, answer: Callable[[bytes], None]) -> None:
        self._screen = _Answering(answer)
        self._emulator = pyte.ByteStream(self._screen)
        self._held = b""

    def feed(self, output: bytes) -> None:
        data = (self._held + output)[-EMULATED_BYTES:]
        unfinished = _UNFINISHED.search(data, max(len(data) - LONGEST_SEQUENCE, 0))
        self._held = unfinished[0] if unfinished else b""
        # A sequence that makes the emulator raise must not take the text after it along.
        for piece in _BEFORE_AN_ESCAPE.split(_MISREAD.sub(b"", data.removesuffix(self._held))):
            for part in re.split(rb"(?<=[@-Za-z])", piece, maxsplit=1):
                with suppress(TypeError, ValueError, LookupError):
                    self._emulator.feed(part)

    def text(self) -> str:
        rows = (self._screen.buffer[number] for number in range(ROWS))
        lines = ("".join(row[x].data for x in range(max(row, default=-1) + 1)) for row in rows)
        return "\n".join(line.rstrip() for line in lines).rstrip()
