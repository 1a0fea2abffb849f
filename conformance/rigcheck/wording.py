"""Small pieces of the messages that every stage writes."""

import difflib
from collections.abc import Iterable, Sequence

TYPO = 0.8
"""Two names that are this much alike are taken to mean the same."""


def clip(text: str, limit: int = 2000) -> str:
    """The start and end of `text`, safe to encode."""
    if len(text) > limit:
        text = f"{text[: limit // 2]} […{len(text) - limit:,} characters…] {text[-(limit // 2) :]}"
    return text.encode(errors="backslashreplace").decode()


def count(number: int, noun: str = "case") -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def listed(items: Sequence[str], word: str = "and") -> str:
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if len(items) > 1 else "".join(items)


def nearest(name: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    return next(iter(difflib.get_close_matches(name, sorted(known), n=1, cutoff=likeness)), None)


def did_you_mean(name: str, known: Iterable[str], otherwise: str = "") -> str:
    close = nearest(name, known)
    return f"did you mean {close}?" if close else otherwise
