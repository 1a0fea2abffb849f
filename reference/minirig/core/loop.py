"""One turn: ask the model, run its calls, repeat until it stops calling."""

import asyncio
from dataclasses import replace

from minirig.core.dispatch import run_calls
from minirig.core.errors import ProviderError
from minirig.core.events import (
    AfterResponse,
    BeforePrompt,
    BeforeRequest,
    BeforeStop,
    Notify,
    StopReason,
    TurnEnd,
)
from minirig.core.hooks import Block
from minirig.core.messages import (
    INTERRUPTED,
    AssistantMessage,
    SystemMessage,
    ToolMessage,
    ToolResult,
    Usage,
    UserMessage,
)
from minirig.core.reply import ask_model
from minirig.core.system_message import system_message
from minirig.core.view import SessionView

WITHHELD = ToolResult("The call ran, but the provider refused the requests that held its result.", "withheld")


class Turn:
    def __init__(self, session: SessionView) -> None:
        self.session, self.hooks = session, session.registry.hooks
        self.system = self.notices = ""
        self.opening: UserMessage | None = None
        self.usage = Usage()
        self.continuations = 0
        self.held_by_hook = False

    async def run(self, prompt: str | None) -> TurnEnd:
        """Without a prompt, the turn is about the jobs that have exited."""
        try:
            reason = await self._steps() if await self._begin(prompt) else "guardrail_blocked"
        except asyncio.CancelledError:
            if not self.session.cancelled:
                raise
            reason = "interrupted"
        except ProviderError as error:
            if error.refused and self.session.history[-1] is self.opening:
                self._take_back()
            raise
        end = TurnEnd(reason, self.usage)
        try:
            await self.hooks.observe(end)
        finally:
            self.session.emit(end)
        return end

    async def _steps(self) -> StopReason:
        step = 0
        while not self.session.cancelled:
            step += 1
            last_step = step == self.session.max_steps
            if not await self._may_ask():
                return "guardrail_blocked" if step == 1 else "interrupted"
            reply = await self._ask()
            await self._act_on(reply, run_tools=reply.finish == "completed" and not last_step)
            if reply.finish != "completed":
                return reply.finish
            if last_step:
                return "max_steps" if reply.calls else "completed"
            if not reply.calls:
                if not (more := await self._reason_to_go_on()):
                    return "completed"
                self.session.record(UserMessage(more))
        return "interrupted"

    async def _begin(self, prompt: str | None) -> bool:
        self.system = await system_message(self.session)
        event = None if prompt is None else await self.hooks.change(BeforePrompt(prompt))
        if isinstance(event, Block):
            self.session.emit(Notify(event.reason, "warning"))
            return False
        notices = self.session.jobs.take_notices()
        self.notices = notices if event else ""
        self.opening = UserMessage("\n\n".join(filter(None, (notices, event.text if event else ""))))
        self.session.record(self.opening)
        return True

    def _take_back(self) -> None:
        """A refused prompt would be refused with every later one. So might results just before it."""
        history = list(self.session.history[:-1])
        for place, message in reversed(list(enumerate(history))):
            if not isinstance(message, ToolMessage):
                break
            history[place] = replace(message, result=WITHHELD)
        self.session.rewrite([*history, UserMessage(self.notices)] if self.notices else history)
        self.session.emit(Notify("The refused prompt was taken out of the conversation.", "warning"))

    async def _may_ask(self) -> bool:
        """A hook may replace the system message, the history or both. What it leaves out stays."""
        offered = BeforeRequest((SystemMessage(self.system), *self.session.history))
        event = await self.hooks.change(offered)
        if isinstance(event, Block):
            self.session.emit(Notify(event.reason, "warning"))
            return False
        if tuple(event.messages) != offered.messages:
            if system := [each.text for each in event.messages if isinstance(each, SystemMessage)]:
                self.system = "\n\n".join(system)
            history = [each for each in event.messages if not isinstance(each, SystemMessage)]
            if history and history != self.session.history:
                self.session.rewrite(history)
        return True

    async def _ask(self) -> AssistantMessage:
        reply = await ask_model(self.session, self.system)
        self.usage += reply.usage
        if reply.text.strip() or reply.calls:
            self.session.record(reply)
        elif reply.finish == "completed":
            self.session.emit(Notify("The model's reply was empty.", "warning"))
        return reply

    async def _act_on(self, reply: AssistantMessage, *, run_tools: bool) -> None:
        results: dict[str, ToolResult] = {}
        notices = ""
        try:
            await self.hooks.observe(AfterResponse(reply))
            if run_tools and reply.calls:
                await run_calls(self.session, reply.calls, results)
                notices = "" if self.session.cancelled else self.session.jobs.take_notices()
        finally:
            self._answer(reply, results, notices)

    def _answer(self, reply: AssistantMessage, results: dict[str, ToolResult], notices: str) -> None:
        """Every call gets one result, run or not: providers refuse a history where they do not pair up."""
        for call in reply.calls:
            result = results.get(call.id, INTERRUPTED)
            if notices:
                result, notices = replace(result, content=f"{result.content}\n\n{notices}"), ""
            self.session.record(ToolMessage(call.id, result))

    async def _reason_to_go_on(self) -> str:
        if self.session.jobs.exits and self.continuations < self.session.registry.limits.continuations:
            self.continuations += 1
            return self.session.jobs.take_notices()
        event = await self.hooks.change(BeforeStop(self.held_by_hook))
        self.held_by_hook |= isinstance(event, Block)
        return event.reason if isinstance(event, Block) else ""
