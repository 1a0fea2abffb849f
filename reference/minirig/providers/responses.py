"""The Responses wire."""

from collections.abc import Iterator
from typing import Any

from minirig.errors import ProviderError
from minirig.messages import AssistantMessage, Message, ToolCall, Usage, UserMessage
from minirig.providers.base import Draft, Request


def encode(model: str, request: Request) -> dict[str, Any]:
    tools = [
        {
            "type": "function",
            "name": t.name,
            "description": t.description,
            "parameters": t.schema,
            "strict": False,
        }
        for t in request.tools
    ]
    if request.web_search is not None:
        tools.append({"type": "web_search", **request.web_search})
    effort = "none" if request.reasoning == "off" else request.reasoning
    return {
        "model": model,
        "stream": True,
        "store": False,
        "instructions": request.system,
        "input": [item for message in request.messages for item in _items(message)],
        "tools": tools,
        **({"reasoning": {"effort": effort}} if effort else {}),
    }


def _items(message: Message) -> Iterator[dict[str, Any]]:
    if isinstance(message, UserMessage):
        yield {"role": "user", "content": message.text}
    elif isinstance(message, AssistantMessage):
        if message.text:
            yield {"role": "assistant", "content": message.text}
        for call in map(ToolCall.sendable, message.calls):
            yield {
                "type": "function_call",
                "call_id": call.id,
                "name": call.name,
                "arguments": call.arguments,
            }
    else:
        yield {"type": "function_call_output", "call_id": message.call_id, "output": message.result.content}


def decode(event: dict[str, Any], draft: Draft) -> None:
    match event:
        case {"type": "response.output_text.delta" | "response.refusal.delta"}:
            draft.add_text(event["delta"])
        case {"type": "response.output_item.added", "item": {"type": "function_call"} as item}:
            draft.open_call(event["output_index"], item["call_id"], item["name"])
        case {"type": "response.function_call_arguments.delta"}:
            draft.add_arguments(event["output_index"], event["delta"])
        case {"type": "response.output_item.done", "item": {"type": "function_call"} as item}:
            draft.close_call(event["output_index"], item["call_id"], item["name"], item["arguments"])
        case {"type": "response.completed" | "response.incomplete", "response": response}:
            _finish(response, draft)
        case {"type": "response.failed", "response": {"error": error}} | ({"type": "error"} as error):
            raise ProviderError(f"The provider failed in mid-reply: {error.get('message')}", transient=True)


def _finish(response: dict[str, Any], draft: Draft) -> None:
    if usage := response.get("usage"):
        draft.usage = Usage(usage["input_tokens"], usage["output_tokens"])
    if response.get("status") != "incomplete":
        draft.finish = "completed"
    elif (response.get("incomplete_details") or {}).get("reason") == "content_filter":
        draft.finish = "content_filter"
    else:
        draft.finish = "length"
