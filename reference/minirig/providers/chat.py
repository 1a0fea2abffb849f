"""The Chat Completions wire."""

from typing import Any

from minirig.core.messages import AssistantMessage, Finish, Message, ToolCall, Usage, UserMessage
from minirig.providers.base import Draft, Request, failure

FINISHES: dict[str, Finish] = {"length": "length", "content_filter": "content_filter"}


def encode(model: str, request: Request) -> dict[str, Any]:
    tools = [
        {
            "type": "function",
            "function": {"name": t.name, "description": t.description, "parameters": t.schema},
        }
        for t in request.tools
    ]
    effort = "none" if request.reasoning == "off" else request.reasoning
    return {
        "model": model,
        "stream": True,
        "stream_options": {"include_usage": True},
        "messages": [{"role": "system", "content": request.system}, *map(_message, request.messages)],
        **({"tools": tools} if tools else {}),
        **({"reasoning_effort": effort} if effort else {}),
    }


def _message(message: Message) -> dict[str, Any]:
    if isinstance(message, UserMessage):
        return {"role": "user", "content": message.text}
    if isinstance(message, AssistantMessage):
        calls = {"tool_calls": [_call(call.sendable()) for call in message.calls]} if message.calls else {}
        return {"role": "assistant", "content": message.text or (None if calls else ""), **calls}
    return {"role": "tool", "tool_call_id": message.call_id, "content": message.result.content}


def _call(call: ToolCall) -> dict[str, Any]:
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}


def decode(event: dict[str, Any], draft: Draft) -> None:
    if error := event.get("error"):
        raise failure(error)
    if usage := event.get("usage"):
        draft.usage = Usage(usage["prompt_tokens"], usage["completion_tokens"], usage.get("cost"))
    for choice in event.get("choices") or ():
        delta = choice.get("delta") or {}
        draft.add_text(delta.get("content") or delta.get("refusal"))
        for call in delta.get("tool_calls") or ():
            function = call.get("function") or {}
            draft.open_call(call["index"], call.get("id") or "", function.get("name") or "")
            draft.add_arguments(call["index"], function.get("arguments"))
        if reason := choice.get("finish_reason"):
            draft.finish = FINISHES.get(reason, "completed")
