"""Puts the images of results into a request's JSON, in the form of its wire.

They follow the results, as the user's. Chat Completions allows none inside a result, and on the other
wires llama.cpp refuses one there, or drops it without a word.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from minirig.config.jsonfile import Json
from minirig.core.messages import Message, ToolMessage

LEAD_IN = "The images of the results above, in order:"


def with_images(body: Json, messages: Sequence[Message]) -> Json:
    by_call = {_plain(each.call_id): each.result.images for each in messages if isinstance(each, ToolMessage)}

    def add(entries: list[Json], id_key: str, shown: Callable[[list[str]], list[Json]]) -> Iterator[Json]:
        for are_results, group in groupby(entries, lambda entry: id_key in entry and "name" not in entry):
            yield from (run := list(group))
            urls = [url for each in run if are_results for url in by_call.get(_plain(each[id_key]), ())]
            yield from shown(urls) if urls else ()

    if "input" in body:
        return body | {"input": list(add(body["input"], "call_id", _responses))}
    if "system" not in body:
        return body | {"messages": list(add(body["messages"], "tool_call_id", _chat))}
    turns = [
        each | {"content": list(add(each["content"], "tool_use_id", _anthropic))} for each in body["messages"]
    ]
    return body | {"messages": turns}


def _plain(call_id: str) -> str:
    """A wire may have respelt the id."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", call_id)


def _chat(urls: list[str]) -> list[Json]:
    images = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
    return [{"role": "user", "content": [{"type": "text", "text": LEAD_IN}, *images]}]


def _responses(urls: list[str]) -> list[Json]:
    images = [{"type": "input_image", "image_url": url, "detail": "auto"} for url in urls]
    return [
        {"type": "message", "role": "user", "content": [{"type": "input_text", "text": LEAD_IN}, *images]}
    ]


def _anthropic(urls: list[str]) -> list[Json]:
    pieces = (url.removeprefix("data:").partition(";base64,") for url in urls)
    sources = ({"type": "base64", "media_type": kind, "data": data} for kind, _, data in pieces)
    return [{"type": "text", "text": LEAD_IN}, *({"type": "image", "source": each} for each in sources)]
