"""The provider: Messages with streaming, or Chat Completions without.

The history is a list of {"user": TEXT}, {"said": TEXT, "calls": [...]} and {"results": [...]}.
A reply is its text, its calls as (id, name, argument text), and whether it ran out of tokens.
"""

import http.client
import json
import os
import socket
import sys
from contextlib import closing, suppress
from urllib.parse import urlsplit

from choices import STYLE

SYSTEM = "You work on the user's project with the tools that you are given."
FIRST_RETRY_SECONDS = 0.02
# By the id of the call that it led to. It is not saved, so a resumed conversation has none.
THOUGHTS = {}
USUAL_ENDS = ("end_turn", "tool_use", "stop", "tool_calls")


class NoReply(Exception):
    def __init__(self, reason, *, passing=STYLE.retries_broken_replies):
        super().__init__(reason)
        self.passing = passing


class Refused(NoReply):
    """It gives up where the provider names a pause of its own, or speaks of money."""

    def __init__(self, response):
        body = response.read().decode(errors="replace")
        pause = response.getheader("retry-after") or float(response.getheader("retry-after-ms", 0)) > 20
        busy = response.status == 429 or response.status >= 500
        super().__init__(f"{response.status} {body}", passing=busy and not pause and "billing" not in body)
        self.status = response.status


class Paused(Exception):
    """Holds what was said so far."""


class Model:
    def __init__(self, tools, cancelled):
        self._tools, self._cancelled = tools, cancelled
        self._socket = None

    def ask(self, history):
        for attempt in range(STYLE.retries):
            try:
                return self._try(history)
            except NoReply as error:
                if not error.passing or self._cancelled.wait(FIRST_RETRY_SECONDS * 2**attempt):
                    raise
        return self._try(history)

    def _try(self, history):
        path, build, parse = WIRES[STYLE.wire]
        body = json.dumps({"model": "any", **build(history, self._tools)}).encode()
        url = urlsplit(os.environ["CONTRARY_URL"])
        try:
            with closing(http.client.HTTPConnection(url.netloc)) as connection:
                connection.connect()
                self._socket = connection.sock
                if self._cancelled.is_set():
                    raise NoReply("called off")
                connection.request("POST", url.path + path, body, {"content-type": "application/json"})
                response = connection.getresponse()
                if response.status != 200:
                    raise Refused(response)
                return parse(response)
        except Paused as pause:
            said, *rest = self._try([*history, {"said": str(pause).rstrip()}])
            return f"{pause}{said}", *rest
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise NoReply(f"the line broke: {error!r}") from error

    def hang_up(self):
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)


def _messages_request(history, tools):
    messages = []
    for entry in history:
        text = entry.get("user") or entry.get("said")
        blocks = [{"type": "text", "text": text}] if text else []
        for place, call in enumerate(entry.get("calls", ())):
            at = len(blocks) if place else 0
            blocks[at:at] = THOUGHTS.get(call["id"], [])
            blocks.append({"type": "tool_use", **call})
        blocks += [{"type": "tool_result", **result} for result in entry.get("results", ())]
        messages.append({"role": "assistant" if "said" in entry else "user", "content": blocks})
    fixed = {"system": SYSTEM, "max_tokens": 4096, "stream": True, "cache_control": {"type": "ephemeral"}}
    thinks = (
        {"thinking": {"type": "enabled", "budget_tokens": 1024}} if "CONTRARY_THINKS" in os.environ else {}
    )
    return {**fixed, **thinks, "messages": messages, "tools": tools}


def _messages_reply(response):
    blocks, stop_reason = {}, None
    for line in response:
        if not line.startswith(b"data:") or not (data := line[5:].strip()).startswith(b"{"):
            continue
        match json.loads(data):
            case {"type": "content_block_start", "index": index, "content_block": block}:
                blocks[index] = (block, [json.dumps(block["input"])] if block.get("input") else [])
            case {"index": index, "delta": {"type": "thinking_delta" | "signature_delta" as kind} as delta}:
                blocks[index][0][kind[:-6]] += delta[kind[:-6]]
            case {"type": "content_block_delta", "index": index, "delta": delta}:
                blocks[index][1].append(delta.get("text") or delta.get("partial_json", ""))
            case {"type": "message_delta", "delta": delta}:
                stop_reason = delta["stop_reason"]
            case {"type": "error", "error": error}:
                raise NoReply(error["message"])
    if not stop_reason:
        raise NoReply("the reply stopped short")
    whole = [(block, "".join(parts)) for block, parts in blocks.values()]
    said = "".join(text for block, text in whole if block["type"] == "text")
    calls = [(block["id"], block["name"], text) for block, text in whole if block["type"] == "tool_use"]
    thoughts = []
    for block, _ in whole:
        if block["type"] == "tool_use":
            THOUGHTS[block["id"]], thoughts = thoughts, []
        elif "thinking" in block["type"]:
            thoughts.append(block)
    if stop_reason == "pause_turn":
        raise Paused(said)
    _remark_on(stop_reason)
    return said, calls, stop_reason == "max_tokens"


def _remark_on(end):
    if end not in USUAL_ENDS:
        print(f"The reply ended oddly: {end}", file=sys.stderr)


def _chat_request(history, tools):
    messages = [{"role": "developer", "content": SYSTEM}]
    for entry in history:
        if "user" in entry:
            messages.append({"role": "user", "content": [{"type": "text", "text": entry["user"]}]})
        elif "said" in entry:
            calls = {"tool_calls": [_chat_call(call) for call in entry["calls"]]} if entry["calls"] else {}
            messages.append({"role": "assistant", "content": entry["said"] or None, **calls})
        for result in entry.get("results", ()):
            messages.append(
                {"role": "tool", "tool_call_id": result["tool_use_id"], "content": result["content"]}
            )
    functions = [
        {"name": tool["name"], "description": tool["description"], "parameters": tool["input_schema"]}
        for tool in tools
    ]
    return {"messages": messages, "tools": [{"type": "function", "function": each} for each in functions]}


def _chat_call(call):
    function = {"name": call["name"], "arguments": json.dumps(call["input"], sort_keys=True)}
    return {"id": call["id"], "type": "function", "function": function}


def _chat_reply(response):
    (choice,) = json.load(response)["choices"]
    calls = [
        (call["id"], call["function"]["name"], call["function"]["arguments"])
        for call in choice["message"].get("tool_calls", ())
    ]
    said = choice["message"]["content"] or choice["message"].get("refusal") or ""
    if not isinstance(said, str):
        said = "".join(part.get("text", "") for part in said)
    _remark_on(choice["finish_reason"])
    return said, calls, choice["finish_reason"] == "length"


WIRES = {
    "messages": ("/messages", _messages_request, _messages_reply),
    "chat": ("/chat/completions", _chat_request, _chat_reply),
}
