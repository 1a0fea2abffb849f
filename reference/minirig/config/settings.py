"""Settings, in layers: a preset, the home file, the project's file, then what the caller gives."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import Any

from minirig.config.jsonfile import Json, home, read_json

CORE_KEYS = ("model", "reasoning", "catalog_files", "providers", "extensions", "reload", "sessions", "tools")
REASONING_LEVELS = ("off", "low", "medium", "high", "xhigh", "max")


@dataclass(frozen=True)
class Settings:
    all: Json
    trusted: Json
    """Without the project's file, unless the user trusts the project."""
    files: dict[Path, Json] = field(default_factory=dict)

    def get(self, *keys: str, default: Any = None, trusted: bool = False) -> Any:
        value: Any = self.trusted if trusted else self.all
        for key in keys:
            if not isinstance(value, dict) or key not in value:
                return default
            value = value[key]
        return value

    def warnings(self, declared: Mapping[str, Collection[str]]) -> Iterator[str]:
        """About the files' keys, given those that each extension declared."""
        for path, data in self.files.items():
            if data:
                from minirig.config.settings_check import misspelt_keys

                yield from misspelt_keys(path, data, declared)


def project_directory(cwd: Path) -> Path | None:
    """None when minirig runs in the home directory, whose files are the user's own."""
    return None if cwd.resolve() == home().parent.resolve() else cwd / ".minirig"


def load_settings(cwd: Path, given: Json, *, project_trusted: bool, preset: Json | None = None) -> Settings:
    directory = project_directory(cwd)
    files = {path: _read(path) for path in (each / "settings.json" for each in (home(), directory) if each)}
    own = _layer(preset or {}, files[home() / "settings.json"])
    project = files[directory / "settings.json"] if directory else {}
    project.pop("providers", None)  # it holds the addresses that keys are sent to
    everything = reduce(_layer, (own, project, given))
    return Settings(everything, everything if project_trusted else _layer(own, given), files)


def _read(path: Path) -> Json:
    if data := read_json(path):
        from minirig.config.settings_check import check_settings  # building its models slows the start

        check_settings(path, data)
    return data


def _layer(below: Json, above: Json) -> Json:
    merged = below | above
    for key in below.keys() & above.keys():
        if isinstance(below[key], dict) and isinstance(above[key], dict):
            merged[key] = below[key] | above[key]
            if key == "extensions":
                merged[key]["disabled"] = below[key].get("disabled", []) + above[key].get("disabled", [])
                merged[key]["enabled"] = below[key].get("enabled", []) + above[key].get("enabled", [])
            if key == "mcp":
                merged[key]["servers"] = below[key].get("servers", {}) | above[key].get("servers", {})
    return merged
