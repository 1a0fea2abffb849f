"""The answer to a side request: it says nothing, in the form that the request demands."""

import json
from typing import Any

from rigcheck.provider.neutral import Json

_FORMATS = ("response_format", "text.format", "output_config.format", "output_format")
_GEMINI_SCHEMAS = ("responseJsonSchema", "responseSchema")


def demanded_schema(body: Json) -> Json | None:
    """None unless the provider would be bound to answer in JSON."""
    if _at(body, "generationConfig.responseMimeType") == "application/json":
        return next(filter(None, (_at(body, f"generationConfig.{key}") for key in _GEMINI_SCHEMAS)), {})
    for path in _FORMATS:
        if _at(body, f"{path}.type") in ("json_schema", "json_object"):
            return _at(body, f"{path}.schema") or _at(body, f"{path}.json_schema.schema") or {}
    return None


def bland_answer(body: Json) -> str:
    """An agent that wanted JSON and got words may ask again, with long pauses, while its turn waits."""
    schema = demanded_schema(body)
    return "OK" if schema is None else json.dumps(_emptiest(schema))


def _at(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _emptiest(schema: Any) -> Any:
    choices, options, kind, required, properties = (
        _at(schema, key) for key in ("enum", "anyOf", "type", "required", "properties")
    )
    if choices and isinstance(choices, list):
        return choices[0]
    if options and isinstance(options, list):
        return _emptiest(options[0])
    kind = str(kind[0] if kind and isinstance(kind, list) else kind).lower()
    empty: Json = {"string": "", "number": 0, "integer": 0, "boolean": False, "array": [], "null": None}
    if kind in empty:
        return empty[kind]
    wanted = properties.items() if isinstance(properties, dict) and isinstance(required, list) else ()
    return {name: _emptiest(inner) for name, inner in wanted if name in required}
