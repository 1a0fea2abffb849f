"""The Responses wire."""

from collections.abc import Iterator, Sequence
from typing import Any

from minirig.core.messages import AssistantMessage, Message, ToolCall, Usage, UserMessage
from minirig.providers.base import Draft, Part, Request, failure, with_parts


def encode(model: str, request: Request) -> dict[str, Any]:
    offers = ({"name": t.name, "description": t.description, "parameters": t.schema} for t in request.tools)
    tools = [{"type": "function", **each, "strict": False} for each in offers]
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
        # The models from before reasoning refuse it.
        **({} if model.startswith(("gpt-3", "gpt-4")) else {"include": ["reasoning.encrypted_content"]}),
    }


def _items(message: Message, parts: Sequence[Part]) -> Iterator[Part]:
    if isinstance(message, UserMessage):
        yield {"type": "message", "role": "user", "content": message.text}
    elif isinstance(message, AssistantMessage):
        calls = (
            {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": call.arguments}
            for call in map(ToolCall.sendable, message.calls)
        )
        # Nothing is stored, so the API knows a reasoning item only by its content, and by what follows it.
        known = [p.get("encrypted_content") or p.get("content") for p in parts if p["type"] == "reasoning"]
        if known and all(known) and parts[-1]["type"] != "reasoning":
            yield from (part | next(calls) if part["type"] == "function_call" else part for part in parts)
        elif message.text:
            phase = {"phase": part["phase"] for part in parts if part.get("phase")}  # noqa: B035
            yield {"type": "message", "role": "assistant", "content": message.text, **phase}
        yield from calls
    else:
        yield {"type": "function_call_output", "call_id": message.call_id, "output": message.result.content}


def decode(event: dict[str, Any], draft: Draft) -> None:
    index = event.get("output_index")  # llama.cpp gives none
    match event:
        case {"type": "response.output_text.delta" | "response.refusal.delta"}:
            draft.add_text(event.get("delta"))
        case {"type": "response.output_item.added", "item": {"type": "function_call"} as item}:
            call = item.get("call_id") or "", item.get("name") or ""
            draft.open_call(draft.place_of(index, *call), *call)
        case {"type": "response.function_call_arguments.delta"} if draft.has_call(draft.place_of(index)):
            draft.add_arguments(draft.place_of(index), event.get("delta"))
        case {"type": "response.output_item.done", "item": item}:
            _close(index, item, draft)
        case {"type": "response.failed"} | {"response": {"status": "failed"}}:
            raise failure(event["response"].get("error"))
        case {"type": "response.completed" | "response.incomplete" as kind, "response": response}:
            _finish(kind, response, draft)
        case {"type": "error"} | {"error": dict()}:
            raise failure(event.get("error") or event)


def _close(index: int | None, item: Part, draft: Draft) -> None:
    place = index, item.get("id") or f"item {len(draft.parts)}"
    if item["type"] == "function_call":
        call_id = item.get("call_id") or ""
        place = draft.place_of(index, call_id, item["name"] if index is None and call_id else "")
        draft.close_call(place, call_id, item["name"], item.get("arguments") or "")
    draft.parts[place] = item


def _finish(kind: str, response: dict[str, Any], draft: Draft) -> None:
    for item in () if draft.parts else response.get("output") or ():
        _close(None, item, draft)
    if not draft.text:  # some servers send no deltas
        said = (item["content"] for item in draft.parts.values() if item["type"] == "message")
        draft.add_text("".join(part.get("text", "") for content in said for part in content))
    if usage := response.get("usage"):
        draft.usage = Usage(usage.get("input_tokens") or 0, usage.get("output_tokens") or 0)
    if kind == "response.completed" and response.get("status") != "incomplete":
        draft.finish = "completed"
    elif (response.get("incomplete_details") or {}).get("reason") == "content_filter":
        draft.finish = "content_filter"
    else:
        draft.finish = "length"
