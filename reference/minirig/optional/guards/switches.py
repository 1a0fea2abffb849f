"""MINIRIG_DISABLE: a comma list of features to leave out, for ablations."""

import os

from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension


def is_off(switch: str) -> bool:
    listed = {entry.strip() for entry in os.getenv("MINIRIG_DISABLE", "").split(",")}
    return switch in listed or f"{switch.partition(':')[0]}:*" in listed


@extension("switches")
def setup(rig: Rig) -> None:
    rig.provide("is_off", is_off)

    @rig.after_load
    def withdraw(ctx: Context, later: Rig) -> None:
        for name in ctx.tools:
            if is_off(f"tool:{name}"):
                later.withdraw(name)
