"""Rubino's read, write, edit, multi_edit and shell, and a tool that deletes."""

import codecs
from typing import Annotated

from pydantic import BaseModel, Field

from minirig.bundled.edit import replace_text
from minirig.bundled.files import save
from minirig.core.errors import ToolError
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.optional.shared.files import existing, read_bytes, read_labelled
from minirig.optional.shared.programs import Capture, run_program, shell_directory, shell_result, start_job

NEEDS = ("truncate",)
MOST_STREAMED = 1_000_000


class Edit(BaseModel):
    old_string: str
    new_string: str
    replace_all: bool = False


def read(ctx: Context, file_path: str, offset: int = 1, limit: int = 2000) -> str:
    """Return a text file with line numbers. Read a file before you edit it."""
    return read_labelled(ctx, file_path, offset, limit, "{:>6}\t".format)


def write(ctx: Context, file_path: str, content: str) -> str:
    """Create a file or overwrite it, with any missing directories."""
    verb = "overwrote" if ctx.resolve(file_path).exists() else "created"
    save(ctx.resolve(file_path), file_path, data := content.encode())
    return f"{verb} {file_path} ({len(data)} bytes)"


def edit(ctx: Context, file_path: str, old_string: str, new_string: str, replace_all: bool = False) -> str:
    """Replace exact text in a file. It must occur once, unless replace_all is set."""
    data, count = replace_text(read_bytes(ctx, file_path), file_path, old_string, new_string, replace_all)
    save(ctx.resolve(file_path), file_path, data)
    return f"Edit applied: {count} replacement(s) in {file_path}"


def multi_edit(ctx: Context, file_path: str, edits: Annotated[list[Edit], Field(min_length=1)]) -> str:
    """Make several edits to one file, in order, each on the result of the last. All apply, or none."""
    data, total = read_bytes(ctx, file_path), 0
    for number, each in enumerate(edits, 1):
        if ctx.cancelled:
            raise ToolError(f"Cancelled before edit #{number}; nothing was written")
        try:
            data, count = replace_text(data, file_path, each.old_string, each.new_string, each.replace_all)
        except ToolError as error:
            raise ToolError(f"edit #{number}: {error}", error.error_type) from None
        total += count
    save(ctx.resolve(file_path), file_path, data)
    return f"Applied {len(edits)} edit(s), {total} replacement(s) in {file_path}"


def delete(ctx: Context, file_path: str) -> str:
    """Delete a file. Deleting a link spares its target."""
    if (target := existing(ctx, file_path)).is_dir() and not target.is_symlink():
        raise ToolError(f"Cannot delete {file_path}: it is a directory")
    target.unlink()
    return f"Deleted: {file_path}"


async def shell(
    ctx: Context,
    command: str,
    cwd: str | None = None,
    timeout: Annotated[int, Field(ge=1, le=600, description="Seconds")] = 120,
    run_in_background: bool = False,
) -> str:
    """Run a command in bash, and return its stdout and stderr together. In the background it has no
    timeout, and you are told when it exits."""
    if run_in_background:
        return await start_job(ctx, command, cwd)
    decoder, room = codecs.getincrementaldecoder("utf-8")("replace"), MOST_STREAMED

    def show(chunk: bytes) -> None:
        nonlocal room
        ctx.stream(decoder.decode(chunk[:room]))
        room = max(0, room - len(chunk))

    output = Capture(watcher=show)
    ending = await run_program(command, shell_directory(ctx, cwd), timeout, output)
    return shell_result(output.text(), ending, timeout)


@extension("rubino_tools")
def setup(rig: Rig) -> None:
    rig.tool(read, verbatim=True, reads="file_path")
    for tool in (write, edit, multi_edit):
        rig.tool(tool, risk="medium", changes=["file_path"], in_place=tool is not write)
    rig.tool(delete, risk="medium", changes=["file_path"])
    rig.tool(shell, risk="high")
