"""The session's model: which one it is, and the provider that reaches it."""

from collections.abc import Mapping, Sequence

from minirig.config.credentials import Credentials
from minirig.config.settings import REASONING_LEVELS, Settings
from minirig.core.errors import ConfigError, ProviderError
from minirig.core.events import Emit
from minirig.core.host import Host
from minirig.core.messages import AssistantMessage, Message
from minirig.core.tools import Tool
from minirig.providers.base import Provider, ProviderSetup, Request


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
            raise ConfigError(
                f"The model must be provider/name, with one of {', '.join(providers)}; got {name!r}"
            )
        setup = providers[prefix]
        if setup.sdk:
            from minirig.providers.sdk import ensure_installed

            await ensure_installed(setup.sdk, self._host)
        values = await self.credentials.resolve(prefix, setup.fields)
        try:
            provider = setup.make(bare_name, values)
        except Exception as error:
            raise ConfigError(f"Cannot use {name}: {error}") from error
        await self.close()
        self.name, self.provider = name, provider

    async def complete(
        self, system: str, history: Sequence[Message], tools: Sequence[Tool], settings: Settings, emit: Emit
    ) -> AssistantMessage:
        search = settings.get("tools", "native", "web_search", default=False)
        options = None if search is False else {} if search is True else search
        assert self.provider
        try:
            return await self.provider.complete(
                Request(system, history, tools, self.reasoning, options), emit
            )
        except (ProviderError, BrokenPipeError):
            raise
        except Exception as error:  # from an extension's provider, or its SDK
            raise ProviderError(f"The provider failed: {type(error).__name__}: {error}") from error

    def set_reasoning(self, level: str | None) -> None:
        if level and level not in REASONING_LEVELS:
            raise ConfigError(
                f"The reasoning level must be one of {', '.join(REASONING_LEVELS)}; got {level!r}"
            )
        self.reasoning = level or None

    async def close(self) -> None:
        if self.provider:
            await self.provider.close()
