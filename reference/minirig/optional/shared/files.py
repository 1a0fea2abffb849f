"""Reading and finding files, for tool sets that lay their results out differently."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from pydantic_core import SchemaError, SchemaValidator, core_schema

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
    """Each file that matches and may be read, in order, with its path from `root`.

    Hidden names, `node_modules` and links to directories are passed over, unless the pattern names them.
    """
    may_read = ctx.service("may_read", lambda ctx, path: True)
    if root.is_file() and may_read(ctx, str(root)):
        yield root.name, root
    start, rest = _split(root, pattern)
    wanted = re.compile(_as_regex(rest), re.S)
    named = re.compile("|".join(_as_regex(part) for part in rest.split("/") if _is_tucked_away(part)), re.S)

    def visible(names: list[str]) -> list[str]:
        return sorted(name for name in names if not _is_tucked_away(name) or named.fullmatch(name))

    for parent, directories, names in os.walk(root / start):
        directories[:] = visible(directories)
        for file in (Path(parent, name) for name in visible(names)):
            if ctx.cancelled:
                raise ToolError("[cancelled]")
            if wanted.fullmatch(str(name := file.relative_to(root / start))) and may_read(ctx, str(file)):
                yield str(start / name), file


def _is_tucked_away(name: str) -> bool:
    return name.startswith(".") or name == "node_modules"


def _split(root: Path, pattern: str) -> tuple[Path, str]:
    """The directory that the pattern begins with, which may be absolute, and the rest of it."""
    start, parts = Path(), list(Path(pattern).parts)
    while len(parts) > 1 and "*" not in parts[0] and os.path.isdir(root / start / parts[0]):
        start /= parts.pop(0)
    return start, "/".join(parts)


def _as_regex(pattern: str) -> str:
    special = {"**/": "(.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}

    def translate(part: str) -> str:
        if re.fullmatch(r"\{.*,.*\}", part):
            return f"({'|'.join(map(_as_regex, part[1:-1].split(',')))})"
        return special.get(part) or re.escape(part)

    return "".join(map(translate, re.split(r"(\*\*/|\*\*|\*|\?|\{[^{}]*,[^{}]*\})", pattern)))


def _finder(pattern: re.Pattern[str]) -> Callable[[str], object]:
    """`re` can backtrack for hours, and holds every thread meanwhile. pydantic's engine takes linear time."""
    try:
        flags = "(?i)" if pattern.flags & re.I else ""
        return SchemaValidator(core_schema.str_schema(pattern=flags + pattern.pattern)).isinstance_python
    except SchemaError:  # it has no lookaround and no back-references
        return pattern.search


def search_files(ctx: Context, root: Path, pattern: re.Pattern[str], include: str | None) -> Iterator[str]:
    finds = _finder(pattern)
    for name, file in find_files(ctx, root, f"**/{include or '*'}"):
        with suppress(OSError):
            if (
                file.is_file()
                and file.stat().st_size <= LARGEST_SEARCHED
                and b"\0" not in (data := file.read_bytes())
            ):
                for number, line in enumerate(data.decode("utf-8-sig", "replace").split("\n"), 1):
                    if finds(line.removesuffix("\r")):
                        yield f"{name}:{number}:{line.rstrip()[:SHOWN_CHARACTERS]}"
