"""The session's model: which one it is, and the provider that reaches it."""

from collections.abc import Mapping

from minirig.credentials import Credentials
from minirig.errors import ConfigError
from minirig.host import Host
from minirig.providers.base import Provider, ProviderSetup
from minirig.settings import REASONING_LEVELS


class Model:
    def __init__(self, host: Host, credentials: Credentials) -> None:
        self.name = ""
        self.reasoning: str | None = None
        self.provider: Provider | None = None
        self._host, self._credentials = host, credentials

    async def connect(self, name: str, providers: Mapping[str, ProviderSetup]) -> None:
        """If it fails, the earlier model stays."""
        prefix, _, bare_name = name.partition("/")
        if prefix not in providers or not bare_name:
            raise ConfigError(
                f"The model must be provider/name, with one of {', '.join(providers)}; got {name!r}"
            )
        setup = providers[prefix]
        if setup.sdk:
            from minirig.providers.sdk import ensure_installed

            await ensure_installed(setup.sdk, self._host)
        values = await self._credentials.resolve(prefix, setup.fields)
        try:
            provider = setup.make(bare_name, values)
        except Exception as error:
            raise ConfigError(f"Cannot use {name}: {error}") from error
        await self.close()
        self.name, self.provider = name, provider

    def set_reasoning(self, level: str | None) -> None:
        if level and level not in REASONING_LEVELS:
            raise ConfigError(
                f"The reasoning level must be one of {', '.join(REASONING_LEVELS)}; got {level!r}"
            )
        self.reasoning = level or None

    async def close(self) -> None:
        if self.provider:
            await self.provider.close()
