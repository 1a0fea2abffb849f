"""The `read` tool. It streams, so a slice of a huge file costs little memory."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Annotated, BinaryIO

from pydantic import Field

from minirig.bundled.files import reading
from minirig.core.errors import ToolError
from minirig.core.limits import Limits
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension

NOT_TEXT = "Cannot read {}: it is binary, or text in UTF-16 or UTF-32"


def read(
    ctx: Context,
    path: Annotated[str, Field(description="The file, absolute or relative to the working directory")],
    offset: Annotated[int | None, Field(description="The first line to return, counting from 1")] = None,
    limit: Annotated[int, Field(description="How many lines to return")] = Limits.read_lines,
) -> str:
    """Return a text file with line numbers, or show an image.
    Always read a file before editing it, and never guess at contents that you could read."""
    first = 1 if offset is None else offset
    with reading(ctx.resolve(path), path) as stream:
        if first < 1:
            raise ToolError("offset must be >= 1", "invalid_argument")
        if b"\0" in stream.read(8192):
            raise ToolError(NOT_TEXT.format(path))
        stream.seek(0)
        if limit <= 0:
            return ""
        widest = ctx.limits.read_bytes
        room = ctx.service("read_bytes", widest)  # more, where an extension cuts the result afterwards
        lines = islice(_lines(stream, widest), first - 1, None)
        return "\n".join(_numbered(lines, first, limit, room, widest))


def _lines(stream: BinaryIO, widest: int) -> Iterator[bytes]:
    """Each line, or as much of it as could ever be shown."""
    while line := stream.readline(widest + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(widest)


def _numbered(lines: Iterator[bytes], first: int, limit: int, room: int, widest: int) -> Iterator[str]:
    for number, line in enumerate(lines, first):
        if number == first + limit or (len(line) > room and number > first):
            yield f"[more lines follow; continue with offset {number}]"
            return
        text = line[:widest].removesuffix(b"\n").removesuffix(b"\r").decode(errors="replace")
        yield f"{number:>6}\t{text}"
        if len(line) > widest:
            yield f"[line {number} was cut at {widest} bytes]"
        room -= len(line) + 7


@extension("read")
def setup(rig: Rig) -> None:
    # Verbatim, or an edit could not quote what it shows.
    rig.tool(partial(read, limit=rig.all_settings.limits.read_lines), verbatim=True, reads="path")
