"""Runs the project's own test command, where one is set."""

from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.optional.shared.programs import Capture, run_program

NEEDS = ("truncate",)
TIMEOUT_SECONDS = 600


@extension("verify")
def setup(rig: Rig) -> None:
    async def verify(ctx: Context, reason: str = "") -> str:
        """Run the project's tests."""
        output = Capture()
        ending = await run_program(command, ctx.cwd, TIMEOUT_SECONDS, output)
        if ending.status or ending.stopped:
            return f"✗ tests failing\n{output.text()}{ending.note(TIMEOUT_SECONDS)}".rstrip()
        return "✓ all tests pass"

    if command := rig.setting("command", None, trusted=True):
        rig.tool(verify)
