"""The Anthropic Messages wire."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from minirig.core.errors import ProviderError
from minirig.core.messages import AssistantMessage, Finish, Message, ToolCall, Usage, UserMessage
from minirig.providers.base import Draft, Part, Paused, Request, failure, with_parts

MAX_TOKENS = 16_000
BLANK = "(empty)"
THINKING_BUDGETS = {"low": 2_000, "medium": 4_000, "high": 8_000, "xhigh": 12_000, "max": 16_000}
# Up to 4.5 a model refuses adaptive thinking, and the newest ones refuse a budget.
_NEEDS_BUDGET = re.compile(r"claude-(3|[a-z]+-4(-[0-5])?(-\d{8}|@|$))")
_MUST_GO_BACK = ("thinking", "redacted_thinking", "server_tool_use")
_INPUTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
FINISHES: dict[str, Finish] = {
    "max_tokens": "length",
    "refusal": "content_filter",
    "model_context_window_exceeded": "context_window",
}


def encode(model: str, request: Request) -> dict[str, Any]:
    blocks = [
        ("assistant" if isinstance(message, AssistantMessage) else "user", block)
        for message, parts in with_parts(request.messages)
        for block in _blocks(message, parts)
        if block["type"] != "text" or block["text"].strip()  # the API refuses a blank one
    ]
    turns = groupby(blocks, lambda pair: pair[0])
    messages: list[Part] = [{"role": role, "content": [block for _, block in turn]} for role, turn in turns]
    # Only what ends at a mark is cached. The older one is where the last request's cache ends.
    for message in [each for each in messages[-4:] if each["role"] == "user"]:
        message["content"][-1]["cache_control"] = {"type": "ephemeral"}
    tools = [{"name": t.name, "description": t.description, "input_schema": t.schema} for t in request.tools]
    if request.web_search is not None:
        tools.append({"type": "web_search_20250305", "name": "web_search", **request.web_search})
    return {
        "model": model,
        "stream": True,
        "max_tokens": MAX_TOKENS,
        "system": request.system,
        "messages": messages,
        "tools": tools,
        **_thinking(model, request.reasoning),
    }


def _thinking(model: str, level: str | None) -> dict[str, Any]:
    if level is None or level == "off":  # some models refuse to have it disabled
        return {}
    room = {"max_tokens": MAX_TOKENS + THINKING_BUDGETS["max"]}  # thinking counts against the limit
    if _NEEDS_BUDGET.search(model):
        return {**room, "thinking": {"type": "enabled", "budget_tokens": THINKING_BUDGETS[level]}}
    return {**room, "thinking": {"type": "adaptive"}, "output_config": {"effort": level}}


def _blocks(message: Message, parts: Sequence[Part]) -> Iterator[Part]:
    if isinstance(message, UserMessage):
        yield {"type": "text", "text": message.text if message.text.strip() else BLANK}
    elif isinstance(message, AssistantMessage):
        calls = (
            {"type": "tool_use", "id": _legal_id(call.id), "name": call.name, "input": call.parse()}
            for call in map(ToolCall.sendable, message.calls)
        )
        if isinstance(message, Paused) or any(part["type"] in _MUST_GO_BACK for part in parts):
            yield from (next(calls) if part["type"] == "tool_use" else _whole(part) for part in parts)
        else:
            yield {"type": "text", "text": message.text}
        yield from calls
    else:
        failed = message.result.error_type is not None
        yield {
            "type": "tool_result",
            "tool_use_id": _legal_id(message.call_id),
            "content": message.result.content or (BLANK if failed else ""),
            "is_error": failed,
        }


def _legal_id(call_id: str) -> str:
    """The history may come from another provider, whose ids this API would refuse."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", call_id)


def _whole(part: Part) -> Part:
    whole = dict(part)
    if streamed := whole.pop("partial_json", ""):
        whole["input"] = json.loads(streamed)
    return whole


def decode(event: dict[str, Any], draft: Draft) -> None:
    match event:
        case {"type": "message_start", "message": {"usage": dict(usage)}}:
            _count(usage, draft)
        case {"type": "content_block_start", "index": index, "content_block": block}:
            draft.parts[index] = block
            draft.add_text(block.get("text"))
            if block["type"] == "tool_use":
                draft.open_call(index, block.get("id") or "", block["name"])
        case {"type": "content_block_delta", "index": index, "delta": delta}:
            part = draft.parts[index]
            for key in delta.keys() & {"text", "thinking", "signature", "partial_json"}:
                part[key] = (part.get(key) or "") + (delta[key] or "")
            if "citation" in delta:
                part["citations"] = [*(part.get("citations") or ()), delta["citation"]]
            draft.add_text(delta.get("text"))
            if draft.has_call(index):  # the provider's own tools stream their input too
                draft.add_arguments(index, delta.get("partial_json"))
        case {"type": "content_block_stop", "index": index} if draft.has_call(index):
            if (part := draft.parts[index]).get("input") and not part.get("partial_json"):
                draft.add_arguments(index, json.dumps(part["input"]))
        case {"type": "message_delta", "delta": {"stop_reason": "schema_enforcement_failed"}}:
            raise ProviderError("The provider withdrew a reply that broke its schema", transient=True)
        case {"type": "message_delta", "delta": delta}:
            _count(event.get("usage") or {}, draft)
            if reason := delta.get("stop_reason"):
                draft.finish = FINISHES.get(reason, "completed")
                draft.paused = reason == "pause_turn"
        case {"type": "message_stop"}:
            draft.finish = draft.finish or "completed"
        case {"type": "error"} | {"error": dict()}:
            raise failure(event.get("error"))


def _count(usage: dict[str, Any], draft: Draft) -> None:
    """The counts are running totals, and a later event may leave out those of the input."""
    read = sum(usage.get(key) or 0 for key in _INPUTS)
    draft.usage = Usage(max(read, draft.usage.input_tokens), usage.get("output_tokens") or 0)
