"""The `bash` tool, and its two companions for background jobs."""

import asyncio
import codecs
from functools import partial
from typing import Annotated

from pydantic import Field

from minirig.core.errors import ToolError
from minirig.core.limits import Limits
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.shell.process import Command

JobId = Annotated[str, Field(description="The id that bash gave when it started the job")]


class Output:
    """The start of a command's output. The rest is dropped as it arrives."""

    def __init__(self, limit: int = Limits.output_bytes) -> None:
        self._kept, self._limit = b"", limit

    def add(self, chunk: bytes) -> None:
        self._kept += chunk[: self._limit + 1 - len(self._kept)]

    def text(self) -> str:
        cut = len(self._kept) > self._limit
        # With final=False the decoder holds back a character that the cut split.
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        text = decoder.decode(self._kept[: self._limit], final=not cut)
        return f"{text}\n[output truncated to {self._limit} bytes]" if cut else text.rstrip()


async def bash(
    ctx: Context,
    command: Annotated[str, Field(description="The command line, run by bash in the working directory")],
    timeout_ms: Annotated[
        int, Field(gt=0, description="Milliseconds until the command is stopped")
    ] = Limits.default_timeout_ms,
    run_in_background: Annotated[
        bool, Field(description="Start a job with no timeout and return at once. You are told when it exits.")
    ] = False,
) -> str:
    """Run a shell command and return its stdout and stderr together. Good for exploring the project
    (ls, find, grep or rg) and for running tests, git and package managers."""
    if run_in_background:
        job = await ctx.jobs.start(command)
        return f"Job {job.id} started in background\nOutput: {job.log.path}"
    output = Output(ctx.limits.output_bytes)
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


async def bash_output(ctx: Context, job_id: JobId) -> str:
    """Return what a background job has written since the last read. Good for a look at a server,
    a watcher or any long-running job before it finishes."""
    log = ctx.jobs.get(job_id).log
    text, unread = log.read(ctx.limits.output_bytes)
    if unread:
        return f"{text}\n[{unread} more bytes; call again, or read {log.path}]"
    return text.rstrip() or "(no new output)"


async def bash_kill(ctx: Context, job_id: JobId) -> str:
    """Stop a background job and everything that it started. When a job is no longer needed, do not
    leave it running."""
    job = ctx.jobs.get(job_id)
    exited = job.exit is not None
    await job.process.stop()
    return f"Job {job_id} has already exited" if exited else f"Sent TERM to job {job_id}"


@extension("bash")
def setup(rig: Rig) -> None:
    rig.tool(partial(bash, timeout_ms=rig.all_settings.limits.default_timeout_ms), risk="high")
    rig.tool(bash_output)
    rig.tool(bash_kill, risk="medium")
