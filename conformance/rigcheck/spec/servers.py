"""MCP servers and web pages that a case describes, and that the suite runs on loopback."""

from typing import Any

from pydantic import NonNegativeFloat, PositiveInt

from rigcheck.fields import Model


class McpTool(Model):
    name: str
    description: str = "A scripted tool."
    text: str | None = None
    """What it answers."""
    structured: dict[str, Any] | None = None
    is_error: bool = False
    hangs_up: bool = False
    """Log the call, then drop the connection without an answer."""


class McpServer(Model):
    tools: list[McpTool]
    page_size: PositiveInt | None = None
    list_delay_s: NonNegativeFloat = 0
    """It takes this long to list its tools."""


class Page(Model):
    text: str = ""
    status: int = 200
    content_type: str = "text/plain"
