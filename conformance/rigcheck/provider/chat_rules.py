"""The rules by which a strict provider refuses a request on Chat Completions."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from rigcheck.provider import openai_rules, rules
from rigcheck.provider.neutral import (
    Json,
    Request,
)
from rigcheck.provider.openai_rules import reference
from rigcheck.provider.rules import Rule, brief, parts, quoted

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
