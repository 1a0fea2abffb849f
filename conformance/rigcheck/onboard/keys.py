"""Guesses the variable from which an agent takes the provider's key."""

import re
from collections.abc import Iterable

_USUAL = {"openai": "OPENAI_API_KEY", "anthropic": "ANTHROPIC_API_KEY", "gemini": "GEMINI_API_KEY"}


def key_variable(variables: Iterable[str], wire: str) -> str | None:
    """The one key among those that the launch sets, or else the usual one for the wire."""
    keys = [name for name in variables if re.search(r"(?i)(api_?key|_key|auth_token)$", name)]
    own = [name for name in keys if name not in _USUAL.values()] or keys
    return own[0] if len(own) == 1 else _USUAL.get(wire.partition("-")[0])
