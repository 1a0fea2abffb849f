"""Calls that travel as text. Each request is read back into calls and results."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import groupby

from rigcheck.adapter.text_calls import TextCalls
from rigcheck.provider.neutral import Item, Reply, Request, ToolOffer

# An agent may shorten a long reply in the history, so a call is also known by this much of its start.
OPENING = 200


class WrittenCalls:
    """Those of one launch."""

    def __init__(self, form: TextCalls, tools: Collection[str], nonce: str) -> None:
        self.form, self._nonce = form, nonce
        self._offers = {tool: ToolOffer("", {}) for tool in tools}
        self._texts: dict[tuple[str, str], str] = {}
        """By the tool's name and its arguments."""

    def note(self, name: str, arguments: str, text: str) -> None:
        self._texts.pop((name, arguments), None)  # the newest comes last
        self._texts[name, arguments] = text

    def as_text(self, reply: Reply) -> Reply:
        calls = (self._texts[call.name, call.arguments] for call in reply.calls)
        return replace(reply, text="\n\n".join(filter(None, (reply.text, *calls))), calls=())

    def read(self, request: Request) -> Request:
        if not re.search(self.form.marker, request.text("system", "user")):
            return request
        items: list[Item] = []
        for from_model, run in groupby(request.items, lambda item: item.kind in ("assistant", "thought")):
            if from_model:
                for item in run:
                    items += self._spoken(item, f"text_{len(items)}")
            elif items and items[-1].kind == "call":
                items += self._answer(items[-1], list(run))
            else:
                items += run
        return replace(request, items=items, tools=self._offers | request.tools, as_sent=request)

    def _spoken(self, item: Item, call_id: str) -> list[Item]:
        if item.kind == "assistant":
            for length in (None, OPENING):
                for (name, arguments), text in reversed(self._texts.items()):
                    said, found, _ = item.text.partition(text.strip()[:length])
                    if found:
                        words = [replace(item, text=said.strip())] if said.strip() else []
                        return [*words, Item("call", arguments, call_id, name)]
        return [item]

    def _answer(self, call: Item, following: list[Item]) -> Iterator[Item]:
        if not self.form.result:
            if told := [item.text for item in following if self._nonce not in item.text]:
                yield Item("result", "\n".join(told), call.id)
            yield from (item for item in following if self._nonce in item.text)
        elif match := re.search(self.form.result, text := "\n".join(item.text for item in following)):
            yield Item("result", match[1 if match.re.groups else 0] or "", call.id)
            if rest := (text[: match.start()] + text[match.end() :]).strip():
                yield Item("user", rest)
        else:
            yield from following
