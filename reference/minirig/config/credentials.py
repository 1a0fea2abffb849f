"""Finds the values that a provider or a server needs: from the environment, a store or the user."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from minirig.config.jsonfile import Json, home, read_json, update_json
from minirig.core.errors import ConfigError, MissingKeyError
from minirig.core.host import Host


@dataclass(frozen=True)
class Credential:
    name: str
    env: str | Sequence[str] = ()
    secret: bool = True
    required: bool = True
    fallback: str = ""

    @property
    def variables(self) -> Sequence[str]:
        return [self.env] if isinstance(self.env, str) else self.env

    @property
    def store(self) -> Path:
        return home() / ("auth.json" if self.secret else "settings.json")


class Credentials:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._typed: dict[tuple[str, str], str] = {}

    async def resolve(self, owner: str, fields: Iterable[Credential]) -> dict[str, str]:
        values = {}
        for field in fields:
            value = self._known(owner, field) or (await self.ask(owner, field) if field.required else "")
            if field.secret and not (value.isascii() and value.isprintable()):
                raise ConfigError(f"The {owner} {field.name} holds a character that a header cannot carry")
            values[field.name] = value
        return values

    def _known(self, owner: str, field: Credential) -> str:
        for variable in field.variables:
            if value := os.getenv(variable, "").strip():
                return value
        stored = _entry(read_json(field.store), owner, field).get(field.name)
        return self._typed.get((owner, field.name)) or stored or field.fallback

    async def ask(self, owner: str, field: Credential) -> str:
        value = (await self._host.ask(f"{owner} {field.name}", secret=field.secret) or "").strip()
        if not value:
            how = f"set {field.variables[0]}, or " if field.variables else ""
            kind = MissingKeyError if field.secret else ConfigError
            raise kind(f"{owner} needs its {field.name}: {how}type it in minirig's terminal")
        self._typed[owner, field.name] = value
        if await self._host.confirm(f"Store it in {field.store}?"):
            update_json(field.store, lambda data: _entry(data, owner, field).update({field.name: value}))
        return value

    def forget(self, owner: str) -> None:
        self._typed = {key: value for key, value in self._typed.items() if key[0] != owner}
        update_json(home() / "auth.json", lambda data: data.pop(owner, None))


def _entry(data: Json, owner: str, field: Credential) -> dict[str, str]:
    """The owner's part of a store, made if it is missing."""
    if field.secret:
        entry = data.setdefault(owner, {"type": "api_key"})
    else:
        entry = data.setdefault("providers", {}).setdefault(owner, {})
    if not isinstance(entry, dict) or not isinstance(entry.get(field.name, ""), str):
        raise ConfigError(f"{field.store}: {owner} must be an object of strings")
    return entry
