"""Settings, in layers: a preset, the home file, the project's file, then what the caller gives."""

from dataclasses import dataclass, field, fields
from functools import reduce
from pathlib import Path
from typing import Any

from minirig.config.jsonfile import Json, home, read_json
from minirig.config.settings_check import check_settings
from minirig.core.limits import Limits

CORE_KEYS = ("model", "reasoning", "catalog_files", "providers", "extensions", "reload", "sessions", "tools")


@dataclass(frozen=True)
class Settings:
    all: Json
    trusted: Json
    """Without the project's file, unless the user trusts the project."""
    files: dict[Path | None, Json] = field(default_factory=dict)
    """Each layer as it was written. That of the flags or the caller has no path."""

    def get(self, *keys: str, default: Any = None, trusted: bool = False) -> Any:
        value: Any = self.trusted if trusted else self.all
        for key in keys:
            if not isinstance(value, dict) or key not in value:
                return default
            value = value[key]
        return value

    @property
    def limits(self) -> Limits:
        given = self.get("limits", default={})
        return Limits(**{each.name: given[each.name] for each in fields(Limits) if each.name in given})


def project_directory(cwd: Path) -> Path | None:
    """None when minirig runs in the home directory, whose files are the user's own."""
    return None if cwd.resolve() == home().parent.resolve() else cwd / ".minirig"


def load_settings(cwd: Path, given: Json, *, project_trusted: bool, preset: Json | None = None) -> Settings:
    directory = project_directory(cwd)
    paths = [each / "settings.json" for each in (home(), directory) if each]
    files: dict[Path | None, Json] = {path: check_settings(path, read_json(path)) for path in paths}
    # A caller has always been free to give anything else.
    check_settings(None, {key: given[key] for key in given.keys() & {"limits", "base_prompt"}})
    own = _layer(preset or {}, files[home() / "settings.json"])
    project = dict(files[directory / "settings.json"]) if directory else {}
    project.pop("providers", None)  # it holds the addresses that keys are sent to
    everything = reduce(_layer, (own, project, given))
    return Settings(everything, everything if project_trusted else _layer(own, given), files | {None: given})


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
