"""The Gemini wire: `generateContent`, streamed and not."""

import base64
import json
import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from rigcheck.errors import Unsupported
from rigcheck.provider.dialects import WHOLE_HISTORY, Dialect, Unserved
from rigcheck.provider.gemini_fields import contents, declarations, field, parts_of, role_of
from rigcheck.provider.gemini_rules import RULES as RULES
from rigcheck.provider.neutral import (
    Frame,
    Item,
    Json,
    Reply,
    Request,
    ToolCall,
    ToolOffer,
    as_object,
    content_text,
    fragments,
    remember_nothing,
    thought,
)
from rigcheck.spec.replies import Delivery, Thought
from rigcheck.spec.wires import DEFAULT_WIRE, wire_in

NAME = wire_in(__name__)
PATH = (":generateContent", ":streamGenerateContent")
_CACHED = Dialect("`cachedContent`", WHOLE_HISTORY)
_ARRAY = Dialect("stream as one JSON array", "`?alt=sse`")
UNSERVED = (_CACHED, _ARRAY)
OVERFLOW = ("The input token count ({sent}) exceeds the maximum number of tokens allowed ({limit}).", None)
_FINISH_REASONS = {"normal": "STOP", "length": "MAX_TOKENS", "content_filter": "SAFETY"}
_STATUSES = {
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
    503: "UNAVAILABLE",
    504: "DEADLINE_EXCEEDED",
}
_EITHER_BASE64 = str.maketrans("-_", "+/")

remember = remember_nothing


def parse(body: Json, stored: dict[str, list[Item]], path: str = "") -> Request:
    streamed = PATH[1] in path
    if field(body, "cachedContent"):
        raise Unserved(_CACHED, path)
    if streamed and not path.endswith("alt=sse"):
        raise Unserved(_ARRAY, path)
    history = _History()
    if system := field(body, "systemInstruction"):
        history.items.append(Item("system", content_text(parts_of(system), [])))
    # The API reads neighbouring contents of one role as one turn.
    for number, (role, turn) in enumerate(groupby(contents(body), role_of)):
        parts = [part for content in turn for part in parts_of(content)]
        # What a tool attaches may stand between two results.
        for part in sorted(parts, key=lambda part: not field(part, "functionResponse")):
            history.add(part, role, number)
    tools = {each["name"]: _offer(each) for each in declarations(body)}
    model = re.search(r"([^/]+):\w+(\?.*)?$", path)
    in_path = {"model": model[1] if model else "", "stream": streamed}
    return Request(body, history.items, tools, history.images, NAME, path, in_path)


class _History:
    """Ids are optional on this wire, so a call may be given one, and a result may go by its name."""

    def __init__(self) -> None:
        self.items: list[Item] = []
        self.images: list[str] = []
        self._waiting: list[Item] = []
        self._ids: set[str] = set()

    def add(self, part: Json, role: str, number: int) -> None:
        if signature := field(part, "thoughtSignature"):
            self.items.append(thought(signature=signature.translate(_EITHER_BASE64), message=number))
        self._take_image(part)
        if call := field(part, "functionCall"):
            self._call(call, number)
        elif response := field(part, "functionResponse"):
            self._result(response, number)
        elif text := content_text(part.get("text"), []):
            self._text(
                text, "thought" if part.get("thought") else "assistant" if role == "model" else "user", number
            )

    def _text(self, text: str, kind: Literal["thought", "assistant", "user"], number: int) -> None:
        last = self.items[-1] if self.items else None
        if last and kind == last.kind == "assistant" and last.message == number:
            last.text += text  # each chunk of a stream may come back as a part
        else:
            self.items.append(Item(kind, text, message=number))

    def _take_image(self, part: Json) -> None:
        blob = field(part, "inlineData") or {}
        if str(field(blob, "mimeType")).startswith("image/"):
            self.images.append(blob["data"].translate(_EITHER_BASE64))

    def _call(self, call: Json, number: int) -> None:
        given = str(call.get("id") or "")
        own = given if given and given not in self._ids else f"number {len(self._ids) + 1}"
        arguments = json.dumps({} if call.get("args") is None else call["args"], ensure_ascii=False)
        self._ids.add(own)
        self._waiting.append(Item("call", arguments, own, call.get("name") or "", message=number))
        self.items.append(self._waiting[-1])

    def _result(self, response: Json, number: int) -> None:
        fitting = [
            *(call for call in self._waiting if call.id == response.get("id")),
            *(call for call in self._waiting if call.name == response.get("name")),
            *self._waiting,
        ]
        if fitting:
            self._waiting.remove(fitting[0])
        for part in response.get("parts") or ():
            self._take_image(part)
        told = response.get("response")
        flagged = isinstance(told, dict) and bool(told.get("error"))
        call_id = fitting[0].id if fitting else str(response.get("id") or response.get("name") or "")
        self.items.append(Item("result", _result_text(told), call_id, "", flagged, number))


def _result_text(response: object) -> str:
    """A result must be an object here, so agents wrap its text in one key or two."""
    if isinstance(response, dict):
        values = [value for key, value in response.items() if key != "name" and value is not None]
        if all(isinstance(value, str) for value in values):
            return "\n".join(values)
        if len(values) == 1:
            response = values[0]
    return json.dumps(response, ensure_ascii=False)


def _offer(declaration: Json) -> ToolOffer:
    schema = field(declaration, "parametersJsonSchema") or _as_json_schema(
        declaration.get("parameters") or {}
    )
    return ToolOffer(content_text(declaration.get("description"), []), dict(schema))


def _as_json_schema(schema: Json) -> Json:
    """`parameters` may spell its types in capitals."""
    plain = dict(schema)
    if isinstance(schema.get("type"), str):
        plain["type"] = schema["type"].lower()
    if isinstance(schema.get("items"), dict):
        plain["items"] = _as_json_schema(schema["items"])
    if isinstance(properties := schema.get("properties"), dict):
        plain["properties"] = {
            name: _as_json_schema(inner) if isinstance(inner, dict) else inner
            for name, inner in properties.items()
        }
    return plain


def _parts(reply: Reply) -> list[Json]:
    """What a thought signs or encrypts is one opaque signature on the next call, or else on the last part."""
    parts: list[Json] = []
    sealed = ""
    for part in reply.parts():
        if isinstance(part, Thought):
            parts += [{"text": part.text, "thought": True}] * bool(part.text)
            sealed += part.signature + part.encrypted
        elif isinstance(part, ToolCall):
            call = {"id": part.id, "name": part.name, "args": _object(part.arguments)}
            parts.append({"functionCall": call, **_signature(sealed)})
            sealed = ""
        else:
            parts.append({"text": part})
    return [*parts, {"text": "", **_signature(sealed)}] if sealed else parts


def _signature(sealed: str) -> Json:
    return {"thoughtSignature": base64.b64encode(sealed.encode()).decode()} if sealed else {}


def _object(arguments: str) -> Json:
    if (parsed := as_object(arguments)) is not None:
        return parsed
    raise Unsupported("a Gemini reply cannot carry malformed arguments", needs=[f"wire.{DEFAULT_WIRE}"])


def replayed(request: Request, reply: Reply) -> list[Item]:
    """A thought's text is only a summary, which the provider does not need back."""
    history = _History()
    for part in _parts(reply):
        if not part.get("thought"):
            history.add(part, "model", 0)
    return [item for item in history.items if item.kind != "assistant"]


def whole(request: Request, reply: Reply, delivery: Delivery) -> Json:
    return _response(request, reply, _parts(reply), delivery)


def stream(request: Request, reply: Reply, delivery: Delivery) -> Iterator[Frame]:
    """A call comes whole on this wire, so `fragment` divides only text."""
    for part in _parts(reply):
        pieces = [{**part, "text": each} for each in fragments(part.get("text", ""), delivery)] or [part]
        yield from (Frame("delta", _response(request, reply, [piece])) for piece in pieces)
    yield Frame("end", _response(request, reply, [], delivery))


def _response(request: Request, reply: Reply, parts: list[Json], ending: Delivery | None = None) -> Json:
    candidate: Json = {"content": {"role": "model", "parts": parts or [{"text": ""}]}, "index": 0}
    response = {"candidates": [candidate], "modelVersion": request.model, "responseId": reply.id}
    if not ending:
        return response
    candidate["finishReason"] = _FINISH_REASONS.get(ending.finish, ending.finish)
    usage = ending.usage
    counts = {
        "promptTokenCount": usage.input,
        "candidatesTokenCount": usage.output,
        "totalTokenCount": usage.input + usage.output,
        **({"cachedContentTokenCount": usage.cached} if usage.cached else {}),
    }
    return {**response, "usageMetadata": counts}


def error(status: int, message: str, code: str | None = None) -> Json:
    kind = code or _STATUSES.get(status, "INTERNAL" if status >= 500 else "INVALID_ARGUMENT")
    return {"error": {"code": status, "message": message, "status": kind}}


def error_frame(message: str, position: int, code: str | None = None) -> Frame:
    return Frame("end", error(503, message, code))
