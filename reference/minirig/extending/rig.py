"""Extensions, and the seams that they register things on."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from minirig.config.credentials import Credential
from minirig.config.jsonfile import Json
from minirig.config.settings import Settings
from minirig.core.events import BeforeToolCall
from minirig.core.hooks import EVENTS, Hook, with_timeout
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed, Scheduler
from minirig.core.tools import Tool
from minirig.extending.context import Context
from minirig.extending.registry import Command
from minirig.providers.base import Provider, ProviderSetup

Wrapper = Callable[[Context, BeforeToolCall, Proceed], Awaitable[ToolResult]]
Finisher = Callable[[Context, "Rig"], object]
F = TypeVar("F", bound=Callable[..., Any])

# While a rig.py runs, the extensions that it declares.
declared: ContextVar[list["Extension"]] = ContextVar("declared")


@dataclass(frozen=True)
class Extension:
    name: str
    setup: Callable[["Rig"], object]
    requires: str | None = None


def extension(name: str, *, requires: str | None = None) -> Callable[[Callable[["Rig"], object]], Extension]:
    """Declare an extension. Its function runs once for each runtime, and again on a reload."""
    if not isinstance(name, str):
        raise TypeError('an extension needs a name, as in @minirig.extension("git")')

    def declare(setup: Callable[["Rig"], object]) -> Extension:
        declared.get([]).append(made := Extension(name, setup, requires))
        return made

    return declare


@dataclass(frozen=True)
class Skill:
    name: str
    description: str
    body: str
    directory: Path | None = None
    """Where its other files are, if it has any."""
    listed: bool = True
    """The model is told of it. Otherwise only the user's command opens it."""

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[\w.-]+", self.name):
            raise ValueError(f"a skill's name is letters, digits and hyphens; got {self.name!r}")

    def block(self) -> str:
        place = f"\n\nThe skill's other files are in {self.directory}." if self.directory else ""
        return f'<skill_content name="{self.name}">\n{self.body}{place}\n</skill_content>'


Skills = str | Path | Skill | Iterable[str | Path | Skill]
SkillSource = Callable[[Context], Skills | Awaitable[Skills]]


@dataclass(frozen=True)
class McpServer:
    url: str
    headers: Mapping[str, str] = field(default_factory=dict)
    auth: Mapping[str, str | Sequence[str]] = field(default_factory=dict)
    """For each field that the headers use as `${field}`, its environment variables."""


class Rig:
    """What one extension registers. Nothing takes effect unless its function returns."""

    def __init__(self, name: str, all_settings: Settings) -> None:
        self.name = name
        self.all_settings = all_settings
        self.settings: Json = dict(all_settings.get(name, default={}))
        self.declared: Json = {}
        self.named: list[tuple[str, str, Any]] = []
        """Kind, name and item, of everything that a later extension can replace."""
        self.withdrawn: list[str] = []
        self.hooks: list[tuple[str, Hook]] = []
        self.skill_sources: list[SkillSource] = []
        self.wrappers: list[Wrapper] = []
        self.request_wrappers: list[Callable[..., Any]] = []
        self.scheduler: Scheduler | None = None
        self.workdir: str | None = None
        self.finishers: list[Finisher] = []
        self.cleanups: list[Callable[[], object]] = []

    def tool(self, function: F, *, name: str | None = None, **traits: Any) -> F:
        """Offer `function(ctx, ...)`. Its docstring is the description, and `traits` are Tool's."""
        self.add_tool(Tool.of(function, name, **traits))
        return function

    def add_tool(self, tool: Tool) -> None:
        """Offer a tool that brings its own schema."""
        self.named.append(("tool", tool.name, tool))

    def withdraw(self, name: str) -> None:
        """Take away a tool that an earlier extension offered."""
        self.withdrawn.append(name)

    def provide(self, name: str, service: object) -> None:
        """Let other extensions find `service` with `ctx.service(name)`."""
        self.named.append(("service", name, service))

    def status(self, name: str) -> Callable[[F], F]:
        """Show `status(ctx)` above the terminal's prompt, kept up to date."""
        return self._register("status", name, lambda status: status)

    def view(self, name: str) -> Callable[[F], F]:
        """Run `view(ctx, event, screen)` at each event in the terminal. True means that it showed it."""
        return self._register("view", name, lambda view: view)

    def prompt(self, name: str) -> Callable[[F], F]:
        """Add `section(ctx)` to the system message, at the start of every turn."""
        return self._register("prompt", name, lambda section: section)

    def command(self, name: str, *, description: str = "") -> Callable[[F], F]:
        """Add `/name`, which runs `command(ctx)`."""
        return self._register("command", name, lambda run: Command(run, description, self.name))

    def on(self, event: str, *, timeout: float | None = None) -> Callable[[F], F]:
        """Run `hook(event)` at each such event. An async hook is cancelled after `timeout` seconds."""
        if event not in EVENTS:
            raise ValueError(f"unknown event {event!r}; there are {', '.join(EVENTS)}")

        def register(hook: F) -> F:
            self.hooks.append((event, with_timeout(hook, timeout) if timeout else hook))
            return hook

        return register

    def skills(self, source: SkillSource) -> SkillSource:
        """Offer what `source(ctx)` returns: a Skill, a directory of skills, or a list of either."""
        self.skill_sources.append(source)
        return source

    def mcp(
        self,
        name: str,
        *,
        url: str,
        headers: Mapping[str, str] | None = None,
        auth: Mapping[str, str | Sequence[str]] | None = None,
    ) -> None:
        """Declare an MCP server."""
        self.named.append(("mcp", name, McpServer(url, headers or {}, auth or {})))

    def setting(self, key: str, default: Any = None, *, trusted: bool = False) -> Any:
        """Declare a key and return its value. With `trusted`, a project can set it only once trusted."""
        self.declared[key] = default
        self.settings[key] = self.all_settings.get(self.name, key, default=default, trusted=trusted)
        return self.settings[key]

    def provider(
        self, prefix: str, *, fields: Sequence[Credential] | None = None, sdk: str | None = None
    ) -> Callable[[Callable[[str, dict[str, str]], Provider]], object]:
        """Let `make(name, values)` serve the models `prefix/name`. `sdk` is a package that it needs."""
        needed = [Credential("api_key", f"{prefix.upper()}_API_KEY")] if fields is None else fields
        return self._register("provider", prefix, lambda make: ProviderSetup(make, needed, sdk))

    def wrap(self, wrapper: Wrapper) -> Wrapper:
        """Run `wrapper(ctx, call, proceed)` around each call. If it raises, the call fails."""
        self.wrappers.append(wrapper)
        return wrapper

    def wrap_request(self, wrapper: F) -> F:
        """Run `wrapper(ctx, send, request, emit)` around each request to the model."""
        self.request_wrappers.append(wrapper)
        return wrapper

    def schedule(self, scheduler: Scheduler) -> Scheduler:
        """Let `scheduler(calls, run)` decide when each call of a reply runs."""
        self.scheduler = scheduler
        return scheduler

    def work_in(self, directory: str) -> None:
        """Let commands and relative paths start there, in place of where the session was started."""
        self.workdir = directory

    def before_stop(self, hook: F) -> F:
        """Run `hook(event)` when the model has finished. A Block sends its reason, and the turn goes on."""
        self.hooks.append(("before_stop", hook))
        return hook

    def after_load(self, finisher: Finisher) -> Finisher:
        """Run `finisher(ctx, rig)` when every extension has loaded, to build on what they registered."""
        self.finishers.append(finisher)
        return finisher

    def cleanup(self, function: F) -> F:
        """Run `function()` when this extension is unloaded, or at once if it fails to load."""
        self.cleanups.append(function)
        return function

    def _register(self, kind: str, name: str, make: Callable[[Any], object]) -> Callable[[F], F]:
        if not isinstance(name, str):
            raise TypeError(f'rig.{kind} needs a name, as in @rig.{kind}("name")')

        def register(function: F) -> F:
            self.named.append((kind, name, make(function)))
            return function

        return register
