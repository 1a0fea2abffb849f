"""The seam between the turn loop and a model."""

import re
import uuid
from collections.abc import Awaitable, Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from minirig.config.credentials import Credential
from minirig.core.errors import ProviderError
from minirig.core.events import Emit, Event, TextDelta, ToolCallDelta
from minirig.core.messages import AssistantMessage, Finish, Message, Original, ToolCall, Usage
from minirig.core.tools import Tool

Part = dict[str, Any]
_LASTING = re.compile("invalid|auth|permission|billing|quota|not_found|policy|image|mismatch|context_length")


@dataclass(frozen=True)
class Request:
    system: str
    messages: Sequence[Message]
    tools: Sequence[Tool]
    reasoning: str | None = None
    web_search: dict[str, Any] | None = None
    """The options of the provider's own search tool, or None when it is off."""
    edit_body: Callable[[Part], Part] = dict
    """A built-in provider passes its JSON through this, and sends what comes back."""
    aside: bool = False
    """It is from `ctx.complete`, and no part of the conversation."""


Send = Callable[[Request, Emit], Awaitable[AssistantMessage]]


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


def failure(error: Any) -> ProviderError:
    """For an error event. It is worth another try unless its code blames the request."""
    error = error if isinstance(error, dict) else {"message": error}
    kind = error["code"] if isinstance(error.get("code"), str) else str(error.get("type"))
    message = f"The provider failed in mid-reply: {error.get('message') or 'it gave no reason'}"
    return ProviderError(message, transient=not _LASTING.search(kind))


@dataclass(frozen=True)
class Paused(AssistantMessage):
    """The start of a reply. The model goes on when it is sent this back."""


def joined(pauses: Sequence[Paused], last: AssistantMessage) -> AssistantMessage:
    """One reply, as if it had never been paused."""
    pieces = (*pauses, last)
    text, usage = "".join(each.text for each in pieces), sum((each.usage for each in pauses), last.usage)
    parts = [part for each in pieces if each.original for part in each.original.parts]
    # A reply that was cut short may end in half a thought, or in a search without its result.
    is_whole = any(parts) and (last.calls or last.finish == "completed")
    original = Original(parts, text, len(last.calls)) if is_whole else None
    return AssistantMessage(text, last.calls, last.finish, usage, original)


def with_parts(messages: Sequence[Message]) -> Iterator[tuple[Message, Sequence[Part]]]:
    """A model that reasons needs its replies back as they came, unless a hook has rewritten them."""
    for message in messages:
        match message:
            case AssistantMessage(text, calls, original=Original() as original):
                yield message, original.parts if (text, len(calls)) == (original.text, original.calls) else ()
            case _:
                yield message, ()


@dataclass
class Draft:
    """A reply that is still arriving. It is whole once `finish` is set."""

    events: list[Event] = field(default_factory=list)
    """Deltas that have not been passed on yet."""
    finish: Finish | None = None
    usage: Usage = field(default_factory=Usage)
    parts: dict[Hashable, Part] = field(default_factory=dict)
    """The reply in the wire's own format."""
    text: list[str] = field(default_factory=list)
    _calls: dict[Any, tuple[str, str, list[str]]] = field(default_factory=dict)
    paused: bool = False

    def add_text(self, text: str | None) -> None:
        if text:
            self.text.append(text)
            self.events.append(TextDelta(text))

    def place_of(self, index: int | None, call_id: str = "", name: str = "") -> Any:
        """Which call a delta is for. Servers leave out the index or the id, repeat them, or change the id."""
        places = [place for place in self._calls if index in (None, place[0])]
        if same := [place for place in places if call_id and self._calls[place][0] == call_id]:
            return same[-1]
        _, known_name, fragments = self._calls[places[-1]] if places else ("", "", [])
        begins = name and known_name and (call_id or ToolCall("", name, "".join(fragments)).has_arguments)
        return places[-1] if places and not begins else (index, len(self._calls))

    def open_call(self, index: Hashable, call_id: str, name: str) -> None:
        known_id, known_name, fragments = self._calls.get(index, ("", "", []))
        self._calls[index] = (known_id or call_id, known_name or name, fragments)

    def has_call(self, index: Hashable) -> bool:
        return index in self._calls

    def add_arguments(self, index: Hashable, fragment: str | None) -> None:
        if fragment:
            call_id, name, fragments = self._calls[index]
            fragments.append(fragment)
            self.events.append(ToolCallDelta(call_id, name, fragment))

    def close_call(self, index: Hashable, call_id: str, name: str, arguments: str) -> None:
        _, _, fragments = self._calls.get(index, ("", "", []))
        self._calls[index] = (call_id, name, [arguments] if arguments else fragments)

    def seal(self) -> None:
        """At `[DONE]`. Gateways also send that after a reply that broke off, so it is not enough alone."""
        if not self.finish and (self._calls or self.usage.output_tokens):
            self.finish = "completed"

    def message(self, finish: Finish) -> AssistantMessage:
        text = "".join(self.text)
        calls = [
            ToolCall(call_id or f"call_{uuid.uuid4().hex}", name, "".join(fragments))
            for call_id, name, fragments in self._calls.values()
        ]
        original = Original(list(self.parts.values()), text, len(calls))
        if self.paused and not calls:  # with calls, it goes on when their results come
            return Paused(text, (), "length", self.usage, original)
        return AssistantMessage(text, tuple(calls), finish, self.usage, original)


class Wire(Protocol):
    def encode(self, model: str, request: Request) -> Part: ...
    def decode(self, event: Part, draft: Draft) -> None: ...
