"""The `write` tool."""

from typing import Annotated

from pydantic import Field

from minirig.bundled.files import save
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension


def write(
    ctx: Context,
    path: Annotated[str, Field(description="The file; missing parent directories are made")],
    content: Annotated[str, Field(description="Everything that the file should hold")],
) -> str:
    """Create a file or overwrite it. Meant for new files and full rewrites; to change part of an
    existing file, prefer edit."""
    data = content.encode()
    save(ctx.resolve(path), path, data)
    return f"Wrote {len(data)} bytes to {path}"


@extension("write")
def setup(rig: Rig) -> None:
    rig.tool(write, risk="medium", changes=["path"])
