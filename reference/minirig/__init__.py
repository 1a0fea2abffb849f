"""minirig: a compact coding-agent runtime."""

from minirig.errors import ConfigError, MinirigError, ProviderError, ToolError
from minirig.extensions import Extension, Rig, extension
from minirig.host import Host
from minirig.messages import ToolCall, ToolResult
from minirig.runtime import Runtime
from minirig.tools import Context
from minirig.version import __version__

__all__ = [
    "ConfigError",
    "Context",
    "Extension",
    "Host",
    "MinirigError",
    "ProviderError",
    "Rig",
    "Runtime",
    "ToolCall",
    "ToolError",
    "ToolResult",
    "__version__",
    "extension",
]
