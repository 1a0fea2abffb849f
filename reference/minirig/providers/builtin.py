"""The four providers that ship with minirig."""

from urllib.parse import urlsplit

from minirig.core.errors import ConfigError
from minirig.providers import anthropic, chat, responses
from minirig.providers.base import Part, Provider, Wire
from minirig.providers.replaying import Replaying


def openai(name: str, values: dict[str, str]) -> Provider:
    return _http(responses, name, values, "", "/responses", _bearer(values))


def openai_compatible(name: str, values: dict[str, str]) -> Provider:
    return _http(chat, name, values, "", "/chat/completions", _bearer(values))


def azure_openai(name: str, values: dict[str, str]) -> Provider:
    return _http(responses, name, values, "/openai/v1", "/responses", {"api-key": values["api_key"]})


def claude(name: str, values: dict[str, str]) -> Provider:
    headers = {"x-api-key": values["api_key"], "anthropic-version": "2023-06-01"}
    return _http(anthropic, name, values, "/v1", "/messages", headers)


def _bearer(values: dict[str, str]) -> dict[str, str]:
    return {"authorization": f"Bearer {values['api_key']}"} if values["api_key"] else {}


def _http(wire: Wire, name: str, values: dict[str, str], root: str, path: str, headers: Part) -> Provider:
    from minirig.providers.http import HttpProvider

    url = values["base_url"].rstrip("/").removesuffix(root)
    try:
        parts = urlsplit(url)
        is_address = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_address = False
    if not is_address:
        raise ConfigError(f"The provider's base URL must be an http:// or https:// address; got {url!r}")
    provider = HttpProvider(wire, name, f"{url}{root}{path}", headers, values["api_key"])
    return Replaying(provider, f"{path} {name}")
