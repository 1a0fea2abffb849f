"""Matchers on a piece of text."""

import re
from dataclasses import astuple
from typing import Annotated, AnyStr

from pydantic import Field

from rigcheck.errors import Breach
from rigcheck.fields import OneOrMore, Pattern
from rigcheck.showing import SHOWN as SHOWN
from rigcheck.showing import compare
from rigcheck.showing import show as show
from rigcheck.spec.matchers.base import Check
from rigcheck.spec.matchers.evidence import SeenText
from rigcheck.spec.matchers.patterns import in_words as in_words
from rigcheck.spec.matchers.wildcards import filled_in, is_like
from rigcheck.wording import clip

Needle = Annotated[str, Field(min_length=1)]


def difference(expected: AnyStr, seen: AnyStr) -> tuple[str, str]:
    """What each has at the place where they part."""
    found = compare(expected, seen)
    return found.expected, found.seen


class Text(Check):
    equals: str | None = None

    def judge_equals(self, expected: str, seen: SeenText) -> None:
        if seen.text != expected:
            if max(len(expected), len(seen.text)) < SHOWN // 3 and (expected + seen.text).count("\n") <= 2:
                raise Breach(seen.subject, show(expected), show(seen.text))
            raise Breach(seen.subject, *astuple(compare(expected, seen.text)))

    like: str | None = None
    """The whole text, in which `[..]` stands for any text within a line, and `[...]` for any at all."""

    def judge_like(self, wanted: str, seen: SeenText) -> None:
        if not is_like(wanted, seen.text):
            raise Breach(seen.subject, *astuple(compare(filled_in(wanted, seen.text), seen.text)))

    contains: OneOrMore[Needle] = []

    def judge_contains(self, needles: list[str], seen: SeenText) -> None:
        for needle in needles:
            if needle not in seen.text:
                raise Breach(seen.subject, f"it to hold {show(needle)}", show(seen.text))

    matches: OneOrMore[Pattern] = []
    """Python regular expressions, each found somewhere. A failure shows a `(?#comment)` in place of one."""

    def judge_matches(self, patterns: list[str], seen: SeenText) -> None:
        for pattern in patterns:
            if not re.search(pattern, seen.text):
                raise Breach(seen.subject, f"it to hold {in_words(pattern)}", show(seen.text))

    lacks: OneOrMore[Needle] = []

    def judge_lacks(self, needles: list[str], seen: SeenText) -> None:
        for needle in needles:
            if match := re.search(re.escape(needle), seen.text):
                raise Breach(seen.subject, f"no {show(needle)}", _around(match))

    never_matches: OneOrMore[Pattern] = []

    def judge_never_matches(self, patterns: list[str], seen: SeenText) -> None:
        for pattern in patterns:
            if match := re.search(pattern, seen.text):
                raise Breach(seen.subject, f"it not to hold {in_words(pattern)}", _around(match))

    in_order: list[Needle] = []

    def judge_in_order(self, needles: list[str], seen: SeenText) -> None:
        position = 0
        for needle in needles:
            if (position := seen.text.find(needle, position)) < 0:
                order = clip(", ".join(map(show, needles)), SHOWN)
                raise Breach(seen.subject, f"{order} in that order", show(seen.text))
            position += len(needle)

    count: dict[Needle, int] = {}
    """How often each string occurs."""

    def judge_count(self, counts: dict[str, int], seen: SeenText) -> None:
        for needle, times in counts.items():
            if (found := seen.text.count(needle)) != times:
                raise _miscount(show(needle), times, found, seen)

    match_count: dict[Pattern, int] = {}
    """How often each pattern matches."""

    def judge_match_count(self, counts: dict[str, int], seen: SeenText) -> None:
        for pattern, times in counts.items():
            if (found := len(re.findall(pattern, seen.text))) != times:
                raise _miscount(f"{in_words(pattern)},", times, found, seen)

    max_bytes: int | None = None

    def judge_max_bytes(self, most: int, seen: SeenText) -> None:
        if (size := len(seen.text.encode(errors="replace"))) > most:
            raise Breach(seen.subject, f"at most {most:,} bytes", f"{size:,} bytes")


def _around(match: re.Match[str]) -> str:
    """In whole words, so that no mark or path is cut."""
    before, after = match.string[: match.start()][-400:], match.string[match.end() :][:400]
    start = re.split(r"\s", before[:-60])[-1] + before[-60:]
    end = after[:60] + re.split(r"\s", after[60:])[0]
    return show("…" * (start != before) + start + match[0] + end + "…" * (end != after))


def _miscount(name: str, times: int, found: int, seen: SeenText) -> Breach:
    return Breach(seen.subject, f"{name} {_times(times)}", f"it {_times(found)} in {show(seen.text)}")


def _times(number: int) -> str:
    return "once" if number == 1 else f"{number} times"
