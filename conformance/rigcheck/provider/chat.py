"""The Chat Completions wire."""

import time
from collections.abc import Iterator
from typing import Any

from rigcheck.provider.chat_rules import RULES as RULES
from rigcheck.provider.dialects import Dialect, Unserved
from rigcheck.provider.free_text import as_arguments as as_arguments
from rigcheck.provider.free_text import as_free_text
from rigcheck.provider.neutral import (
    Frame,
    Item,
    Json,
    Reply,
    Request,
    ToolCall,
    content_text,
    fragments,
    id_in,
    offer,
    remember_nothing,
    thought,
    weave,
)
from rigcheck.provider.rules import parts
from rigcheck.spec.replies import Delivery, Thought, Usage
from rigcheck.spec.wires import wire_in

NAME = wire_in(__name__)
PATH = "/chat/completions"
_FUNCTIONS = Dialect("legacy `functions`, whose calls have no id to follow", "`tools`")
UNSERVED = (_FUNCTIONS,)
OVERFLOW: tuple[str, str | None] = (
    "This model's maximum context length is {limit} tokens. "
    "However, your messages resulted in {sent} tokens.",
    "context_length_exceeded",
)
ROLES: dict[str, Any] = {"system": "system", "developer": "system", "user": "user", "assistant": "assistant"}

remember = remember_nothing


def parse(body: Json, stored: dict[str, list[Item]], path: str = "") -> Request:
    # One that forces a function only wants a structured answer, and is served as a side request.
    if body.get("functions") and not body.get("tools") and not isinstance(body.get("function_call"), dict):
        raise Unserved(_FUNCTIONS, path)
    items: list[Item] = []
    images: list[str] = []
    for number, message in enumerate(body["messages"]):
        text = content_text(message.get("content") or message.get("refusal"), images)
        items += _thoughts_in(message, number)
        if message["role"] == "tool":
            items.append(Item("result", text, id_in(message, "tool_call_id"), message=number))
        elif message["role"] == "function":  # the old form of a result, which names no call
            items.append(Item("user", text, message=number))
        elif text or message["role"] != "assistant":
            items.append(Item(ROLES[message["role"]], text, message=number))
        for call in message.get("tool_calls") or ():
            if call.get("type") == "custom":
                name, arguments = call["custom"]["name"], as_arguments(call["custom"]["input"])
            else:
                name, arguments = (
                    call["function"]["name"],
                    content_text(call["function"].get("arguments"), []),
                )
            items.append(Item("call", arguments, id_in(call, "id"), name, message=number))
    tools = (
        tool.get("function") or {**tool, **(tool.get("custom") or {})} for tool in body.get("tools") or ()
    )
    return Request(body, items, dict(offer(tool, "parameters") for tool in tools), images, NAME, path)


def _thoughts_in(message: Json, number: int) -> list[Item]:
    """Servers differ on the name of the plain field. The details are OpenRouter's."""
    plain = message.get("reasoning_content") or message.get("reasoning")
    details = [
        thought(each.get("text"), each.get("signature"), each.get("data"), number)
        for each in parts(message.get("reasoning_details"))
    ]
    # Where the details hold text, the provider reads that, and the plain field only repeats it.
    if plain and isinstance(plain, str) and not any(each.text for each in details):
        return [thought(plain, message=number), *details]
    return details


def _reasoning(reply: Reply) -> Json:
    """One message holds all of a reply, so the thoughts have no place among the calls."""
    thoughts = [part for part in reply.parts() if isinstance(part, Thought)]
    text = "".join(each.text for each in thoughts)
    if not any(each.signature or each.encrypted for each in thoughts):
        return {"reasoning_content": text} if text else {}
    details: list[Json] = []
    for each in thoughts:
        if each.text or each.signature:
            details.append({"type": "reasoning.text", "text": each.text, "signature": each.signature or None})
        if each.encrypted:
            details.append({"type": "reasoning.encrypted", "data": each.encrypted})
    numbered = [{**each, "format": "unknown", "index": index} for index, each in enumerate(details)]
    return {"reasoning": text or None, "reasoning_details": numbered}


def _reasoning_deltas(reply: Reply, delivery: Delivery) -> Iterator[Json]:
    reasoning = _reasoning(reply)
    for key in ("reasoning_content", "reasoning"):
        yield from ({key: part} for part in fragments(reasoning.get(key) or "", delivery))
    for detail in reasoning.get("reasoning_details", ()):
        # A block's text comes in pieces under one index, and then its signature alone.
        bare = {key: value for key, value in detail.items() if key not in ("text", "signature")}
        pieces = [{**bare, "text": part} for part in fragments(detail.get("text", ""), delivery)]
        pieces += [{**bare, "signature": detail["signature"]}] if detail.get("signature") else []
        yield from ({"reasoning_details": [piece]} for piece in pieces or [detail])


def replayed(request: Request, reply: Reply) -> list[Item]:
    reasoning = _reasoning(reply)
    reasoning.pop("reasoning", None)  # it only repeats the details
    return _thoughts_in(reasoning, 0) + [item for item in reply.items() if item.kind == "call"]


def whole(request: Request, reply: Reply, delivery: Delivery) -> Json:
    message: Json = {"role": "assistant", "content": reply.text or (None if reply.calls else "")}
    message |= _reasoning(reply)
    if reply.calls:
        message["tool_calls"] = [_call(call, request) for call in reply.calls]
    choice = {"index": 0, "message": message, "finish_reason": _finish(reply, delivery)}
    return {**_head(request, reply, "chat.completion"), "choices": [choice], "usage": _usage(delivery.usage)}


def stream(request: Request, reply: Reply, delivery: Delivery) -> Iterator[Frame]:
    head = _head(request, reply, "chat.completion.chunk")

    def chunk(delta: Json, finish: str | None = None) -> Json:
        return {**head, "choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}

    def strand(index: int, call: ToolCall) -> list[Frame]:
        made = _call(call, request)
        if delivery.packed:
            return [Frame("delta", chunk({"tool_calls": [{"index": index, **made}]}))]
        kind = made["type"]
        key = "input" if kind == "custom" else "arguments"
        opening = {"index": index, **made, kind: {"name": call.name, key: ""}}
        return [Frame("open", chunk({"tool_calls": [opening]}))] + [
            Frame("delta", chunk({"tool_calls": [{"index": index, kind: {key: part}}]}))
            for part in fragments(made[kind][key], delivery)
        ]

    def pieces() -> Iterator[Frame]:
        yield Frame("open", chunk({"role": "assistant", "content": ""}))
        yield from (Frame("delta", chunk(delta)) for delta in _reasoning_deltas(reply, delivery))
        yield from (Frame("delta", chunk({"content": part})) for part in fragments(reply.text, delivery))
        yield from weave((strand(index, call) for index, call in enumerate(reply.calls)), delivery)
        yield Frame("end", chunk({}, _finish(reply, delivery)))

    if delivery.packed == "reply":
        message = whole(request, reply, delivery)["choices"][0]["message"]
        for index, call in enumerate(message.get("tool_calls", ())):
            call["index"] = index
        yield Frame("end", chunk(message, _finish(reply, delivery)))
    else:
        yield from pieces()
    if (request.body.get("stream_options") or {}).get("include_usage"):
        yield Frame("end", {**head, "choices": [], "usage": _usage(delivery.usage)})
    yield Frame("end", "[DONE]")


def error(status: int, message: str, code: str | None = None) -> Json:
    kind = (
        "server_error" if status >= 500 else "rate_limit_error" if status == 429 else "invalid_request_error"
    )
    return {"error": {"message": message, "type": kind, "param": None, "code": code}}


def error_frame(message: str, position: int, code: str | None = None) -> Frame:
    return Frame("end", error(500, message, code))


def _usage(usage: Usage) -> Json:
    counts: Json = {"prompt_tokens": usage.input, "completion_tokens": usage.output}
    cached = {"prompt_tokens_details": {"cached_tokens": usage.cached}} if usage.cached else {}
    return {**counts, "total_tokens": usage.input + usage.output, **cached}


def _head(request: Request, reply: Reply, kind: str) -> Json:
    return {"id": reply.id, "object": kind, "created": int(time.time()), "model": request.model}


def _call(call: ToolCall, request: Request) -> Json:
    if request.takes_free_text(call.name):
        custom = {"name": call.name, "input": as_free_text(call.arguments)}
        return {"id": call.id, "type": "custom", "custom": custom}
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}


def _finish(reply: Reply, delivery: Delivery) -> str:
    if delivery.finish != "normal":
        return delivery.finish
    return "tool_calls" if reply.calls else "stop"
