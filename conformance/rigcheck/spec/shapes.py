"""The types of the catalogue: a word, `[ITEM]` for a list, or a mapping in which `*` stands for any key."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import AfterValidator

from rigcheck.fields import compiles
from rigcheck.template import KeyPath
from rigcheck.wording import did_you_mean

# For each word, the Python types of its values and their name in JSON Schema.
_WORDS: dict[str, tuple[tuple[type, ...], str]] = {
    "text": ((str,), "string"),
    "path": ((str,), "string"),
    "pattern": ((str,), "string"),
    "boolean": ((bool,), "boolean"),
    "integer": ((int,), "integer"),
    "number": ((int, float), "number"),
    "any": ((object,), ""),
}


def _well_formed(shape: Any) -> Any:
    if isinstance(shape, dict) or (isinstance(shape, list) and len(shape) == 1):
        for inner in shape.values() if isinstance(shape, dict) else shape:
            _well_formed(inner)
    elif not (isinstance(shape, str) and shape in _WORDS):
        raise ValueError(f"{shape!r} is no type; give one of {', '.join(_WORDS)}, [TYPE] or {{KEY: TYPE}}")
    return shape


Shape = Annotated[Any, AfterValidator(_well_formed)]


def misfits(shape: Any, value: Any, at: KeyPath = ()) -> Iterator[tuple[KeyPath, str, str]]:
    """Where `value` does not have this shape, how, and a hint."""
    if isinstance(shape, dict) and isinstance(value, dict):
        for key, inner in value.items():
            if key in shape or "*" in shape:
                yield from misfits(shape.get(key, shape.get("*")), inner, (*at, key))
            else:
                yield (*at, key), "unknown key", did_you_mean(key, shape, f"it takes: {', '.join(shape)}")
    elif isinstance(shape, list) and isinstance(value, list):
        for place, inner in enumerate(value):
            yield from misfits(shape[0], inner, (*at, place))
    elif not (isinstance(shape, str) and _is_a(shape, value)):
        yield at, f"should be of the type {described(shape)}", ""
    elif shape == "pattern":
        try:
            compiles(value)
        except ValueError as error:
            yield at, str(error), ""


def _is_a(word: str, value: Any) -> bool:
    is_number = word in ("integer", "number")
    return isinstance(value, _WORDS[word][0]) and not (is_number and isinstance(value, bool))


def described(shape: Any) -> str:
    if isinstance(shape, dict):
        return "{" + ", ".join(f"{key}: {described(inner)}" for key, inner in shape.items()) + "}"
    return f"[{described(shape[0])}]" if isinstance(shape, list) else str(shape)


def json_schema(shape: Any) -> dict[str, Any]:
    if isinstance(shape, dict):
        named = {key: json_schema(inner) for key, inner in shape.items()}
        return {"type": "object", "additionalProperties": named.pop("*", False), "properties": named}
    if isinstance(shape, list):
        return {"type": "array", "items": json_schema(shape[0])}
    return {"type": name} if (name := _WORDS[shape][1]) else {}
