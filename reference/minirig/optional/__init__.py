"""The extensions that neither `core` nor `rig` asks for, and the presets that name some."""

import importlib
from collections.abc import Collection
from types import ModuleType

from minirig.config.jsonfile import Json
from minirig.config.settings import Settings
from minirig.core.errors import ConfigError
from minirig.extending.rig import Extension

# Each one's folder, in load order. For wrappers that is outermost first: the sandbox refuses before
# anyone is asked.
OPTIONAL = {
    "ra_files": "systems",
    "ra_shell": "systems",
    "ra_fetch": "systems",
    "rubino_tools": "systems",
    "sirbone_tools": "systems",
    "search": "tools",
    "web_fetch": "tools",
    "web_search": "tools",
    "subagents": "tools",
    "custom_tools": "tools",
    "mcp_stdio": "tools",
    "ask_user": "tools",
    "todo": "tools",
    "verify": "tools",
    "job_status": "tools",
    "parallel": "tools",
    "tool_log": "results",
    "read_images": "results",
    "request_log": "results",
    "sandbox": "guards",
    "regex_rules": "guards",
    "command_rules": "guards",
    "read_tracker": "guards",
    "approval": "guards",
    "middleware": "guards",
    "undo": "tools",
    "truncate": "results",
    "tool_timeout": "guards",
    "outline": "results",
    "patch": "tools",
    "gating": "guards",
    "switches": "guards",
    "settings_advice": "guards",
    "live": "terminal",
    "live_output": "terminal",
    "diffs": "terminal",
    "activity": "terminal",
    "jobs": "terminal",
    "resume": "terminal",
    "status_line": "terminal",
    "markdown": "terminal",
}
# The others are off unless the host or `extensions.enabled` names them.
ON_BY_DEFAULT = ("read_images", "settings_advice")

_OWN_TOOLS = ["read", "write", "edit", "bash"]

# A preset is only settings: a set of optional extensions, and how they are tuned.
PRESETS: dict[str, Json] = {
    "ra": {
        "extensions": {
            "disabled": _OWN_TOOLS,
            "enabled": [
                *("ra_files", "ra_shell", "ra_fetch", "subagents", "custom_tools", "mcp_stdio"),
                *("parallel", "tool_log", "regex_rules", "middleware", "tool_timeout"),
            ],
        },
        "truncate": {"max_bytes": 25_000, "max_lines": 25_000, "head_share": 0.8},
    },
    "rubino": {
        "extensions": {
            "disabled": _OWN_TOOLS,
            "enabled": [
                "rubino_tools",
                "web_fetch",
                "web_search",
                "sandbox",
                "read_tracker",
                "approval",
                "gating",
            ],
        },
        "truncate": {"max_bytes": 50_000, "head_share": 0.1},
        "web_fetch": {"tool": "webfetch"},
        "web_search": {"tool": "websearch"},
        "gating": {"web": False},
    },
    "sirbone": {
        "extensions": {
            "disabled": _OWN_TOOLS,
            "enabled": [
                *(
                    "sirbone_tools",
                    "search",
                    "ask_user",
                    "todo",
                    "verify",
                    "job_status",
                    "web_fetch",
                    "web_search",
                ),
                *("parallel", "command_rules", "read_tracker", "undo", "switches"),
            ],
        },
        "truncate": {"spill": True},
        "read_tracker": {"overwrites": True},
        "command_rules": {
            "ask": [f"bash({program} *)" for program in ("rm", "rmdir", "dd", "shred", "git push")]
        },
        "skills": {
            "tool": "load_skill",
            "command_prefix": "",
            "roots": [".minirig/skills", "~/.minirig/skills"],
        },
    },
}


def preset_settings(name: str | None) -> Json:
    if name and name not in PRESETS:
        raise ConfigError(f"No preset {name!r}; there are {', '.join(PRESETS)}")
    return PRESETS[name] if name else {}


def chosen_extensions(settings: Settings, of_host: Collection[str] = ()) -> list[Extension]:
    # A stranger's project must neither switch a guard off nor a new tool on.
    chosen = settings.get("extensions", default={}, trusted=True)
    return load_optional([*ON_BY_DEFAULT, *of_host, *chosen.get("enabled", ())], chosen.get("disabled", ()))


def load_optional(enabled: Collection[str], disabled: Collection[str]) -> list[Extension]:
    if unknown := set(enabled) - set(OPTIONAL):
        raise ConfigError(
            f"extensions.enabled names {min(unknown)!r}; there are {', '.join(sorted(OPTIONAL))}"
        )
    modules = {name: _module(name) for name in enabled if name not in disabled}
    for module in list(modules.values()):
        modules |= {name: _module(name) for name in getattr(module, "NEEDS", ())}
    return [modules[name].setup for name in OPTIONAL if name in modules]


def _module(name: str) -> ModuleType:
    return importlib.import_module(f"{__name__}.{OPTIONAL[name]}.{name}")
