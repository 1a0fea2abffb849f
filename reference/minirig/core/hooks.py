"""The nine events that extensions can hook, and what a hook may do to each."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from minirig.core.calling import EXTENSION_ERRORS, described, invoke
from minirig.core.events import AfterToolCall, BeforeToolCall, Event, Notify
from minirig.core.messages import Message, SystemMessage

E = TypeVar("E", bound=Event)
Hook = Callable[[Any], Any]


@dataclass(frozen=True)
class Block:
    """Return it from a `before_` hook to stop what was about to happen."""

    reason: str = ""


def _is_history(value: object) -> bool:
    items = value if isinstance(value, list | tuple) else ()
    return bool(items) and all(isinstance(item, SystemMessage | Message) for item in items)


# For each event that can be changed: the field that a hook replaces, and what counts as a replacement.
CHANGEABLE: dict[str, tuple[str, Callable[[object], bool]]] = {
    "before_prompt": ("text", lambda value: isinstance(value, str)),
    "before_request": ("messages", _is_history),
    "before_tool_call": ("args", lambda value: isinstance(value, dict)),
}
OBSERVED = ("session_start", "session_end", "after_tool_call", "after_response", "turn_end", "stream")
EVENTS = (*CHANGEABLE, *OBSERVED)


def with_timeout(hook: Hook, seconds: float) -> Hook:
    async def limited(event: Event) -> Any:
        try:
            return await asyncio.wait_for(invoke(hook, event), seconds)
        except TimeoutError:
            raise TimeoutError(f"it took more than {seconds:g}s") from None

    return limited


class Hooks:
    def __init__(self, notify: Callable[[Notify], None]) -> None:
        self._notify = notify
        self._hooks: dict[str, list[Hook]] = defaultdict(list)

    def add(self, name: str, hook: Hook) -> None:
        self._hooks[name].append(hook)

    async def observe(self, event: Event, name: str = "") -> None:
        for hook in self._hooks[name or event.type]:
            await self._call(name or event.type, hook, event)

    async def change(self, event: E) -> E | Block:
        field, fits = CHANGEABLE.get(event.type, ("", lambda _: False))
        for hook in self._hooks[event.type]:
            returned = await self._call(event.type, hook, event)
            if returned is Block or isinstance(returned, Block):
                return Block(str(returned.reason or f"blocked by a {event.type} hook"))
            if fits(returned):
                event = replace(event, **{field: returned})
        return event

    async def _call(self, name: str, hook: Hook, event: Event) -> Any:
        # Arguments are mutable, and only what a hook returns may count.
        own = deepcopy(event) if isinstance(event, BeforeToolCall | AfterToolCall) else event
        try:
            return await invoke(hook, own)
        except EXTENSION_ERRORS as error:
            self._notify(Notify(f"{name} hook failed: {described(error, hook)}", "error"))
            return None
