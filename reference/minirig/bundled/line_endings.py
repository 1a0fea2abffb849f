"""`read` hides line endings, so an edit's newlines stand for whichever ending the file has there."""

import re

_BARE_NEWLINE = re.compile(rb"(?<!\r)\n")
_ENDING = re.compile(rb"\r?\n")


def any_ending(text: bytes) -> re.Pattern[bytes]:
    """Matches `text` literally, except that its newlines also match CRLF."""
    return re.compile(rb"(?:\r\n|(?<!\r)\n)".join(map(re.escape, _BARE_NEWLINE.split(text))))


def is_mixed(data: bytes) -> bool:
    return 0 < data.count(b"\r\n") < data.count(b"\n")


def with_endings_of(match: re.Match[bytes], text: bytes) -> bytes:
    """`text`, with each newline as the ending of the line whose place it takes."""
    *lines, rest = _BARE_NEWLINE.split(text)
    if not lines:
        return text
    had = _ENDING.findall(match[0]) or [_ending_of_line(match)]
    endings = [had[0]] * len(lines)
    if len(set(had)) > 1:
        from difflib import SequenceMatcher  # seldom needed, so it stays out of the start

        comparison = SequenceMatcher(None, _ENDING.split(match[0])[:-1], lines, autojunk=False)
        for _, old_start, _, start, end in comparison.get_opcodes():
            for offset in range(end - start):
                endings[start + offset] = had[min(old_start + offset, len(had) - 1)]
    return b"".join(line + ending for line, ending in zip(lines, endings, strict=True)) + rest


def _ending_of_line(match: re.Match[bytes]) -> bytes:
    """An unfinished last line goes by the line before it."""
    data = match.string
    newline = data.find(b"\n", match.end())
    if newline < 0:
        newline = data.rfind(b"\n")
    return b"\r\n" if newline > 0 and data.startswith(b"\r", newline - 1) else b"\n"
