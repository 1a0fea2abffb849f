"""Reads a tool's JSON Schema, which may be of any quality."""

import re
from dataclasses import dataclass, replace
from typing import Any


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[^A-Za-z0-9]+", "_", name).lower()


@dataclass(frozen=True)
class Parameter:
    name: str
    required: bool
    options: list[dict[str, Any]]
    """Its schema, and each alternative in it."""
    root: dict[str, Any]

    def get(self, key: str, default: Any = None) -> Any:
        return next((option[key] for option in self.options if key in option), default)

    @property
    def types(self) -> set[str]:
        written = (option.get("type") for option in self.options)
        names = {str(name).lower() for each in written for name in _as_list(each)}
        return {"number" if name == "integer" else name for name in names}

    def matches(self, pattern: str, kind: str) -> bool:
        typed = kind in self.types or not self.types
        return typed and not self.get("enum") and bool(re.search(pattern, snake_case(self.name)))

    def item_parameters(self) -> list["Parameter"]:
        """Without their own lists, since a schema may refer to itself."""
        inner = parameters(self.get("items"), self.root) if "array" in self.types else []
        return [replace(each, options=[{**option, "items": {}} for option in each.options]) for each in inner]


def parameters(schema: Any, root: dict[str, Any] | None = None) -> list[Parameter]:
    root = root or _as_dict(schema)
    schema = _resolved(schema, root)
    found = []
    for name, inner in _as_dict(schema.get("properties")).items():
        inner = _resolved(inner, root)
        options = [_resolved(each, root) for key in ("anyOf", "oneOf") for each in _as_list(inner.get(key))]
        found.append(Parameter(name, name in _as_list(schema.get("required")), [inner, *options], root))
    return found


def _resolved(schema: Any, root: dict[str, Any]) -> dict[str, Any]:
    if not (reference := _as_dict(schema).get("$ref")):
        return _as_dict(schema)
    for key in str(reference).split("/")[1:]:
        root = _as_dict(root.get(key))
    return root


def _as_dict(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
