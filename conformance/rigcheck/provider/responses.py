"""The Responses wire."""

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby
from typing import Any

from rigcheck.provider import chat, openai_rules, rules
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
from rigcheck.provider.openai_rules import reference
from rigcheck.provider.rules import Rule, brief, parts, quoted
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
_RESULT_TYPES = ("function_call_output", "custom_tool_call_output")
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
    for entry in _entries(body):
        kind = entry.get("type") or ("message" if "role" in entry else "item_reference")
        if kind == "message":
            items.append(Item(chat.ROLES[entry["role"]], content_text(entry["content"], images)))
        elif kind in _CALL_TYPES:
            items.append(_call_in(entry))
        elif kind in _RESULT_TYPES:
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


def _entries(body: Json) -> list[Json]:
    entries = body.get("input", []) if body.get("previous_response_id") else body["input"]
    return [{"role": "user", "content": entries}] if isinstance(entries, str) else entries


def _tools(body: Json) -> list[Json]:
    """Every tool on offer, the plain ones first."""
    added = (
        each for each in _entries(body) if each.get("type") in ("additional_tools", "tool_search_output")
    )
    tools = [tool for holder in (body, *added) for tool in holder.get("tools") or ()]
    spaces = [tool for tool in tools if tool.get("type") == "namespace"]
    members = [{**tool, "namespace": space["name"]} for space in spaces for tool in space["tools"]]
    return [tool for tool in tools if tool not in spaces] + members


def _callable(body: Json) -> dict[str, Json]:
    """By the name that a case calls: a tool's own, or `NAMESPACE__NAME` if another place has taken that."""
    tools: dict[str, Json] = {}
    for tool in _tools(body):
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
_LONGEST_OUTPUT = 10_485_760
_INPUT_PARTS = ("input_text", "input_image", "input_file")


def _parts(request: Request) -> Iterator[tuple[str, Json]]:
    """Each part of a message or a result, with who it is from."""
    for entry in _entries(request.body):
        if "role" in entry:
            yield from ((entry["role"], part) for part in parts(entry.get("content")))
        elif entry.get("type") in _RESULT_TYPES:
            yield from (("tool", part) for part in parts(entry["output"]))


def _missing_content(request: Request) -> Iterator[str]:
    for entry in _entries(request.body):
        kind = entry.get("type") or ("message" if "role" in entry else None)
        if kind == "function_call" and not isinstance(entry["arguments"], str):
            yield f"a call whose `arguments` are {brief(entry['arguments'])}"
        key = "content" if kind == "message" else "output" if kind in _RESULT_TYPES else None
        if key and not isinstance(entry[key], str | list):
            yield f"a {kind} whose `{key}` is {brief(entry[key])}"


def _misplaced_parts(request: Request) -> Iterator[str]:
    for role, part in _parts(request):
        own = ("output_text", "refusal") if role == "assistant" else ()
        if part.get("type") not in (*_INPUT_PARTS, *own):
            yield f"a part of the type {brief(part.get('type'))} from the {role}"


def _long_outputs(request: Request) -> Iterator[str]:
    for entry in _entries(request.body):
        if entry.get("type") == "function_call_output":
            output = entry["output"]
            for text in [output] if isinstance(output, str) else (part.get("text") for part in parts(output)):
                if text and len(text) > _LONGEST_OUTPUT:
                    yield f"a result of {len(text):,} characters, over the limit of {_LONGEST_OUTPUT:,}"


def _foreign_item_ids(request: Request) -> Iterator[str]:
    for entry in _entries(request.body):
        item_id = entry.get("id")
        if entry.get("type") == "function_call" and item_id is not None and not item_id.startswith("fc"):
            yield f"a call whose item has the id {brief(item_id)}, which does not start with `fc`"


def _unknown_reasoning(request: Request) -> Iterator[str]:
    for entry in _entries(request.body) if request.body.get("store") is False else ():
        is_bare = not (entry.get("encrypted_content") or entry.get("content"))
        if entry.get("type") == "reasoning" and entry.get("id") and is_bare:
            yield "a reasoning item that has only its id, although nothing was stored"


def _misshapen_tools(request: Request) -> Iterator[str]:
    for tool in _tools(request.body):
        if "type" not in tool or (tool["type"] in ("function", "custom") and not tool.get("name")):
            yield f"a tool without its `type` or `name`: {brief(tool)}"


def _functions(request: Request) -> Iterator[Json]:
    return (tool for tool in _tools(request.body) if tool.get("type") == "function")


def _declared_names(request: Request) -> Iterator[str]:
    """A namespace has its own names, and a search may find a tool that was declared."""
    return (
        tool.get("name", "") for tool in request.body.get("tools") or () if tool.get("type") == "function"
    )


def _image_urls(request: Request) -> Iterator[Any]:
    images = (part for _, part in _parts(request) if part.get("type") == "input_image")
    return (image.get("image_url") for image in images if not image.get("file_id"))


RULES = (
    rules.pairing(
        "Each call has one result, anywhere after it, and each result has its call.",
        f"{quoted('openai/openai-agents-python/issues/673')}, {quoted('continuedev/continue/issues/10092')}",
    ),
    openai_rules.UNICODE,
    openai_rules.ARGUMENTS,
    rules.ranges(
        {**openai_rules.SAMPLING, "max_output_tokens": (16, float("inf"))}, reference("CreateResponse")
    ),
    Rule(
        "content",
        "A message's content and a result's output are a string, which may be empty, or parts. "
        "Arguments are a string.",
        reference("EasyInputMessage", "FunctionCallOutputItemParam", "FunctionToolCall"),
        _missing_content,
    ),
    Rule(
        "part-type",
        "A part is `input_text`, `input_image` or `input_file`, or the model's `output_text` or `refusal`.",
        reference("InputContent", "OutputMessageContent"),
        _misplaced_parts,
    ),
    Rule(
        "result-size",
        f"A result's text has at most {_LONGEST_OUTPUT:,} characters.",
        reference("FunctionCallOutputItemParam"),
        _long_outputs,
    ),
    rules.call_names(128, f"{reference('FunctionToolParam')}; {quoted('openai/codex/issues/24369')}"),
    rules.call_ids(64, reference("FunctionCallOutputItemParam")),
    Rule(
        "item-id",
        "A replayed call's `id`, as against its `call_id`, is absent or starts with `fc`.",
        quoted("oracle/wayflow/pull/100"),
        _foreign_item_ids,
    ),
    Rule(
        "reasoning-item",
        "With `store` false, a reasoning item that has an `id` has its content too.",
        quoted("can1357/oh-my-pi/pull/50"),
        _unknown_reasoning,
    ),
    Rule(
        "tool-shape",
        "A tool has a `type`, and a function has its `name` beside that.",
        reference("FunctionTool"),
        _misshapen_tools,
    ),
    rules.tool_names(128, reference("FunctionToolParam")),
    rules.unique_tools(_declared_names, quoted("maximhq/bifrost/issues/7048", "DeepSeek")),
    openai_rules.schema_roots(_functions, quoted("openai/codex/issues/26993")),
    openai_rules.array_items(_functions, quoted("meilisearch/meilisearch-mcp/issues/27")),
    openai_rules.strict_schemas(_functions, quoted("lastmile-ai/openai-agents-mcp/issues/2")),
    openai_rules.image_urls(_image_urls, quoted("openclaw/openclaw/issues/82878")),
    rules.images_decode(quoted("can1357/oh-my-pi/pull/10055")),
)
