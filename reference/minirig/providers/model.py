"""The session's model: which one it is, and the provider that reaches it."""

from collections.abc import Mapping

from minirig.config.credentials import Credentials
from minirig.config.settings_check import REASONING_LEVELS
from minirig.core.calling import described
from minirig.core.errors import ConfigError
from minirig.core.host import Host
from minirig.providers.base import Provider, ProviderSetup


class Model:
    def __init__(self, host: Host, credentials: Credentials) -> None:
        self.name = ""
        self.reasoning: str | None = None
        self.provider: Provider | None = None
        self._host, self.credentials = host, credentials

    async def connect(self, name: str, providers: Mapping[str, ProviderSetup]) -> None:
        """If it fails, the earlier model stays."""
        prefix, _, bare_name = name.partition("/")
        if prefix not in providers or not bare_name:
            known = ", ".join(providers)
            raise ConfigError(f"The model must be provider/name, with one of {known}; got {name!r}")
        setup = providers[prefix]
        if setup.sdk:
            from minirig.providers.sdk import ensure_installed

            await ensure_installed(setup.sdk, self._host)
        values = await self.credentials.resolve(prefix, setup.fields)
        try:
            provider = setup.make(bare_name, values)
        except Exception as error:
            raise ConfigError(f"Cannot use {name}: {described(error, setup.make)}") from error
        await self.close()
        self.name, self.provider = name, provider

    def set_reasoning(self, level: str | None) -> None:
        if level and level not in REASONING_LEVELS:
            known = ", ".join(REASONING_LEVELS)
            raise ConfigError(f"The reasoning level must be one of {known}; got {level!r}")
        self.reasoning = level or None

    async def close(self) -> None:
        if self.provider:
            await self.provider.close()
