"""The Anthropic Messages wire."""

import json
from collections.abc import Iterator
from typing import Any

from rigcheck.errors import Unsupported
from rigcheck.provider.anthropic_fields import blocks_in
from rigcheck.provider.anthropic_rules import RULES as RULES
from rigcheck.provider.chat import ROLES
from rigcheck.provider.neutral import (
    Frame,
    Item,
    Json,
    Reply,
    Request,
    ToolCall,
    as_object,
    content_text,
    fragments,
    id_in,
    offer,
    remember_nothing,
    thought,
)
from rigcheck.spec.replies import Delivery, Thought
from rigcheck.spec.wires import wire_in

NAME = wire_in(__name__)
PATH = "/messages"
UNSERVED = ()
OVERFLOW = ("prompt is too long: {sent} tokens > {limit} maximum", None)
_STOP_REASONS = {"length": "max_tokens", "content_filter": "refusal"}
_ERROR_TYPES = {
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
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
    for number, role, block in blocks_in(body["messages"]):
        match block["type"]:
            case "tool_use":
                arguments = json.dumps(block["input"], ensure_ascii=False)
                items.append(Item("call", arguments, id_in(block, "id"), block["name"], message=number))
            case "tool_result":
                text, call_id = _text(block.get("content"), images), id_in(block, "tool_use_id")
                if call_id in running:  # news of a call that has its result already
                    items.append(Item("user", text, call_id, message=number))
                else:
                    flagged = bool(block.get("is_error")) or block.get("status") == "failed"
                    items.append(Item("result", text, call_id, "", flagged, number))
                running = running | {call_id} if block.get("status") == "running" else running - {call_id}
            case "thinking" | "redacted_thinking":
                items.append(_thought_in(block, number))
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


def _thought_in(block: Json, number: int = 0) -> Item:
    return thought(block.get("thinking"), block.get("signature"), block.get("data"), number)


def _thinking(part: Thought) -> list[Json]:
    readable = [{"type": "thinking", "thinking": part.text, "signature": part.signature}]
    redacted = [{"type": "redacted_thinking", "data": part.encrypted}]
    return readable * bool(part.text or part.signature) + redacted * bool(part.encrypted)


def replayed(request: Request, reply: Reply) -> list[Item]:
    items: list[Item] = []
    for part in reply.parts():
        if isinstance(part, Thought):
            items += map(_thought_in, _thinking(part))
        elif isinstance(part, ToolCall):
            items.append(Item("call", part.arguments, part.id, part.name))
    return items


def whole(request: Request, reply: Reply, delivery: Delivery) -> Json:
    content: list[Json] = []
    for part in reply.parts():
        match part:
            case Thought():
                content += _thinking(part)
            case ToolCall():
                content.append(_tool_use(part, _object(part.arguments)))
            case _:
                content.append({"type": "text", "text": part})
    return _message(request, reply, delivery, content, _stop_reason(reply, delivery))


def stream(request: Request, reply: Reply, delivery: Delivery) -> Iterator[Frame]:
    """Blocks never overlap on this wire, so `interleave` changes nothing."""
    blocks = [block for part in reply.parts() for block in _streamed_blocks(part, delivery)]
    yield _frame("open", "message_start", message=_message(request, reply, delivery, [], None))
    for index, (block, deltas) in enumerate(blocks):
        yield _frame("open", "content_block_start", index=index, content_block=block)
        yield from (_frame("delta", "content_block_delta", index=index, delta=delta) for delta in deltas)
        yield _frame("close", "content_block_stop", index=index)
    delta = {"stop_reason": _stop_reason(reply, delivery), "stop_sequence": None}
    yield _frame("end", "message_delta", delta=delta, usage={"output_tokens": delivery.usage.output})
    yield _frame("end", "message_stop")


def _streamed_blocks(part: Thought | str | ToolCall, delivery: Delivery) -> Iterator[tuple[Json, list[Json]]]:
    """Each block as it starts, and its deltas."""

    def deltas(kind: str, key: str, text: str) -> list[Json]:
        return [{"type": f"{kind}_delta", key: fragment} for fragment in fragments(text, delivery)]

    if isinstance(part, str):
        yield {"type": "text", "text": ""}, deltas("text", "text", part)
    elif isinstance(part, ToolCall) and delivery.packed:
        yield _tool_use(part, _object(part.arguments)), []
    elif isinstance(part, ToolCall):
        yield _tool_use(part, {}), deltas("input_json", "partial_json", part.arguments)
    else:
        signed = [{"type": "signature_delta", "signature": part.signature}] * bool(part.signature)
        for block in _thinking(part):
            if block["type"] == "thinking":
                begun = {**block, "thinking": "", "signature": ""}
                yield begun, deltas("thinking", "thinking", part.text) + signed
            else:
                yield block, []


def error(status: int, message: str, code: str | None = None) -> Json:
    kind = code or _ERROR_TYPES.get(status, "api_error" if status >= 500 else "invalid_request_error")
    return {"type": "error", "error": {"type": kind, "message": message}}


def error_frame(message: str, position: int, code: str | None = None) -> Frame:
    return Frame("end", error(529, message, code), "error")


def _frame(phase: Any, name: str, **fields: Any) -> Frame:
    return Frame(phase, {"type": name, **fields}, name)


def _message(
    request: Request, reply: Reply, delivery: Delivery, content: list[Json], stop_reason: str | None
) -> Json:
    usage = delivery.usage
    # Here the input's count leaves out what was cached.
    counts = {"input_tokens": usage.input - usage.cached, "output_tokens": usage.output if stop_reason else 1}
    return {
        "id": reply.id,
        "type": "message",
        "role": "assistant",
        "model": request.model,
        "content": content,
        "stop_reason": stop_reason,
        "stop_sequence": None,
        "usage": counts | ({"cache_read_input_tokens": usage.cached} if usage.cached else {}),
    }


def _tool_use(call: ToolCall, arguments: Json) -> Json:
    return {"type": "tool_use", "id": call.id, "name": call.name, "input": arguments}


def _object(arguments: str) -> Json:
    if (parsed := as_object(arguments)) is not None:
        return parsed
    raise Unsupported("an Anthropic reply that is not streamed cannot carry malformed arguments")


def _stop_reason(reply: Reply, delivery: Delivery) -> str:
    if delivery.finish == "normal":
        return "tool_use" if reply.calls else "end_turn"
    return _STOP_REASONS.get(delivery.finish, delivery.finish)
