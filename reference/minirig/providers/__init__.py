"""Turns `provider/name` and the usual environment variables into a provider."""

import os
from urllib.parse import urlsplit

from minirig.errors import ConfigError
from minirig.providers import anthropic, chat, responses
from minirig.providers.base import Provider, Request

__all__ = ["Provider", "Request", "connect"]

PREFIXES = ("openai", "anthropic", "azure_openai", "openai_compatible")


def connect(model: str) -> Provider:
    from minirig.providers.http import HttpProvider

    prefix, _, name = model.partition("/")
    if prefix not in PREFIXES or not name:
        raise ConfigError(
            f"The model must be provider/name, with one of {', '.join(PREFIXES)}; got {model!r}"
        )
    if prefix == "openai":
        url = _url("OPENAI_BASE_URL", "https://api.openai.com/v1")
        headers = {"authorization": f"Bearer {_key('OPENAI_API_KEY')}"}
        return HttpProvider(responses, name, f"{url}/responses", headers)
    if prefix == "azure_openai":
        url = _url("AZURE_OPENAI_ENDPOINT").removesuffix("/openai/v1")
        headers = {"api-key": _key("AZURE_OPENAI_API_KEY")}
        return HttpProvider(responses, name, f"{url}/openai/v1/responses", headers)
    if prefix == "anthropic":
        url = _url("ANTHROPIC_BASE_URL", "https://api.anthropic.com").removesuffix("/v1")
        headers = {"x-api-key": _key("ANTHROPIC_API_KEY"), "anthropic-version": "2023-06-01"}
        return HttpProvider(anthropic, name, f"{url}/v1/messages", headers)
    # Local servers often need no key.
    headers = {"authorization": f"Bearer {_key('OPENAI_API_KEY')}"} if os.getenv("OPENAI_API_KEY") else {}
    return HttpProvider(chat, name, f"{_url('OPENAI_BASE_URL')}/chat/completions", headers)


def _variable(name: str, default: str = "") -> str:
    if value := os.getenv(name, "").strip() or default:
        return value
    raise ConfigError(f"Set {name} to use this model")


def _key(name: str) -> str:
    key = _variable(name)
    if not (key.isascii() and key.isprintable()):
        raise ConfigError(f"{name} holds a character that cannot be sent in a header")
    return key


def _url(name: str, default: str = "") -> str:
    url = _variable(name, default)
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url.rstrip("/")
    except ValueError:
        pass
    raise ConfigError(f"{name} must be an http:// or https:// address; got {url!r}")
