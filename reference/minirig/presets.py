"""A preset is only settings: a set of optional extensions, and how they are tuned."""

from minirig.errors import ConfigError
from minirig.jsonfile import Json

_OWN_TOOLS = ["read", "write", "edit", "bash"]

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
