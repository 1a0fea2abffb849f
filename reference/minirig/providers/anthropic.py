"""The Anthropic Messages wire."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from minirig.errors import ProviderError
from minirig.messages import AssistantMessage, Finish, Message, Usage, UserMessage
from minirig.providers.base import Draft, Request

MAX_TOKENS = 16_000
FINISHES: dict[str, Finish] = {
    "max_tokens": "length",
    "pause_turn": "length",
    "refusal": "content_filter",
    "model_context_window_exceeded": "context_window",
}


def encode(model: str, request: Request) -> dict[str, Any]:
    turns = groupby(request.messages, lambda m: "assistant" if isinstance(m, AssistantMessage) else "user")
    tools = [{"name": t.name, "description": t.description, "input_schema": t.schema} for t in request.tools]
    if request.web_search is not None:
        tools.append({"type": "web_search_20250305", "name": "web_search", **request.web_search})
    effort = {} if request.reasoning in (None, "off") else {"output_config": {"effort": request.reasoning}}
    return {
        "model": model,
        "stream": True,
        "max_tokens": MAX_TOKENS,
        "system": request.system,
        "messages": [
            {"role": role, "content": [block for message in messages for block in _blocks(message)]}
            for role, messages in turns
        ],
        "tools": tools,
        **effort,
    }


def _blocks(message: Message) -> Iterator[dict[str, Any]]:
    if isinstance(message, UserMessage):
        yield {"type": "text", "text": message.text}
    elif isinstance(message, AssistantMessage):
        if message.text.strip():  # the API refuses a blank text block
            yield {"type": "text", "text": message.text}
        for call in message.calls:
            yield {"type": "tool_use", "id": call.id, "name": call.name, "input": call.sendable().parse()}
    else:
        yield {
            "type": "tool_result",
            "tool_use_id": message.call_id,
            "content": message.result.content,
            "is_error": message.result.error_type is not None,
        }


def decode(event: dict[str, Any], draft: Draft) -> None:
    match event:
        case {"type": "message_start", "message": {"usage": usage}}:
            draft.usage = Usage(usage["input_tokens"], 0)
        case {"type": "content_block_start", "content_block": {"type": "tool_use"} as block}:
            draft.open_call(event["index"], block["id"], block["name"])
        case {"type": "content_block_delta", "delta": {"type": "text_delta", "text": text}}:
            draft.add_text(text)
        case {"type": "content_block_delta", "delta": {"type": "input_json_delta", "partial_json": fragment}}:
            if draft.has_call(event["index"]):  # the provider's own tools stream their input too
                draft.add_arguments(event["index"], fragment)
        case {"type": "message_delta", "delta": delta, "usage": usage}:
            draft.usage = Usage(draft.usage.input_tokens, usage["output_tokens"])
            if reason := delta.get("stop_reason"):
                draft.finish = FINISHES.get(reason, "completed")
        case {"type": "error", "error": error}:
            raise ProviderError(f"The provider failed in mid-reply: {error.get('message')}", transient=True)
