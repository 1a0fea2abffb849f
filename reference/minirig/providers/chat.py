"""The Chat Completions wire."""

import json
import re
from collections.abc import Sequence
from typing import Any

from minirig.core.messages import AssistantMessage, Finish, Message, ToolCall, Usage, UserMessage
from minirig.providers.base import Draft, Part, Request, failure, with_parts

FINISHES: dict[str, Finish] = {"length": "length", "content_filter": "content_filter"}
_FAILED = re.compile("error|abort|insufficient|malformed")


def encode(model: str, request: Request) -> dict[str, Any]:
    offers = ({"name": t.name, "description": t.description, "parameters": t.schema} for t in request.tools)
    tools = [{"type": "function", "function": each} for each in offers]
    effort = "none" if request.reasoning == "off" else request.reasoning
    history = (_message(message, parts) for message, parts in with_parts(request.messages))
    return {
        "model": model,
        "stream": True,
        "stream_options": {"include_usage": True},
        "messages": [{"role": "system", "content": request.system}, *history],
        **({"tools": tools} if tools else {}),
        **({"reasoning_effort": effort} if effort else {}),
    }


def _message(message: Message, parts: Sequence[Part]) -> Part:
    """The parts of a reply are its reasoning, and then the signature of each call."""
    if isinstance(message, UserMessage):
        return {"role": "user", "content": message.text}
    if isinstance(message, AssistantMessage):
        reasoning, *signatures = parts or [{}] * (1 + len(message.calls))
        calls = [_call(call.sendable()) | more for call, more in zip(message.calls, signatures, strict=True)]
        said = {"role": "assistant", "content": message.text or (None if calls else ""), **reasoning}
        return said | ({"tool_calls": calls} if calls else {})
    return {"role": "tool", "tool_call_id": message.call_id, "content": message.result.content}


def _call(call: ToolCall) -> dict[str, Any]:
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}


def decode(event: dict[str, Any], draft: Draft) -> None:
    if error := event.get("error") or (event.get("object") == "error" and event):
        raise failure(error)
    if usage := event.get("usage"):
        tokens = usage.get("prompt_tokens") or 0, usage.get("completion_tokens") or 0
        draft.usage = Usage(*tokens, usage.get("cost"))
    for choice in event.get("choices") or ():
        reason = (choice.get("finish_reason") or "").lower()
        if choice.get("error") or _FAILED.search(reason):
            raise failure(choice.get("error") or reason)
        delta = choice.get("delta") or {}
        _add_reasoning(delta, draft.parts.setdefault("reasoning", {}))
        if isinstance(content := delta.get("content"), list):  # Mistral's, with its thinking among the parts
            content = "".join(part["text"] for part in content if part.get("type") == "text")
        draft.add_text(content or delta.get("refusal"))
        for call in delta.get("tool_calls") or ():
            _add_call(call, draft)
        if reason:
            draft.finish = FINISHES.get(reason.removeprefix("model_"), draft.finish or "completed")


def _add_call(call: Part, draft: Draft) -> None:
    function = call.get("function") or {}
    call_id, name, arguments = call.get("id") or "", function.get("name") or "", function.get("arguments")
    place = draft.place_of(call.get("index"), call_id, name if call_id or arguments else "")
    draft.open_call(place, call_id, name)
    draft.add_arguments(place, json.dumps(arguments) if isinstance(arguments, dict) else arguments)
    draft.parts.setdefault(place, {}).update({key: call[key] for key in ["extra_content"] if call.get(key)})


def _add_reasoning(delta: Part, reasoning: Part) -> None:
    """It goes back under the names that this server uses."""
    for key in ("reasoning_content", "reasoning"):
        if isinstance(delta.get(key), str):
            reasoning[key] = reasoning.get(key, "") + delta[key]
    for piece in delta.get("reasoning_details") or ():
        details = reasoning.setdefault("reasoning_details", [])
        # A block comes in pieces, and its signature, which comes last, is for the whole of its text.
        last = details[-1] if details else {}
        same = all(last.get(key) == piece.get(key) for key in ("type", "index"))
        if not same or last.get("signature") or piece.get("data"):
            details.append(dict(piece))
        else:
            texts = {key: (last.get(key) or "") + piece[key] for key in ("text", "summary") if piece.get(key)}
            last |= {key: value for key, value in piece.items() if value} | texts
