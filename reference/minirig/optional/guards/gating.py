"""Switches tools off by their keys in the settings, and lists which are on."""

from minirig.extending.context import CommandContext, Context
from minirig.extending.rig import Rig, extension


@extension("gating")
def setup(rig: Rig) -> None:
    keys: dict[str, str] = {}
    for key in list(rig.settings):  # any tool's key may stand here
        rig.setting(key, True)

    def is_on(key: str) -> bool:
        # A project may switch a tool off, but only the user can switch one back on.
        return all(
            rig.all_settings.get("gating", key, trusted=trusted) in (None, True) for trusted in (True, False)
        )

    @rig.after_load
    def gate(ctx: Context, later: Rig) -> None:
        keys.update({name: tool.config_key or name for name, tool in ctx.tools.items()})
        for name, key in keys.items():
            if not is_on(key):
                later.withdraw(name)

    @rig.command("tools", description="List the tools, and whether each is enabled")
    def listing(ctx: CommandContext) -> None:
        offered = ctx.tools
        states = {name: "enabled" if name in offered else "disabled" for name in sorted({*keys, *offered})}
        ctx.say(
            "\n".join(
                f"{name:<16} {state:<9} gating.{keys.get(name, name)}" for name, state in states.items()
            )
        )
