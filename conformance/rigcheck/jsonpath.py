"""Dotted paths into JSON, such as `choices.0.delta`. `*` is every child, and `**` any depth."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

Path = Annotated[str, Field(pattern=r"^(([^.*]+|\*|\*\*)\.)*([^.*]+|\*)$")]
Slot = tuple[Any, Any]
"""A mapping or a list, and a key or an index in it."""


def slots(data: Any, path: str, *, absent: bool = False) -> list[Slot]:
    """Where the path leads. With `absent`, the mappings that it reaches and that lack its last key."""
    *way, last = path.split(".")
    holders = [data]
    for part in way:
        holders = [inner for holder in holders for inner in _step(holder, part)]
    if absent:
        return [(holder, last) for holder in holders if isinstance(holder, dict) and last not in holder]
    return [(holder, key) for holder in holders for key in _keys(holder, last)]


def values(data: Any, path: str) -> list[Any]:
    return [holder[key] for holder, key in slots(data, path)]


def _step(holder: Any, part: str) -> Iterator[Any]:
    if part != "**":
        yield from (holder[key] for key in _keys(holder, part))
        return
    yield holder
    for key in _keys(holder, "*"):
        yield from _step(holder[key], part)


def _keys(holder: Any, part: str) -> list[Any]:
    if isinstance(holder, dict):
        return list(holder) if part == "*" else [part] * (part in holder)
    if not isinstance(holder, list):
        return []
    indexes = range(len(holder))
    return [index for index in indexes if part in ("*", str(index), str(index - len(holder)))]
