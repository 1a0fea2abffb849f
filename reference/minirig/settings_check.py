"""The shape of the core settings."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from minirig.errors import ConfigError
from minirig.jsonfile import Json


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
        raise ConfigError(f"{path}: {'.'.join(map(str, fault['loc']))}: {cause}") from None
