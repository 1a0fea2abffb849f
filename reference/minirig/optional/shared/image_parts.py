"""Puts the images of results into a request's JSON, in the form of its wire."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from minirig.config.jsonfile import Json
from minirig.core.messages import Message, ToolMessage

_ImagesOf = Callable[[str], Sequence[str]]


def with_images(body: Json, messages: Sequence[Message]) -> Json:
    by_call = {_plain(each.call_id): each.result.images for each in messages if isinstance(each, ToolMessage)}

    def images_of(call_id: str) -> Sequence[str]:
        return by_call.get(_plain(call_id), ())

    if "input" in body:
        return body | {"input": [_responses(item, images_of) for item in body["input"]]}
    if "system" in body:
        return body | {"messages": [_anthropic(message, images_of) for message in body["messages"]]}
    return body | {"messages": list(_chat(body["messages"], images_of))}


def _plain(call_id: str) -> str:
    """A wire may have respelt the id."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", call_id)


def _responses(item: Json, images_of: _ImagesOf) -> Json:
    if item["type"] != "function_call_output" or not (urls := images_of(item["call_id"])):
        return item
    images = [{"type": "input_image", "image_url": url, "detail": "auto"} for url in urls]
    return item | {"output": [{"type": "input_text", "text": item["output"]}, *images]}


def _anthropic(message: Json, images_of: _ImagesOf) -> Json:
    def image(url: str) -> Json:
        media_type, _, data = url.removeprefix("data:").partition(";base64,")
        return {"type": "image", "source": {"type": "base64", "media_type": media_type, "data": data}}

    def with_own(block: Json) -> Json:
        if block["type"] != "tool_result" or not (urls := images_of(block["tool_use_id"])):
            return block
        text = [{"type": "text", "text": block["content"]}] if block["content"].strip() else []
        return block | {"content": [*text, *map(image, urls)]}

    return message | {"content": list(map(with_own, message["content"]))}


def _chat(messages: list[Json], images_of: _ImagesOf) -> Iterator[Json]:
    """A result cannot hold an image here, so a user's message follows the last result of the reply."""
    for role, group in groupby(messages, lambda message: message["role"]):
        yield from (run := list(group))
        urls = [url for each in run for url in images_of(each["tool_call_id"])] if role == "tool" else []
        if images := [{"type": "image_url", "image_url": {"url": url}} for url in urls]:
            yield {"role": "user", "content": [{"type": "text", "text": "The results' images:"}, *images]}
