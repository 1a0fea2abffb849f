"""Texts and files as a failure shows them: short, with nothing invisible, and without a launch's noise."""

import difflib
import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rigcheck.wording import clip

SHOWN = 300
_LONGEST_SEARCHED = 50_000
_DIFF_LINES, _DIFF_COLUMNS, _COMPARED_LINES = 14, 100, 200

_TOKEN = r"c0[0-9a-f]{6}"
_ROOT = r"(?:/[\w.@+-]+){0,20}/rigcheck-\w{8}"
_PATH = r"""(?:'/[^']{1,300}'|/[^\s"']{1,300})"""
# By their shape, so that a saved report reads as well as a fresh one.
_NOISE = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (rf"(?<![\w/.-]){_PATH} -IS (?={_PATH} )\S*(?: \S+){{0,5}}?/act\.py'? {_PATH}", "act"),
        (rf"({_TOKEN})_([\w.-]{{1,80}}?)_\1", r"<\2>"),
        (r" \(ref-[0-9a-f]{12}\)", ""),
        (r"\bref-[0-9a-f]{12}", "<nonce>"),
        (rf"(?<![\w.@+-]){_ROOT}/(home|workspace|tmp)\b", r"<\1>"),
        (rf"(?<![\w.@+-]){_ROOT}\b", "<scratch>"),
        (rf"(?<![0-9a-f]){_TOKEN}(?![0-9a-f])", "case"),
    )
]
_RUN = re.compile(r"(?s)(?=.{60})(.{1,40}?)\1{5,}")
_LACED = re.compile(r"(?:[^\0]\0){8,}")  # UTF-16 that was taken for UTF-8
_ESCAPES = {"\n": r"\n", "\r": r"\r", "\t": r"\t", "\\": "\\\\"}
_NAMES = {
    "\n": "a line feed",
    "\r": "a carriage return",
    "\t": "a tab",
    " ": "a space",
    "\0": "a NUL byte",
    "\ufeff": "a byte order mark",
    "\ufffd": "the replacement character U+FFFD",
}


def without_noise(text: str) -> str:
    """Marks become `<name>`, the helper's command `act`, and the case's own directory `case`."""
    for pattern, replacement in _NOISE:
        text = pattern.sub(replacement, text)
    return text


def shorten(text: str, limit: int = SHOWN) -> str:
    """Without noise, with long repetitions counted, and then without its middle if need be."""
    if len(text) > _LONGEST_SEARCHED:
        start, end = (shorten(part, limit * 9) for part in (text[: limit * 4], text[-limit * 4 :]))
        return f"{start[: limit // 2]} […{len(text):,} characters in all…] {end[-(limit // 2) :]}"
    text = _RUN.sub(_counted, without_noise(_LACED.sub(_unlaced, text)))
    if len(text) <= limit:
        return text
    return f"{text[: limit // 2]} […{len(text) - limit:,} characters…] {text[-(limit // 2) :]}"


def _unlaced(laced: re.Match[str]) -> str:
    return f"[{laced[0][::2]}, with a NUL after each character]"


def _counted(run: re.Match[str]) -> str:
    return run[0] if len(run[0]) < 60 else f"[{run[1]} × {len(run[0]) // len(run[1]):,}]"


def show(text: str | bytes) -> str:
    """In quotes, on one line."""
    short, of_bytes = shorten(_decoded(text)), isinstance(text, bytes)
    spelt = _spell(short, of_bytes=of_bytes)
    if _is_binary(short):
        return f"binary data ({_size(text)}) that starts '{_spell(short[:12], of_bytes=of_bytes)}'"
    return f'"{spelt}"' if "'" in spelt and '"' not in spelt else f"'{spelt}'"


def _is_binary(text: str) -> bool:
    unreadable = sum(not (each.isprintable() or each.isspace()) or each == "\ufffd" for each in text)
    return unreadable > max(12, len(text) // 4)


def _size(data: str | bytes) -> str:
    return f"{len(data):,} {'byte' if isinstance(data, bytes) else 'character'}{'s' * (len(data) != 1)}"


def _decoded(data: str | bytes) -> str:
    return data if isinstance(data, str) else data.decode(errors="surrogateescape")


def _is_stray_byte(character: str) -> bool:
    return "\udc80" <= character <= "\udcff"


def _spell(text: str, *, of_bytes: bool) -> str:
    def spelt(character: str) -> str:
        if character in _ESCAPES or (character.isprintable() and character != "\ufffd"):
            return _ESCAPES.get(character, character)
        if character < "\x80" or (of_bytes and _is_stray_byte(character)):
            return f"\\x{ord(character) & 0xFF:02x}"
        return f"\\u{ord(character):04x}" if character <= "\uffff" else ascii(character)[1:-1]

    return "".join(map(spelt, text))


@dataclass(frozen=True)
class Difference:
    expected: str
    seen: str
    diff: str = ""


def compare(expected: str | bytes, seen: str | bytes) -> Difference:
    """Where two files or texts first part, in words, and the lines around that place."""
    of_bytes = isinstance(expected, bytes)
    old, new = _decoded(expected), _decoded(seen)
    at = len(os.path.commonprefix([old, new]))
    line, column = old.count("\n", 0, at) + 1, at - old.rfind("\n", 0, at)
    place = f"line {line:,}, column {column:,}"
    if of_bytes:
        place += f" (byte {len(old[:at].encode(errors='surrogateescape')) + 1:,})"
    wanted, found = (_what_stands(text, at, of_bytes) for text in (old, new))
    if len(expected) != len(seen):
        found += f"; it has {_size(seen)}, not {len(expected):,}"
    binary = any(_is_binary(shorten(text)) for text in (old, new))
    lines = _hex_diff(expected, seen) if binary and of_bytes else _diff(old, new, at, of_bytes)
    return Difference(f"{wanted} at {place}", found, "\n".join(lines))


def _what_stands(text: str, at: int, of_bytes: bool) -> str:
    if at == len(text):
        return "nothing more"
    first = text[at]
    if text.startswith("\r\n", at):
        return "a CRLF line ending"
    if of_bytes and _is_stray_byte(first):
        return f"the byte 0x{ord(first) & 0xFF:02X}"
    if first in _NAMES or not first.isprintable() or unicodedata.combining(first):
        return _NAMES.get(first) or f"U+{ord(first):04X} {unicodedata.name(first, '')}".strip()
    # From the start of the word, so that a mark is whole.
    start = at - len(re.split(r"[^\w.-]", text[max(0, at - 40) : at])[-1])
    rest = shorten(text[start : at + 2000].partition("\n")[0], 4000)
    return f"'{_spell(rest[:60], of_bytes=of_bytes)}{'…' * (len(rest) > 60)}'"


def _diff(old: str, new: str, at: int, of_bytes: bool) -> Iterator[str]:
    """Only a stretch from the first difference on is compared, so that a huge file takes no time."""
    start = old.rfind("\n", 0, at) + 1
    column = at - start
    if start:
        start = old.rfind("\n", 0, start - 1) + 1  # a line of context
    skipped = old.count("\n", 0, start)
    (before, more_before), (after, more_after) = (_stretch(text[start:]) for text in (old, new))
    lines = []
    for hunk in difflib.SequenceMatcher(None, before, after, autojunk=False).get_grouped_opcodes(1):
        lines.append(f"@ line {skipped + hunk[0][1] + 1:,} (- expected, + seen)")
        for kind, old_from, old_to, new_from, new_to in hunk:
            if kind == "equal":
                lines += [f"  {_line(each, 0, of_bytes)}" for each in before[old_from:old_to]]
                continue
            for sign, side in (("-", before[old_from:old_to]), ("+", after[new_from:new_to])):
                lines += [
                    f"{sign} {_line(each, column * (not n), of_bytes)}" for n, each in enumerate(side[:4])
                ]
                lines += [f"{sign} […{len(side) - 4:,} more lines…]"] * (len(side) > 4)
            column = 0
        if more_before or more_after:  # a later hunk may be only where the stretches end
            break
    yield from lines[:_DIFF_LINES]
    if len(lines) > _DIFF_LINES or ((more_before or more_after) and old[-2000:] != new[-2000:]):
        yield "@ it also differs further on"


def _hex_diff(expected: Any, seen: Any) -> Iterator[str]:
    start = max(0, len(os.path.commonprefix([expected, seen])) - 4)
    yield f"@ byte {start + 1:,}, in hexadecimal (- expected, + seen)"
    yield from (
        f"{sign} {data[start : start + 24].hex(' ')}" for sign, data in (("-", expected), ("+", seen))
    )


def _stretch(text: str) -> tuple[list[str], bool]:
    *lines, rest = text.split("\n", _COMPARED_LINES)
    cut = len(lines) == _COMPARED_LINES and bool(rest)
    return [f"{line}\n" for line in lines] + [rest] * bool(rest and not cut), cut


def _line(line: str, column: int, of_bytes: bool) -> str:
    """A long one is shown from shortly before `column`."""
    if len(shorten(line[:column], _DIFF_COLUMNS * 9)) > _DIFF_COLUMNS // 2 and len(line) > _DIFF_COLUMNS:
        line = f"…{line[column - 30 :]}"
    spelt = _spell(shorten(line, _DIFF_COLUMNS), of_bytes=of_bytes)
    return clip(re.sub(r" +\Z", lambda spaces: r"\x20" * len(spaces[0]), spelt))
