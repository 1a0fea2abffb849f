"""The seam between the turn loop and a model."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from minirig.events import Event, TextDelta, ToolCallDelta
from minirig.messages import AssistantMessage, Finish, Message, ToolCall, Usage
from minirig.tools import Tool

Emit = Callable[[Event], None]


@dataclass(frozen=True)
class Request:
    system: str
    messages: Sequence[Message]
    tools: Sequence[Tool]


class Provider(Protocol):
    async def complete(self, request: Request, emit: Emit) -> AssistantMessage:
        """Return a whole reply or raise ProviderError. No call runs before this returns."""

    async def close(self) -> None: ...


@dataclass
class Draft:
    """A reply that is still arriving. It is whole once `finish` is set."""

    emit: Emit
    finish: Finish | None = None
    usage: Usage = field(default_factory=Usage)
    _text: list[str] = field(default_factory=list)
    _calls: dict[Hashable, tuple[str, str, list[str]]] = field(default_factory=dict)

    def add_text(self, text: str | None) -> None:
        if text:
            self._text.append(text)
            self.emit(TextDelta(text))

    def open_call(self, index: Hashable, call_id: str, name: str) -> None:
        self._calls.setdefault(index, (call_id, name, []))

    def add_arguments(self, index: Hashable, fragment: str | None) -> None:
        if fragment:
            call_id, name, fragments = self._calls[index]
            fragments.append(fragment)
            self.emit(ToolCallDelta(call_id, name, fragment))

    def close_call(self, index: Hashable, call_id: str, name: str, arguments: str) -> None:
        self._calls[index] = (call_id, name, [arguments])

    def message(self, finish: Finish) -> AssistantMessage:
        calls = (ToolCall(call_id, name, "".join(parts)) for call_id, name, parts in self._calls.values())
        return AssistantMessage("".join(self._text), tuple(calls), finish, self.usage)
