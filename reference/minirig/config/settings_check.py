"""The shape of minirig's own settings."""

from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from minirig.config.jsonfile import Json, Keys, place_of
from minirig.core.errors import ConfigError
from minirig.core.limits import Limits

REASONING_LEVELS = ("off", "low", "medium", "high", "xhigh", "max")
SHAPE: Json = {
    "$schema": Any,
    "model": str,
    "reasoning": Literal[REASONING_LEVELS],
    "base_prompt": str,
    "limits": {each.name: Annotated[each.type, Field(ge=1, le=10**9)] for each in fields(Limits)}
    | {"job_file_bytes": Annotated[int, Field(ge=1000)], "continuations": Annotated[int, Field(ge=0)]},
    "providers": dict[str, dict[str, str]],
    "extensions": {"disabled": list[str], "enabled": list[str], "autoload": bool},
    "reload": Literal["auto", "manual"],
    "sessions": {"save": bool},
    "tools": {"native": {"web_search": bool | Json}},
    "mcp": {"servers": dict[str, Json]},
}


def check_settings(path: Path | None, data: Json, shape: Json = SHAPE, at: Keys = ()) -> Json:
    """Any other object at the top is an extension's, and an extension may be called `limits`."""
    for key, value in data.items():
        keys = (*at, key)
        if key not in shape and (at == ("limits",) or (not at and isinstance(value, dict))):
            continue
        if key not in shape:
            raise ConfigError(f"{place_of(path, keys)}: unknown key; the nearest is {nearest_key(keys)}")
        is_section = isinstance(shape[key], dict)
        try:
            TypeAdapter(Json if is_section else shape[key]).validate_python(value, strict=True)
        except ValidationError as error:
            cause = " or ".join(dict.fromkeys(each["msg"].removeprefix("Input ") for each in error.errors()))
            within = () if at[:1] == ("tools",) else error.errors()[0]["loc"]  # there it names a union's arm
            raise ConfigError(f"{place_of(path, (*keys, *within))}: {cause}") from None
        if is_section:
            check_settings(path, value, shape[key], keys)
    return data


def nearest_key(keys: Keys, shape: Json = SHAPE) -> str:
    """It may be misspelt or stand in the wrong section, so its last part counts twice."""
    from difflib import get_close_matches

    known = {str((*each, each[-1])): ".".join(each) for each in _known_keys(shape)}
    return known[get_close_matches(str((*keys, keys[-1]))[:200].lower(), known, n=1, cutoff=0)[0]]


def _known_keys(shape: Json) -> Iterator[tuple[str, ...]]:
    for key, kind in shape.items():
        yield (key,)
        yield from ((key, *rest) for rest in (_known_keys(kind) if isinstance(kind, dict) else ()))
