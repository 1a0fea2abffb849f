"""minirig: a compact coding-agent runtime."""

from minirig import events
from minirig.context import CommandContext, Context
from minirig.credentials import Credential
from minirig.errors import BusyError, ConfigError, MinirigError, ProviderError, ToolError
from minirig.extensions import Extension, Rig, extension
from minirig.hooks import Block
from minirig.host import Host
from minirig.messages import (
    AssistantMessage,
    SystemMessage,
    ToolCall,
    ToolMessage,
    ToolResult,
    Usage,
    UserMessage,
)
from minirig.providers.base import Provider, Request
from minirig.runtime import Runtime
from minirig.tools import Tool
from minirig.version import __version__

__all__ = [
    "AssistantMessage",
    "Block",
    "BusyError",
    "CommandContext",
    "ConfigError",
    "Context",
    "Credential",
    "Extension",
    "Host",
    "MinirigError",
    "Provider",
    "ProviderError",
    "Request",
    "Rig",
    "Runtime",
    "SystemMessage",
    "Tool",
    "ToolCall",
    "ToolError",
    "ToolMessage",
    "ToolResult",
    "Usage",
    "UserMessage",
    "__version__",
    "events",
    "extension",
]
