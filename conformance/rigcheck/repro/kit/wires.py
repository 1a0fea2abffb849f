"""Reads a request. Each wire's `read_items` is in the table of `rigcheck.repro.replies`."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from rigcheck.repro.kit.base import CannotTry, saw
from rigcheck.repro.kit.given import read_items, uses


@dataclass
class Item:
    kind: str  # system, user, assistant, call or result
    text: str
    id: str = ""
    name: str = ""
    flagged: bool = False
    if uses("unpaired"):
        message: int = 0
    if uses("thoughts"):
        signature: str = ""
        encrypted: str = ""


class Request:
    def __init__(self, path: str, body: dict[str, Any]) -> None:
        self.path, self.body, self.items = path, body, list(read_items(body))
        self.stream = bool(body.get("stream")) or ":stream" in path
        self.tools = dict(tools_in(body.get("tools")))
        if uses("decode"):
            inline = r'(?:"data:image/[^;"]*;base64,|"data": ")([\w+/=-]*)"'
            self.images = re.findall(inline, json.dumps(body).replace('"redacted_thinking", "data"', ""))

    def of(self, *kinds: str) -> list[Item]:
        return [item for item in self.items if item.kind in kinds]

    def text(self, *kinds: str) -> str:
        return "\n".join(item.text for item in self.of(*kinds))


def tools_in(value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict) and "name" in value and "tools" not in value:
        schema: Any = next(
            (value[key] for key in value if key.startswith(("parameters", "input_schema"))), {}
        )
        yield value["name"], SimpleNamespace(description=value.get("description") or "", schema=schema)
    elif isinstance(value, (dict, list)):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from tools_in(inner)


def text_of(content: Any) -> str:
    if isinstance(content, list):
        return "\n".join(part["text"] for part in content if "text" in part)
    return str(content or "")


def latest_user_text(request: Request) -> str:
    spoke = [place for place, item in enumerate(request.items) if item.kind in ("assistant", "call")]
    return "\n".join(item.text for item in request.items[max(spoke, default=0) :] if item.kind == "user")


def all_text(request: Request) -> str:
    return saw("the conversation", "\n".join(item.text for item in request.items))


def thought(text: Any, signature: Any, encrypted: Any) -> Item:
    return Item("thought", text or "", signature=signature or "", encrypted=encrypted or "")


def read_chat(body: dict[str, Any]) -> Iterator[Item]:
    for message in body["messages"]:
        if uses("thoughts"):
            details = message.get("reasoning_details") or ()
            plain = message.get("reasoning_content") or message.get("reasoning")
            if plain and not any(each.get("text") for each in details):
                yield thought(plain, "", "")
            for each in details:
                yield thought(each.get("text"), each.get("signature"), each.get("data"))
        kind = {"tool": "result", "developer": "system"}.get(message["role"], message["role"])
        if message.get("content") or kind != "assistant":
            yield Item(kind, text_of(message.get("content")), message.get("tool_call_id") or "")
        for call in message.get("tool_calls") or ():
            function = call.get("function") or {
                **call["custom"],
                "arguments": json.dumps({"input": call["custom"]["input"]}),
            }
            yield Item("call", text_of(function.get("arguments")), call.get("id") or "", function["name"])


def read_responses(body: dict[str, Any]) -> Iterator[Item]:
    if body.get("previous_response_id") or any(
        each.get("type") == "item_reference" for each in body["input"]
    ):
        raise CannotTry("the agent refers to stored responses, which this script does not keep")
    if body.get("instructions"):
        yield Item("system", body["instructions"])
    for entry in body["input"]:
        if "role" in entry:
            yield Item(entry["role"].replace("developer", "system"), text_of(entry["content"]))
        elif entry["type"] in ("function_call", "custom_tool_call"):
            arguments = entry.get("arguments", json.dumps({"input": entry.get("input")}))
            yield Item("call", arguments, entry["call_id"], entry["name"])
        elif entry["type"] in ("function_call_output", "custom_tool_call_output"):
            yield Item("result", text_of(entry["output"]), entry["call_id"])
        if uses("thoughts"):
            if entry.get("type") == "reasoning":
                if body.get("store") is not False and entry.get("id") and not entry.get("encrypted_content"):
                    raise CannotTry("the agent refers to stored reasoning, which this script does not keep")
                yield thought(text_of(entry.get("content")), "", entry.get("encrypted_content"))


def read_messages(body: dict[str, Any]) -> Iterator[Item]:
    if body.get("system"):
        yield Item("system", text_of(body["system"]))
    for message in body["messages"]:
        content = message["content"]
        for block in [{"type": "text", "text": content}] if isinstance(content, str) else content:
            if block["type"] == "tool_use":
                yield Item("call", json.dumps(block["input"], ensure_ascii=False), block["id"], block["name"])
            elif block["type"] == "tool_result":
                yield Item(
                    "result",
                    text_of(block.get("content")),
                    block["tool_use_id"],
                    "",
                    bool(block.get("is_error")),
                )
            elif block.get("text"):
                yield Item(message["role"], block["text"])
            if uses("thoughts"):
                if "thinking" in block["type"]:
                    yield thought(block.get("thinking"), block.get("signature"), block.get("data"))


def read_gemini(body: dict[str, Any]) -> Iterator[Item]:
    if body.get("cachedContent") or re.search(
        r'"(function_(call|response)|system_instruction)":', json.dumps(body)
    ):
        raise CannotTry("the agent uses cached content or names in snake case, which this script cannot read")
    if system := body.get("systemInstruction"):
        yield Item("system", text_of(system["parts"]))
    waiting: list[Item] = []  # ids are optional, so a result may go by its name
    parts = ((each.get("role"), part) for each in body["contents"] for part in each["parts"])
    for number, (role, part) in enumerate(parts):
        if uses("thoughts"):
            if signature := part.get("thoughtSignature"):
                yield thought("", signature.replace("-", "+").replace("_", "/"), "")
        if call := part.get("functionCall"):
            arguments = json.dumps(call.get("args") or {}, ensure_ascii=False)
            waiting.append(Item("call", arguments, call.get("id") or f"number {number}", call["name"]))
            yield waiting[-1]
        elif answer := part.get("functionResponse"):
            waiting.sort(key=lambda each: (each.id != answer.get("id"), each.name != answer.get("name")))
            told = [value for key, value in answer["response"].items() if key != "name" and value is not None]
            whole = json.dumps(told[0] if len(told) == 1 else answer["response"], ensure_ascii=False)
            text = "\n".join(told) if all(isinstance(value, str) for value in told) else whole
            yield Item(
                "result",
                text,
                waiting.pop(0).id if waiting else "",
                "",
                bool(answer["response"].get("error")),
            )
        elif part.get("text") and not part.get("thought"):
            yield Item("assistant" if role == "model" else "user", part["text"])
