"""`/jobs`, which lists and stops background jobs, and the notice that the user sees when one exits."""

import asyncio

from minirig.core.errors import ConfigError
from minirig.core.events import Event, JobExit
from minirig.extending.context import CommandContext, Context
from minirig.extending.rig import Rig, extension
from minirig.extending.screen import Screen
from minirig.optional.terminal.live_output import as_seen, indented
from minirig.optional.terminal.rows import clipped, columns, wrapped
from minirig.shell.jobs import Job

NOTICE_LINES = 3


def show_notice(screen: Screen, exit: JobExit, output: str) -> None:
    colour = "green" if exit.exit_status == 0 else "yellow"
    rows = wrapped(clipped([(str(exit), colour)], 3 * columns()), columns() - 2)
    for row in rows:
        screen.line([("◆ " if row is rows[0] else "  ", colour), *row])
    for line in as_seen(output)[-NOTICE_LINES:]:
        screen.line(indented(line))


def _output(job: Job) -> str:
    return job.log.tail.decode(errors="replace")


def _listed(job: Job) -> str:
    state = "running"
    if job.exit:
        state = f"killed by SIG{job.exit.signal}" if job.exit.signal else f"exited {job.exit.exit_status}"
    newest = [] if job.exit else as_seen(_output(job))[-1:]
    rows = [clipped([(f"{job.id}  {state}  {job.command}", "")], columns()), *map(indented, newest)]
    return "\n".join("".join(text for text, _ in row) for row in rows)


def _named(jobs: list[Job], name: str) -> list[Job]:
    if name == "all":
        return jobs
    found = [job for job in jobs if job.id.startswith(name)]
    if len(found) != 1:
        raise ConfigError(f"{'several jobs have' if found else 'no job has'} an id that starts with {name}")
    return found


async def jobs(ctx: CommandContext) -> None:
    match ctx.args.split():
        case []:
            ctx.say("\n".join(map(_listed, ctx.jobs.all)) or "There are no background jobs.")
        case ["stop" | "kill", *names] if names:
            chosen = {job.id: job for name in names for job in _named(ctx.jobs.all, name)}
            stopped = [f"Stopped job {job.id}." for job in chosen.values() if not job.exit]
            # Those that have exited too, for what they left running.
            await asyncio.gather(*(job.process.stop() for job in chosen.values()))
            ctx.say("\n".join(stopped) or "No such job is still running.")
        case _:
            raise ConfigError("give nothing, or `stop` and the start of an id, or `stop all`")


@extension("jobs")
def setup(rig: Rig) -> None:
    rig.command("jobs", description="List the background jobs, or stop some: [stop ID|all]")(jobs)

    @rig.view("jobs")
    def show(ctx: Context, event: Event, screen: Screen) -> bool:
        if isinstance(event, JobExit):
            show_notice(screen, event, "".join(_output(j) for j in ctx.jobs.all if j.id == event.job_id))
        return isinstance(event, JobExit)
