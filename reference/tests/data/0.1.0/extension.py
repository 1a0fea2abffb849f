"""An extension as its author wrote it for 0.1.0, reaching through `ctx.runtime` where `ctx` had nothing."""

import minirig
from minirig.events import Notify
from minirig.process import Command


@minirig.extension("survey", requires=">=0.1")
def setup(rig):
    rig.setting("greeting", "hello")
    rig.mcp("plain", url="http://127.0.0.1:1")

    @rig.tool
    async def delegate(ctx, task: str) -> str:
        """Hand a task to a fresh conversation that has no shell."""
        async with ctx.runtime.fork(minirig.Host()) as child:
            del child.registry.tools["bash"]
            end = await child.ask(task)
            return f"{child.depth} {end.stop_reason} {child.history[-1].text}"

    @rig.tool
    async def where(ctx) -> str:
        """Say where commands start."""
        output = bytearray()
        await Command("basename $PWD", ctx.runtime.cwd, output.extend).wait()
        return output.decode().strip()

    @rig.command("survey")
    def survey(ctx):
        runtime, registry = ctx.runtime, ctx.runtime.registry
        assert runtime.id == runtime.session.id
        assert runtime.busy
        assert "help" in registry.commands
        assert "openai" in registry.providers
        assert list(registry.mcp_servers) == ["plain"]
        assert minirig.Context(runtime).tool("bash") is registry.tools["bash"]
        runtime.emit(
            Notify(f"{ctx.settings['greeting']} {runtime.usage.input_tokens} {len(runtime.history)}")
        )
