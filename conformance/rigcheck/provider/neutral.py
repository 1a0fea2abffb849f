"""Requests and replies in no wire's format."""

import json
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from typing import Any, Literal

from rigcheck.spec.replies import Delivery, Thought

Json = dict[str, Any]


def new_id(prefix: str) -> str:
    return f"{prefix}_{uuid.uuid4().hex[:16]}"


# Not frozen, which would treble the cost of making one. Each request brings the whole history.
@dataclass(unsafe_hash=True)
class Item:
    kind: Literal["system", "user", "assistant", "call", "result", "thought"]
    text: str
    """For a call, its arguments."""
    id: str = ""
    name: str = ""
    flagged: bool = False
    """The wire marks this result as an error."""
    message: int = 0
    """Which message holds it, on wires where results must come straight after their calls."""
    signature: str = ""
    encrypted: str = ""
    """These two are a thought's."""


@dataclass(frozen=True)
class ToolOffer:
    description: str
    schema: Json
    free_text: bool = False
    """It takes text, and not JSON."""


@dataclass(frozen=True)
class Request:
    body: Json
    items: list[Item]
    tools: dict[str, ToolOffer]
    images: list[str]
    """Each inline image, in base64."""
    wire: str = ""
    """Its name in `rigcheck.spec.wires`."""
    path: str = ""
    in_path: Json = field(default_factory=dict)
    """`model` and `stream`, on a wire that has them in the path."""
    as_sent: "Request | None" = None
    """Where calls and results were read out of its text, the request before that."""

    @property
    def model(self) -> str:
        return str((self.in_path or self.body).get("model", ""))

    @property
    def stream(self) -> bool:
        return bool((self.in_path or self.body).get("stream"))

    @property
    def wants_one_call(self) -> bool:
        """It tells the provider to put at most one call in a reply."""
        choice = self.body.get("tool_choice")
        on_messages = isinstance(choice, dict) and choice.get("disable_parallel_tool_use") is True
        return on_messages or self.body.get("parallel_tool_calls") is False

    @cached_property
    def size(self) -> int:
        """In bytes, however the agent spaced and escaped it."""
        return len(json.dumps(self.body, ensure_ascii=False).encode(errors="replace"))

    def text(self, *kinds: str) -> str:
        return "\n".join(item.text for item in self.items if item.kind in kinds)

    def takes_free_text(self, tool: str) -> bool:
        return tool in self.tools and self.tools[tool].free_text

    def results(self) -> dict[str, Item]:
        return {item.id: item for item in self.items if item.kind == "result"}

    def latest_user_text(self) -> str:
        spoke = [index for index, item in enumerate(self.items) if item.kind in ("assistant", "call")]
        return "\n".join(item.text for item in self.items[max(spoke, default=0) :] if item.kind == "user")


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: str
    id: str = field(default_factory=lambda: new_id("call"))
    thoughts: tuple[Thought, ...] = ()
    """They come just before it."""


@dataclass(frozen=True)
class Reply:
    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    id: str = field(default_factory=lambda: new_id("reply"))
    thoughts: tuple[Thought, ...] = ()
    """They open it."""

    def parts(self) -> list[Thought | str | ToolCall]:
        """In the order in which the model made them."""
        calls: list[Thought | ToolCall] = []
        for call in self.calls:
            calls += [*call.thoughts, call]
        return [*self.thoughts, *filter(None, [self.text]), *calls]

    def items(self) -> list[Item]:
        said = [Item("assistant", self.text)] if self.text else []
        return said + [Item("call", call.arguments, call.id, call.name) for call in self.calls]


@dataclass(frozen=True)
class Frame:
    """One server-sent event. A delivery's `start`, `middle` and `end` are placed by phase."""

    phase: Literal["open", "delta", "close", "end"]
    data: Json | str
    event: str = ""


def thought(text: Any = "", signature: Any = "", encrypted: Any = "", message: int = 0) -> Item:
    text, signature, encrypted = (_string(each or "") for each in (text, signature, encrypted))
    return Item("thought", text, message=message, signature=signature, encrypted=encrypted)


def remember_nothing(request: Request, reply: Reply) -> dict[str, list[Item]]:
    """For a wire on which each request brings its whole history."""
    return {}


def fragments(text: str, delivery: Delivery) -> list[str]:
    size = delivery.fragment or max(1, (len(text) + 1) // 2)
    return [text[start : start + size] for start in range(0, len(text), size)]


def weave(strands: Iterable[list[Frame]], delivery: Delivery) -> Iterator[Frame]:
    """The frames of several calls, one call after another or in turns."""
    rounds = zip_longest(*strands) if delivery.interleave else strands
    return (frame for frames in rounds for frame in frames if frame)


def content_text(content: Any, images: list[str]) -> str:
    """The text of a string or a list of parts, in any wire's spelling. Images go to `images`."""
    if isinstance(content, str):
        return content
    if not isinstance(content, list):
        return _string(content or "")
    for part in content:
        url = part.get("image_url")
        url = url.get("url") if isinstance(url, dict) else url
        if isinstance(url, str) and url.startswith("data:"):
            images.append(url.partition(",")[2])
        elif part.get("type") == "image" and "data" in part["source"]:
            images.append(_string(part["source"]["data"]))
    return "\n".join(_string(part[key]) for part in content if (key := _text_key(part)) in part)


def id_in(holder: Json, key: str) -> str:
    """A missing id is for the rules to name, which says more than an unreadable request."""
    return "" if holder.get(key) is None else str(holder[key])


def _text_key(part: Json) -> str:
    return "refusal" if part.get("type") == "refusal" else "text"


def _string(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(f"expected a string, got {type(value).__name__}")
    return value


def as_object(arguments: str) -> Json | None:
    """None unless a call's arguments are a JSON object. No text at all is an empty one."""
    try:
        parsed = json.loads(arguments or "{}")
    except ValueError:
        return None
    return parsed if isinstance(parsed, dict) else None


def offer(tool: Json, schema_key: str) -> tuple[str, ToolOffer]:
    """A tool without a name is one of the provider's own, and goes by its type."""
    description = _string(tool.get("description") or "")
    schema = dict(tool.get(schema_key) or {})
    # Anthropic's `custom` tools have a schema.
    free_text = tool.get("type") == "custom" and not schema
    return _string(tool.get("name") or tool["type"]), ToolOffer(description, schema, free_text)
