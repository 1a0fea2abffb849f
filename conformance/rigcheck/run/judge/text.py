"""Matchers on text."""

import os
import re
from typing import AnyStr

from rigcheck.errors import Breach
from rigcheck.run.result import clip
from rigcheck.spec.text import Text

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


def judge_text(check: Text, subject: str, text: str) -> None:
    if check.equals is not None and text != check.equals:
        raise Breach(subject, *difference(check.equals, text))
    for needle in check.contains:
        if needle not in text:
            raise Breach(subject, f"it to hold {show(needle)}", show(text))
    for pattern in check.matches:
        if not re.search(pattern, text):
            raise Breach(subject, f"a match for /{pattern}/", show(text))
    forbidden = {re.escape(needle): show(needle) for needle in check.lacks}
    for pattern, name in (
        forbidden | {pattern: f"match for /{pattern}/" for pattern in check.never_matches}
    ).items():
        if match := re.search(pattern, text):
            raise Breach(subject, f"no {name}", show(text[max(0, match.start() - 60) : match.end() + 60]))
    position = 0
    for needle in check.in_order:
        if (position := text.find(needle, position)) < 0:
            raise Breach(subject, f"{clip(str(check.in_order), SHOWN)} in that order", show(text))
        position += len(needle)
    for needle, times in check.count.items():
        if text.count(needle) != times:
            raise Breach(
                subject, f"{show(needle)} {times} times", f"{text.count(needle)} times in {show(text)}"
            )
    for pattern, times in check.match_count.items():
        if (found := len(re.findall(pattern, text))) != times:
            raise Breach(subject, f"/{pattern}/ {times} times", f"{found} times in {show(text)}")
    size = len(text.encode(errors="replace"))
    if check.max_bytes is not None and size > check.max_bytes:
        raise Breach(subject, f"at most {check.max_bytes:,} bytes", f"{size:,} bytes")
