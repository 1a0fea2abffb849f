"""Applies a delivery's rewrites, which make a reply read as another server's would."""

import copy
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rigcheck import jsonpath
from rigcheck.errors import Unsupported
from rigcheck.provider.neutral import Frame
from rigcheck.spec.matchers.records import fits
from rigcheck.spec.replies import Rewrite


def rewritten(frames: list[Frame], rewrites: Sequence[Rewrite]) -> list[Frame]:
    edited = frames
    for rewrite in rewrites:
        seen: list[Any] = []
        edited = [new for frame in edited for new in _edit(frame, rewrite, seen)]
    if rewrites and edited == frames:  # the agent would pass without having met the dialect
        raise Unsupported("the case's rewrites change nothing in the form of reply that the agent asked for")
    return edited


def _edit(frame: Frame, rewrite: Rewrite, seen: list[Any]) -> list[Frame]:
    """`seen` gathers the values that the field has had."""
    for path, pattern in rewrite.where.items():
        # An event that is no JSON, such as `[DONE]`, is found as `data`.
        found = jsonpath.values({"data": frame.data} if isinstance(frame.data, str) else frame.data, path)
        if not any(fits(pattern, value) for value in found):
            return [frame]
    if rewrite.at:
        data = copy.deepcopy(frame.data)
        seen += jsonpath.values(data, rewrite.at)
        slots = jsonpath.slots(data, rewrite.at, absent=rewrite.edit in ("add", "carry"))
        for holder, key in reversed(slots):  # from the end, so that the indexes of a list stay true
            _edit_field(holder, key, rewrite, seen)
        return [replace(frame, data=data)]
    match rewrite.edit:
        case "set":
            return [_holding(_around(rewrite.set, frame.data), frame)]
        case "add":
            return [_holding(rewrite.add, frame), frame]
        case "then":
            return [frame, _holding(rewrite.then, frame)]
    return [frame, frame] if rewrite.repeat else []


def _holding(data: Any, like: Frame) -> Frame:
    """Where a wire names its events, the name is the data's type."""
    name = data.get("type", like.event) if like.event and isinstance(data, dict) else ""
    return Frame(like.phase, data, name)


def _edit_field(holder: Any, key: Any, rewrite: Rewrite, seen: list[Any]) -> None:
    match rewrite.edit, holder:
        case "set", _:
            holder[key] = _around(rewrite.set, holder[key])
        case "add", _:
            holder[key] = rewrite.add
        case "carry", _ if seen:
            holder[key] = seen[-1]
        case "remove", _:
            del holder[key]
        case "rename", dict():
            holder[rewrite.rename] = holder.pop(key)
        case "repeat", list():
            holder.insert(key, holder[key])


def _around(template: Any, old: Any) -> Any:
    if isinstance(template, dict):
        return {key: _around(inner, old) for key, inner in template.items()}
    if isinstance(template, list):
        return [_around(inner, old) for inner in template]
    return old if template == "$" else template
