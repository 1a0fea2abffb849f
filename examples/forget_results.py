"""Another compaction strategy: no summary, and no request for one. Old tool results are left out.

Use it:  minirig --extension examples/forget_results.py --set compaction.keep=3
"""

from collections.abc import Sequence
from dataclasses import replace

import minirig
from minirig.core.events import Emit
from minirig.core.messages import Message
from minirig.providers.base import Send

FORGOTTEN = "[An old result was left out. Call the tool again if you need it.]"


def with_newest_results(messages: Sequence[Message], keep: int) -> list[Message]:
    """Each call must still have a result, or the provider refuses the request."""
    results = [each for each in messages if isinstance(each, minirig.ToolMessage)]
    old = {each.call_id for each in results[: max(len(results) - keep, 0)]}
    return [
        replace(each, result=minirig.ToolResult(FORGOTTEN, each.result.error_type))
        if isinstance(each, minirig.ToolMessage) and each.call_id in old
        else each
        for each in messages
    ]


# With the bundled extension's name, it takes that one's place.
@minirig.extension("compaction")
def setup(rig: minirig.Rig) -> None:
    most = rig.setting("keep", 5)

    @rig.wrap_request
    async def forget(
        ctx: minirig.Context, send: Send, request: minirig.Request, emit: Emit
    ) -> minirig.AssistantMessage:
        """Only the request changes. The history and the saved session keep everything."""
        keep = most
        while True:
            try:
                messages = with_newest_results(request.messages, keep)
                return await send(replace(request, messages=messages), emit)
            except minirig.ProviderError as error:
                if not error.overflow or keep == 0:
                    raise
                keep //= 2
                ctx.notify(f"The conversation is too long; keeping the newest {keep} results.")
