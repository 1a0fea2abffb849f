"""`ctx`: what an extension's functions are given."""

import os
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from minirig.config.credentials import Credentials
from minirig.config.jsonfile import Json
from minirig.config.sessions import Notes
from minirig.core.events import CommandOutput, Event, Level, Notify, ToolOutput, TurnEnd
from minirig.core.host import Host
from minirig.core.limits import Limits
from minirig.core.messages import AssistantMessage, Message, Usage, UserMessage
from minirig.core.tools import Tool
from minirig.extending.view import RuntimeView
from minirig.providers.base import Request
from minirig.providers.model import Model
from minirig.shell.jobs import Jobs


@dataclass(frozen=True)
class Context:
    """The first argument of every tool, wrapper, prompt section and skill source."""

    runtime: RuntimeView

    @property
    def cwd(self) -> Path:
        """Where commands and relative paths start: `project`, unless an extension has moved it."""
        return self.runtime.workdir

    @property
    def project(self) -> Path:
        """Where the session was started. Its settings and instructions are found from here."""
        return self.runtime.cwd

    @property
    def session_id(self) -> str:
        return self.runtime.id

    @property
    def depth(self) -> int:
        """How many forks lie between this conversation and the user's."""
        return self.runtime.depth

    @property
    def host(self) -> Host:
        return self.runtime.host

    @property
    def jobs(self) -> Jobs:
        return self.runtime.jobs

    @property
    def notes(self) -> Notes:
        return self.runtime.notes

    @property
    def credentials(self) -> Credentials:
        return self.runtime.credentials

    @property
    def settings(self) -> Json:
        """All settings, with each extension's defaults filled in under its name."""
        registry = self.runtime.registry
        return registry.settings.all | registry.namespaces

    @property
    def model(self) -> Model:
        return self.runtime.model

    @property
    def usage(self) -> Usage:
        return self.runtime.usage

    @property
    def limits(self) -> Limits:
        return self.runtime.registry.limits

    @property
    def cancelled(self) -> bool:
        """A plain tool cannot be interrupted, so a long one should look at this as it goes."""
        return self.runtime.cancelled

    @property
    def tools(self) -> Mapping[str, Tool]:
        """Those that the model is offered."""
        return self.runtime.registry.tools

    @property
    def skill_sources(self) -> Sequence[Callable[["Context"], Any]]:
        return self.runtime.registry.skill_sources

    def tool(self, name: str) -> Tool:
        return self.tools[name]

    def service(self, name: str, default: Any = None) -> Any:
        return self.runtime.registry.services.get(name, default)

    def registered(self, kind: str) -> Mapping[str, Any]:
        """What extensions have registered of one kind, such as `command` or `provider`, by name."""
        return self.runtime.registry.table(kind)

    def stream(self, chunk: object) -> None:
        """Show the user a piece of a tool's output before its result. Any thread may call it."""
        if text := "" if chunk is None else str(chunk):
            self.runtime.loop.call_soon_threadsafe(self.emit, ToolOutput(text))

    def resolve(self, path: str, start: Path | None = None) -> Path:
        """A path as the model gave it. For one from the settings, `start` is `project`."""
        return (start or self.cwd) / os.path.expanduser(path)

    def emit(self, event: Event) -> None:
        self.runtime.emit(event)

    def notify(self, message: str, level: Level = "info") -> None:
        """Tell the user. The model never sees it."""
        self.emit(Notify(message, level))

    async def confirm(self, question: str) -> bool:
        return await self.yes_or_no(question) is True

    async def yes_or_no(self, question: str) -> bool | None:
        """As `confirm`, but None where there was no answer."""
        async with self.runtime.asking:
            return await self.host.confirm(question)

    async def ask(self, question: str, *, options: Sequence[str] = (), secret: bool = False) -> str | None:
        async with self.runtime.asking:
            return await self.host.ask(question, options=options, secret=secret)

    @property
    def history(self) -> list[Message]:
        return self.runtime.history

    def rewrite(self, history: list[Message]) -> None:
        """The model sees this from now on. The saved session keeps what it replaces."""
        self.runtime.rewrite(history)

    async def complete(self, system: str, text: str) -> AssistantMessage:
        """Ask the model something outside the conversation, with no tools."""

        async def emit(event: Event) -> None:
            if isinstance(event, Notify):
                self.notify(event.message, event.level)

        request = Request(system, [UserMessage(text)], (), self.model.reasoning, aside=True)
        return await self.runtime.send(request, emit)

    def fork(self, host: Host, *, without: Collection[str] = ()) -> AbstractAsyncContextManager[RuntimeView]:
        """A fresh conversation with the same model and extensions, less the tools in `without`."""
        return self.runtime.fork(host, without=without)


@dataclass(frozen=True)
class CommandContext(Context):
    """A command runs between turns, so it may also change the session."""

    extension: str
    args: str
    """The text after the command's name."""
    prompt: Callable[[str], Awaitable[TurnEnd]]
    """Runs a turn with this user message."""

    @property
    def settings(self) -> Json:
        """The settings of the command's own extension."""
        return self.runtime.registry.namespaces[self.extension]

    def say(self, text: str) -> None:
        self.emit(CommandOutput(str(text)))

    async def switch_model(self, name: str) -> None:
        await self.runtime.switch_model(name)

    async def reload(self) -> bool:
        return await self.runtime.reload()
