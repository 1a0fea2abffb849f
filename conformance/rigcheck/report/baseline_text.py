"""Edits a baseline file line by line. A YAML library would tie each comment to the entry above it."""

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from rigcheck import yamlsyntax

Entries = Mapping[str, dict[str, str]]


@dataclass
class _Entry:
    comments: list[str]
    lines: list[str]


def edited(raw: bytes, cases: Entries) -> str:
    """The valid baseline `raw`, with these cases. Lines that need no change stay as they are."""
    text = yamlsyntax.decode(raw)
    lines = re.split(r"\r\n|\r|\n", text.rstrip("\r\n"))
    root, data = yamlsyntax.parse(raw)
    if root.flow_style:  # JSON, as a script writes it
        return edited(b"format: 1", cases)
    ends = [key.start_mark.line for key, _ in root.value[1:]] + [len(lines)]
    first = end = _above_comments(lines, len(lines), 0)
    keys = []
    for (key, value), limit in zip(root.value, ends, strict=True):
        if key.value == "cases":
            first, end = key.start_mark.line, _above_comments(lines, limit, key.start_mark.column)
            keys = [name for name, _ in value.value] if data["cases"] and not value.flow_style else []
    outer = " " * root.value[0][0].start_mark.column
    margin = " " * keys[0].start_mark.column if keys else f"{outer}  "
    starts = [_above_comments(lines, key.start_mark.line, len(margin)) for key in keys]
    entries = {
        key.value: _Entry(lines[start : key.start_mark.line], lines[key.start_mark.line : stop])
        for key, (start, stop) in zip(keys, pairwise([*starts, end]), strict=True)
    }
    old = {str(name): {"reason": "", **known} for name, known in (data.get("cases") or {}).items()}
    stale = {name for name in entries if old.get(name) != cases.get(name)}
    if any("&" in line for name in stale for line in entries[name].lines):  # an anchor may go with it
        stale |= {name for name, entry in entries.items() if any("*" in line for line in entry.lines)}
    order = [name for name in entries if name in cases]
    for name in sorted(cases.keys() - entries.keys()):
        order.insert(sum(other < name for other in order), name)
    body = [lines[first] if keys and cases else f"{outer}cases:{'' if cases else ' {}'}"]
    for name in order:
        entry = entries.get(name, _Entry([], []))
        body += entry.comments
        body += entry.lines if entry.lines and name not in stale else _written(name, cases[name], margin)
    return ("\r\n" if "\r\n" in text else "\n").join([*lines[:first], *body, *lines[end:], ""])


def _above_comments(lines: list[str], line: int, column: int) -> int:
    """Where the comments above `line` begin. One that is indented further belongs to what comes before."""
    while re.fullmatch(rf"\s*| {{0,{column}}}#.*|\.\.\.", lines[line - 1]):
        line -= 1
    return line


def _written(name: str, known: dict[str, str], margin: str) -> list[str]:
    yaml, text = YAML(), io.StringIO()
    yaml.width = 1_000_000
    # Only between double quotes does every character survive.
    reason = known["reason"] if known["reason"].isprintable() else DoubleQuotedScalarString(known["reason"])
    yaml.dump({name: {**known, "reason": reason}}, text)
    return [margin + line for line in text.getvalue().removesuffix("\n").split("\n")]
