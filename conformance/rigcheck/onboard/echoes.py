"""Finds what an agent adds to every command's result, and what would blur a judgement of it."""

import re
from collections.abc import Iterator, Sequence

from rigcheck.onboard.samples import Sample

_OPENING = 30
"""Characters of a command that even a shortened echo holds."""
_LONG = 2000
"""A longer result may be wrapped in another way."""
_LABEL = r"[A-Za-z][A-Za-z _-]{2,30}: ?"
_CLOCK = re.compile(r"(?i)time(?!d?[ _]?out)|duration|elapsed|took")
# These may be the only word that a command has failed, or that it goes on.
_TELLING = re.compile(
    r"(?i)pg?id|process|job|session|task|shell|exit|status|code|signal|out(put)?\b|err|result"
)
_MARK = re.compile(r"(\w+)_(?:out|err)_\1")


def ignorable(samples: Sequence[Sample]) -> list[str]:
    """Patterns for the echo of a command, and for counters and clocks."""
    worked = [each for each in samples if each.command and not each.failed and len(each.text) < _LONG]
    if len(worked) < 2:
        return []
    ideas = dict.fromkeys([*_echoes(worked), *_meters([each.text for each in worked])])
    return [
        pattern
        for pattern in ideas
        if all(re.search(pattern, each.text) and _keeps_the_output(pattern, each.text) for each in worked)
    ]


def _keeps_the_output(pattern: str, text: str) -> bool:
    return _MARK.findall(re.sub(pattern, "", text)) == _MARK.findall(text)


def _echoes(worked: Sequence[Sample]) -> Iterator[str]:
    before, found, after = worked[0].text.partition(worked[0].command[:_OPENING])
    if not found:
        return
    label = before.rpartition("\n")[2]
    if key := re.search(r'("\w+": ?)"\Z', label):
        yield _member(key[1], r'"(\\.|[^"\\])*"', worked[0].text)
    elif label == before or re.search(r"[A-Za-z]{4}", label):
        start = r"\A" if label == before else r"(?<![^\n])"
        # A command may have several lines, so where a label follows it, that is where it ends.
        following = re.match(rf".*\n+({_LABEL})", after)
        if following and all(f"\n{following[1]}" in each.text for each in worked):
            yield rf"(?s){start}{_literal(label)}.*?\n(?={_literal(following[1])})"
        else:  # up to a closing quote, since the news of a failure may follow it
            yield rf"{start}{_literal(label)}.*" + (label[-1] if label.endswith(("`", "'", '"')) else r"\n?")


def _meters(texts: Sequence[str]) -> Iterator[str]:
    def is_one(label: str, value: str) -> bool:
        seen = {tuple(re.findall(_literal(label) + value, text)) for text in texts}
        return not _TELLING.search(label) and (len(seen) > 1 or bool(_CLOCK.search(label)))

    labels = re.findall(rf"(?m)^({_LABEL})(?:[\d.]+ ?[a-z]*|[\da-f]+)$", texts[0])
    if lines := [_literal(label) for label in labels if is_one(label, ".*")]:
        yield rf"(?m)^({'|'.join(lines)}).*\n?"
    for key in re.findall(r'("\w+": ?)[\d.]+', texts[0]):
        if is_one(key, r"[\d.]+"):
            yield _member(key, r"[\d.]+", texts[0])


def _member(key: str, value: str, text: str) -> str:
    """With one comma, so that the rest is still JSON."""
    member = _literal(key) + value
    return rf"{member}, ?" if re.search(f"{member},", text) else rf", ?{member}"


def _literal(text: str) -> str:
    return re.escape(text).replace("\\ ", " ")
