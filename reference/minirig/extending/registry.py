"""Everything that a session's extensions registered, in load order."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from minirig.config.jsonfile import Json
from minirig.config.settings import Settings
from minirig.core.seams import Seams
from minirig.providers.base import ProviderSetup


@dataclass(frozen=True)
class Command:
    run: Callable[[Any], object]
    description: str
    extension: str


@dataclass(kw_only=True)
class Registry(Seams):
    """The seams of a turn, and those that only hosts and other extensions use."""

    settings: Settings
    namespaces: dict[str, Json] = field(default_factory=dict)
    """Each extension's settings, with its defaults filled in."""
    commands: dict[str, Command] = field(default_factory=dict)
    providers: dict[str, ProviderSetup] = field(default_factory=dict)
    services: dict[str, Any] = field(default_factory=dict)
    statuses: dict[str, Callable[[Any], object]] = field(default_factory=dict)
    skill_sources: list[Callable[[Any], Any]] = field(default_factory=list)
    request_wrappers: list[Callable[..., Any]] = field(default_factory=list)
    others: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By kind: what one extension declares and another puts to use."""
    workdir: Path | None = None

    def table(self, kind: str) -> dict[str, Any]:
        own: dict[str, dict[str, Any]] = {
            "tool": self.tools,
            "prompt": self.sections,
            "command": self.commands,
            "provider": self.providers,
            "service": self.services,
            "status": self.statuses,
        }
        return own[kind] if kind in own else self.others.setdefault(kind, {})

    @property
    def mcp_servers(self) -> dict[str, Any]:
        return self.table("mcp")

    def without_tools(self, names: Collection[str]) -> "Registry":
        return replace(self, tools={name: tool for name, tool in self.tools.items() if name not in names})
