"""Lets the model look at its background jobs, and shows the user a gauge of them."""

import re
from typing import Annotated

from pydantic import Field

from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.shell.jobs import Job

_PROGRESS = re.compile(rb"\[(\d+/\d+|\d+%)\]")


def _describe(job: Job, tail_lines: int) -> str:
    state = "running"
    if job.exit:
        ending = job.exit.signal or f"exit {job.exit.exit_status}"
        state = "finished ok" if job.exit.exit_status == 0 else f"finished with {ending}"
    lines = job.log.tail.decode(errors="replace").splitlines()[-tail_lines:] or ["(no output yet)"]
    return "\n".join([f"job #{job.id} [{state}] {job.command}", *(f"  {line}" for line in lines)])


async def job_status(
    ctx: Context, id: str | None = None, tail_lines: Annotated[int, Field(ge=1)] = 20
) -> str:
    """Show the state and the newest output of one background job, or of all. It does not wait."""
    jobs = [job for job in ctx.jobs.all if id in (None, job.id)]
    nothing = "no background jobs in this session" if id is None else f"no job #{id}"
    return "\n".join(_describe(job, tail_lines) for job in jobs) or nothing


def gauge(ctx: Context) -> str:
    running = [job for job in ctx.jobs.all if not job.exit]
    progress = [found[-1].decode() for job in running if (found := _PROGRESS.findall(job.log.tail))]
    return " ".join([f"{len(running)} running", *progress]) if running else ""


@extension("job_status")
def setup(rig: Rig) -> None:
    rig.tool(job_status)
    rig.status("jobs")(gauge)
