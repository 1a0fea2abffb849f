"""A history, its jobs, and at most one running turn or command."""

import asyncio
import re
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from minirig.config.sessions import Session
from minirig.core.calling import EXTENSION_ERRORS, described, invoke
from minirig.core.errors import BusyError, ProviderError
from minirig.core.events import Emit, Event, Notify, TurnEnd
from minirig.core.history import with_legal_calls
from minirig.core.host import Host
from minirig.core.loop import Turn
from minirig.core.messages import AssistantMessage, Message, ToolMessage, Usage
from minirig.extending.context import CommandContext, Context
from minirig.extending.registry import Registry
from minirig.extending.view import Outcome
from minirig.providers.base import Request, Send
from minirig.providers.model import Model
from minirig.shell.jobs import Jobs

T = TypeVar("T")
# A further slash makes it a path, as in "/etc/hosts is wrong".
_COMMAND = re.compile(r"/([\w:.-]+)(?:\s+(.*))?", re.S)


class Conversation:
    """It uses a model and extensions that are loaded already. `Runtime` is the kind that loads them."""

    loop: asyncio.AbstractEventLoop

    def __init__(
        self, session: Session, host: Host, model: Model, registry: Registry, max_steps: int | None
    ) -> None:
        self.session, self.cwd, self.notes = session, session.cwd, session.notes
        self.host, self.registry, self.max_steps = host, registry, max_steps
        self.model, self.credentials = model, model.credentials
        self.jobs = Jobs(lambda: self.workdir, host, lambda: self.registry.limits)
        self.usage = Usage()
        self.cancelled = False
        self.depth = 0
        """How many forks lie between it and the user's session."""
        self.asking = asyncio.Lock()
        """Held while the user has a question open."""
        self.context = Context(self)
        self._work: asyncio.Future[Any] | None = None

    @property
    def id(self) -> str:
        return self.session.id

    @property
    def history(self) -> list[Message]:
        return self.session.history

    @property
    def workdir(self) -> Path:
        """Where the tools work."""
        return self.registry.workdir or self.cwd

    @property
    def busy(self) -> bool:
        return self._work is not None

    async def ask(self, text: str) -> TurnEnd:
        """Run one turn to its end."""
        return await self._exclusively(partial(self._turn, text), TurnEnd("interrupted", Usage()))

    async def follow_up(self) -> TurnEnd | None:
        """Run a turn about the jobs that have exited, if any have."""
        if not self.jobs.exits:
            return None
        return await self._exclusively(partial(self._turn, None), TurnEnd("interrupted", Usage()))

    async def run_command(self, name: str, args: str = "") -> Outcome:
        stopped: Outcome = "interrupted"
        return await self._exclusively(partial(self._command, name, args), stopped)

    async def submit(self, text: str) -> Outcome:
        """Take what a user typed: a slash command, or else a prompt."""
        if command := _COMMAND.fullmatch(text.strip()):
            return await self.run_command(command[1], command[2] or "")
        return (await self.ask(text)).stop_reason

    def cancel(self) -> None:
        """Stop the running turn or command. It ends as `interrupted`; background jobs go on."""
        if self._work and not self.cancelled:
            self.cancelled = True
            self._work.cancel()

    async def switch_model(self, name: str) -> None:
        await self.model.connect(name, self.registry.providers)
        self.session.switch_model(name)

    async def reload(self) -> bool:
        """A fork only borrows its extensions, so it cannot reload them."""
        return False

    @asynccontextmanager
    async def fork(self, host: Host, *, without: Collection[str] = ()) -> AsyncIterator["Conversation"]:
        """A fresh, unsaved conversation with the same model and extensions, and jobs of its own."""
        await self._before_turn()
        session = Session(str(uuid.uuid4()), self.cwd, host.handle)
        child = Conversation(session, host, self.model, self.registry.without_tools(without), self.max_steps)
        child.depth = self.depth + 1
        child.loop, child.asking, child.notes = self.loop, self.asking, self.notes
        try:
            yield child
        finally:
            self.usage += child.usage
            await child.jobs.close()

    def emit(self, event: Event) -> None:
        self.host.handle(event)

    def record(self, message: Message) -> None:
        self.session.add(message)

    def rewrite(self, messages: Iterable[Message]) -> None:
        self.session.rewrite(messages)

    async def complete(self, system: str, emit: Emit) -> AssistantMessage:
        search = self.registry.settings.get("tools", "native", "web_search", default=False)
        options = None if search is False else {} if search is True else search
        tools = tuple(self.registry.tools.values())
        request = Request(system, tuple(self.history), tools, self.model.reasoning, options)
        reply = await self.send(request, emit)
        taken = {each.call_id for each in self.history if isinstance(each, ToolMessage)}
        return with_legal_calls(reply, taken, self.registry.tools)

    async def send(self, request: Request, emit: Emit) -> AssistantMessage:
        assert self.model.provider
        send: Send = self.model.provider.complete
        for wrapper in reversed(self.registry.request_wrappers):
            send = partial(wrapper, self.context, send)
        try:
            reply = await send(request, emit)
            self.usage += reply.usage
        except (ProviderError, BrokenPipeError):
            raise
        except Exception as error:  # from an extension's provider or wrapper, or an SDK
            raise ProviderError(f"The provider failed: {type(error).__name__}: {described(error)}") from error
        return reply

    async def _before_work(self) -> None:
        """Runs before each turn or command."""

    async def _before_turn(self) -> None:
        """Runs before each turn, a command's too."""

    async def _exclusively(self, work: Callable[[], Awaitable[T]], if_cancelled: T) -> T:
        if self._work:
            raise BusyError("a turn or a command is already running")

        async def prepared() -> T:
            await self._before_work()
            return await work()

        self.cancelled = False
        self._work = task = asyncio.ensure_future(prepared())
        try:
            await asyncio.wait([task])
        except asyncio.CancelledError:  # our caller was cancelled: end the turn in good order first
            self.cancel()
            await asyncio.wait([task])
            raise
        finally:
            self._work = None
            self.session.settle(self.usage)
        return if_cancelled if task.cancelled() else task.result()

    async def _turn(self, prompt: str | None) -> TurnEnd:
        await self._before_turn()
        return await Turn(self).run(prompt)

    async def _command(self, name: str, args: str) -> Outcome:
        outcome: Outcome = "completed"

        async def prompt(text: str) -> TurnEnd:
            nonlocal outcome
            outcome = (end := await self._turn(text)).stop_reason
            return end

        if not (command := self.registry.commands.get(name)):
            self.emit(Notify(f"Unknown command: {name}", "error"))
            return "command_failed"
        try:
            await invoke(command.run, CommandContext(self, command.extension, args, prompt))
        except ProviderError:
            raise
        except EXTENSION_ERRORS as error:
            self.emit(Notify(f"Command {name} failed: {described(error, command.run)}", "error"))
            return "command_failed"
        return outcome
