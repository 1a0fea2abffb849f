"""Everything that a runtime's extensions registered, in load order."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from minirig.context import EXTENSION_ERRORS, Context, invoke
from minirig.events import Notify
from minirig.extensions import (
    Command,
    Extension,
    Finisher,
    McpServer,
    Rig,
    RunCall,
    Scheduler,
    SkillSource,
    Wrapper,
)
from minirig.hooks import Hooks
from minirig.jsonfile import Json
from minirig.messages import ToolCall
from minirig.providers.base import ProviderSetup
from minirig.settings import CORE_KEYS, Settings
from minirig.tools import Tool
from minirig.version import __version__


async def one_at_a_time(calls: Sequence[ToolCall], run: RunCall) -> None:
    for call in calls:
        await run(call)


class Registry:
    def __init__(self, settings: Settings, notify: Callable[[Notify], None]) -> None:
        self.settings = settings
        self.namespaces: dict[str, Json] = {}
        self.tools: dict[str, Tool] = {}
        self.sections: dict[str, Callable[[Context], object]] = {}
        self.commands: dict[str, Command] = {}
        self.mcp_servers: dict[str, McpServer] = {}
        self.providers: dict[str, ProviderSetup] = {}
        self.services: dict[str, Any] = {}
        self.statuses: dict[str, Callable[[Context], object]] = {}
        self.skill_sources: list[SkillSource] = []
        self.hooks = Hooks(notify)
        self.wrappers: list[Wrapper] = []
        self.scheduler: Scheduler = one_at_a_time
        self._notify = notify
        self._owners: dict[tuple[str, str], str] = {}
        self._finishers: list[tuple[str, Finisher]] = []
        self._cleanups: list[Callable[[], object]] = []

    async def load(self, extensions: Iterable[Extension], ctx: Context) -> None:
        declared: dict[str, set[str]] = {}
        for each in extensions:
            if rig := await self._attempt(each.name, partial(_set_up, each)):
                self.namespaces[each.name] = rig.settings
                declared[each.name] = rig.declared
                self._adopt(rig)
        for warning in self.settings.warnings(declared):
            self._notify(Notify(warning, "warning"))
        for name, finisher in self._finishers:
            if rig := await self._attempt(name, partial(finisher, ctx)):
                # It comes late, but must not replace what a later extension chose.
                rig.named = [item for item in rig.named if item[:2] not in self._owners]
                self._adopt(rig)

    async def _attempt(self, name: str, function: Callable[[Rig], object]) -> Rig | None:
        try:
            if name in CORE_KEYS:
                raise ValueError("its name is a core settings key")
            rig = Rig(name, self.settings)
            await invoke(function, rig)
        except asyncio.CancelledError:
            self._cleanups += rig.cleanups  # or a server that it was waiting for would outlive the session
            raise
        except EXTENSION_ERRORS as error:
            self._notify(Notify(f"Extension {name} failed to load: {error}", "error"))
            return None
        return rig

    def _adopt(self, rig: Rig) -> None:
        tables: dict[str, dict[str, Any]] = {
            "tool": self.tools,
            "prompt": self.sections,
            "command": self.commands,
            "mcp": self.mcp_servers,
            "provider": self.providers,
            "service": self.services,
            "status": self.statuses,
        }
        for name in rig.withdrawn:
            self.tools.pop(name, None)
        for kind, name, item in rig.named:
            if earlier := self._owners.get((kind, name)):
                self._notify(Notify(f"Extension {rig.name} replaces {kind} {name} from {earlier}"))
            tables[kind][name] = item
            self._owners[kind, name] = rig.name
        for event, hook in rig.hooks:
            self.hooks.add(event, hook)
        self.skill_sources += rig.skill_sources
        self.wrappers += rig.wrappers
        self.scheduler = rig.scheduler or self.scheduler
        self._finishers += [(rig.name, finisher) for finisher in rig.finishers]
        self._cleanups += rig.cleanups

    def allow_only(self, names: Sequence[str]) -> None:
        for name in names:
            if name not in self.tools:
                self._notify(Notify(f"Unknown tool in allowlist: {name}", "warning"))
        self.tools = {
            name: tool for name, tool in self.tools.items() if name in names or tool.outside_allowlist
        }

    async def close(self) -> None:
        while self._cleanups:
            try:
                await invoke(self._cleanups.pop())
            except EXTENSION_ERRORS as error:
                self._notify(Notify(f"An extension failed to clean up: {error}", "error"))


def _set_up(each: Extension, rig: Rig) -> object:
    if each.requires:
        from packaging.specifiers import SpecifierSet

        if __version__ not in SpecifierSet(each.requires):
            raise ValueError(f"extension {each.name} requires minirig {each.requires}, found {__version__}")
    return each.setup(rig)
