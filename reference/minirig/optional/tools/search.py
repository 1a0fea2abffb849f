"""The grep and glob tools. They leave out what a rule forbids reading."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from pydantic import Field

from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.optional.shared.files import existing, find_files, search_files

NEEDS = ("truncate",)
Most = Annotated[int, Field(ge=1, le=10_000)]


def _first(found: Iterator[str], most: int) -> str:
    rows = list(islice(found, most + 1))
    return (
        "\n".join(rows[:most] + [f"[more than {most} results; the rest are omitted]"] * (len(rows) > most))
        or "(no matches)"
    )


def grep(
    ctx: Context,
    pattern: str,
    path: str = ".",
    include: str | None = None,
    case_insensitive: bool = False,
    max_results: Most = 100,
) -> str:
    """Find the lines that match a regular expression, in a file or under a directory. include is a glob."""
    wanted = re.compile(pattern, re.I if case_insensitive else 0)
    return _first(search_files(ctx, existing(ctx, path), wanted, include), max_results)


def glob(ctx: Context, pattern: str, max_results: Most = 200, path: str = ".") -> str:
    """List the files under a directory whose paths from there match a pattern, such as src/**/*.py."""
    found = find_files(ctx, existing(ctx, path), pattern)
    return _first((str(file).removeprefix(f"{ctx.cwd}/") for _, file in found), max_results)


@extension("search")
def setup(rig: Rig) -> None:
    rig.tool(grep)
    rig.tool(glob)
