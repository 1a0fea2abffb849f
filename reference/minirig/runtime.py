"""Puts a session together: its settings, its extensions, its saved history and its model."""

import asyncio
import os
import uuid
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from minirig.bundled import ALWAYS, DEFAULTS
from minirig.config.credentials import Credentials
from minirig.config.jsonfile import Json
from minirig.config.sessions import Session
from minirig.config.settings import Settings
from minirig.conversation import Conversation
from minirig.core.errors import ConfigError
from minirig.core.events import Notify, SessionEnd, SessionStart
from minirig.core.hooks import Hooks
from minirig.core.host import Host
from minirig.extending.installer import Installer
from minirig.extending.loader import Loader
from minirig.extending.registry import Registry
from minirig.extending.rig import Extension
from minirig.optional import chosen_extensions, preset_settings
from minirig.providers.base import Provider
from minirig.providers.model import Model


@dataclass(frozen=True, kw_only=True)
class Options:
    """The further keywords of `Runtime`. docs/minirig.md describes them."""

    cwd: str | Path = "."
    extensions: Sequence[Extension] = ()
    tools: Sequence[str] | None = None
    max_steps: int | None = None
    reasoning: str | None = None
    preset: str | None = None
    settings: Json | None = None
    rig_files: bool = True
    save: bool = False
    resume: str | None = None


class Runtime(Conversation):
    """Use it with `async with`, which starts and closes it."""

    def __init__(
        self, model: str | Provider | None = None, *, host: Host | None = None, **options: Any
    ) -> None:
        self._options = given = Options(**options)
        host, cwd = host or Host(), Path(given.cwd).resolve()
        session = Session(given.resume or str(uuid.uuid4()), cwd, self.emit)
        empty = Registry(settings=Settings({}, {}), hooks=Hooks(self.emit))
        super().__init__(session, host, Model(host, Credentials(host)), empty, given.max_steps)
        self._loader = Loader(cwd, host, preset_settings(given.preset), given.settings or {}, given.rig_files)
        self._installer = Installer(empty, self.context)
        self._chosen_model = model
        self._opening = SessionStart(self.id, "restore" if given.resume else "new")
        self._started = self._had_turn = False

    async def start(self) -> None:
        """Load settings and extensions, and reach the model. It may ask the host questions."""
        if self._started:
            return
        self.loop = asyncio.get_running_loop()
        self.emit(self._opening)
        settings, extensions = await self._find(reloading=False)
        self.session.saving = self._options.save and settings.get("sessions", "save", default=True)
        if self._options.resume and not self.history:
            self.session.restore()
            self.usage = self.session.usage
        await self._install(settings, extensions)
        await self._connect(settings)
        self.max_steps = self.max_steps or settings.limits.max_steps
        self._started = True

    async def reload(self) -> bool:
        """Read the settings and rig.py files again. If one is broken, everything stays as it was."""
        try:
            found = await self._find(reloading=True)
        except ConfigError as error:
            self.emit(Notify(str(error), "error"))
            return False
        await self._unload("reload")
        await self._install(*found)
        if self._had_turn:
            await self.registry.hooks.observe(SessionStart(self.id, "reload"))
        return True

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

    async def _before_work(self) -> None:
        await self.start()
        if self.registry.settings.get("reload") != "manual" and self._loader.changed():
            await self.reload()

    async def _before_turn(self) -> None:
        if not self._had_turn:
            self._had_turn = True
            await self.registry.hooks.observe(self._opening)

    async def _find(self, *, reloading: bool) -> tuple[Settings, list[Extension]]:
        """The extensions in load order. Of two with one name, the later takes the earlier's place."""
        settings, users = await self._loader.load(reloading=reloading)
        disabled = settings.get("extensions", "disabled", default=[])
        bundled = [each for each in DEFAULTS if each.name not in disabled]
        optional = chosen_extensions(settings, self.host.extensions)
        found = [*ALWAYS, *bundled, *optional, *users, *self._options.extensions]
        return settings, list({each.name: each for each in found}.values())

    async def _install(self, settings: Settings, extensions: list[Extension]) -> None:
        await self._installer.uninstall()  # what an earlier start left, if it failed
        self.registry = Registry(settings=settings, hooks=Hooks(self.emit), limits=settings.limits)
        self.registry.base_prompt = settings.get("base_prompt", default=self.registry.base_prompt)
        self._installer = Installer(self.registry, self.context)
        await self._installer.install(extensions)
        if self._options.tools is not None:
            self._installer.allow_only(self._options.tools)

    async def _unload(self, reason: str) -> None:
        if self._had_turn:
            await self.registry.hooks.observe(SessionEnd(reason))
        await self._installer.uninstall()

    async def _connect(self, settings: Settings) -> None:
        reasoning = self._options.reasoning or os.getenv("MINIRIG_REASONING") or settings.get("reasoning")
        self.model.set_reasoning(reasoning)
        model = (
            self._chosen_model
            or self.session.model
            or os.getenv("MINIRIG_MODEL")
            or settings.get("model")
            or await self.host.ask(f"Model, as provider/name ({', '.join(self.registry.providers)})")
        )
        if not model:
            raise ConfigError("Choose a model with --model provider/name, or set MINIRIG_MODEL")
        if isinstance(model, str):
            await self.model.connect(model, self.registry.providers)
        else:
            self.model.provider = model
