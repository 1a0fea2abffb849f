"""minirig: a compact coding-agent runtime."""

from minirig import events, moved
from minirig.config.credentials import Credential
from minirig.core.errors import BusyError, ConfigError, MinirigError, ProviderError, ToolError
from minirig.core.hooks import Block
from minirig.core.host import Host
from minirig.core.messages import (
    AssistantMessage,
    SystemMessage,
    ToolCall,
    ToolMessage,
    ToolResult,
    Usage,
    UserMessage,
)
from minirig.core.tools import Tool
from minirig.core.version import __version__
from minirig.extending.context import CommandContext, Context
from minirig.extending.rig import Extension, Rig, Skill, extension
from minirig.providers.base import Provider, Request
from minirig.runtime import Runtime

moved.keep_old_paths()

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
    "Skill",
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
