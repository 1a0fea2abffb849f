"""The places where a turn runs an extension's code."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from minirig.core.events import BeforeToolCall
from minirig.core.hooks import Hooks
from minirig.core.limits import Limits
from minirig.core.messages import ToolCall, ToolResult
from minirig.core.tools import Tool

Proceed = Callable[[], Awaitable[ToolResult]]
RunCall = Callable[[ToolCall], Awaitable[None]]
Scheduler = Callable[[Sequence[ToolCall], RunCall], Awaitable[None]]
ToolWrapper = Callable[[Any, BeforeToolCall, Proceed], Awaitable[ToolResult]]
BASE_PROMPT = (
    "You are minirig, a coding agent working in the user's project. "
    "Do what is asked, check your work, and say briefly what you did."
)


async def one_at_a_time(calls: Sequence[ToolCall], run: RunCall) -> None:
    for call in calls:
        await run(call)


@dataclass(kw_only=True)
class Seams:
    """Tools, sections and wrappers take the session's `context` first. The core only hands it on."""

    hooks: Hooks
    limits: Limits = field(default_factory=Limits)
    base_prompt: str = BASE_PROMPT
    tools: dict[str, Tool] = field(default_factory=dict)
    sections: dict[str, Callable[[Any], object]] = field(default_factory=dict)
    """Of the system message."""
    wrappers: list[ToolWrapper] = field(default_factory=list)
    """Around each call, outermost first."""
    scheduler: Scheduler = one_at_a_time
