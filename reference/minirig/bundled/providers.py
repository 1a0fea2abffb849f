"""Offers the built-in providers, and says where each finds its key and address."""

from minirig.config.credentials import Credential
from minirig.extending.rig import Rig, extension
from minirig.providers import builtin


def _fields(key: str, url: str, default: str = "", *, needs_key: bool = True) -> list[Credential]:
    address = Credential("base_url", url, secret=False, required=not default, fallback=default)
    return [address, Credential("api_key", key, required=needs_key)]


@extension("builtin-providers")
def setup(rig: Rig) -> None:
    openai = _fields("OPENAI_API_KEY", "OPENAI_BASE_URL", "https://api.openai.com/v1")
    anthropic = _fields("ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", "https://api.anthropic.com")
    azure = _fields("AZURE_OPENAI_API_KEY", "AZURE_OPENAI_ENDPOINT")
    local = _fields("OPENAI_API_KEY", "OPENAI_BASE_URL", needs_key=False)
    rig.provider("openai", fields=openai)(builtin.openai)
    rig.provider("anthropic", fields=anthropic)(builtin.claude)
    rig.provider("azure_openai", fields=azure)(builtin.azure_openai)
    rig.provider("openai_compatible", fields=local)(builtin.openai_compatible)
