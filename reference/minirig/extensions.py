"""Extensions, and the seams that they register things on."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from minirig.events import BeforeToolCall, Notify
from minirig.messages import ToolCall, ToolResult
from minirig.tools import Context, Tool
from minirig.version import __version__

Proceed = Callable[[], Awaitable[ToolResult]]
Wrapper = Callable[[Context, BeforeToolCall, Proceed], Awaitable[ToolResult]]
RunCall = Callable[[ToolCall], Awaitable[None]]
Scheduler = Callable[[Sequence[ToolCall], RunCall], Awaitable[None]]
Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Extension:
    name: str
    setup: Callable[["Rig"], None]
    requires: str | None = None


def extension(name: str, *, requires: str | None = None) -> Callable[[Callable[["Rig"], None]], Extension]:
    """Declare an extension. Its function runs once for each runtime."""
    return lambda setup: Extension(name, setup, requires)


@dataclass
class Rig:
    """What one extension registers. Nothing takes effect unless its function returns."""

    tools: dict[str, Tool] = field(default_factory=dict)
    wrappers: list[Wrapper] = field(default_factory=list)
    scheduler: Scheduler | None = None

    def tool(self, function: Function, *, name: str | None = None) -> Function:
        """Offer `function(ctx, ...)` to the model. Its docstring is the description."""
        tool = Tool(function, name)
        self.tools[tool.name] = tool
        return function

    def wrap(self, wrapper: Wrapper) -> Wrapper:
        """Run `wrapper(ctx, call, proceed)` around each call. If it raises, the call fails."""
        self.wrappers.append(wrapper)
        return wrapper

    def schedule(self, scheduler: Scheduler) -> Scheduler:
        """Let `scheduler(calls, run)` decide when each call of a reply runs."""
        self.scheduler = scheduler
        return scheduler


async def one_at_a_time(calls: Sequence[ToolCall], run: RunCall) -> None:
    for call in calls:
        await run(call)


class Registry:
    """Everything that a runtime's extensions registered, in load order."""

    def __init__(self, extensions: Iterable[Extension], notify: Callable[[Notify], None]) -> None:
        self.tools: dict[str, Tool] = {}
        self.wrappers: list[Wrapper] = []
        self.scheduler: Scheduler = one_at_a_time
        self._notify = notify
        self._owners: dict[str, str] = {}
        for each in extensions:
            try:
                rig = _set_up(each)
            except Exception as error:
                notify(Notify(f"Extension {each.name} failed to load: {error}", "error"))
            else:
                self._adopt(each.name, rig)

    def _adopt(self, owner: str, rig: Rig) -> None:
        for name, tool in rig.tools.items():
            if name in self._owners:
                self._notify(Notify(f"Extension {owner} replaces tool {name} from {self._owners[name]}"))
            self.tools[name] = tool
            self._owners[name] = owner
        self.wrappers += rig.wrappers
        self.scheduler = rig.scheduler or self.scheduler

    def allow_only(self, names: Sequence[str]) -> None:
        for name in names:
            if name not in self.tools:
                self._notify(Notify(f"Unknown tool in allowlist: {name}", "warning"))
        self.tools = {name: tool for name, tool in self.tools.items() if name in names}


def _set_up(each: Extension) -> Rig:
    if each.requires:
        from packaging.specifiers import SpecifierSet

        if __version__ not in SpecifierSet(each.requires):
            raise ValueError(f"extension {each.name} requires minirig {each.requires}, found {__version__}")
    rig = Rig()
    each.setup(rig)
    return rig
