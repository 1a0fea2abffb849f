"""All that recording knows of each wire: where the key goes, and how to read a provider's reply."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass

from rigcheck.provider.chat import as_arguments
from rigcheck.provider.neutral import Json, Reply, ToolCall


class NoReply(ValueError):
    """The provider's answer holds an error, or stops short."""


@dataclass(frozen=True)
class Heard:
    reply: Reply
    finish: str = "normal"
    """As a delivery spells it."""


@dataclass(frozen=True)
class UpstreamWire:
    read: Callable[[list[Json]], Heard]
    """From the events of a stream, or from the one body of a reply that is not streamed."""
    key_header: str = "authorization"
    key_prefix: str = "Bearer "
    model_in_path: str | None = None
    """A pattern for the model's name, where the body does not hold it."""


def hear(wire: str, body: bytes) -> Heard:
    text = body.decode("utf-8-sig", errors="replace").strip()
    try:
        whole = json.loads(text) if text.startswith(("{", "[")) else _events(text)
        events = whole if isinstance(whole, list) else [whole]
        for event in (each for each in events if each.get("error") or each.get("type") == "error"):
            raise NoReply(f"an error: {error_message(json.dumps(event))}")
        return WIRES[wire].read(events)
    except NoReply:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise NoReply(f"something that is not a reply on the wire {wire}: {text}") from error


def _events(stream: str) -> list[Json]:
    blocks = re.sub(r"\r\n?", "\n", stream).split("\n\n")
    data = ("\n".join(re.findall(r"(?m)^data: ?(.*)", block)) for block in blocks)
    events = [json.loads(each) for each in data if each.strip() not in ("", "[DONE]")]
    if not events:
        raise ValueError("no events")
    return events


def error_message(body: str) -> str:
    try:
        error = json.loads(body)
        error = error.get("error") or error
        return str(error["message"] if isinstance(error, dict) else error)
    except (ValueError, LookupError, AttributeError):
        return " ".join(body.split()) or "no message"


def _finish(reason: str | None, **spellings: str) -> str:
    if not reason:
        raise NoReply("a reply that broke off")
    return next((name for name, spelling in spellings.items() if spelling == reason), "normal")


def _chat(events: list[Json]) -> Heard:
    text, reason = "", None
    calls: list[Json] = []
    for choice in (choice for event in events for choice in (event.get("choices") or ())[:1]):
        part = choice.get("delta") or choice.get("message") or {}
        content = part.get("content") or part.get("refusal") or ""
        text += content if isinstance(content, str) else "".join(each.get("text", "") for each in content)
        reason = choice.get("finish_reason") or reason or ("stop" if "message" in choice else None)
        for piece in part.get("tool_calls") or ():
            # Some servers number no call, or all of them 0, so a new id starts a new one.
            index, call_id = piece.get("index"), piece.get("id")
            call = next((each for each in reversed(calls) if each["index"] == index), None)
            if not call or "message" in choice or (call_id and call_id != call["id"]):
                calls.append(call := {"index": index, "id": call_id or "", "name": "", "arguments": ""})
            function = piece.get("function") or piece.get("custom") or {}
            call["free_text"] = call.get("free_text") or bool(piece.get("custom"))
            arguments = function.get("arguments") or function.get("input") or ""
            call["name"] = call["name"] or function.get("name") or ""
            call["arguments"] += arguments if isinstance(arguments, str) else _as_text(arguments)
    made = tuple(
        ToolCall(call["name"], (as_arguments if call["free_text"] else str)(call["arguments"]), call["id"])
        for call in calls
    )
    return Heard(Reply(text, made), _finish(reason, length="length", content_filter="content_filter"))


def _responses(events: list[Json]) -> Heard:
    wholes = [event.get("response") or event for event in events]
    final = next((each for each in reversed(wholes) if "status" in each), {})
    if final.get("error"):
        raise NoReply(f"an error: {error_message(json.dumps(final))}")
    done = [event["item"] for event in events if event.get("type") == "response.output_item.done"]
    items = final.get("output") or done
    parts = (part for item in items if item["type"] == "message" for part in item["content"])
    calls = tuple(
        ToolCall(
            item["name"],
            item["arguments"] if "arguments" in item else as_arguments(item["input"]),
            item["call_id"],
        )
        for item in items
        if item["type"] in ("function_call", "custom_tool_call")
    )
    reason = (final.get("incomplete_details") or {}).get("reason") or "stop"
    ended = final.get("status") in ("completed", "incomplete")
    return Heard(
        Reply("".join(part.get("text") or part.get("refusal") or "" for part in parts), calls),
        _finish(reason if ended else None, length="max_output_tokens", content_filter="content_filter"),
    )


def _messages(events: list[Json]) -> Heard:
    blocks: dict[int, Json] = dict(enumerate(events[0].get("content") or ()))
    reason = events[0].get("stop_reason")
    for event in events:
        delta = event.get("delta") or {}
        reason = delta.get("stop_reason") or reason
        if "content_block" in event:
            blocks[event["index"]] = event["content_block"]
        for key in delta.keys() & {"text", "partial_json"}:
            blocks[event["index"]][key] = blocks[event["index"]].get(key, "") + delta[key]
    calls = tuple(
        ToolCall(block["name"], block.get("partial_json") or _as_text(block["input"]), block["id"])
        for block in blocks.values()
        if block["type"] == "tool_use"
    )
    text = "".join(block["text"] for block in blocks.values() if block["type"] == "text")
    return Heard(Reply(text, calls), _finish(reason, length="max_tokens", content_filter="refusal"))


def _gemini(events: list[Json]) -> Heard:
    candidates = [each for event in events for each in (event.get("candidates") or ())[:1]]
    parts = [part for each in candidates for part in (each.get("content") or {}).get("parts") or ()]
    functions = (part["functionCall"] for part in parts if "functionCall" in part)
    calls = tuple(
        ToolCall(each["name"], _as_text(each.get("args") or {}), each.get("id", "")) for each in functions
    )
    reason = next((each["finishReason"] for each in reversed(candidates) if each.get("finishReason")), None)
    text = "".join(part.get("text", "") for part in parts if not part.get("thought"))
    return Heard(Reply(text, calls), _finish(reason, length="MAX_TOKENS", content_filter="SAFETY"))


def _as_text(arguments: Json) -> str:
    return json.dumps(arguments, ensure_ascii=False)


WIRES = {
    "openai-chat": UpstreamWire(_chat),
    "openai-responses": UpstreamWire(_responses),
    "anthropic": UpstreamWire(_messages, "x-api-key", ""),
    "gemini": UpstreamWire(_gemini, "x-goog-api-key", "", r"(?<=/models/)[^/:]+(?=:)"),
}
