"""Puts together what an adapter's base, its wire, the settings and the probes each add to a launch."""

import os
from collections.abc import Mapping
from typing import Any

from rigcheck.errors import CannotTry


def merge(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """`over` wins, and its null removes a key."""
    merged = dict(base)
    for key, value in over.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            merged[key] = merge(base[key], value)
        elif value is None and key in base:
            del merged[key]
        else:
            merged[key] = value
    return merged


def by_full_path(files: Mapping[str, Any], workspace: str) -> dict[str, Any]:
    return {os.path.normpath(os.path.join(workspace, name)): content for name, content in files.items()}


def join_equals(layers: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    """None of these named layers may undo another: mappings and lists are joined, and a clash is refused."""
    joined: dict[str, Any] = {}
    for place, (name, layer) in enumerate(layers.items()):
        for earlier in list(layers)[:place]:
            _join(layers[earlier], layer, f"{earlier} and {name}", ())
        joined = _join(joined, layer, name, ())
    return joined


def _join(first: Any, second: Any, who: str, at: tuple[str, ...]) -> Any:
    if isinstance(first, dict) and isinstance(second, dict):
        shared = {
            key: _join(first[key], second[key], who, (*at, key)) for key in first.keys() & second.keys()
        }
        return first | second | shared
    if isinstance(first, list) and isinstance(second, list):
        return first if first == second else first + second
    if first != second:
        raise CannotTry(
            f"the adapter's {who} give different values to {': '.join(map(os.path.basename, at))}",
            hint="map them to different keys, or to a mapping or a list, which are joined",
        )
    return first
