"""Fits styled text to a width, counted in the terminal's cells."""

import re
import shutil
from collections.abc import Iterable, Iterator
from itertools import groupby

from prompt_toolkit.utils import get_cwidth

from minirig.extending.screen import Row, printable

TAB = "    "
_Cell = tuple[str, str, int]
"""A character, its style and its width."""


def columns() -> int:
    """One is left free, since terminals differ on where the cursor stands after a full row."""
    return max(shutil.get_terminal_size().columns - 1, 10)


def width(row: Row) -> int:
    return sum(size for _, _, size in _cells(row))


def clipped(row: Row, room: int) -> Row:
    """As much as fits in one row, and an ellipsis if there was more."""
    cells = list(_cells((text[: room * 8].replace("\n", " ↵ "), style) for text, style in row))
    if _fitting(cells, 0, room) == len(cells):
        return _joined(cells)
    return [*_joined(cells[: _fitting(cells, 0, room - 1)]), ("…", "dim")]


def wrapped(row: Row, room: int, *, at_spaces: bool = True) -> list[Row]:
    """All of it, in as many rows as it needs. A word that is longer than a row is broken."""
    rows: list[Row] = []
    for line in split_lines(row):
        cells, start = list(_cells(line)), 0
        while (end := max(_fitting(cells, start, room), start + 1)) < len(cells):
            cut = _last_break(cells, start, end) if at_spaces else end
            rows.append(_joined(cells[start:cut]))
            start = cut + (at_spaces and cells[cut][0] == " ")
        if start < len(cells) or not cells:
            rows.append(_joined(cells[start:]))
    return rows


def split_lines(row: Iterable[tuple[str, str]]) -> list[Row]:
    lines: list[list[tuple[str, str]]] = [[]]
    for text, style in row:
        for piece in re.split("(\n)", text):
            if piece == "\n":
                lines.append([])
            elif piece:
                lines[-1].append((piece, style))
    return list(lines)


def styled(row: Row, style: str) -> Row:
    return [(text, f"{own} {style}") for text, own in row]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _cells(row: Iterable[tuple[str, str]]) -> Iterator[_Cell]:
    for text, style in row:
        for character in printable(text).replace("\t", TAB):
            # The emoji selector widens the character before it.
            yield character, style, 1 if character == "\ufe0f" else get_cwidth(character)


def _fitting(cells: list[_Cell], start: int, room: int) -> int:
    """The end of the cells from `start` that fit."""
    for place in range(start, len(cells)):
        if (room := room - cells[place][2]) < 0:
            return place
    return len(cells)


def _last_break(cells: list[_Cell], start: int, end: int) -> int:
    """At a space, or before a wide character, since Chinese and Japanese have no spaces."""
    breaks = (place for place in range(end, start, -1) if cells[place][0] == " " or cells[place][2] == 2)
    return next(breaks, end)


def _joined(cells: list[_Cell]) -> Row:
    return [("".join(cell[0] for cell in run), style) for style, run in groupby(cells, lambda cell: cell[1])]
