"""The rules by which a strict provider refuses a request on Responses."""

from collections.abc import Iterator
from typing import Any

from rigcheck.provider import openai_rules, rules
from rigcheck.provider.neutral import (
    Json,
    Request,
)
from rigcheck.provider.openai_rules import reference
from rigcheck.provider.responses_fields import RESULT_TYPES, entries_of, tools_of
from rigcheck.provider.rules import Rule, brief, parts, quoted

_LONGEST_OUTPUT = 10_485_760
_INPUT_PARTS = ("input_text", "input_image", "input_file")


def _parts(request: Request) -> Iterator[tuple[str, Json]]:
    """Each part of a message or a result, with who it is from."""
    for entry in entries_of(request.body):
        if "role" in entry:
            yield from ((entry["role"], part) for part in parts(entry.get("content")))
        elif entry.get("type") in RESULT_TYPES:
            yield from (("tool", part) for part in parts(entry["output"]))


def _missing_content(request: Request) -> Iterator[str]:
    for entry in entries_of(request.body):
        kind = entry.get("type") or ("message" if "role" in entry else None)
        if kind == "function_call" and not isinstance(entry["arguments"], str):
            yield f"a call whose `arguments` are {brief(entry['arguments'])}"
        key = "content" if kind == "message" else "output" if kind in RESULT_TYPES else None
        if key and not isinstance(entry[key], str | list):
            yield f"a {kind} whose `{key}` is {brief(entry[key])}"


def _misplaced_parts(request: Request) -> Iterator[str]:
    for role, part in _parts(request):
        own = ("output_text", "refusal") if role == "assistant" else ()
        if part.get("type") not in (*_INPUT_PARTS, *own):
            yield f"a part of the type {brief(part.get('type'))} from the {role}"


def _long_outputs(request: Request) -> Iterator[str]:
    for entry in entries_of(request.body):
        if entry.get("type") == "function_call_output":
            output = entry["output"]
            for text in [output] if isinstance(output, str) else (part.get("text") for part in parts(output)):
                if text and len(text) > _LONGEST_OUTPUT:
                    yield f"a result of {len(text):,} characters, over the limit of {_LONGEST_OUTPUT:,}"


def _foreign_item_ids(request: Request) -> Iterator[str]:
    for entry in entries_of(request.body):
        item_id = entry.get("id")
        if entry.get("type") == "function_call" and item_id is not None and not item_id.startswith("fc"):
            yield f"a call whose item has the id {brief(item_id)}, which does not start with `fc`"


def _unknown_reasoning(request: Request) -> Iterator[str]:
    for entry in entries_of(request.body) if request.body.get("store") is False else ():
        is_bare = not (entry.get("encrypted_content") or entry.get("content"))
        if entry.get("type") == "reasoning" and entry.get("id") and is_bare:
            yield "a reasoning item that has only its id, although nothing was stored"


def _misshapen_tools(request: Request) -> Iterator[str]:
    for tool in tools_of(request.body):
        if "type" not in tool or (tool["type"] in ("function", "custom") and not tool.get("name")):
            yield f"a tool without its `type` or `name`: {brief(tool)}"


def _functions(request: Request) -> Iterator[Json]:
    return (tool for tool in tools_of(request.body) if tool.get("type") == "function")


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
