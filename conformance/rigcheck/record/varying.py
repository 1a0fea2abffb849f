"""Finds what varies from run to run in a text, and puts wildcards there."""

import difflib
import re
from collections.abc import Iterator

from rigcheck.spec.matchers.wildcards import IN_A_LINE, LINES

WORD = r"\w(?:[\w.:-]*\w)?"
# Half a surrogate pair can stand in no spec, so these are free to bracket a template's name.
OPEN, CLOSE = "\ud800", "\ud801"
_TOKEN = re.compile(rf"{re.escape(IN_A_LINE)}|{OPEN}.*?{CLOSE}|{WORD}|\s+|.", re.S)
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
_DAY = r"(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?"
_CLOCK = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AP]M)?(?:Z| ?[+-]\d\d:?\d\d| [A-Z]{3,4}\b)?"
# Two runs a moment apart may agree on these, and a run tomorrow would not.
_OF_THE_MOMENT = re.compile(
    r"(?<![\w.])(?:"
    + "|".join(
        (
            rf"\d{{4}}[-/]\d\d[-/]\d\d(?:[T ]{_CLOCK})?",
            rf"{_DAY}(?:{_MONTH} +\d\d?|\d\d? {_MONTH})(?:,? +(?:{_CLOCK}|\d{{4}}))+",
            r"\d\d?/\d\d?/\d{4}",
            r"\d\d:\d\d:\d\d(?:[.,]\d+)?",
            r"(?:\d+m)?\d+(?:\.\d+)? ?(?:[mµun]?s|secs?|(?:milli)?seconds?)",
            r"20\d\d[01]\d[0-3]\d(?:[T_-]?\d{6})?",
            r"[12]\d{9}(?:\d{3}|\.\d+)?",
        )
    )
    + r")(?!\w)"
)
_TIMED = re.compile(r"""(?i)((?:duration|elapsed|took|wall[ _]time)\w*\\?["']?[:= ]+)(\d+(?:\.\d+)?)""")
_MOST_COMPARED = 2000


def without_moments(text: str, given: str) -> str:
    """Dates, times and durations become wildcards, unless the session was `given` them."""
    text = _OF_THE_MOMENT.sub(lambda found: found[0] if found[0] in given else IN_A_LINE, text)
    return _TIMED.sub(lambda found: found[0] if found[0] in given else found[1] + IN_A_LINE, text)


def common(first: str, second: str) -> str:
    """A text with wildcards that both are like."""
    if first == second:
        return first
    merged = "".join(_common_lines(first, second))
    one, many = re.escape(IN_A_LINE), re.escape(LINES)
    return re.sub(rf"(?:{many})+", LINES, re.sub(rf"{one}(?:[^\w\n]{{0,3}}?{one})+", IN_A_LINE, merged))


def _common_lines(first: str, second: str) -> Iterator[str]:
    for same, old, new in _aligned(_lines(first), _lines(second)):
        if same:
            yield from old
        elif _line_for_line(old, new):
            for pair in zip(old, new, strict=True):
                pieces = _aligned(*(_TOKEN.findall(line.removesuffix("\n")) for line in pair))
                yield from ("".join(words) if alike else IN_A_LINE for alike, words, _ in pieces)
                yield "\n" * pair[0].endswith("\n")
        else:
            yield LINES


def changed_words(first: str, second: str) -> Iterator[tuple[str, str]]:
    """Each word of the first for which the second has another, such as an id."""
    for same, old, new in _aligned(_lines(first), _lines(second)):
        for pair in zip(old, new, strict=True) if not same and _line_for_line(old, new) else ():
            for alike, words, others in _aligned(*map(_TOKEN.findall, pair)):
                if not alike and len(words) == len(others):
                    yield from (each for each in zip(words, others, strict=True) if _are_words(each))


def _are_words(pair: tuple[str, str]) -> bool:
    return pair[0] != pair[1] and all(re.fullmatch(WORD, word) for word in pair)


def _lines(text: str) -> list[str]:
    return re.findall(r"[^\n]*\n|[^\n]+", text)


def _line_for_line(old: list[str], new: list[str]) -> bool:
    return [line.endswith("\n") for line in old] == [line.endswith("\n") for line in new]


def _aligned(first: list[str], second: list[str]) -> Iterator[tuple[bool, list[str], list[str]]]:
    if len(first) == len(second):  # place by place, which keeps an id apart from its neighbours
        yield from ((old == new, [old], [new]) for old, new in zip(first, second, strict=True))
    elif max(len(first), len(second)) > _MOST_COMPARED:
        yield False, first, second
    else:
        for kind, a, b, c, d in difflib.SequenceMatcher(None, first, second).get_opcodes():
            yield kind == "equal", first[a:b], second[c:d]
