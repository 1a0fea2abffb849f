"""The Anthropic Messages wire."""

import json
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from rigcheck.errors import Unsupported
from rigcheck.provider.chat import ROLES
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
)
from rigcheck.spec.steps import Delivery
from rigcheck.spec.wires import wire_in

NAME = wire_in(__name__)
PATH = "/messages"
UNSERVED = ()
_STOP_REASONS = {"length": "max_tokens", "content_filter": "refusal"}
_ERROR_TYPES = {
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    429: "rate_limit_error",
    504: "timeout_error",
    529: "overloaded_error",
}

remember = remember_nothing


def parse(body: Json, stored: dict[str, list[Item]], path: str = "") -> Request:
    images: list[str] = []
    items = [Item("system", content_text(body["system"], images))] if body.get("system") else []
    declared = dict(offer(tool, "input_schema") for tool in body.get("tools") or ())
    withdrawn: set[str] = set()
    running: set[str] = set()
    for number, role, block in _blocks(body["messages"]):
        match block["type"]:
            case "tool_use":
                arguments = json.dumps(block["input"], ensure_ascii=False)
                items.append(Item("call", arguments, str(block["id"]), block["name"], message=number))
            case "tool_result":
                text, call_id = _text(block.get("content"), images), str(block["tool_use_id"])
                if call_id in running:  # news of a call that has its result already
                    items.append(Item("user", text, call_id, message=number))
                else:
                    flagged = bool(block.get("is_error")) or block.get("status") == "failed"
                    items.append(Item("result", text, call_id, "", flagged, number))
                running = running | {call_id} if block.get("status") == "running" else running - {call_id}
            case "tool_addition":
                name, tool = offer(block["tool"].get("definition") or block["tool"], "input_schema")
                if "definition" in block["tool"]:
                    declared[name] = tool
                withdrawn.discard(name)
            case "tool_removal" if block["tool"]["type"] == "tool_reference":
                withdrawn.add(block["tool"]["name"])
            case _ if text := _text([block], images):
                items.append(Item(ROLES[role], text, message=number))
    tools = {name: tool for name, tool in declared.items() if name not in withdrawn}
    return Request(body, items, tools, images, NAME, path)


def _blocks(messages: list[Json]) -> Iterator[tuple[int, str, Json]]:
    """The API reads neighbouring messages of one role as one."""
    for number, (role, group) in enumerate(groupby(messages, lambda message: message["role"])):
        for message in group:
            content = message.get("content", []) if role == "system" else message["content"]
            for block in [{"type": "text", "text": content}] if isinstance(content, str) else content:
                yield number, role, block


def _text(content: Any, images: list[str]) -> str:
    """The model also reads what documents and search results hold."""

    def opened(block: Json) -> Json:
        match block:
            case (
                {"type": "document", "source": {"type": "text", "data": inner}}
                | {"type": "document", "source": {"content": inner}}
                | {"type": "search_result", "content": inner}
            ):
                return {"text": _text(inner, images)}
        return block

    return content_text(
        [opened(block) for block in content] if isinstance(content, list) else content, images
    )


def whole(request: Request, reply: Reply, delivery: Delivery) -> Json:
    content = [{"type": "text", "text": reply.text}] if reply.text else []
    content += [_tool_use(call, _object(call.arguments)) for call in reply.calls]
    return _message(request, reply, content, _stop_reason(reply, delivery))


def stream(request: Request, reply: Reply, delivery: Delivery) -> Iterator[Frame]:
    """Blocks never overlap on this wire, so `interleave` changes nothing."""
    blocks = [({"type": "text", "text": ""}, "text_delta", "text", reply.text)] if reply.text else []
    blocks += [
        (_tool_use(call, {}), "input_json_delta", "partial_json", call.arguments) for call in reply.calls
    ]
    yield _frame("open", "message_start", message=_message(request, reply, [], None))
    for index, (block, kind, key, text) in enumerate(blocks):
        yield _frame("open", "content_block_start", index=index, content_block=block)
        for fragment in fragments(text, delivery):
            yield _frame("delta", "content_block_delta", index=index, delta={"type": kind, key: fragment})
        yield _frame("close", "content_block_stop", index=index)
    delta = {"stop_reason": _stop_reason(reply, delivery), "stop_sequence": None}
    yield _frame("end", "message_delta", delta=delta, usage={"output_tokens": OUTPUT_TOKENS})
    yield _frame("end", "message_stop")


def error(status: int, message: str) -> Json:
    kind = _ERROR_TYPES.get(status, "api_error" if status >= 500 else "invalid_request_error")
    return {"type": "error", "error": {"type": kind, "message": message}}


def error_frame(message: str, position: int) -> Frame:
    return Frame("end", error(529, message), "error")


def _frame(phase: Any, name: str, **fields: Any) -> Frame:
    return Frame(phase, {"type": name, **fields}, name)


def _message(request: Request, reply: Reply, content: list[Json], stop_reason: str | None) -> Json:
    return {
        "id": reply.id,
        "type": "message",
        "role": "assistant",
        "model": request.model,
        "content": content,
        "stop_reason": stop_reason,
        "stop_sequence": None,
        "usage": {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS if stop_reason else 1},
    }


def _tool_use(call: ToolCall, arguments: Json) -> Json:
    return {"type": "tool_use", "id": call.id, "name": call.name, "input": arguments}


def _object(arguments: str) -> Json:
    try:
        if isinstance(parsed := json.loads(arguments or "{}"), dict):
            return parsed
    except ValueError:
        pass
    raise Unsupported("an Anthropic reply that is not streamed cannot carry malformed arguments")


def _stop_reason(reply: Reply, delivery: Delivery) -> str:
    return _STOP_REASONS.get(delivery.finish, "tool_use" if reply.calls else "end_turn")
