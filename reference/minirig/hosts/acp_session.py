"""One ACP session's side of the conversation with the client: updates and questions."""

import asyncio
import json
import uuid
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from acp import Client, RequestError, schema

from minirig.core.events import (
    AfterToolCall,
    BeforeToolCall,
    CommandOutput,
    Event,
    JobExit,
    Notify,
    TextDelta,
)
from minirig.core.host import Host
from minirig.core.messages import AssistantMessage, Message, ToolResult, UserMessage
from minirig.extending.registry import Command
from minirig.optional.shared.acp_forms import ask_in_a_form

_KINDS: dict[str, schema.ToolKind] = {"read": "read", "write": "edit", "edit": "edit", "bash": "execute"}


def _text(text: str) -> schema.TextContentBlock:
    return schema.TextContentBlock(text=text)


class AcpHost(Host):
    """Updates wait in a queue, so that they keep their order and all go before the prompt's reply."""

    interactive = True

    def __init__(self, client: Client, *, forms: bool) -> None:
        self.in_prompt = False
        self._client, self._forms = client, forms
        self._session_id = ""
        self._updates: asyncio.Queue[Any] = asyncio.Queue()
        self._sender: asyncio.Task[None] | None = None
        self._announced: set[str] = set()
        self._unshown: list[JobExit] = []
        self._commands: list[schema.AvailableCommand] = []

    def open(self, session_id: str) -> None:
        """The client knows the session from here on, so it can be told and asked things."""
        self._session_id = session_id
        self._sender = self._sender or asyncio.create_task(self._send_updates())

    def close(self) -> None:
        if self._sender:
            self._sender.cancel()

    async def flush(self) -> None:
        while self._unshown:
            self._remark(str(self._unshown.pop(0)))
        await self._updates.join()

    def handle(self, event: Event) -> None:
        match event:
            case TextDelta(content=text) | CommandOutput(text=text):
                self._updates.put_nowait(schema.AgentMessageChunk(content=_text(text)))
            case Notify(message=message):
                self._remark(message)
            case BeforeToolCall() | AfterToolCall():
                self._call_started(event.call_id, event.tool, json.dumps(event.args, default=str))
                if isinstance(event, AfterToolCall):
                    self._call_ended(event.call_id, event.result)
            case JobExit() if event in self._unshown:
                self._unshown.remove(event)

    def job_ended(self, exit: JobExit) -> None:
        if self.in_prompt:  # the model may yet hear of it in this turn
            self._unshown.append(exit)
        else:
            self._remark(str(exit))

    def offer(self, commands: Mapping[str, Command]) -> None:
        listed = [
            schema.AvailableCommand(name=name, description=c.description) for name, c in commands.items()
        ]
        if listed != self._commands:
            self._commands = listed
            self._updates.put_nowait(schema.AvailableCommandsUpdate(available_commands=listed))

    def replay(self, history: Iterable[Message]) -> None:
        for message in history:
            if isinstance(message, UserMessage):
                self._updates.put_nowait(schema.UserMessageChunk(content=_text(message.text)))
            elif isinstance(message, AssistantMessage):
                if message.text:
                    self.handle(TextDelta(message.text))
                for call in message.calls:
                    self._call_started(call.id, call.name, call.arguments)
            else:
                self._call_ended(message.call_id, message.result)

    async def confirm(self, question: str) -> bool | None:
        options = [
            schema.PermissionOption(option_id="yes", name="Yes", kind="allow_once"),
            schema.PermissionOption(option_id="no", name="No", kind="reject_once"),
        ]
        return {"yes": True, "no": False}.get(await self._choose(question, options) or "")

    async def ask(self, question: str, *, options: Sequence[str] = (), secret: bool = False) -> str | None:
        if options:
            choices = [schema.PermissionOption(option_id=o, name=o, kind="allow_once") for o in options]
            return await self._choose(question, choices)
        # The protocol forbids a form that asks for a secret, or that the client did not offer to show.
        if secret or not (self._forms and self._session_id):
            return None
        await self._updates.join()
        return await ask_in_a_form(self._client, self._session_id, question)

    async def _choose(self, question: str, options: list[schema.PermissionOption]) -> str | None:
        if not self._session_id:
            return None
        await self._updates.join()
        about = schema.ToolCallUpdate(tool_call_id=f"question-{uuid.uuid4().hex}", title=question)
        with suppress(RequestError):
            reply = await self._client.request_permission(
                session_id=self._session_id, tool_call=about, options=options
            )
            if isinstance(reply.outcome, schema.AllowedOutcome):
                return reply.outcome.option_id
        return None

    def _remark(self, message: str) -> None:
        self.handle(TextDelta(f"\n\n{message}\n\n"))

    def _call_started(self, call_id: str, tool: str, arguments: str) -> None:
        if call_id not in self._announced:
            self._announced.add(call_id)
            title, kind = f"{tool}({arguments})"[:500], _KINDS.get(tool, "other")
            self._updates.put_nowait(
                schema.ToolCallStart(tool_call_id=call_id, title=title, kind=kind, status="in_progress")
            )

    def _call_ended(self, call_id: str, result: ToolResult) -> None:
        self._announced.discard(call_id)
        self._updates.put_nowait(
            schema.ToolCallProgress(
                tool_call_id=call_id,
                status="failed" if result.error_type else "completed",
                content=[schema.ContentToolCallContent(content=_text(result.content))],
            )
        )

    async def _send_updates(self) -> None:
        while True:
            update = await self._updates.get()
            with suppress(ConnectionError):
                await self._client.session_update(session_id=self._session_id, update=update)
            self._updates.task_done()
