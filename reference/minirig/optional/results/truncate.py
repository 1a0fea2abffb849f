"""Cuts the middle out of a large result, and can keep the whole in a file."""

import hashlib
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from minirig.bundled.files import save
from minirig.config.jsonfile import home
from minirig.core.errors import ToolError
from minirig.core.events import BeforeToolCall
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension

MOST_READ_BYTES = 4_000_000
MOST_SPILLS = 32
MOST_SPILLED_BYTES = 256 << 20


def _fitting(lines: Iterable[bytes], most_lines: float, most_bytes: float) -> int:
    count = 0
    for line in lines:
        most_bytes -= len(line) + 1
        if count >= most_lines or most_bytes < 0:
            break
        count += 1
    return count


def cut(data: bytes, max_lines: int, max_bytes: int, share: float, advice: str) -> str:
    head, tail = data[: int(max_bytes * share) + 1], data[-int(max_bytes * (1 - share)) - 1 :]
    first, last = head.split(b"\n"), tail.split(b"\n")[::-1]
    # Whole lines where one fits, and otherwise the part of one that does.
    head = b"\n".join(first[: _fitting(first, max_lines * share, max_bytes * share) or 1])
    tail = b"\n".join(last[: _fitting(last, max_lines * (1 - share), max_bytes * (1 - share)) or 1][::-1])
    lines = data.count(b"\n", len(head) + 1, len(data) - len(tail))
    marker = f"... ({f'{lines} lines' if lines else 'content'} truncated — {advice}) ..."
    return f"{head.decode(errors='ignore')}\n{marker}\n{tail.decode(errors='ignore')}"


def _spill(ctx: Context, data: bytes) -> Path:
    directory = home() / "projects" / re.sub(r"[^A-Za-z0-9]", "-", str(ctx.project))[-200:] / "spill"
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = directory / f"{hashlib.sha256(data).hexdigest()[:16]}.txt"
    save(path, str(path), data)
    room = MOST_SPILLED_BYTES - len(data)
    older = sorted(
        (each for each in directory.glob("*.txt") if each != path), key=os.path.getmtime, reverse=True
    )
    for place, each in enumerate(older, 2):
        room -= each.stat().st_size
        if place > MOST_SPILLS or room < 0:
            each.unlink(missing_ok=True)
    return path


@extension("truncate")
def setup(rig: Rig) -> None:
    max_lines, max_bytes = rig.setting("max_lines", 2000), rig.setting("max_bytes", 48_000)
    share, spills = rig.setting("head_share", 0.5), rig.setting("spill", False)
    if spills:  # or a long file's spill would hold only its start
        rig.provide("read_bytes", MOST_READ_BYTES)

    @rig.wrap
    async def truncated(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        result = await proceed()
        data, advice = result.content.encode(), "narrow with grep/offset/limit"
        if len(data) <= max_bytes and data.count(b"\n") < max_lines:
            return result
        if spills and not ctx.service("is_off", lambda _: False)("tool:spill"):
            with suppress(OSError, ToolError):  # the marker then names no file
                advice = f"full output: {_spill(ctx, data)}; {advice}"
        return replace(result, content=cut(data, max_lines, max_bytes, share, advice))
