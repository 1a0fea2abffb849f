"""A script's replies. Their bytes come from the suite's own provider."""

import json
import re
from collections.abc import Sequence
from dataclasses import fields, replace
from http import HTTPStatus

from rigcheck.provider.delivery import Response, build
from rigcheck.provider.neutral import Reply, Request
from rigcheck.provider.wire import MODULES
from rigcheck.repro.bundle import WhyNot
from rigcheck.repro.draft import Draft, require_known
from rigcheck.repro.source import Code, block, comment
from rigcheck.spec.replies import Delivery, Usage

READERS = {
    "openai-chat": "read_chat",
    "openai-responses": "read_responses",
    "anthropic": "read_messages",
    "gemini": "read_gemini",
}
"""For each wire, the function in `kit/wires.py` that reads its requests."""
CAPTURED = "captured7f3a"

_DELIVERY_KEYS = {
    "status",
    "message",
    "code",
    "body",
    "headers",
    "retry_at",
    "hold",
    "drop",
    "drop_as",
    "finish",
}
_DELIVERY_KEYS |= {"usage", "fragment", "interleave", "split_bytes", "framing", "rewrite", "packed"}
_RESPONSE_FIELDS = {"status", "parts", "content_type", "hold_at", "cut", "split_bytes", "headers"}
_ID = "0123456789ab"
_TOKENS = 7_000_001
_IN_ONE_PIECE = 1 << 30
# One character each, so that no fragment's end can fall inside one.
_FIRST_STAND_IN = 0x10FF00


def call_id(place: int) -> str:
    return f"call_{_ID}{place:04}"


class Replies:
    def __init__(self, draft: Draft, *, metered: bool) -> None:
        self._draft, self._metered = draft, metered
        self._names: dict[str, str] = {}
        self._places: dict[str, str] = {}
        mains = [each for each in draft.requests if each.tools.keys() & draft.main.tools.keys()] or [
            draft.main
        ]
        self._streamed = next((each for each in mains if each.stream), None)
        self._whole = next((each for each in mains if not each.stream), None)

    def define(self, reply: Reply, delivery: Delivery | None, name: str | None = None) -> Code:
        """The name of a response. Replies that differ only in their words share one."""
        how = delivery.model_dump(exclude_defaults=True) if delivery else {}
        delivery = delivery if delivery and how else Delivery(fragment=_IN_ONE_PIECE)
        require_known(delivery, _DELIVERY_KEYS)
        texts = (reply.text, *(call.arguments for call in reply.calls))
        if how and not delivery.replaced and any(CAPTURED in text for text in texts):
            raise WhyNot("it sends a captured value in fragments")
        if self._metered and not delivery.given("usage"):
            delivery = delivery.model_copy(update={"usage": Usage(input=_TOKENS)})
        requests = [self._streamed, self._whole]
        if name == "SAYS":  # a side request may ask for either
            requests = [_streaming(self._draft.main, wanted) for wanted in (True, False)]
        first, *other = dict.fromkeys(self._response(each, reply, delivery) for each in requests if each)
        source = f"{first[:-1]}, if_not_streamed={other[0]})" if other else first
        if source not in self._names:
            self._names[source] = name = name or f"REPLY_{len(self._names) + 1}"
            about = ", ".join(f"{key} {value}" for key, value in how.items())
            self._draft.given[name] = f"# {comment(about)[:200]}\n" * bool(about) + f"{name} = {source}"
        return Code(self._names[source])

    def define_refusal(self, name: str, message: str, code: str | None = None) -> None:
        body = json.dumps(MODULES[self._draft.main.wire].error(400, message, code))
        self._draft.given[name] = f"{name} = Response({body!r}, {_head(Response(400, []))!r})"

    def _response(self, request: Request, reply: Reply, delivery: Delivery) -> str:
        text = self._with_stand_ins(reply.text)
        calls = tuple(replace(call, arguments=self._with_stand_ins(call.arguments)) for call in reply.calls)
        reply = replace(reply, text=text, calls=calls, id=f"reply_{_ID}")
        response = build(MODULES[request.wire], request, reply, delivery)
        for unknown in (each for each in fields(response) if each.name not in _RESPONSE_FIELDS):
            if getattr(response, unknown.name):
                raise WhyNot(f"its reply uses `{unknown.name}`, which a script cannot do")
        at = len(response.parts) if response.hold_at is None else response.hold_at
        body, rest = (
            self._template(b"".join(each), reply) for each in (response.parts[:at], response.parts[at:])
        )
        if delivery.retry_at:
            del response.headers["retry-after"]
        options = {
            "broken": delivery.broken,
            "held": response.hold_at is not None and Code(block(rest)),
            "cut": response.cut,
            "split": response.split_bytes,
            "retry_at": delivery.retry_at,
        }
        chosen = {name: value for name, value in options.items() if value}
        self._draft.features |= chosen.keys()
        head = _head(response)
        words = [block(body), *[repr(head)] * (head != "200 OK\r\ncontent-type: text/event-stream")]
        words += (f"{name}={self._draft.source.of(value)}" for name, value in chosen.items())
        return f"Response({', '.join(words)})"

    def _with_stand_ins(self, text: str) -> str:
        expressions = self._draft.source.expressions
        for known in sorted(expressions, key=len, reverse=True):
            if known in text and not known.startswith(CAPTURED):
                character = self._places.setdefault(
                    expressions[known], chr(_FIRST_STAND_IN + len(self._places))
                )
                text = text.replace(known, character)
        return text

    def _template(self, data: bytes, reply: Reply) -> str:
        """What the scenario supplies becomes a blank, wherever it stands whole."""
        text = data.decode()
        if re.search(r"@@\w+@@", text):
            raise WhyNot("its reply holds a text between two @@, which marks a blank in a script")
        blanks = {_quoted(reply.text): '"@@TEXT@@"'} if reply.text.strip() else {}
        for place, call in reversed(list(enumerate(reply.calls))):
            blanks[f'"name": {_quoted(call.name)}'] = f'"name": "@@NAME{place}@@"'
            if len(call.arguments) > 1:
                blanks[_quoted(call.arguments)] = f'"@@ARGUMENTS{place}@@"'
                for key in ("input", "args"):  # on some wires they are an object
                    blanks[f'"{key}": {call.arguments}'] = f'"{key}": @@RAW_ARGUMENTS{place}@@'
        blanks.pop('"input": {}', None)  # which also opens any call in a stream
        if blanks:
            text = re.sub("|".join(map(re.escape, blanks)), lambda found: blanks[found[0]], text)
        for name, character in self._places.items():
            if character in text:
                text = text.replace(character, f"@@{name}@@")
                self._draft.features.add("places")
        used = {name: Code(name) for name in self._places}
        self._draft.define("PLACES", used)
        text = text.replace(str(_TOKENS), "@@TOKENS@@").replace(str(_TOKENS + Usage().output), "@@TOTAL@@")
        return re.sub(r'("created(?:_at)?": )\d+', r"\g<1>1700000000", text.replace(_ID, "@@ID@@"))


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).encode(errors="backslashreplace").decode()


def _streaming(request: Request, wanted: bool) -> Request:
    holder = "in_path" if request.in_path else "body"
    return replace(request, **{holder: {**getattr(request, holder), "stream": wanted}})  # type: ignore[arg-type]


def _head(response: Response) -> str:
    headers = {"content-type": response.content_type, **response.headers}
    phrase = next((each.phrase for each in HTTPStatus if each == response.status), "Error")
    return "\r\n".join([f"{response.status} {phrase}", *map(": ".join, headers.items())])


def as_arguments(text: str) -> object:
    """As a mapping, where the script would spell that in the same way."""
    try:
        if isinstance(parsed := json.loads(text), dict) and json.dumps(parsed, ensure_ascii=False) == text:
            return parsed
    except (ValueError, RecursionError):
        pass
    return text


def names_of(responses: Sequence[Code]) -> object:
    return responses[0] if len(responses) == 1 else list(responses)
