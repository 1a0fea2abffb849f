"""The Responses wire."""

from collections.abc import Iterator, Sequence
from typing import Any

from minirig.core.messages import AssistantMessage, Message, ToolCall, Usage, UserMessage
from minirig.providers.base import Draft, Part, Request, failure, with_parts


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
        "input": [item for message, parts in with_parts(request.messages) for item in _items(message, parts)],
        "tools": tools,
        **({"reasoning": {"effort": effort}} if effort else {}),
    }


def _items(message: Message, parts: Sequence[Part]) -> Iterator[Part]:
    if isinstance(message, UserMessage):
        yield {"role": "user", "content": message.text}
    elif isinstance(message, AssistantMessage):
        calls = (
            {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": call.arguments}
            for call in map(ToolCall.sendable, message.calls)
        )
        # Nothing is stored, so the API knows a reasoning item only by its encrypted content.
        if {bool(part.get("encrypted_content")) for part in parts if part["type"] == "reasoning"} == {True}:
            yield from (part | next(calls) if part["type"] == "function_call" else part for part in parts)
        elif message.text:
            yield {"role": "assistant", "content": message.text}
        yield from calls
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
        case {"type": "response.output_item.done", "item": item}:
            draft.parts[event["output_index"]] = item
            if item["type"] == "function_call":
                draft.close_call(event["output_index"], item["call_id"], item["name"], item["arguments"])
        case {"type": "response.completed" | "response.incomplete" as kind, "response": response}:
            _finish(kind, response, draft)
        case {"type": "response.failed", "response": response}:
            raise failure(response.get("error"))
        case {"type": "error"} | {"error": dict()}:
            raise failure(event.get("error") or event)


def _finish(kind: str, response: dict[str, Any], draft: Draft) -> None:
    if usage := response.get("usage"):
        draft.usage = Usage(usage["input_tokens"], usage["output_tokens"])
    if kind == "response.completed" and response.get("status") != "incomplete":
        draft.finish = "completed"
    elif (response.get("incomplete_details") or {}).get("reason") == "content_filter":
        draft.finish = "content_filter"
    else:
        draft.finish = "length"
