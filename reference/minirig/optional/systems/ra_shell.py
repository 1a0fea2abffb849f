"""ra's Bash, and PowerShell where `pwsh` is installed."""

import shutil
from typing import Annotated

from pydantic import Field

from minirig.core.errors import ToolError
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.optional.shared.programs import Capture, run_program, shell_directory, start_job

NEEDS = ("truncate",)
Timeout = Annotated[int, Field(gt=0, description="Milliseconds until the command is stopped")]


async def bash(
    ctx: Context,
    command: str,
    cwd: str | None = None,
    timeout: Timeout = 120_000,
    run_in_background: bool = False,
) -> str:
    """Run a command in bash, and return its output and exit code. In the background it has no timeout,
    and you are told when it exits."""
    if run_in_background:
        return await start_job(ctx, command, cwd)
    return await _run(ctx, command, cwd, timeout / 1000)


async def powershell(ctx: Context, command: str, cwd: str | None = None, timeout: Timeout = 120_000) -> str:
    """Run a command in PowerShell, and return its output and exit code."""
    return await _run(
        ctx, ["pwsh", "-NoProfile", "-NonInteractive", "-Command", command], cwd, timeout / 1000
    )


async def _run(ctx: Context, command: str | list[str], cwd: str | None, timeout: float) -> str:
    streams = {"stdout": Capture(), "stderr": Capture()}
    ending = await run_program(
        command, shell_directory(ctx, cwd), timeout, streams["stdout"], streams["stderr"]
    )
    parts = [
        f"<{name}>\n{text}\n</{name}>" for name, each in streams.items() if (text := each.text().strip())
    ]
    if ending.stopped:
        raise ToolError("\n".join([*parts, ending.note(timeout)]), "command_failed")
    return "\n".join([*parts, f"<exit_code>{ending.status}</exit_code>"])


@extension("ra_shell")
def setup(rig: Rig) -> None:
    rig.tool(bash, name="Bash", risk="high")
    if shutil.which("pwsh"):
        rig.tool(powershell, name="PowerShell", risk="high")
