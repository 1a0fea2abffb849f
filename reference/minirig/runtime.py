"""A session: its history, its extensions, its jobs and at most one running turn."""

import asyncio
import os
import re
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

from minirig.context import EXTENSION_ERRORS, CommandContext, Context, invoke
from minirig.credentials import Credentials
from minirig.errors import BusyError, ConfigError, ProviderError
from minirig.events import Event, Notify, SessionEnd, SessionStart, StopReason, TurnEnd
from minirig.extensions import Extension
from minirig.host import Host
from minirig.jobs import Jobs
from minirig.jsonfile import Json
from minirig.loader import Loader
from minirig.loop import Turn
from minirig.messages import Message, Usage
from minirig.model import Model
from minirig.presets import preset_settings
from minirig.providers.base import Provider
from minirig.registry import Registry
from minirig.sessions import Session
from minirig.settings import Settings

T = TypeVar("T")
Outcome = StopReason | Literal["command_failed"]
# A further slash makes it a path, as in "/etc/hosts is wrong".
_COMMAND = re.compile(r"/([\w:.-]+)(?:\s+(.*))?", re.S)


class Runtime:
    """Use it with `async with`, which starts and closes it. docs/minirig.md describes the arguments."""

    def __init__(
        self,
        model: str | Provider | None = None,
        *,
        cwd: str | Path = ".",
        host: Host | None = None,
        extensions: Sequence[Extension] = (),
        tools: Sequence[str] | None = None,
        max_steps: int | None = None,
        reasoning: str | None = None,
        preset: str | None = None,
        settings: Json | None = None,
        rig_files: bool = True,
        save: bool = False,
        resume: str | None = None,
    ) -> None:
        self.cwd = Path(cwd).resolve()
        self.host = host or Host()
        self.max_steps = max_steps
        self.session = Session(resume or str(uuid.uuid4()), self.cwd, self.emit)
        self.jobs = Jobs(self.cwd, self.host)
        self.credentials = Credentials(self.host)
        self.model = Model(self.host, self.credentials)
        self.registry = Registry(Settings({}, {}), self.emit)
        self.usage = Usage()
        self.cancelled = False
        self.depth = 0
        """How many forks lie between it and the user's session."""
        self.asking = asyncio.Lock()
        self._loader = Loader(
            self.cwd, self.host, extensions, preset_settings(preset), settings or {}, rig_files
        )
        self._chosen_model, self._reasoning, self._allowed, self._save = model, reasoning, tools, save
        self._opening = SessionStart(self.id, "restore" if resume else "new")
        self._started = self._had_turn = False
        self._work: asyncio.Future[Any] | None = None

    @property
    def id(self) -> str:
        return self.session.id

    @property
    def history(self) -> list[Message]:
        return self.session.history

    @property
    def busy(self) -> bool:
        return self._work is not None

    async def start(self) -> None:
        """Load settings and extensions, and reach the model. It may ask the host questions."""
        if self._started:
            return
        self.loop = asyncio.get_running_loop()
        self.emit(self._opening)
        await self._install(*await self._loader.load(reloading=False))
        settings = self.registry.settings
        self.session.saving = self._save and settings.get("sessions", "save", default=True)
        if self._opening.reason == "restore":
            self.session.restore()
        self.model.set_reasoning(
            self._reasoning or os.getenv("MINIRIG_REASONING") or settings.get("reasoning")
        )
        model = (
            self._chosen_model or self.session.model or os.getenv("MINIRIG_MODEL") or settings.get("model")
        )
        model = model or await self.host.ask(
            f"Model, as provider/name ({', '.join(self.registry.providers)})"
        )
        if not model:
            raise ConfigError("Choose a model with --model provider/name, or set MINIRIG_MODEL")
        if isinstance(model, str):
            await self.model.connect(model, self.registry.providers)
        else:
            self.model.provider = model
        self._started = True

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
        """Read the settings and rig.py files again. If one is broken, everything stays as it was."""
        try:
            found = await self._loader.load(reloading=True)
        except ConfigError as error:
            self.emit(Notify(str(error), "error"))
            return False
        await self._unload("reload")
        await self._install(*found)
        if self._had_turn:
            await self.registry.hooks.observe(SessionStart(self.id, "reload"))
        return True

    @asynccontextmanager
    async def fork(self, host: Host) -> AsyncIterator["Runtime"]:
        """A fresh, unsaved conversation with the same model and extensions, and jobs of its own."""
        child = copy(self)
        child.host, child.depth, child.usage, child._work = host, self.depth + 1, Usage(), None
        child.session, child.jobs = Session(str(uuid.uuid4()), self.cwd, child.emit), Jobs(self.cwd, host)
        child.registry = copy(self.registry)
        child.registry.tools = dict(self.registry.tools)
        try:
            yield child
        finally:
            self.usage += child.usage
            await child.jobs.close()

    def emit(self, event: Event) -> None:
        self.host.handle(event)

    async def close(self) -> None:
        if work := self._work:
            self.cancel()
            await asyncio.wait([work])
        async with AsyncExitStack() as stack:  # each runs even if another fails
            stack.callback(self.session.close)
            stack.push_async_callback(self.model.close)
            stack.push_async_callback(self._unload, "close")
            stack.push_async_callback(self.jobs.close)
        self._had_turn = False

    async def __aenter__(self) -> Self:
        try:
            await self.start()
        except BaseException:
            await self.close()
            raise
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.close()

    async def _install(self, settings: Settings, extensions: list[Extension]) -> None:
        self.registry = Registry(settings, self.emit)
        await self.registry.load(extensions, Context(self))
        if self._allowed is not None:
            self.registry.allow_only(self._allowed)

    async def _unload(self, reason: str) -> None:
        if self._had_turn:
            await self.registry.hooks.observe(SessionEnd(reason))
        await self.registry.close()

    async def _exclusively(self, work: Callable[[], Awaitable[T]], if_cancelled: T) -> T:
        if self._work:
            raise BusyError("a turn or a command is already running")

        async def prepared() -> T:
            await self.start()
            if not self.depth and self.registry.settings.get("reload") != "manual" and self._loader.changed():
                await self.reload()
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
        return if_cancelled if task.cancelled() else task.result()

    async def _turn(self, prompt: str | None) -> TurnEnd:
        if not self._had_turn:
            self._had_turn = True
            await self.registry.hooks.observe(self._opening)
        return await Turn(Context(self)).run(prompt)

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
            self.emit(Notify(f"Command {name} failed: {error}", "error"))
            return "command_failed"
        return outcome
