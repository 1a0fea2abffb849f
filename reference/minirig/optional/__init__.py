"""Bundled extensions that are off unless `extensions.enabled` or a preset names them. Each is one module."""

import importlib
from collections.abc import Collection

from minirig.errors import ConfigError
from minirig.extensions import Extension

# In load order, which for wrappers is outermost first: the sandbox refuses before anyone is asked.
OPTIONAL = (
    *(
        "ra_files",
        "ra_shell",
        "ra_fetch",
        "rubino_tools",
        "sirbone_tools",
        "search",
        "web_fetch",
        "web_search",
    ),
    *("subagents", "custom_tools", "mcp_stdio", "ask_user", "todo", "verify", "job_status", "parallel"),
    *("tool_log", "sandbox", "regex_rules", "command_rules", "read_tracker", "approval", "middleware"),
    *("undo", "truncate", "tool_timeout", "outline", "patch", "gating", "switches"),
)


def load_optional(enabled: Collection[str], disabled: Collection[str]) -> list[Extension]:
    if unknown := set(enabled) - set(OPTIONAL):
        raise ConfigError(
            f"extensions.enabled names {min(unknown)!r}; there are {', '.join(sorted(OPTIONAL))}"
        )
    modules = {
        name: importlib.import_module(f"{__name__}.{name}") for name in enabled if name not in disabled
    }
    for module in list(modules.values()):
        modules |= {
            name: importlib.import_module(f"{__name__}.{name}") for name in getattr(module, "NEEDS", ())
        }
    return [modules[name].setup for name in OPTIONAL if name in modules]
