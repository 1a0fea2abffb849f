"""Runs the calls of a reply at once. Those that touch a file which one of them changes keep their order."""

import asyncio
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from minirig.core.messages import ToolCall
from minirig.core.seams import RunCall
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension

MOST_AT_ONCE = 16


def _touched(ctx: Context, call: ToolCall) -> tuple[set[Path], set[Path]]:
    """What it changes, and what it reads."""
    try:
        tool, args = ctx.tool(call.name), call.parse()
        read = [args[tool.reads]] if tool.reads else []
        changes, reads = (
            {ctx.resolve(path).resolve() for path in paths} for paths in (tool.changed_paths(args), read)
        )
    except Exception:  # the call will fail by itself
        return set(), set()
    return changes, reads


def _overlap(first: set[Path], second: set[Path]) -> bool:
    return any(a.is_relative_to(b) or b.is_relative_to(a) for a in first for b in second)


@extension("parallel")
def setup(rig: Rig) -> None:
    @rig.after_load
    def install(ctx: Context, later: Rig) -> None:
        later.schedule(partial(_schedule, ctx))


async def _schedule(ctx: Context, calls: Sequence[ToolCall], run: RunCall) -> None:
    slots = asyncio.Semaphore(MOST_AT_ONCE)
    started: list[tuple[asyncio.Task[None], set[Path], set[Path]]] = []

    async def after(earlier: list[asyncio.Task[None]], call: ToolCall) -> None:
        if earlier:
            await asyncio.wait(earlier)
        async with slots:
            await run(call)

    async with asyncio.TaskGroup() as group:
        for call in calls:
            changes, reads = _touched(ctx, call)
            earlier = [
                task
                for task, changed, read in started
                if _overlap(changed, changes | reads) or _overlap(read, changes)
            ]
            started.append((group.create_task(after(earlier, call)), changes, reads))
