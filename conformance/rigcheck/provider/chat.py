"""The Chat Completions wire."""

import json
import time
from collections.abc import Iterator
from typing import Any

from rigcheck.provider.dialects import Dialect, Unserved
from rigcheck.provider.neutral import (
    INPUT_TOKENS,
    OUTPUT_TOKENS,
    Frame,
    Item,
    Json,
    Reply,
    Request,
    ToolCall,
    content_text,
    fragments,
    offer,
    remember_nothing,
    weave,
)
from rigcheck.spec.steps import Delivery
from rigcheck.spec.wires import wire_in

NAME = wire_in(__name__)
PATH = "/chat/completions"
_FUNCTIONS = Dialect("legacy `functions`, whose calls have no id to follow", "`tools`")
UNSERVED = (_FUNCTIONS,)
_USAGE = {
    "prompt_tokens": INPUT_TOKENS,
    "completion_tokens": OUTPUT_TOKENS,
    "total_tokens": INPUT_TOKENS + OUTPUT_TOKENS,
}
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
        if message["role"] == "tool":
            items.append(Item("result", text, str(message["tool_call_id"]), message=number))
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
            items.append(Item("call", arguments, str(call["id"]), name, message=number))
    tools = (tool.get("function") or tool.get("custom") or tool for tool in body.get("tools") or ())
    return Request(body, items, dict(offer(tool, "parameters") for tool in tools), images, NAME, path)


def as_arguments(text: str) -> str:
    """A custom tool takes free text, which must not be judged as broken JSON."""
    return json.dumps({"input": text}, ensure_ascii=False)


def whole(request: Request, reply: Reply, delivery: Delivery) -> Json:
    message: Json = {"role": "assistant", "content": reply.text or (None if reply.calls else "")}
    if reply.calls:
        message["tool_calls"] = [_call(call, call.arguments) for call in reply.calls]
    choice = {"index": 0, "message": message, "finish_reason": _finish(reply, delivery)}
    return {**_head(request, reply, "chat.completion"), "choices": [choice], "usage": _USAGE}


def stream(request: Request, reply: Reply, delivery: Delivery) -> Iterator[Frame]:
    head = _head(request, reply, "chat.completion.chunk")

    def chunk(delta: Json, finish: str | None = None) -> Json:
        return {**head, "choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}

    def strand(index: int, call: ToolCall) -> list[Frame]:
        opening = Frame("open", chunk({"tool_calls": [{"index": index, **_call(call, "")}]}))
        return [opening] + [
            Frame("delta", chunk({"tool_calls": [{"index": index, "function": {"arguments": part}}]}))
            for part in fragments(call.arguments, delivery)
        ]

    yield Frame("open", chunk({"role": "assistant", "content": ""}))
    yield from (Frame("delta", chunk({"content": part})) for part in fragments(reply.text, delivery))
    yield from weave((strand(index, call) for index, call in enumerate(reply.calls)), delivery)
    yield Frame("end", chunk({}, _finish(reply, delivery)))
    if (request.body.get("stream_options") or {}).get("include_usage"):
        yield Frame("end", {**head, "choices": [], "usage": _USAGE})
    yield Frame("end", "[DONE]")


def error(status: int, message: str) -> Json:
    kind = (
        "server_error" if status >= 500 else "rate_limit_error" if status == 429 else "invalid_request_error"
    )
    return {"error": {"message": message, "type": kind, "param": None, "code": None}}


def error_frame(message: str, position: int) -> Frame:
    return Frame("end", error(500, message))


def _head(request: Request, reply: Reply, kind: str) -> Json:
    return {"id": reply.id, "object": kind, "created": int(time.time()), "model": request.model}


def _call(call: ToolCall, arguments: str) -> Json:
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": arguments}}


def _finish(reply: Reply, delivery: Delivery) -> str:
    if delivery.finish != "normal":
        return delivery.finish
    return "tool_calls" if reply.calls else "stop"
