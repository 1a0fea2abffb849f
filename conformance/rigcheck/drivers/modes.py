"""What an agent has left changed in a terminal: its line settings, and the modes that output switches."""

import re
import termios
from collections.abc import Iterator
from typing import Any

# For each of tcgetattr's words of flags, those that a user would notice.
_FLAGS = {
    0: ("ICRNL", "INLCR", "IGNCR", "IXON", "ISTRIP"),
    1: ("OPOST", "ONLCR"),
    3: ("ECHO", "ICANON", "ISIG", "IEXTEN"),
}
_ALTERNATE = "the alternate screen"
# The numbers that share a name share one state, so resetting any of them ends it.
_PRIVATE_MODES = {
    **dict.fromkeys((9, 1000, 1002, 1003), "mouse reports"),
    **dict.fromkeys((47, 1047, 1049), _ALTERNATE),
    1004: "focus reports",
    2004: "bracketed paste",
    2031: "reports of the colour scheme",
    2048: "reports of the window's size",
}
_ON_AT_FIRST = {7: "lines that do not wrap", 25: "a hidden cursor"}
_REGION, _OTHER_KEYS = "a scrolling region", "xterm's modifyOtherKeys"
_SEQUENCE = re.compile(rb"\x1b(?:(c)|\[([?<=>]?)([0-9;]{0,200})(!p|[hlmnrsu]))")


def changed_settings(before: list[Any], after: list[Any]) -> Iterator[str]:
    """Both are from `termios.tcgetattr`."""
    for word, names in _FLAGS.items():
        for name in names:
            if (before[word] ^ after[word]) & (bit := getattr(termios, name)):
                yield f"{name} {'on' if after[word] & bit else 'off'}"


def modes_left(output: bytes, rows: int) -> list[str]:
    state = _Modes(rows)
    for reset, prefix, digits, final in _SEQUENCE.findall(output):
        if reset:
            state = _Modes(rows)
        else:
            state.take((prefix + final).decode(), [int(each or 0) for each in digits.split(b";")])
    return sorted(state.left) + ["the kitty keyboard protocol"] * bool(state.keyboards[False][-1])


class _Modes:
    def __init__(self, rows: int) -> None:
        self.left: set[str] = set()
        self.keyboards = {False: [0], True: [0]}
        """The main screen and the alternate one each have a stack of kitty's flags."""
        self._rows = rows
        self._saved: dict[int, bool] = {}

    def take(self, command: str, numbers: list[int]) -> None:
        first, second, *_ = *numbers, 0
        stack = self.keyboards[_ALTERNATE in self.left]
        match command:
            case "?h" | "?l" | "?s" | "?r":
                for number in numbers:
                    self._private(command[1], number)
            case "r":
                self._note(_REGION, first > 1 or 0 < second < self._rows)
            case "!p":
                self.left -= {_REGION, *_ON_AT_FIRST.values()}
            case ">m" | ">n" if first in (0, 4):
                self._note(_OTHER_KEYS, bool(first and second))
            case ">u":
                stack.append(first)
            case "<u":
                stack[:] = stack[: -(first or 1)] or [0]
            case "=u":
                stack[-1] = {2: stack[-1] | first, 3: stack[-1] & ~first}.get(second, first)

    def _private(self, action: str, number: int) -> None:
        if not (name := _PRIVATE_MODES.get(number) or _ON_AT_FIRST.get(number)):
            return
        if action == "s":
            self._saved[number] = name in self.left
        elif action == "r":
            self._note(name, self._saved.get(number, False))
        else:
            self._note(name, (action == "h") != (number in _ON_AT_FIRST))

    def _note(self, name: str, changed: bool) -> None:
        self.left = self.left | {name} if changed else self.left - {name}
