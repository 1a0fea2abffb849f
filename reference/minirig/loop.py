"""One turn: ask the model, run its calls, repeat until it stops calling."""

import asyncio
from datetime import date
from itertools import count

from minirig.dispatch import INTERRUPTED, run_calls
from minirig.events import StopReason, TextDone, TokenUsageDone, ToolCallDone, TurnEnd
from minirig.messages import AssistantMessage, ToolMessage, ToolResult, Usage
from minirig.providers import Request
from minirig.tools import Context

BASE_PROMPT = (
    "You are minirig, a coding agent working in the user's project. "
    "Do what is asked, check your work, and say briefly what you did."
)


class Turn:
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.runtime = ctx.runtime
        self.usage = Usage()

    async def run(self) -> TurnEnd:
        try:
            reason = await self._steps()
        except asyncio.CancelledError:
            if not self.runtime.cancelled:
                raise
            reason = "interrupted"
        return TurnEnd(reason, self.usage)

    async def _steps(self) -> StopReason:
        system = self._system_message()
        for step in count(1):
            if self.runtime.cancelled:
                break
            reply = await self._ask_model(system)
            results: dict[str, ToolResult] = {}
            try:
                if reply.finish != "completed" or not reply.calls:
                    return reply.finish
                if step == self.runtime.max_steps:
                    return "max_steps"
                await run_calls(self.ctx, reply.calls, results)
            finally:
                self._answer(reply, results)
        return "interrupted"

    async def _ask_model(self, system: str) -> AssistantMessage:
        runtime = self.runtime
        request = Request(system, tuple(runtime.history), tuple(runtime.registry.tools.values()))
        reply = await runtime.provider.complete(request, runtime.emit)
        if reply.text or reply.calls:
            runtime.record(reply)
        if reply.text:
            runtime.emit(TextDone(reply.text))
        for call in reply.calls:
            runtime.emit(ToolCallDone(call.id, call.id, call.name, call.arguments))
        runtime.emit(TokenUsageDone(reply.usage))
        self.usage += reply.usage
        return reply

    def _answer(self, reply: AssistantMessage, results: dict[str, ToolResult]) -> None:
        """Every call gets one result, run or not: providers refuse a history where they do not pair up."""
        for call in reply.calls:
            self.runtime.record(ToolMessage(call.id, results.get(call.id, INTERRUPTED)))

    def _system_message(self) -> str:
        environment = f"Current date: {date.today()}\nCurrent working directory: {self.ctx.cwd}"
        return f"{BASE_PROMPT}\n\n{environment}"
