"""Runs each extension's function, moves what it registered into the registry, and cleans up after it."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from minirig.config.settings import CORE_KEYS
from minirig.core.calling import EXTENSION_ERRORS, described, invoke
from minirig.core.version import __version__
from minirig.extending.context import Context
from minirig.extending.registry import Registry
from minirig.extending.rig import Extension, Finisher, Rig


class Installer:
    def __init__(self, registry: Registry, ctx: Context) -> None:
        self._registry, self._ctx = registry, ctx
        self._owners: dict[tuple[str, str], str] = {}
        self._finishers: list[tuple[str, Finisher]] = []
        self._rigs: list[Rig] = []

    async def install(self, extensions: Iterable[Extension]) -> None:
        for each in extensions:
            if rig := await self._attempt(each.name, partial(_set_up, each), each.setup):
                self._registry.namespaces[each.name] = rig.settings
                self._registry.table("extension")[each.name] = each, rig.declared
                self._adopt(rig)
        for name, finisher in self._finishers:
            if rig := await self._attempt(name, partial(finisher, self._ctx), finisher):
                # It comes late, but must not replace what a later extension chose.
                rig.named = [item for item in rig.named if item[:2] not in self._owners]
                self._adopt(rig)

    def allow_only(self, names: Sequence[str]) -> None:
        tools = self._registry.tools
        for name in names:
            if name not in tools:
                self._ctx.notify(f"Unknown tool in allowlist: {name}", "warning")
        self._registry.tools = {
            name: tool for name, tool in tools.items() if name in names or tool.outside_allowlist
        }

    async def uninstall(self) -> None:
        for rig in reversed(self._rigs):
            await self._clean_up(rig)

    async def _attempt(self, name: str, function: Callable[[Rig], object], blamed: object) -> Rig | None:
        rig = None
        try:
            if name in CORE_KEYS:
                raise ValueError("its name is a core settings key")
            # Listed before it runs, so that it is cleaned up even if the start is cancelled.
            self._rigs.append(rig := Rig(name, self._registry.settings))
            await invoke(function, rig)
        except EXTENSION_ERRORS as error:
            self._ctx.notify(f"Extension {name} failed to load: {described(error, blamed)}", "error")
            if rig:
                await self._clean_up(rig)
            return None
        return rig

    def _adopt(self, rig: Rig) -> None:
        registry = self._registry
        for name in rig.withdrawn:
            registry.tools.pop(name, None)
        for kind, name, item in rig.named:
            if earlier := self._owners.get((kind, name)):
                self._ctx.notify(f"Extension {rig.name} replaces {kind} {name} from {earlier}")
            registry.table(kind)[name] = item
            self._owners[kind, name] = rig.name
        for event, hook in rig.hooks:
            registry.hooks.add(event, hook)
        registry.skill_sources += rig.skill_sources
        registry.wrappers += rig.wrappers
        registry.request_wrappers += rig.request_wrappers
        registry.scheduler = rig.scheduler or registry.scheduler
        if rig.workdir:
            registry.workdir = self._ctx.resolve(rig.workdir, self._ctx.project).resolve()
        self._finishers += [(rig.name, finisher) for finisher in rig.finishers]

    async def _clean_up(self, rig: Rig) -> None:
        while rig.cleanups:
            try:
                await invoke(cleanup := rig.cleanups.pop())
            except EXTENSION_ERRORS as error:
                self._ctx.notify(f"An extension failed to clean up: {described(error, cleanup)}", "error")


def _set_up(each: Extension, rig: Rig) -> object:
    if each.requires:
        from packaging.specifiers import SpecifierSet

        if __version__ not in SpecifierSet(_as_pep_440(each.requires)):
            raise ValueError(f"extension {each.name} requires minirig {each.requires}, found {__version__}")
    return each.setup(rig)


def _as_pep_440(requires: str) -> str:
    """RubyGems' `~> 0.15` is `~= 0.15`. Its `~> 1` is `~= 1.0`, since that operator needs two numbers."""
    return re.sub(r"~>\s*(\d+)(?![\d.])", r"~=\1.0", requires).replace("~>", "~=")
