"""Applies a patch to a file's bytes. Lines that it does not touch stay exactly as they were."""

import codecs
import hashlib
import re
from collections import defaultdict
from itertools import pairwise

from minirig.core.errors import ToolError
from minirig.optional.tools.patch_parse import Operation, Patch

BOM = codecs.BOM_UTF8


def file_tag(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:4].upper()


def line_tag(line: bytes) -> str:
    return hashlib.sha256(line.rstrip(b"\r\n")).hexdigest()[:2]


def split_lines(data: bytes) -> list[bytes]:
    return re.findall(rb"[^\n]*\n|[^\n]+", data.removeprefix(BOM))


def apply(patch: Patch, data: bytes) -> bytes:
    lines = split_lines(data)
    ending = b"\r\n" if 0 < data.count(b"\n") == data.count(b"\r\n") else b"\n"
    unfinished = bool(lines) and not lines[-1].endswith(b"\n")
    _check_anchors(patch, lines)
    lines[-1:] = [line + ending * unfinished for line in lines[-1:]]
    spans = sorted(((_span(each, len(lines)), each) for each in patch.operations), key=lambda pair: pair[0])
    for (earlier, _), (later, _) in pairwise(spans):
        if later[0] < earlier[1] or earlier == later:
            raise ToolError("overlapping operations", "invalid_argument")
    registers: dict[str | None, list[bytes]] = defaultdict(list)
    for (start, end), each in spans:
        registers[each.register] += lines[start:end] if each.cuts else []
    for (start, end), each in reversed(spans):
        if not each.cuts and each.register is not None and not registers[each.register]:
            raise ToolError(f"the register @{each.register} is empty", "invalid_argument")
        written = [line.encode() + ending for line in each.body or ()]
        lines[start:end] = [] if each.cuts else written if each.register is None else registers[each.register]
    return BOM * data.startswith(BOM) + b"".join(lines).removesuffix(ending * unfinished)


def _span(operation: Operation, length: int) -> tuple[int, int]:
    return (
        (length, length)
        if operation.start is None or operation.end is None
        else (operation.start, operation.end)
    )


def _check_anchors(patch: Patch, lines: list[bytes]) -> None:
    for number, tag in (anchor for each in patch.operations for anchor in each.anchors.items()):
        if number > len(lines):
            raise ToolError(
                f"line {number} is outside {patch.path}, which has {len(lines)}", "invalid_argument"
            )
        if tag and tag != line_tag(lines[number - 1]):
            raise ToolError(
                f"line {number} is not the line that you addressed as {number}#{tag}", "stale_read"
            )
