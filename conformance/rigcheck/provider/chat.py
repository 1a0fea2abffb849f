"""The Chat Completions wire."""

import time
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from rigcheck.provider import openai_rules, rules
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
from rigcheck.provider.openai_rules import reference
from rigcheck.provider.rules import Rule, brief, parts, quoted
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


_MOST_TOOLS = _MOST_CALLS = 128
_PART_TYPES = {"user": ("text", "image_url", "input_audio", "file"), "assistant": ("text", "refusal")}


def _unpaired(request: Request) -> Iterator[str]:
    yield from rules.unpaired(request)
    # An empty message makes no item, and still parts a call from its result.
    for before, message in pairwise(request.body["messages"]):
        if message["role"] == "tool" and before["role"] != "tool" and not before.get("tool_calls"):
            yield f"the result for {message.get('tool_call_id')} after a message that makes no call"


def _missing_fields(request: Request) -> Iterator[str]:
    # Azure names the model in the path.
    if not request.body.get("model") and "/deployments/" not in request.path:
        yield "no `model`"
    if not request.body["messages"]:
        yield "no messages"


def _missing_content(request: Request) -> Iterator[str]:
    for message in request.body["messages"]:
        content = message.get("content")
        excused = message["role"] == "function" or any(
            message.get(key) for key in ("tool_calls", "function_call", "refusal", "audio")
        )
        if content == [] or not (isinstance(content, str | list) or (content is None and excused)):
            yield f"a message from the {message['role']} whose content is {brief(content)}"


def _misplaced_parts(request: Request) -> Iterator[str]:
    for message in request.body["messages"]:
        for part in parts(message.get("content")):
            if part.get("type") not in _PART_TYPES.get(message["role"], ("text",)):
                yield f"a part of the type {brief(part.get('type'))} in a message from the {message['role']}"


def _miscounted_calls(request: Request) -> Iterator[str]:
    for message in request.body["messages"]:
        calls = message.get("tool_calls")
        if calls is not None and not 1 <= len(calls) <= _MOST_CALLS:
            yield f"`tool_calls` with {len(calls)} calls, not 1 to {_MOST_CALLS}"


def _misshapen_calls(request: Request) -> Iterator[str]:
    for message in request.body["messages"]:
        for call in message.get("tool_calls") or ():
            match call:
                case {"id": str(), "type": "function", "function": {"arguments": str()}}:
                    pass
                case {"id": str(), "type": "custom"}:
                    pass
                case _:
                    yield f"a call without its `id`, `type` or `arguments` as a string: {brief(call)}"


def _misshapen_tools(request: Request) -> Iterator[str]:
    for tool in request.body.get("tools") or ():
        if tool.get("type") not in ("function", "custom") or "name" not in (tool.get(tool["type"]) or ()):
            yield f"a tool that is neither a `function` nor a `custom` one with a name: {brief(tool)}"


def _too_many_tools(request: Request) -> Iterator[str]:
    if (count := len(request.body.get("tools") or ())) > _MOST_TOOLS:
        yield f"{count} tools, over the limit of {_MOST_TOOLS}"


def _stray_stream_options(request: Request) -> Iterator[str]:
    if request.body.get("stream_options") and not request.stream:
        yield "`stream_options` without `stream`"


def _functions(request: Request) -> Iterator[Json]:
    return (tool["function"] for tool in request.body.get("tools") or () if tool.get("function"))


def _image_urls(request: Request) -> Iterator[Any]:
    for message in request.body["messages"]:
        for part in parts(message.get("content")):
            if part.get("type") == "image_url":
                image = part.get("image_url")
                yield image.get("url") if isinstance(image, dict) else None


RULES = (
    Rule(
        rules.PAIRING,
        "Each call has one result, before any other message, and each result has its call.",
        quoted("FoundationAgents/OpenManus/issues/744"),
        _unpaired,
    ),
    openai_rules.UNICODE,
    openai_rules.ARGUMENTS,
    Rule(
        "required",
        "There is a message, and a `model` unless the path names an Azure deployment.",
        reference("CreateChatCompletionRequest"),
        _missing_fields,
    ),
    rules.ranges(
        {**openai_rules.SAMPLING, "frequency_penalty": (-2, 2), "presence_penalty": (-2, 2), "n": (1, 128)},
        reference("CreateChatCompletionRequest"),
    ),
    Rule(
        "stream-options",
        "`stream_options` comes only with `stream`.",
        reference("ChatCompletionStreamOptions"),
        _stray_stream_options,
    ),
    Rule(
        "content",
        "Content is a string, which may be empty, or at least one part. A call or a refusal may replace it.",
        reference("ChatCompletionRequestMessage"),
        _missing_content,
    ),
    Rule(
        "part-type",
        "Only the user sends images, audio and files. A result holds only text.",
        reference("ChatCompletionRequestMessage"),
        _misplaced_parts,
    ),
    Rule(
        "call-count",
        f"`tool_calls`, where given, holds 1 to {_MOST_CALLS} calls.",
        f"{quoted('openai/openai-python/issues/2061')}, {quoted('openai/openai-dotnet/issues/317')}",
        _miscounted_calls,
    ),
    Rule(
        "call-shape",
        "A replayed call has its `id`, `type` and `arguments`, each a string.",
        reference("ChatCompletionMessageToolCall"),
        _misshapen_calls,
    ),
    rules.call_names(64, f"{reference('FunctionObject')}; {quoted('mcp-use/mcp-use/issues/90')}"),
    rules.call_ids(64, f"{quoted('openclaw/openclaw/pull/875')}; older models allow 40"),
    Rule(
        "tool-shape",
        "A tool is a `function` or a `custom` one, and has a name.",
        reference("ChatCompletionTool"),
        _misshapen_tools,
    ),
    rules.tool_names(64, reference("FunctionObject")),
    rules.unique_tools(
        lambda request: (function.get("name", "") for function in _functions(request)),
        quoted("openakita/openakita/issues/477", "DeepSeek"),
    ),
    Rule(
        "tool-count",
        f"There are at most {_MOST_TOOLS} tools.",
        quoted("zed-industries/zed/issues/32946"),
        _too_many_tools,
    ),
    openai_rules.schema_roots(_functions, quoted("langchain-ai/langchainjs/issues/9804")),
    openai_rules.array_items(_functions, quoted("langgenius/dify/issues/32894")),
    openai_rules.strict_schemas(_functions, quoted("spring-projects/spring-ai/pull/6865")),
    openai_rules.image_urls(
        _image_urls,
        f"{reference('ChatCompletionRequestMessageContentPartImage')}; "
        "[Quoted refusal](https://portkey.ai/error-library/file-type-error-10079)",
    ),
    rules.images_decode(quoted("Future-House/paper-qa/issues/1273")),
)
