"""MCP servers and web pages that a case describes, and that the suite runs on loopback."""

from typing import Any

from pydantic import NonNegativeFloat, PositiveInt

from rigcheck.fields import Model


class McpTool(Model):
    name: str
    description: str = "A scripted tool."
    input_schema: dict[str, Any] = {"type": "object", "properties": {"text": {"type": "string"}}}
    text: str | None = None
    """What it answers."""
    content: list[dict[str, Any]] = []
    """Further parts of the answer, as the protocol spells them."""
    structured: dict[str, Any] | None = None
    is_error: bool = False
    error: str | None = None
    """Answer with a JSON-RPC error that has this message, and no result."""
    hangs_up: bool = False
    """Log the call, then drop the connection without an answer."""


class McpServer(Model):
    tools: list[McpTool]
    page_size: PositiveInt | None = None
    list_delay_s: NonNegativeFloat = 0
    """It takes this long to list its tools."""
    stuck_cursor: bool = False
    """Every listing gives the first page, with a cursor for more."""
    calls_per_session: PositiveInt | None = None
    """It has sessions, as before revision 2026-07-28, and forgets each after so many calls."""


class Page(Model):
    text: str = ""
    status: int = 200
    content_type: str = "text/plain"
