"""Makes a result short and steady, and keeps what shows its limit: the counts, the ends and any remark."""

import re
from itertools import groupby

LONG_RUN = 8
_ONE_CHARACTER = re.compile(r"(.)\1{199,}")
# In a result that is JSON, a line break is an escape.
_LINES = re.compile(r"(?s).*?(?:\n|\\n)|.+")


def folded(text: str) -> str:
    """Lines that differ only in their numbers are counted, and so is one character many times over."""
    text = _ONE_CHARACTER.sub(lambda run: f"[{run[1]} × {len(run[0]):,}]", text)
    kept = []
    for _, group in groupby(_LINES.findall(text), lambda line: re.sub(r" *\d+", "0", line)):
        lines = list(group)
        if len(lines) >= LONG_RUN:
            lines[2:-2] = [f"[{len(lines) - 4:,} more such lines]\n"]
        kept += lines
    return "".join(kept)


def common(first: str, second: str) -> str:
    """The first text, with `<varies>` for each word that the second has otherwise."""
    ours, theirs = (re.split(r"([\w-]+)", text) for text in (first, second))
    if ours[::2] != theirs[::2]:
        return first
    return "".join(word if word == other else "<varies>" for word, other in zip(ours, theirs, strict=True))
