"""What a wire's table of rules is made of, and the rules that several wires have."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from rigcheck.provider.images import decode
from rigcheck.provider.neutral import Item, Json, Request, as_object

Check = Callable[[Request], Iterable[str]]
PAIRING = "pairing"
_PLAIN_NAME = re.compile(r"[A-Za-z0-9_-]+")


@dataclass(frozen=True)
class Rule:
    name: str
    text: str
    source: str
    """In Markdown, as is the text."""
    faults: Check
    """Describes each breach."""


def quoted(thread: str, by: str = "") -> str:
    """A source for what no reference states: a GitHub thread that quotes the provider's refusal."""
    return f"[{f'Refused by {by}' if by else 'Quoted refusal'}](https://github.com/{thread})"


def brief(value: Any) -> str:
    text = repr(value)
    return text if len(text) <= 80 else f"{text[:80]}..."


def parts(content: Any) -> list[Json]:
    """The parts of a message's content, which may also be one string."""
    return content if isinstance(content, list) else []


def calls(request: Request) -> Iterator[Item]:
    return (item for item in request.items if item.kind == "call")


def _unplain(subject: str, names: Iterable[Any], longest: int) -> Iterator[str]:
    for name in names:
        if not (isinstance(name, str) and _PLAIN_NAME.fullmatch(name) and len(name) <= longest):
            yield f"{subject} {brief(name)}, not 1 to {longest} letters, digits, `_` or `-`"


def tool_names(longest: int, source: str) -> Rule:
    text = f"A tool's name is 1 to {longest} ASCII letters, digits, `_` or `-`."
    return Rule("tool-name", text, source, lambda request: _unplain("a tool named", request.tools, longest))


def call_names(longest: int, source: str) -> Rule:
    def faults(request: Request) -> Iterator[str]:
        return _unplain("a call in the history to", (call.name for call in calls(request)), longest)

    text = f"The name in a replayed call is 1 to {longest} ASCII letters, digits, `_` or `-`."
    return Rule("call-name", text, source, faults)


def call_ids(longest: int, source: str) -> Rule:
    def faults(request: Request) -> Iterator[str]:
        for call in calls(request):
            if not 1 <= len(call.id) <= longest:
                yield f"a call to {call.name} whose id has {len(call.id)} characters, not 1 to {longest}"

    return Rule("call-id", f"A call's id has 1 to {longest} characters.", source, faults)


def unique_tools(names: Callable[[Request], Iterable[str]], source: str) -> Rule:
    def faults(request: Request) -> Iterator[str]:
        counts = Counter(names(request))
        return (f"{count} tools named {brief(name)}" for name, count in counts.items() if count > 1)

    return Rule("unique-tools", "No two tools have one name.", source, faults)


def ranges(bounds: dict[str, tuple[float, float]], source: str) -> Rule:
    """The upper bound may be infinite."""
    spans = {
        key: f"{low} or more" if high == float("inf") else f"{low} to {high}"
        for key, (low, high) in bounds.items()
    }

    def faults(request: Request) -> Iterator[str]:
        for key, (low, high) in bounds.items():
            value = request.body.get(key)
            if value is not None and not (type(value) in (int, float) and low <= value <= high):
                yield f"`{key}` of {brief(value)}, not {spans[key]}"

    text = "Where given: " + "; ".join(f"`{key}` is {span}" for key, span in spans.items()) + "."
    return Rule("ranges", text, source, faults)


def whole_characters(source: str) -> Rule:
    def faults(request: Request) -> Iterator[str]:
        texts: list[tuple[str, str]] = [(item.kind, item.text) for item in request.items]
        for tool in request.tools.values():
            texts.append(("tool", tool.description + json.dumps(tool.schema, ensure_ascii=False)))
        for kind, text in texts:
            try:
                text.encode()
            except UnicodeEncodeError as error:
                yield f"a {kind} with invalid UTF-8 or half a surrogate pair, at character {error.start}"

    return Rule("unicode", "Text is valid UTF-8, with no half of a surrogate pair.", source, faults)


def object_arguments(source: str) -> Rule:
    def faults(request: Request) -> Iterator[str]:
        for call in calls(request):
            if as_object(call.text) is None:
                yield f"a call to {call.name} whose arguments are not a JSON object: {call.text[:80]!r}"

    return Rule("arguments", "A replayed call's arguments are a JSON object.", source, faults)


def images_decode(source: str) -> Rule:
    def faults(request: Request) -> Iterator[str]:
        return ("an image that does not decode" for image in request.images if not decode(image))

    return Rule("image-bytes", "An inline image decodes as PNG, JPEG, GIF or WebP.", source, faults)


def pairing(text: str, source: str) -> Rule:
    return Rule(PAIRING, text, source, unpaired)


def unpaired(request: Request) -> Iterator[str]:
    """Each call has exactly one result, which comes straight after it."""
    waiting: dict[str, Item] = {}
    called: set[str] = set()
    for item in request.items:
        if item.kind == "result":
            if not waiting.pop(item.id, None):
                yield (
                    f"a second result for {item.id}"
                    if item.id in called
                    else f"a result without its call, {item.id or 'and with no id'}"
                )
            continue
        # News of a running call may stand among the results.
        if item.kind == "thought" or (item.kind == "user" and item.id):
            continue
        if stranded := [call for call in waiting.values() if call.message != item.message]:
            yield f"no result straight after the call {stranded[0].id} to {stranded[0].name}"
        if item.kind == "call":
            if item.id in called:
                yield f"the call {item.id} twice" if item.id else "two calls with no id"
            called.add(item.id)
            waiting[item.id] = item
    yield from (f"no result for the call {call.id} to {call.name}" for call in waiting.values())
