"""Reading and finding files, for tool sets that lay their results out differently."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from minirig.bundled.files import reading
from minirig.bundled.read import read
from minirig.core.errors import ToolError
from minirig.extending.context import Context

LARGEST_SEARCHED = 20_000_000
SHOWN_CHARACTERS = 500
_NUMBER = re.compile(r"^ *(\d+)\t", re.M)


def read_labelled(
    ctx: Context, path: str, offset: int | None, limit: int | None, label: Callable[[int], str]
) -> str:
    """The bundled read, with `label(number)` before each line."""
    text = read(ctx, path, offset, 10**9 if limit is None else limit)
    return _NUMBER.sub(lambda match: label(int(match[1])), text)


def read_bytes(ctx: Context, path: str) -> bytes:
    with reading(ctx.resolve(path), path) as stream:
        return stream.read()


def existing(ctx: Context, path: str) -> Path:
    if not os.path.lexists(found := ctx.resolve(path)):
        raise ToolError(f"Not found: {path}", "not_found")
    return found


def find_files(ctx: Context, root: Path, pattern: str) -> Iterator[tuple[str, Path]]:
    """Each visible file that matches and may be read, in order, with its path from `root`."""
    may_read = ctx.service("may_read", lambda ctx, path: True)
    wanted = re.compile(_as_regex(pattern.removeprefix("./")), re.S)
    if root.is_file() and may_read(ctx, str(root)):
        yield root.name, root
    for parent, directories, names in os.walk(root):
        directories[:] = sorted(
            each for each in directories if not each.startswith(".") and each != "node_modules"
        )
        for file in (Path(parent, name) for name in sorted(names) if not name.startswith(".")):
            if ctx.cancelled:
                raise ToolError("[cancelled]")
            if wanted.fullmatch(name := str(file.relative_to(root))) and may_read(ctx, str(file)):
                yield name, file


def _as_regex(pattern: str) -> str:
    special = {"**/": "(.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}

    def translate(part: str) -> str:
        if re.fullmatch(r"\{.*,.*\}", part):
            return f"({'|'.join(map(_as_regex, part[1:-1].split(',')))})"
        return special.get(part) or re.escape(part)

    return "".join(map(translate, re.split(r"(\*\*/|\*\*|\*|\?|\{[^{}]*,[^{}]*\})", pattern)))


def search_files(ctx: Context, root: Path, pattern: re.Pattern[str], include: str | None) -> Iterator[str]:
    for name, file in find_files(ctx, root, f"**/{include or '*'}"):
        with suppress(OSError):
            if (
                file.is_file()
                and file.stat().st_size <= LARGEST_SEARCHED
                and b"\0" not in (data := file.read_bytes())
            ):
                for number, line in enumerate(data.decode(errors="replace").split("\n"), 1):
                    if pattern.search(line):
                        yield f"{name}:{number}:{line.rstrip()[:SHOWN_CHARACTERS]}"
