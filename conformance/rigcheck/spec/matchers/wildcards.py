"""Texts with wildcards, for `like`."""

import re

IN_A_LINE, LINES = "[..]", "[...]"


def is_like(wanted: str, text: str) -> bool:
    first, *others = wanted.split(LINES)
    # Each part is found once and kept, so that many wildcards cannot make the search slow.
    parts = [_part(first, last=not others)]
    parts += (f"(?>.*?{_part(each, last=place == len(others))})" for place, each in enumerate(others, 1))
    return bool(re.match("".join(parts), text, re.S))


def _part(wanted: str, *, last: bool) -> str:
    pieces = [re.escape(piece) for piece in wanted.split(IN_A_LINE)]
    pieces[-1] += r"\Z" * last
    return pieces[0] + "".join(rf"(?>[^\n]*?{piece})" for piece in pieces[1:])


def filled_in(wanted: str, text: str) -> str:
    """With the text's own line in place of each that it fits, so that a diff shows only the others."""
    patterns, lines = wanted.split("\n"), text.split("\n")
    for direction in (1, -1):
        filled = patterns[::direction]
        for place, (pattern, line) in enumerate(zip(filled, lines[::direction], strict=False)):
            if LINES in pattern:
                break
            filled[place] = line if is_like(pattern, line) else pattern
        patterns = filled[::direction]
    return "\n".join(patterns)
