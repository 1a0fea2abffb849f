"""The Responses wire."""

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby
from typing import Any

from rigcheck.provider import chat
from rigcheck.provider.dialects import WHOLE_HISTORY, Dialect, Unserved
from rigcheck.provider.free_text import as_arguments, as_free_text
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
    thought,
    weave,
)
from rigcheck.provider.responses_fields import RESULT_TYPES, entries_of, tools_of
from rigcheck.provider.responses_rules import RULES as RULES
from rigcheck.spec.replies import Delivery, Thought, Usage
from rigcheck.spec.wires import wire_in

NAME = wire_in(__name__)
PATH = "/responses"
_CONVERSATION = Dialect("`conversation`", f"{WHOLE_HISTORY}, or `previous_response_id`")
_BACKGROUND = Dialect("`background` responses", "an ordinary request")
_STORED_PROMPT = Dialect("stored `prompt` to take the input or the tools from", "`input` and `tools`")
UNSERVED = (_CONVERSATION, _BACKGROUND, _STORED_PROMPT)
OVERFLOW = ("Your input exceeds the context window of this model.", "context_length_exceeded")
# For each type of call: the field that holds its arguments, and the name of their events.
_CALL_TYPES = {
    "function_call": ("arguments", "function_call_arguments"),
    "custom_tool_call": ("input", "custom_tool_call_input"),
}
_INCOMPLETE = {"normal": None, "failed": None, "length": "max_output_tokens"}

error = chat.error


def parse(body: Json, stored: dict[str, list[Item]], path: str = "") -> Request:
    if body.get("conversation"):  # ignoring it would look like an agent that lost its history
        raise Unserved(_CONVERSATION, path)
    if body.get("background"):
        raise Unserved(_BACKGROUND, path)
    if isinstance(body.get("prompt"), dict) and not (body.get("input") and body.get("tools")):
        raise Unserved(_STORED_PROMPT, path)
    images: list[str] = []
    items = [Item("system", content_text(body["instructions"], images))] if body.get("instructions") else []
    if previous := body.get("previous_response_id"):
        items += stored[previous]
    for entry in entries_of(body):
        kind = entry.get("type") or ("message" if "role" in entry else "item_reference")
        if kind == "message":
            items.append(Item(chat.ROLES[entry["role"]], content_text(entry["content"], images)))
        elif kind in _CALL_TYPES:
            items.append(_call_in(entry))
        elif kind in RESULT_TYPES:
            text, call_id = content_text(entry["output"], images), entry.get("call_id")
            # Without an id it answers no call, and is one more thing for the model to read.
            items.append(Item("user", text) if call_id is None else Item("result", text, str(call_id)))
        elif kind == "reasoning":
            # Its id alone finds an item that the provider has kept.
            kept = not entry.get("encrypted_content") and stored.get(str(entry.get("id")))
            items += kept or [_thought_in(entry)]
        elif kind == "item_reference":
            items += stored[entry["id"]]
    tools = {name: offer(tool, "parameters")[1] for name, tool in _callable(body).items()}
    return Request(body, items, tools, images, NAME, path)


def _callable(body: Json) -> dict[str, Json]:
    """By the name that a case calls: a tool's own, or `NAMESPACE__NAME` if another place has taken that."""
    tools: dict[str, Json] = {}
    for tool in tools_of(body):
        name, space = offer(tool, "parameters")[0], tool.get("namespace")
        taken = name in tools and tools[name].get("namespace") != space
        tools[f"{space}__{name}" if taken else name] = tool
    return tools


def _thought_in(entry: Json) -> Item:
    """A summary is for the user to read, and the provider does not need it back."""
    return thought(content_text(entry.get("content"), []), encrypted=entry.get("encrypted_content"))


def _call_in(entry: Json) -> Item:
    is_free = entry["type"] == "custom_tool_call"
    arguments = as_arguments(entry["input"]) if is_free else content_text(entry["arguments"], [])
    return Item("call", arguments, id_in(entry, "call_id"), entry["name"])


def _items_of(entry: Json) -> list[Item]:
    if entry["type"] == "reasoning":
        return [_thought_in(entry)]
    if entry["type"] in _CALL_TYPES:
        return [_call_in(entry)]
    return [Item("assistant", part["text"]) for part in entry["content"] if part["text"]]


def replayed(request: Request, reply: Reply) -> list[Item]:
    return [
        item for entry in _output(request, reply) for item in _items_of(entry) if item.kind != "assistant"
    ]


def remember(request: Request, reply: Reply) -> dict[str, list[Item]]:
    """What a later request may refer to by id, in place of sending it again."""
    if request.body.get("store") is False:
        return {}
    history = request.items[bool(request.body.get("instructions")) :]
    by_item = {entry["id"]: _items_of(entry) for entry in _output(request, reply)}
    return {reply.id: history + [item for items in by_item.values() for item in items], **by_item}


def _output(request: Request, reply: Reply) -> list[Json]:
    tools = _callable(request.body)
    output: list[Json] = []
    for place, part in enumerate(reply.parts()):
        if isinstance(part, Thought):
            output.append(_reasoning(part, f"rs_{reply.id}_{place}", request))
        elif isinstance(part, ToolCall):
            # An item's id is the provider's own, and is unique even where the case doubles a call's.
            output.append(_call(part, f"{reply.id}_{place}", tools.get(part.name, {}), request))
        else:
            output.append(_message(reply))
    return output if reply.text or reply.calls else [*output, _message(reply)]


def whole(request: Request, reply: Reply, delivery: Delivery) -> Json:
    reason, failed = _INCOMPLETE.get(delivery.finish, delivery.finish), delivery.finish == "failed"
    output = _output(request, reply)
    if reason:
        output[-1]["status"] = "incomplete"
    return {
        "id": reply.id,
        "object": "response",
        "created_at": int(time.time()),
        "model": request.model,
        "status": "failed" if failed else "incomplete" if reason else "completed",
        "error": {"code": delivery.code or "server_error", "message": delivery.message} if failed else None,
        "incomplete_details": {"reason": reason} if reason else None,
        "output": output,
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": _usage(delivery.usage),
    }


def stream(request: Request, reply: Reply, delivery: Delivery) -> Iterator[Frame]:
    final = whole(request, reply, delivery)
    unfinished: Json = {"error": None, "incomplete_details": None, "output": [], "usage": None}
    begun = {**final, "status": "in_progress", **unfinished}
    frames = [_frame("open", "created", response=begun), _frame("open", "in_progress", response=begun)]
    for kind, items in groupby(enumerate(final["output"]), lambda pair: pair[1]["type"]):
        strands = [_FRAMES[kind](index, item, delivery) for index, item in items]
        frames += weave(strands, delivery) if kind in _CALL_TYPES else chain(*strands)
    frames.append(_frame("end", final["status"], response=final))
    for number, frame in enumerate(frames):
        assert isinstance(frame.data, dict)
        yield replace(frame, data={**frame.data, "sequence_number": number})


def error_frame(message: str, position: int, code: str | None = None) -> Frame:
    data = {"type": "error", "code": code or "server_error", "message": message, "param": None}
    return Frame("end", {**data, "sequence_number": position}, "error")


def _usage(usage: Usage) -> Json:
    return {
        "input_tokens": usage.input,
        "input_tokens_details": {"cached_tokens": usage.cached, "cache_write_tokens": 0},
        "output_tokens": usage.output,
        "output_tokens_details": {"reasoning_tokens": 0},
        "total_tokens": usage.input + usage.output,
    }


def _frame(phase: Any, name: str, /, **fields: Any) -> Frame:
    return Frame(phase, {"type": f"response.{name}", **fields}, f"response.{name}")


def _message(reply: Reply) -> Json:
    part = {"type": "output_text", "text": reply.text, "annotations": []}
    return {
        "type": "message",
        "id": f"msg_{reply.id}",
        "role": "assistant",
        "status": "completed",
        "content": [part],
    }


def _reasoning(part: Thought, item_id: str, request: Request) -> Json:
    """Beside encrypted reasoning, the text is its summary. Open models send the text itself."""
    item: Json = {"type": "reasoning", "id": item_id, "summary": []}
    if not part.encrypted:
        return {**item, "content": [{"type": "reasoning_text", "text": part.text}]}
    item["summary"] = [{"type": "summary_text", "text": part.text}] * bool(part.text)
    withheld = part.on_request and "reasoning.encrypted_content" not in (request.body.get("include") or ())
    return item if withheld else {**item, "encrypted_content": part.encrypted}


def _call(call: ToolCall, item_id: str, tool: Json, request: Request) -> Json:
    place = {"namespace": tool["namespace"], "name": tool["name"]} if "namespace" in tool else {}
    named = {"call_id": call.id, "name": call.name, **place}
    if request.takes_free_text(call.name):
        made = {
            "type": "custom_tool_call",
            "id": f"ctc_{item_id}",
            **named,
            "input": as_free_text(call.arguments),
        }
    else:
        made = {"type": "function_call", "id": f"fc_{item_id}", **named, "arguments": call.arguments}
    return {**made, "status": "completed"}


def _message_frames(index: int, item: Json, delivery: Delivery) -> list[Frame]:
    (part,) = item["content"]
    at = {"item_id": item["id"], "output_index": index, "content_index": 0}
    return [
        _frame(
            "open",
            "output_item.added",
            output_index=index,
            item={**item, "status": "in_progress", "content": []},
        ),
        _frame("open", "content_part.added", **at, part={**part, "text": ""}),
        *(
            _frame("delta", "output_text.delta", **at, delta=fragment, logprobs=[])
            for fragment in fragments(part["text"], delivery)
        ),
        _frame("close", "output_text.done", **at, text=part["text"], logprobs=[]),
        _frame("close", "content_part.done", **at, part=part),
        _frame("close", "output_item.done", output_index=index, item=item),
    ]


def _call_frames(index: int, item: Json, delivery: Delivery) -> list[Frame]:
    at = {"item_id": item["id"], "output_index": index}
    key, event = _CALL_TYPES[item["type"]]
    named = {"name": item["name"]} if key == "arguments" else {}
    pieces = [] if delivery.packed else fragments(item[key], delivery)
    return [
        _frame(
            "open", "output_item.added", output_index=index, item={**item, "status": "in_progress", key: ""}
        ),
        *(_frame("delta", f"{event}.delta", **at, delta=each) for each in pieces),
        _frame("close", f"{event}.done", **at, **named, **{key: item[key]}),
        _frame("close", "output_item.done", output_index=index, item=item),
    ]


def _reasoning_frames(index: int, item: Json, delivery: Delivery) -> list[Frame]:
    begun = {"type": "reasoning", "id": item["id"], "summary": []}
    frames = [_frame("open", "output_item.added", output_index=index, item=begun)]
    for key, holder, name in (
        ("summary", "reasoning_summary_part", "reasoning_summary_text"),
        ("content", "content_part", "reasoning_text"),
    ):
        at = {"item_id": item["id"], "output_index": index, f"{key}_index": 0}
        for part in item.get(key, ()):
            frames += [
                _frame("open", f"{holder}.added", **at, part={**part, "text": ""}),
                *(
                    _frame("delta", f"{name}.delta", **at, delta=each)
                    for each in fragments(part["text"], delivery)
                ),
                _frame("close", f"{name}.done", **at, text=part["text"]),
                _frame("close", f"{holder}.done", **at, part=part),
            ]
    return [*frames, _frame("close", "output_item.done", output_index=index, item=item)]


_FRAMES = {
    "message": _message_frames,
    "reasoning": _reasoning_frames,
    **dict.fromkeys(_CALL_TYPES, _call_frames),
}
