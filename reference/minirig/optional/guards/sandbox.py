"""Keeps the file tools' changes inside the workspace's roots. The shell is not confined."""

import os
from pathlib import Path

from minirig.core.errors import ConfigError, ToolError
from minirig.core.events import BeforeToolCall
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import CommandContext, Context
from minirig.extending.rig import Rig, extension
from minirig.optional.shared.guards import guard_setting


@extension("sandbox")
def setup(rig: Rig) -> None:
    strict = guard_setting(rig, "strict", bool, True)
    primary = guard_setting(rig, "root", str, ".")
    configured: list[str] = [
        primary,
        *guard_setting(rig, "roots", list[str], []),
        *guard_setting(rig, "added", list[str], []),
    ]
    rig.work_in(primary)

    @rig.command("add-dir", description="Let the file tools change another directory")
    def add_dir(ctx: CommandContext) -> None:
        if not (ctx.args and ctx.resolve(ctx.args).is_dir()):
            raise ConfigError(f"no such directory: {ctx.args}")
        root = os.path.realpath(ctx.resolve(ctx.args))
        ctx.notes.add("sandbox", {"root": root})
        ctx.say(f"Added {root}")

    @rig.wrap
    async def confined(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        added = [note["root"] for note in ctx.notes.on("sandbox")]
        roots = [os.path.realpath(ctx.resolve(each, ctx.project)) for each in (*configured, *added)]
        for path in ctx.tool(call.tool).changed_paths(call.args) if strict else ():
            # Where a write would land, through dangling links too; and the name that a delete would take.
            given = ctx.resolve(path)
            places = (Path(os.path.realpath(given)), Path(os.path.realpath(given.parent), given.name))
            if not all(any(map(place.is_relative_to, roots)) for place in places):
                hint = "The user can add a root with /add-dir, or set sandbox.strict to false."
                raise ToolError(
                    f"Error: refusing to access '{path}' — outside {', '.join(roots)}. {hint}", "blocked"
                )
        return await proceed()
