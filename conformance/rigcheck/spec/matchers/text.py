"""Matchers on a piece of text."""

import os
import re
from typing import Annotated, AnyStr

from pydantic import Field

from rigcheck.errors import Breach
from rigcheck.fields import OneOrMore, Pattern
from rigcheck.spec.matchers.base import Check
from rigcheck.spec.matchers.evidence import SeenText
from rigcheck.wording import clip

Needle = Annotated[str, Field(min_length=1)]
SHOWN = 300


def show(text: str | bytes) -> str:
    return clip(repr(text), SHOWN)


def difference(expected: AnyStr, seen: AnyStr) -> tuple[str, str]:
    """Both, from shortly before the place where they part."""
    if max(len(expected), len(seen)) < SHOWN // 2:
        return show(expected), show(seen)
    start = max(0, len(os.path.commonprefix([expected, seen])) - 30)
    first, second = (
        f"{text[start : start + 100]!r} at offset {start} of {len(text)}" for text in (expected, seen)
    )
    return first, second


class Text(Check):
    equals: str | None = None

    def judge_equals(self, expected: str, seen: SeenText) -> None:
        if seen.text != expected:
            raise Breach(seen.subject, *difference(expected, seen.text))

    contains: OneOrMore[Needle] = []

    def judge_contains(self, needles: list[str], seen: SeenText) -> None:
        for needle in needles:
            if needle not in seen.text:
                raise Breach(seen.subject, f"it to hold {show(needle)}", show(seen.text))

    matches: OneOrMore[Pattern] = []
    """Python regular expressions, each found somewhere."""

    def judge_matches(self, patterns: list[str], seen: SeenText) -> None:
        for pattern in patterns:
            if not re.search(pattern, seen.text):
                raise Breach(seen.subject, f"a match for /{pattern}/", show(seen.text))

    lacks: OneOrMore[Needle] = []

    def judge_lacks(self, needles: list[str], seen: SeenText) -> None:
        for needle in needles:
            _forbid(re.escape(needle), show(needle), seen)

    never_matches: OneOrMore[Pattern] = []

    def judge_never_matches(self, patterns: list[str], seen: SeenText) -> None:
        for pattern in patterns:
            _forbid(pattern, f"match for /{pattern}/", seen)

    in_order: list[Needle] = []

    def judge_in_order(self, needles: list[str], seen: SeenText) -> None:
        position = 0
        for needle in needles:
            if (position := seen.text.find(needle, position)) < 0:
                raise Breach(seen.subject, f"{clip(str(needles), SHOWN)} in that order", show(seen.text))
            position += len(needle)

    count: dict[Needle, int] = {}
    """How often each string occurs."""

    def judge_count(self, counts: dict[str, int], seen: SeenText) -> None:
        for needle, times in counts.items():
            _require_times(show(needle), times, seen.text.count(needle), seen)

    match_count: dict[Pattern, int] = {}
    """How often each pattern matches."""

    def judge_match_count(self, counts: dict[str, int], seen: SeenText) -> None:
        for pattern, times in counts.items():
            _require_times(f"/{pattern}/", times, len(re.findall(pattern, seen.text)), seen)

    max_bytes: int | None = None

    def judge_max_bytes(self, most: int, seen: SeenText) -> None:
        if (size := len(seen.text.encode(errors="replace"))) > most:
            raise Breach(seen.subject, f"at most {most:,} bytes", f"{size:,} bytes")


def _forbid(pattern: str, name: str, seen: SeenText) -> None:
    if match := re.search(pattern, seen.text):
        around = seen.text[max(0, match.start() - 60) : match.end() + 60]
        raise Breach(seen.subject, f"no {name}", show(around))


def _require_times(name: str, times: int, found: int, seen: SeenText) -> None:
    if found != times:
        raise Breach(seen.subject, f"{name} {times} times", f"{found} times in {show(seen.text)}")
