"""The difference between two texts, as numbered and coloured rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from os.path import commonprefix

from minirig.extending.screen import Row
from minirig.optional.terminal.rows import clipped, columns, counted, wrapped

CONTEXT_LINES = 2
ROWS_PER_LINE = 4
WINDOW = 600
"""So many lines are compared at a time, because the time that it takes grows faster than their square."""
_COLOURS = {"-": "red", "+": "green", " ": "dim"}


@dataclass(frozen=True)
class Line:
    sign: str
    number: int
    """In the old text for a line that was removed, otherwise in the new."""
    text: str
    counterpart: str | None = None
    """What it replaced, or was replaced by."""


def compared(old: str, new: str) -> Iterator[Line]:
    """Every line of both texts, with its ending."""
    was, now = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (old, new))
    for kind, start, end, new_start, new_end in _changes(was, now):
        if kind == "equal":
            yield from (Line(" ", place + 1, now[place]) for place in range(new_start, new_end))
            continue
        paired, shift = end - start == new_end - new_start, new_start - start
        for place in range(start, end):
            yield Line("-", place + 1, was[place], now[place + shift] if paired else None)
        for place in range(new_start, new_end):
            yield Line("+", place + 1, now[place], was[place - shift] if paired else None)


def _changes(was: list[str], now: list[str]) -> Iterator[tuple[str, int, int, int, int]]:
    """As difflib's opcodes."""
    shared_end = _shared(was[::-1], now[::-1])
    ends = len(was) - shared_end, len(now) - shared_end
    was, now = was[: ends[0]], now[: ends[1]]
    i = j = _shared(was, now)
    yield "equal", 0, i, 0, j
    while (i, j) != ends:
        codes = SequenceMatcher(None, was[i : i + WINDOW], now[j : j + WINDOW]).get_opcodes()
        # What differs at a window's end may only have been cut off by it.
        if len(codes) > 1 and codes[-1][0] != "equal":
            codes.pop()
        yield from ((kind, i + a, i + b, j + c, j + d) for kind, a, b, c, d in codes)
        i, j = i + codes[-1][2], j + codes[-1][4]
    yield "equal", i, i + shared_end, j, j + shared_end


def _shared(first: list[str], second: list[str]) -> int:
    differing = (place for place, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differing, min(len(first), len(second)))


def diff_rows(old: str, new: str, most: int) -> list[Row]:
    """The changes with their context, as far as `most` lines."""
    lines = list(compared(old, new))
    changed = [place for place, line in enumerate(lines) if line.sign != " "]
    near = {place + step for place in changed[:most] for step in range(-CONTEXT_LINES, CONTEXT_LINES + 1)}
    shown = sorted(place for place in near if 0 <= place < len(lines))[:most]
    digits = max((len(str(lines[place].number)) for place in shown), default=0)
    rows: list[Row] = []
    for place in shown:
        if rows and place - 1 not in near:
            rows.append([(f"  {'⋮':>{digits}}", "dim")])
        rows += _rows(lines[place], digits)
    if hidden := len(set(changed) - set(shown)):
        rows.append([(f"  … {counted(hidden, 'more changed line')}", "dim italic")])
    return rows


def _rows(line: Line, digits: int) -> list[Row]:
    colour, room = _COLOURS[line.sign], max(columns() - digits - 5, 4)
    text = _marked(line, colour, room)
    rows = wrapped(clipped(text, room * (1 if line.sign == " " else ROWS_PER_LINE)), room, at_spaces=False)
    margin = [(f"  {line.number:>{digits}} ", "dim"), (f"{line.sign} ", colour)]
    return [[*(margin if row is rows[0] else [(" " * (digits + 5), "")]), *row] for row in rows]


def _marked(line: Line, colour: str, room: int) -> Row:
    """The part that differs from the counterpart stands out, and is in view however long the line is."""
    text = _visible(line.text)
    if line.counterpart is None:
        return [(text, colour)]
    other = _visible(line.counterpart)
    if text == other:
        ending = "CRLF" if line.text.endswith("\r\n") else "LF" if line.text.endswith("\n") else "no newline"
        return [(text, colour), (f" ({ending})", "dim")]
    start = len(commonprefix([text, other]))
    end = len(text) - len(commonprefix([text[start:][::-1], other[start:][::-1]]))
    if not text[:start].strip() and end == len(text):
        return [(text, colour)]
    before = text[:start] if start <= 2 * room else f"…{text[start - room // 2 : start]}"
    return [(before, colour), (text[start:end], f"{colour} reverse"), (text[end:], colour)]


def _visible(line: str) -> str:
    """The screen would drop a colour or a carriage return, but here it is part of the file."""
    return re.sub(r"\r?\n\Z", "", line).replace("\x1b", "\\x1b").replace("\r", "\\r")
