"""The conversation, in no wire's format."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from pydantic_core import from_json

Finish = Literal["completed", "length", "content_filter", "context_window"]


@dataclass(frozen=True)
class Usage:
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None
    """Known only when the provider states it."""

    def __add__(self, other: "Usage") -> "Usage":
        costs = [each.cost for each in (self, other) if each.cost is not None]
        tokens = (self.input_tokens + other.input_tokens, self.output_tokens + other.output_tokens)
        return Usage(*tokens, sum(costs) if costs else None)


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: str

    def parse(self) -> dict[str, Any]:
        """The arguments as an object, or ValueError. Text that was cut short is never completed."""
        args = from_json(self.arguments.encode() or b"{}", allow_inf_nan=False)
        if not isinstance(args, dict):
            raise ValueError("expected an object")
        return args

    def sendable(self) -> "ToolCall":
        """Providers refuse a history with broken arguments, so those go back as an empty object."""
        if self.has_arguments:
            return self
        return ToolCall(self.id, self.name, "{}")

    @cached_property  # every later request asks again
    def has_arguments(self) -> bool:
        try:
            return bool(self.parse())
        except ValueError:
            return False


@dataclass(frozen=True)
class SystemMessage:
    """Only hooks see it as a message. It is made afresh each turn, and is no part of the history."""

    text: str


@dataclass(frozen=True)
class UserMessage:
    text: str


@dataclass(frozen=True)
class Original:
    """A reply in its wire's own format, with the text and the number of calls that it came with."""

    parts: Sequence[dict[str, Any]]
    text: str
    calls: int
    source: str = ""
    """The wire and the model that it came from. No other can read it."""


@dataclass(frozen=True)
class AssistantMessage:
    text: str
    calls: tuple[ToolCall, ...] = ()
    finish: Finish = "completed"
    usage: Usage = Usage()
    original: Original | None = field(default=None, compare=False, repr=False)
    """A model that reasons needs it back."""


@dataclass(frozen=True)
class ToolResult:
    content: str
    error_type: str | None = None
    images: tuple[str, ...] = field(default=(), repr=False)
    """Each as a `data:` URL in base64."""


INTERRUPTED = ToolResult("Tool call interrupted; it may have run in part, or not at all.", "interrupted")


@dataclass(frozen=True)
class ToolMessage:
    call_id: str
    result: ToolResult


Message = UserMessage | AssistantMessage | ToolMessage
