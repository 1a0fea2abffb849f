"""One turn: ask the model, run its calls, repeat until it stops calling."""

import asyncio
from dataclasses import replace
from itertools import count

from minirig.context import Context
from minirig.dispatch import run_calls
from minirig.events import AfterResponse, BeforePrompt, BeforeRequest, BeforeStop, StopReason, TurnEnd
from minirig.hooks import Block
from minirig.messages import (
    INTERRUPTED,
    AssistantMessage,
    SystemMessage,
    ToolMessage,
    ToolResult,
    Usage,
    UserMessage,
)
from minirig.reply import ask_model
from minirig.system_message import system_message

MOST_CONTINUATIONS = 5


class Turn:
    def __init__(self, ctx: Context) -> None:
        self.ctx, self.runtime = ctx, ctx.runtime
        self.session, self.hooks = ctx.runtime.session, ctx.runtime.registry.hooks
        self.system = ""
        self.usage = Usage()
        self.continuations = 0
        self.held_by_hook = False

    async def run(self, prompt: str | None) -> TurnEnd:
        """Without a prompt, the turn is about the jobs that have exited."""
        try:
            reason = await self._steps() if await self._begin(prompt) else "guardrail_blocked"
        except asyncio.CancelledError:
            if not self.runtime.cancelled:
                raise
            reason = "interrupted"
        end = TurnEnd(reason, self.usage)
        try:
            await self.hooks.observe(end)
        finally:
            self.ctx.emit(end)
        return end

    async def _begin(self, prompt: str | None) -> bool:
        self.system = await system_message(self.ctx)
        event = None if prompt is None else await self.hooks.change(BeforePrompt(prompt))
        if isinstance(event, Block):
            self.ctx.notify(event.reason, "warning")
            return False
        parts = (self.ctx.jobs.take_notices(), event.text if event else "")
        self.session.add(UserMessage("\n\n".join(filter(None, parts))))
        return True

    async def _steps(self) -> StopReason:
        for step in count(1):
            if self.runtime.cancelled:
                break
            if not await self._may_ask():
                return "guardrail_blocked" if step == 1 else "interrupted"
            last_step = step == self.runtime.max_steps
            reply = await self._step(run_tools=not last_step)
            if reply.finish != "completed":
                return reply.finish
            if reply.calls and last_step:
                return "max_steps"
            if not reply.calls:
                if last_step or not (more := await self._reason_to_go_on()):
                    return "completed"
                self.session.add(UserMessage(more))
        return "interrupted"

    async def _reason_to_go_on(self) -> str:
        if self.ctx.jobs.exits and self.continuations < MOST_CONTINUATIONS:
            self.continuations += 1
            return self.ctx.jobs.take_notices()
        event = await self.hooks.change(BeforeStop(self.held_by_hook))
        self.held_by_hook |= isinstance(event, Block)
        return event.reason if isinstance(event, Block) else ""

    async def _may_ask(self) -> bool:
        offered = BeforeRequest((SystemMessage(self.system), *self.session.history))
        event = await self.hooks.change(offered)
        if isinstance(event, Block):
            self.ctx.notify(event.reason, "warning")
            return False
        if tuple(event.messages) != offered.messages:
            self.system = "\n\n".join(m.text for m in event.messages if isinstance(m, SystemMessage))
            self.session.rewrite(m for m in event.messages if not isinstance(m, SystemMessage))
        return True

    async def _step(self, *, run_tools: bool) -> AssistantMessage:
        reply = await ask_model(self.ctx, self.system)
        self.usage += reply.usage
        if reply.text or reply.calls:
            self.session.add(reply)
        results: dict[str, ToolResult] = {}
        notices = ""
        try:
            await self.hooks.observe(AfterResponse(reply))
            if run_tools and reply.calls and reply.finish == "completed":
                await run_calls(self.ctx, reply.calls, results)
                notices = "" if self.runtime.cancelled else self.ctx.jobs.take_notices()
        finally:
            self._answer(reply, results, notices)
        return reply

    def _answer(self, reply: AssistantMessage, results: dict[str, ToolResult], notices: str) -> None:
        """Every call gets one result, run or not: providers refuse a history where they do not pair up."""
        for call in reply.calls:
            result = results.get(call.id, INTERRUPTED)
            if notices:
                result, notices = replace(result, content=f"{result.content}\n\n{notices}"), ""
            self.session.add(ToolMessage(call.id, result))
