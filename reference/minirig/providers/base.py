"""The seam between the turn loop and a model."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from minirig.credentials import Credential
from minirig.events import Event, TextDelta, ToolCallDelta
from minirig.messages import AssistantMessage, Finish, Message, ToolCall, Usage
from minirig.tools import Tool

Emit = Callable[[Event], Awaitable[None]]


@dataclass(frozen=True)
class Request:
    system: str
    messages: Sequence[Message]
    tools: Sequence[Tool]
    reasoning: str | None = None
    web_search: dict[str, Any] | None = None
    """The options of the provider's own search tool, or None when it is off."""


class Provider(Protocol):
    async def complete(self, request: Request, emit: Emit) -> AssistantMessage:
        """Return a whole reply or raise ProviderError. No call runs before this returns."""

    async def close(self) -> None: ...


@dataclass(frozen=True)
class ProviderSetup:
    make: Callable[[str, dict[str, str]], Provider]
    """Takes the model's name and the value of each field."""
    fields: Sequence[Credential]
    sdk: str | None = None


@dataclass
class Draft:
    """A reply that is still arriving. It is whole once `finish` is set."""

    events: list[Event] = field(default_factory=list)
    """Deltas that have not been passed on yet."""
    finish: Finish | None = None
    usage: Usage = field(default_factory=Usage)
    _text: list[str] = field(default_factory=list)
    _calls: dict[Hashable, tuple[str, str, list[str]]] = field(default_factory=dict)

    def add_text(self, text: str | None) -> None:
        if text:
            self._text.append(text)
            self.events.append(TextDelta(text))

    def open_call(self, index: Hashable, call_id: str, name: str) -> None:
        self._calls.setdefault(index, (call_id, name, []))

    def has_call(self, index: Hashable) -> bool:
        return index in self._calls

    def add_arguments(self, index: Hashable, fragment: str | None) -> None:
        if fragment:
            call_id, name, fragments = self._calls[index]
            fragments.append(fragment)
            self.events.append(ToolCallDelta(call_id, name, fragment))

    def close_call(self, index: Hashable, call_id: str, name: str, arguments: str) -> None:
        self._calls[index] = (call_id, name, [arguments])

    def message(self, finish: Finish) -> AssistantMessage:
        calls = (ToolCall(call_id, name, "".join(parts)) for call_id, name, parts in self._calls.values())
        return AssistantMessage("".join(self._text), tuple(calls), finish, self.usage)
