"""What an extension's functions are given."""

import inspect
import os
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from minirig.events import CommandOutput, Event, Level, Notify, ToolOutput, TurnEnd
from minirig.host import Host
from minirig.jobs import Jobs
from minirig.jsonfile import Json

if TYPE_CHECKING:
    from minirig.runtime import Runtime
    from minirig.tools import Tool

# What an extension may raise without taking the session down.
EXTENSION_ERRORS = (Exception, SystemExit)


async def invoke(function: Callable[..., Any], *args: Any) -> Any:
    """Call a function that may be plain or async."""
    result = function(*args)
    return await result if inspect.isawaitable(result) else result


@dataclass(frozen=True)
class Context:
    """The first argument of every tool, wrapper, prompt section and skill source."""

    runtime: "Runtime"

    @property
    def cwd(self) -> Path:
        return self.runtime.cwd

    @property
    def host(self) -> Host:
        return self.runtime.host

    @property
    def jobs(self) -> Jobs:
        return self.runtime.jobs

    @property
    def settings(self) -> Json:
        """All settings, with each extension's defaults filled in under its name."""
        registry = self.runtime.registry
        return registry.settings.all | registry.namespaces

    @property
    def cancelled(self) -> bool:
        """A plain tool cannot be interrupted, so a long one should look at this as it goes."""
        return self.runtime.cancelled

    def tool(self, name: str) -> "Tool":
        return self.runtime.registry.tools[name]

    def service(self, name: str, default: Any = None) -> Any:
        return self.runtime.registry.services.get(name, default)

    def stream(self, chunk: object) -> None:
        """Show the user a piece of a tool's output before its result. Any thread may call it."""
        if text := "" if chunk is None else str(chunk):
            self.runtime.loop.call_soon_threadsafe(self.emit, ToolOutput(text))

    def resolve(self, path: str) -> Path:
        return self.cwd / os.path.expanduser(path)

    def emit(self, event: Event) -> None:
        self.runtime.emit(event)

    def notify(self, message: str, level: Level = "info") -> None:
        """Tell the user. The model never sees it."""
        self.emit(Notify(message, level))

    async def confirm(self, question: str) -> bool:
        async with self.runtime.asking:
            return await self.host.confirm(question) is True

    async def ask(self, question: str, *, options: Sequence[str] = (), secret: bool = False) -> str | None:
        async with self.runtime.asking:
            return await self.host.ask(question, options=options, secret=secret)


@dataclass(frozen=True)
class CommandContext(Context):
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
