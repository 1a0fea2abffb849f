"""Keeps a history such that providers accept it: one that they refuse once, they refuse for ever."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import count

from minirig.core.messages import INTERRUPTED, AssistantMessage, Message, ToolCall, ToolMessage

LONGEST = 64
_LEGAL_NAME = re.compile(rf"[A-Za-z0-9_-]{{1,{LONGEST}}}")


def with_legal_calls(
    reply: AssistantMessage, taken: set[str], tools: Collection[str] = ()
) -> AssistantMessage:
    """Each call gets a legal name and an id of its own, which joins `taken`. A new name is no tool's."""
    spare = (fresh for number in count(len(taken)) if (fresh := f"call{number:05}") not in taken)
    calls = []
    for call in reply.calls:
        if call.id in taken or not 0 < len(call.id) <= LONGEST:
            call = replace(call, id=next(spare))
        if call.name not in tools and not _LEGAL_NAME.fullmatch(call.name):
            call = replace(call, name="_".join(["invalid", *_LEGAL_NAME.findall(call.name)])[:LONGEST])
        taken.add(call.id)
        calls.append(call)
    return replace(reply, calls=tuple(calls))


def mended(messages: Iterable[Message]) -> list[Message]:
    """Calls are made legal. One that has lost its result gets one, and so does a result without a call."""
    history: list[Message] = []
    taken: set[str] = set()
    waiting: list[tuple[str, str]] = []  # each unanswered call's old id and new id

    def begin(message: Message) -> None:
        history.extend(ToolMessage(new, INTERRUPTED) for _, new in waiting)
        waiting.clear()
        if isinstance(old := message, AssistantMessage):
            message = with_legal_calls(old, taken)
            waiting.extend((was.id, now.id) for was, now in zip(old.calls, message.calls, strict=True))
        history.append(message)

    for message in messages:
        if not isinstance(message, ToolMessage):
            begin(message)
            continue
        if message.call_id not in dict(waiting):
            begin(AssistantMessage("", (ToolCall(message.call_id, "unknown", "{}"),)))
        place = [old for old, _ in waiting].index(message.call_id)
        history.append(replace(message, call_id=waiting.pop(place)[1]))
    return history + [ToolMessage(new, INTERRUPTED) for _, new in waiting]
