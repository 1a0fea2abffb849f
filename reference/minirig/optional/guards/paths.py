"""The files that a call reaches, whichever tool makes it, and the names that a rule may know them by."""

import os

from minirig.core.events import BeforeToolCall
from minirig.extending.context import Context

# A rule that forbids one of these is about changing a file, and not about one way to do it.
CHANGING = ("edit", "write", "Edit", "Write")


def changed_by(ctx: Context, call: BeforeToolCall) -> list[str]:
    """Each path that the call would change. To move or delete a directory changes all that it holds."""
    paths = ctx.tool(call.tool).changed_paths(call.args)
    return [*paths, *(each for path in paths for each in _inside(ctx, path))]


def real_spellings(ctx: Context, path: str) -> list[str]:
    """Where it leads, with links followed."""
    return _absolute_and_relative(ctx, os.path.realpath(ctx.resolve(path)))


def spellings(ctx: Context, path: str) -> list[str]:
    return _absolute_and_relative(ctx, os.path.normpath(ctx.resolve(path))) + real_spellings(ctx, path)


def _absolute_and_relative(ctx: Context, place: str) -> list[str]:
    return [place, *(os.path.relpath(place, start) for start in {ctx.cwd, ctx.project})]


def _inside(ctx: Context, path: str) -> list[str]:
    if (directory := ctx.resolve(path)).is_symlink():  # only the link would go
        return []
    return [
        os.path.join(parent, name)
        for parent, folders, files in os.walk(directory)
        for name in folders + files
    ]
