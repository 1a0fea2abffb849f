"""The Responses wire."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rigcheck.provider import chat, openai_rules, rules
from rigcheck.provider.dialects import WHOLE_HISTORY, Dialect, Unserved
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
    id_in,
    offer,
    weave,
)
from rigcheck.provider.openai_rules import reference
from rigcheck.provider.rules import Rule, brief, parts, quoted
from rigcheck.spec.steps import Delivery
from rigcheck.spec.wires import wire_in

NAME = wire_in(__name__)
PATH = "/responses"
_CONVERSATION = Dialect("`conversation`", f"{WHOLE_HISTORY}, or `previous_response_id`")
_BACKGROUND = Dialect("`background` responses", "an ordinary request")
_STORED_PROMPT = Dialect("stored `prompt` to take the input or the tools from", "`input` and `tools`")
UNSERVED = (_CONVERSATION, _BACKGROUND, _STORED_PROMPT)
_USAGE = {
    "input_tokens": INPUT_TOKENS,
    "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
    "output_tokens": OUTPUT_TOKENS,
    "output_tokens_details": {"reasoning_tokens": 0},
    "total_tokens": INPUT_TOKENS + OUTPUT_TOKENS,
}
_RESULT_TYPES = ("function_call_output", "custom_tool_call_output")
_INCOMPLETE = {"length": "max_output_tokens", "content_filter": "content_filter"}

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
        elif kind == "function_call":
            items.append(
                Item("call", content_text(entry["arguments"], []), id_in(entry, "call_id"), entry["name"])
            )
        elif kind == "custom_tool_call":
            items.append(
                Item("call", chat.as_arguments(entry["input"]), id_in(entry, "call_id"), entry["name"])
            )
        elif kind in _RESULT_TYPES:
            text, call_id = content_text(entry["output"], images), entry.get("call_id")
            # Without an id it answers no call, and is one more thing for the model to read.
            items.append(Item("user", text) if call_id is None else Item("result", text, str(call_id)))
        elif kind == "item_reference":
            items += stored[entry["id"]]
    return Request(body, items, dict(offer(tool, "parameters") for tool in _tools(body)), images, NAME, path)


def _entries(body: Json) -> list[Json]:
    entries = body.get("input", []) if body.get("previous_response_id") else body["input"]
    return [{"role": "user", "content": entries}] if isinstance(entries, str) else entries


def _tools(body: Json) -> list[Json]:
    """Every tool on offer. Those of a namespace come first, so that a plain tool keeps its name."""
    added = (
        each for each in _entries(body) if each.get("type") in ("additional_tools", "tool_search_output")
    )
    tools = [tool for holder in (body, *added) for tool in holder.get("tools") or ()]
    spaces = [tool for tool in tools if tool.get("type") == "namespace"]
    members = [{**tool, "namespace": space["name"]} for space in spaces for tool in space["tools"]]
    return members + [tool for tool in tools if tool not in spaces]


def remember(request: Request, reply: Reply) -> dict[str, list[Item]]:
    """What a later request may refer to by id, in place of sending it again."""
    if request.body.get("store") is False:
        return {}
    history = request.items[bool(request.body.get("instructions")) :]
    by_item = {f"fc_{item.id}" if item.id else f"msg_{reply.id}": [item] for item in reply.items()}
    return {reply.id: history + reply.items(), f"msg_{reply.id}": [], **by_item}


def whole(request: Request, reply: Reply, delivery: Delivery) -> Json:
    reason = _INCOMPLETE.get(delivery.finish)
    output = [_message(reply)] if _has_message(reply) else []
    namespaces = {tool.get("name"): tool.get("namespace") for tool in _tools(request.body)}
    output += (_call(call, namespaces.get(call.name)) for call in reply.calls)
    if reason:
        output[-1]["status"] = "incomplete"
    return {
        "id": reply.id,
        "object": "response",
        "created_at": int(time.time()),
        "model": request.model,
        "status": "incomplete" if reason else "completed",
        "error": None,
        "incomplete_details": {"reason": reason} if reason else None,
        "output": output,
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": _USAGE,
    }


def stream(request: Request, reply: Reply, delivery: Delivery) -> Iterator[Frame]:
    final = whole(request, reply, delivery)
    begun: Json = {**final, "status": "in_progress", "incomplete_details": None, "output": [], "usage": None}
    items = list(enumerate(final["output"]))
    frames = [_frame("open", "created", response=begun), _frame("open", "in_progress", response=begun)]
    if _has_message(reply):
        frames += _message_frames(items.pop(0)[1], delivery)
    frames += weave((_call_frames(index, item, delivery) for index, item in items), delivery)
    frames.append(_frame("end", final["status"], response=final))
    for number, frame in enumerate(frames):
        assert isinstance(frame.data, dict)
        yield replace(frame, data={**frame.data, "sequence_number": number})


def error_frame(message: str, position: int) -> Frame:
    data = {"type": "error", "code": "server_error", "message": message, "param": None}
    return Frame("end", {**data, "sequence_number": position}, "error")


def _has_message(reply: Reply) -> bool:
    return bool(reply.text) or not reply.calls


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


def _call(call: ToolCall, namespace: str | None) -> Json:
    ids = {"id": f"fc_{call.id}", "call_id": call.id}
    return {
        "type": "function_call",
        **ids,
        **({"namespace": namespace} if namespace else {}),
        "name": call.name,
        "arguments": call.arguments,
        "status": "completed",
    }


def _message_frames(item: Json, delivery: Delivery) -> list[Frame]:
    (part,) = item["content"]
    at = {"item_id": item["id"], "output_index": 0, "content_index": 0}
    return [
        _frame(
            "open", "output_item.added", output_index=0, item={**item, "status": "in_progress", "content": []}
        ),
        _frame("open", "content_part.added", **at, part={**part, "text": ""}),
        *(
            _frame("delta", "output_text.delta", **at, delta=fragment, logprobs=[])
            for fragment in fragments(part["text"], delivery)
        ),
        _frame("close", "output_text.done", **at, text=part["text"], logprobs=[]),
        _frame("close", "content_part.done", **at, part=part),
        _frame("close", "output_item.done", output_index=0, item=item),
    ]


def _call_frames(index: int, item: Json, delivery: Delivery) -> list[Frame]:
    at = {"item_id": item["id"], "output_index": index}
    begun = {**item, "status": "in_progress", "arguments": ""}
    return [
        _frame("open", "output_item.added", output_index=index, item=begun),
        *(
            _frame("delta", "function_call_arguments.delta", **at, delta=fragment)
            for fragment in fragments(item["arguments"], delivery)
        ),
        _frame("close", "function_call_arguments.done", **at, name=item["name"], arguments=item["arguments"]),
        _frame("close", "output_item.done", output_index=index, item=item),
    ]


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
