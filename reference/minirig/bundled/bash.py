"""The `bash` tool."""

import asyncio
import codecs
from typing import Annotated

from pydantic import Field

from minirig.errors import ToolError
from minirig.extensions import Rig, extension
from minirig.process import Command
from minirig.tools import Context

MAX_OUTPUT_BYTES = 30_000


class Output:
    """The start of a command's output. The rest is dropped as it arrives."""

    def __init__(self) -> None:
        self._kept = b""

    def add(self, chunk: bytes) -> None:
        self._kept += chunk[: MAX_OUTPUT_BYTES + 1 - len(self._kept)]

    def text(self) -> str:
        cut = len(self._kept) > MAX_OUTPUT_BYTES
        # With final=False the decoder holds back a character that the cut split.
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        text = decoder.decode(self._kept[:MAX_OUTPUT_BYTES], final=not cut)
        return f"{text}\n[output truncated to {MAX_OUTPUT_BYTES} bytes]" if cut else text.rstrip()


async def bash(
    ctx: Context,
    command: Annotated[str, Field(description="The command line, run by bash in the working directory")],
    timeout_ms: Annotated[
        int, Field(gt=0, description="Milliseconds until the command is stopped")
    ] = 120_000,
) -> str:
    """Run a shell command and return its stdout and stderr together. Good for exploring the project
    (ls, find, grep or rg) and for running tests, git and package managers."""
    output = Output()
    process = Command(command, ctx.cwd, output.add)
    try:
        status = await asyncio.wait_for(process.wait(), timeout_ms / 1000)
    except TimeoutError:
        await process.stop()
        raise _failure(124, output, f"[timed out after {timeout_ms / 1000:g}s]") from None
    except asyncio.CancelledError:
        await process.stop()
        raise _failure(130, output, "[cancelled]") from None
    if status < 0:
        raise _failure(128 - status, output, f"[killed by signal {-status}]")
    if status > 0:
        raise _failure(status, output)
    return output.text() or "(no output)"


def _failure(status: int, output: Output, note: str = "") -> ToolError:
    lines = (f"Command exited with status {status}", output.text(), note)
    return ToolError("\n".join(filter(None, lines)), "command_failed")


@extension("bash")
def setup(rig: Rig) -> None:
    rig.tool(bash)
