"""The rules by which a strict provider refuses a request on Messages."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from rigcheck.provider import rules
from rigcheck.provider.anthropic_fields import blocks_in
from rigcheck.provider.images import decode
from rigcheck.provider.neutral import (
    Json,
    Request,
    content_text,
)
from rigcheck.provider.rules import Rule, brief, parts, quoted

_DOCS = "https://platform.claude.com/docs/en"
_VISION = f"[Vision]({_DOCS}/build-with-claude/vision)"
_TOOL_CALLS = f"[Handle tool calls]({_DOCS}/agents-and-tools/tool-use/handle-tool-calls)"
_MOST_MESSAGES = 100_000
_LEAST_THINKING = 1024
_LONGEST_CALL_NAME = 200
_MOST_CACHE_MARKS = 4
_MOST_IMAGES, _LONGEST_EDGE = 600, 8000
_MANY_IMAGES, _LONGEST_EDGE_OF_MANY = 20, 2000
# The docs do not say which megabyte they mean, so it is the larger.
_MB = 1024 * 1024
_IMAGE_MB, _REQUEST_MB = 10, 32
_PROPERTY_NAME = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_CALL_ID = re.compile(r"[A-Za-z0-9_-]+")


def _sdk(name: str) -> str:
    return f"[SDK](https://github.com/anthropics/anthropic-sdk-python): `{name}`"


def _outer_blocks(request: Request) -> Iterator[Json]:
    yield from parts(request.body.get("system"))
    for message in request.body["messages"]:
        yield from parts(message.get("content"))


def _all_blocks(request: Request) -> Iterator[Json]:
    for block in _outer_blocks(request):
        yield block
        if block.get("type") == "tool_result":
            yield from parts(block.get("content"))


def _results(request: Request) -> Iterator[Json]:
    return (block for block in _outer_blocks(request) if block.get("type") == "tool_result")


def _declared(request: Request) -> list[Json]:
    return request.body.get("tools") or []


def _own_tools(request: Request) -> Iterator[Json]:
    """The agent's, as against those that the provider defines."""
    return (tool for tool in _declared(request) if tool.get("type") in (None, "custom"))


def _missing_fields(request: Request) -> Iterator[str]:
    if not request.body.get("model"):
        yield "no `model`"
    limit = request.body.get("max_tokens")
    if not isinstance(limit, int | float) or isinstance(limit, bool) or limit < 0 or limit % 1:
        yield "no `max_tokens`" if limit is None else f"`max_tokens` of {brief(limit)}"
    if not 1 <= (count := len(request.body["messages"])) <= _MOST_MESSAGES:
        yield f"{count} messages, not 1 to {_MOST_MESSAGES:,}"


def _unknown_roles(request: Request) -> Iterator[str]:
    for message in request.body["messages"]:
        if message["role"] not in ("user", "assistant", "system"):
            yield f"a message with the role {brief(message['role'])}"


def _small_thinking_budget(request: Request) -> Iterator[str]:
    thinking = request.body.get("thinking") or {}
    if thinking.get("type") == "enabled" and (thinking.get("budget_tokens") or 0) < _LEAST_THINKING:
        yield f"a thinking budget of {thinking.get('budget_tokens')}, under {_LEAST_THINKING}"


def _unsigned_thinking(request: Request) -> Iterator[str]:
    for block in _outer_blocks(request):
        if block.get("type") == "thinking" and not block.get("signature"):
            yield "a `thinking` block without its `signature`"


def _empty_texts(request: Request) -> Iterator[str]:
    for block in _all_blocks(request):
        if block.get("type") == "text" and not block.get("text"):
            yield "an empty text block"


def _blank_messages(request: Request) -> Iterator[str]:
    messages = request.body["messages"]
    for number, message in enumerate(messages, 1):
        if message["role"] == "system" or (message["role"] == "assistant" and number == len(messages)):
            continue
        content = message["content"]
        only_text = all(block["type"] == "text" for block in parts(content))
        if only_text and not content_text(content, []).strip():
            yield f"a message from the {message['role']} that is empty or all whitespace"


def _trailing_whitespace(request: Request) -> Iterator[str]:
    for message in request.body["messages"][-1:]:
        if message["role"] == "assistant" and content_text(message["content"], [])[-1:].isspace():
            yield "a last message, from the assistant, that ends in whitespace"


def _misplaced_results(request: Request) -> Iterator[str]:
    for (_, role), blocks in groupby(blocks_in(request.body["messages"]), lambda placed: placed[:2]):
        kinds = [block["type"] for *_, block in blocks]
        count = kinds.count("tool_result")
        if count and role != "user":
            yield f"a result in a message from the {role}"
        elif kinds[:count] != ["tool_result"] * count:
            yield "a result that comes after other content in its message"


def _empty_errors(request: Request) -> Iterator[str]:
    for result in _results(request):
        if result.get("is_error") and not result.get("content"):
            yield f"an empty result with `is_error`, for {result.get('tool_use_id')}"


def _wrong_statuses(request: Request) -> Iterator[str]:
    can_wait = any(str(tool.get("type")).startswith("wait_") for tool in _declared(request))
    for result in _results(request):
        if result.get("status") and result.get("is_error") is not None:
            yield "a result with both `status` and `is_error`"
        if result.get("status") == "running" and not can_wait:
            yield "a `running` result, with no `wait` tool declared"


def _long_call_names(request: Request) -> Iterator[str]:
    for call in rules.calls(request):
        if not (isinstance(call.name, str) and 1 <= len(call.name) <= _LONGEST_CALL_NAME):
            yield f"a call in the history to {brief(call.name)}, not 1 to {_LONGEST_CALL_NAME} characters"


def _odd_call_ids(request: Request) -> Iterator[str]:
    return (
        f"a call with the id {brief(call.id)}"
        for call in rules.calls(request)
        if not _CALL_ID.fullmatch(call.id)
    )


def _wrong_schema_roots(request: Request) -> Iterator[str]:
    for tool in _own_tools(request):
        schema, subject = tool.get("input_schema") or {}, f"the tool {tool.get('name')}"
        if schema.get("type") != "object":
            yield f"{subject}, without an `input_schema` of the type `object`"
        yield from (
            f"{subject}, with `{key}` at its schema's root"
            for key in ("anyOf", "oneOf", "allOf")
            if key in schema
        )


def _invalid_schemas(request: Request) -> Iterator[str]:
    for name, tool in request.tools.items():
        if problem := _schema_problem(json.dumps(tool.schema)):
            yield f"the tool {name}, whose schema is not JSON Schema 2020-12: {problem}"


@lru_cache(maxsize=512)  # each request brings the same tools again
def _schema_problem(schema: str) -> str | None:
    from jsonschema import Draft202012Validator as Validator  # type: ignore[import-untyped]

    # Not check_schema, which would judge each `pattern` by Python's regular expressions.
    errors = Validator(Validator.META_SCHEMA).iter_errors(json.loads(schema))
    return next((f"{error.json_path} is {brief(error.instance)}" for error in errors), None)


def _odd_property_names(request: Request) -> Iterator[str]:
    for name, tool in request.tools.items():
        for key in tool.schema.get("properties") or ():
            if not _PROPERTY_NAME.fullmatch(key):
                yield f"the tool {name}, with a parameter named {brief(key)}"


def _too_many_cache_marks(request: Request) -> Iterator[str]:
    count = sum(bool(block.get("cache_control")) for block in (*_declared(request), *_outer_blocks(request)))
    if count > _MOST_CACHE_MARKS:
        yield f"{count} blocks with `cache_control`, over the limit of {_MOST_CACHE_MARKS}"


def _wrong_media_types(request: Request) -> Iterator[str]:
    for block in _all_blocks(request):
        if block.get("type") == "image" and "data" in block["source"]:
            declared, picture = block["source"].get("media_type"), decode(block["source"]["data"])
            if picture and declared != picture.media_type:
                yield f"an {picture.media_type} with the `media_type` {brief(declared)}"


def _large_images(request: Request) -> Iterator[str]:
    count = len(request.images)
    if count > _MOST_IMAGES:
        yield f"{count} images, over the limit of {_MOST_IMAGES}"
    longest = _LONGEST_EDGE_OF_MANY if count > _MANY_IMAGES else _LONGEST_EDGE
    for image in request.images:
        if len(image) > _IMAGE_MB * _MB:
            yield f"an image of {len(image):,} bytes in base64, over the limit of {_IMAGE_MB} MB"
        elif (picture := decode(image)) and picture.longest_edge > longest:
            yield f"an image with an edge of {picture.longest_edge} pixels, over the limit of {longest}"


def _large_request(request: Request) -> Iterator[str]:
    least = sum(len(item.text) for item in request.items) + sum(map(len, request.images))
    if least > _REQUEST_MB * _MB:
        yield f"at least {least:,} bytes, over the limit of {_REQUEST_MB} MB"


RULES = (
    rules.pairing(
        "Each call has one result, in the next message, and each result has its call.", _TOOL_CALLS
    ),
    rules.whole_characters(quoted("anthropics/claude-code/issues/60394")),
    rules.object_arguments(_sdk("ToolUseBlockParam")),
    Rule(
        "required",
        f"There are a `model`, a whole `max_tokens` of 0 or more, and 1 to {_MOST_MESSAGES:,} messages.",
        _sdk("MessageCreateParams"),
        _missing_fields,
    ),
    Rule(
        "role", "A message is from the `user`, `assistant` or `system`.", _sdk("MessageParam"), _unknown_roles
    ),
    Rule(
        "thinking",
        f"Thinking that is `enabled` has a budget of at least {_LEAST_THINKING} tokens.",
        _sdk("ThinkingConfigEnabledParam"),
        _small_thinking_budget,
    ),
    Rule(
        "thinking-signature",
        "A `thinking` block has its `signature`.",
        quoted("FerroxLabs/wayland/issues/161"),
        _unsigned_thinking,
    ),
    Rule(
        "empty-text",
        "No text block is empty, in a message, a result or `system`. A result may be an empty string.",
        quoted("BerriAI/litellm/pull/22979"),
        _empty_texts,
    ),
    Rule(
        "content",
        "A message holds more than whitespace, unless it is the last and the assistant's.",
        f"{quoted('tidyverse/ellmer/issues/709')}, {quoted('anthropics/claude-code/issues/23440')}",
        _blank_messages,
    ),
    Rule(
        "prefill",
        "A last message from the assistant does not end in whitespace.",
        quoted("tailcallhq/forgecode/issues/1872"),
        _trailing_whitespace,
    ),
    Rule("results-first", "Results open a message from the user.", _TOOL_CALLS, _misplaced_results),
    Rule(
        "empty-error",
        "A result with `is_error` has content.",
        quoted("bytedance/trae-agent/issues/230"),
        _empty_errors,
    ),
    Rule(
        "result-status",
        "A result's `status` never comes with `is_error`, and `running` needs the `wait` tool.",
        _sdk("ToolResultBlockParam"),
        _wrong_statuses,
    ),
    Rule(
        "call-name",
        f"The name in a replayed call has 1 to {_LONGEST_CALL_NAME} characters.",
        quoted("anthropics/claude-code/issues/2673"),
        _long_call_names,
    ),
    Rule(
        "call-id",
        "A call's id is ASCII letters, digits, `_` or `-`.",
        quoted("tailcallhq/forgecode/issues/1142"),
        _odd_call_ids,
    ),
    rules.tool_names(
        128, f"{quoted('anthropics/claude-code/issues/96152')}, {quoted('apify/tester-mcp-client/issues/11')}"
    ),
    rules.unique_tools(
        lambda request: (tool["name"] for tool in _declared(request) if "name" in tool),
        quoted("anthropics/claude-code/issues/10687"),
    ),
    Rule(
        "schema-root",
        "A tool has an `input_schema` of the type `object`, with no `anyOf`, `oneOf` or `allOf` at its root.",
        f"{_sdk('ToolParam')}; {quoted('anthropics/claude-code/issues/44788')}",
        _wrong_schema_roots,
    ),
    Rule(
        "schema-draft",
        "A tool's schema is valid JSON Schema 2020-12.",
        quoted("anthropics/claude-code/issues/63673"),
        _invalid_schemas,
    ),
    Rule(
        "parameter-name",
        "A top-level parameter's name is 1 to 64 ASCII letters, digits, `_`, `.` or `-`.",
        quoted("decocms/studio/pull/6874"),
        _odd_property_names,
    ),
    Rule(
        "cache-marks",
        f"At most {_MOST_CACHE_MARKS} blocks and tools have `cache_control`.",
        quoted("tghamm/Anthropic.SDK/issues/50"),
        _too_many_cache_marks,
    ),
    rules.images_decode(f"{_sdk('Base64ImageSourceParam')}; {quoted('anthropics/claude-code/issues/53228')}"),
    Rule(
        "image-type",
        "An image's `media_type` is that of its bytes.",
        quoted("anthropics/claude-code/issues/15746"),
        _wrong_media_types,
    ),
    Rule(
        "image-size",
        f"There are at most {_MOST_IMAGES} images, each of at most {_IMAGE_MB} MB in base64 and "
        f"{_LONGEST_EDGE} pixels a side, or {_LONGEST_EDGE_OF_MANY} if there are over {_MANY_IMAGES}.",
        _VISION,
        _large_images,
    ),
    Rule("request-size", f"Text and images come to at most {_REQUEST_MB} MB.", _VISION, _large_request),
)
