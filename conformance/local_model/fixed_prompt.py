"""A minirig extension that keeps the date and the directory out of the system message.

A small model miscopies a random path, and with them it would answer differently on each run.
"""

from dataclasses import replace

import minirig
from minirig.core.events import Emit
from minirig.providers.base import Send


@minirig.extension("fixed_prompt")
def setup(rig: minirig.Rig) -> None:
    @rig.wrap_request
    async def fixed(
        ctx: minirig.Context, send: Send, request: minirig.Request, emit: Emit
    ) -> minirig.AssistantMessage:
        return await send(replace(request, system="You are a helpful assistant."), emit)
