"""The `read` tool. It streams, so a slice of a huge file costs little memory."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, BinaryIO

from pydantic import Field

from minirig.bundled.files import reading
from minirig.core.errors import ToolError
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension

MAX_BYTES = 200_000


def read(
    ctx: Context,
    path: Annotated[str, Field(description="The file, absolute or relative to the working directory")],
    offset: Annotated[int | None, Field(description="The first line to return, counting from 1")] = None,
    limit: Annotated[int, Field(description="How many lines to return")] = 2000,
) -> str:
    """Return a text file with line numbers. Always read a file before editing it, and never guess
    at contents that you could read."""
    first = 1 if offset is None else offset
    with reading(ctx.resolve(path), path) as stream:
        if first < 1:
            raise ToolError("offset must be >= 1", "invalid_argument")
        if b"\0" in stream.read(8192):
            raise ToolError(f"Cannot read {path}: it is binary, or text in UTF-16 or UTF-32")
        stream.seek(0)
        if limit <= 0:
            return ""
        room = ctx.service("read_bytes", MAX_BYTES)  # more, where an extension cuts the result afterwards
        return "\n".join(_numbered(islice(_lines(stream), first - 1, None), first, limit, room))


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line, or as much of it as could ever be shown."""
    while line := stream.readline(MAX_BYTES + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_BYTES)


def _numbered(lines: Iterator[bytes], first: int, limit: int, room: int) -> Iterator[str]:
    for number, line in enumerate(lines, first):
        if number == first + limit or (len(line) > room and number > first):
            yield f"[more lines follow; continue with offset {number}]"
            return
        text = line[:MAX_BYTES].removesuffix(b"\n").removesuffix(b"\r").decode(errors="replace")
        yield f"{number:>6}\t{text}"
        if len(line) > MAX_BYTES:
            yield f"[line {number} was cut at {MAX_BYTES} bytes]"
        room -= len(line) + 7


@extension("read")
def setup(rig: Rig) -> None:
    rig.tool(read, verbatim=True, reads="path")  # or an edit could not quote what it shows
