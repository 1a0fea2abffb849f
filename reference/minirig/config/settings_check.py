"""The shape of the core settings, and keys that look misspelt."""

from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from minirig.config.jsonfile import Json, Keys, place_of
from minirig.core.errors import ConfigError


class _Section(BaseModel, strict=True, extra="forbid"):
    pass


class _Extensions(_Section):
    disabled: list[str] = []
    enabled: list[str] = []
    autoload: bool = False


class _Sessions(_Section):
    save: bool = True


class _Native(_Section):
    web_search: bool | dict[str, Any] = False


class _Tools(_Section):
    native: _Native = _Native()


class _Mcp(_Section):
    servers: dict[str, dict[str, Any]] = {}


class _Settings(_Section, extra="allow"):
    __pydantic_extra__: dict[str, dict[str, Any]]  # the extensions' namespaces
    model: str = ""
    reasoning: Literal["off", "low", "medium", "high", "xhigh", "max"] = "off"
    providers: dict[str, dict[str, str]] = {}
    extensions: _Extensions = _Extensions()
    reload: Literal["auto", "manual"] = "auto"
    sessions: _Sessions = _Sessions()
    tools: _Tools = _Tools()
    mcp: _Mcp = _Mcp()


def check_settings(path: Path, data: Json) -> None:
    try:
        _Settings.model_validate({key: value for key, value in data.items() if key != "$schema"})
    except ValidationError as error:
        fault = error.errors()[0]
        unknown = fault["type"] == "extra_forbidden" or fault["loc"][0] not in _Settings.model_fields
        cause = "unknown key" if unknown else fault["msg"]
        cause = "should be an object" if fault["type"] == "model_type" else cause
        keys = (
            fault["loc"][:3] if fault["loc"][0] == "tools" else fault["loc"]
        )  # the rest names a union's arm
        raise ConfigError(f"{place_of(path, keys)}: {cause}") from None


def misspelt_keys(path: Path, data: Json, declared: Mapping[str, Collection[str]]) -> Iterator[str]:
    """Extensions may read keys that they never declared, so only a near miss of a known key is told."""
    known: dict[Keys, Collection[str]] = {(): {*_Settings.model_fields, *declared}}
    known |= {(name,): keys for name, keys in declared.items()}
    for at, keys in known.items():
        for key in data.get(str(at[0]), ()) if at else data:
            if key not in keys and (close := get_close_matches(key, keys, n=1, cutoff=0.75)):
                place = place_of(path, (*at, key))
                yield f"{place}: unknown key, so it has no effect; did you mean {close[0]}?"
