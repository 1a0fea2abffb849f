"""Sir Bone's read, write, edit and bash."""

from typing import Annotated

from pydantic import Field

from minirig.bundled.edit import replace_text
from minirig.bundled.files import save
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.optional.shared.files import read_bytes, read_labelled
from minirig.optional.shared.programs import Capture, run_program, shell_result

NEEDS = ("truncate",)


def read(ctx: Context, path: str, offset: int | None = None, limit: int | None = None) -> str:
    """Return a text file. offset is the first line, counting from 1, and limit the number of lines."""
    return read_labelled(ctx, path, offset, limit, lambda _: "")


def write(ctx: Context, path: str, content: str) -> str:
    """Create a file or overwrite it, with any missing directories."""
    save(ctx.resolve(path), path, data := content.encode())
    return f"wrote {len(data)} bytes to {path}"


def edit(ctx: Context, path: str, old_string: str, new_string: str, replace_all: bool = False) -> str:
    """Replace exact text in a file. It must occur once, unless replace_all is set."""
    data, _ = replace_text(read_bytes(ctx, path), path, old_string, new_string, replace_all)
    save(ctx.resolve(path), path, data)
    return f"Edited {path}."


async def bash(
    ctx: Context, command: str, timeout_ms: Annotated[int, Field(gt=0)] = 30_000, background: bool = False
) -> str:
    """Run a command in bash. With background, it returns at once and the command goes on, with no timeout."""
    if background:
        job = await ctx.jobs.start(command)
        return f"started background job #{job.id} (log: {job.log.path})"
    output = Capture()
    ending = await run_program(command, ctx.cwd, timeout_ms / 1000, output)
    return shell_result(output.text(), ending, timeout_ms / 1000)


@extension("sirbone_tools")
def setup(rig: Rig) -> None:
    rig.tool(read, verbatim=True, reads="path")
    for tool in (write, edit):
        rig.tool(tool, risk="medium", changes=["path"], in_place=tool is edit)
    rig.tool(bash, risk="high")
