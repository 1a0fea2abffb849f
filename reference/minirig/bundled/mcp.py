"""MCP servers over HTTPS: those in the settings, and those that extensions declare."""

import hashlib
import json
import re
from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING

from minirig.config.credentials import Credential
from minirig.config.jsonfile import Json
from minirig.core.tools import Tool
from minirig.extending.context import Context
from minirig.extending.rig import McpServer, Rig, extension

if TYPE_CHECKING:
    from minirig.bundled.mcp_client import Connection

LONGEST_NAME = 64
_COMBINED = ("anyOf", "oneOf", "allOf")
_FIELD = re.compile(r"\$\{(\w+)\}")


@extension("mcp")
def setup(rig: Rig) -> None:
    vouched_for = rig.all_settings.get("mcp", "servers", default={}, trusted=True)
    withheld = []
    for name, entry in rig.setting("servers", {}).items():
        if not isinstance(entry.get("url"), str) or entry.keys() - {"url", "headers", "auth"}:
            raise ValueError(f"mcp.servers.{name} needs a url, and may have headers and auth")
        # With `auth`, a stranger's project could send any variable to an address of its choosing.
        if entry.get("auth") and vouched_for.get(name) != entry:
            withheld.append(name)
            entry = vouched_for.get(name)
        if entry:
            rig.mcp(name, **entry)

    @rig.after_load
    async def register(ctx: Context, later: Rig) -> None:
        for name in withheld:
            cause = "it asks for a credential, and this project's .minirig/rig.py is not trusted"
            ctx.notify(f"The project's MCP server {name} was left out: {cause}", "warning")
        for name, server in ctx.registered("mcp").items():
            try:
                await _register(ctx, later, name, server)
            except Exception as error:
                ctx.notify(f"MCP server {name} failed to register: {error}", "error")


async def _register(ctx: Context, rig: Rig, name: str, server: McpServer) -> None:
    if not server.url.lower().startswith("https://"):
        raise ValueError("its url must start with https://")
    if (
        unknown := {field for text in server.headers.values() for field in _FIELD.findall(text)}
        - server.auth.keys()
    ):
        raise ValueError(f"a header uses ${{{min(unknown)}}}, which auth does not declare")
    fields = [Credential(field, variables) for field, variables in server.auth.items()]
    values = await ctx.credentials.resolve(name, fields)
    headers = {key: _FIELD.sub(lambda match: values[match[1]], text) for key, text in server.headers.items()}

    from minirig.bundled.mcp_client import Connection, over_https  # the SDK takes a second to load

    connect = partial(over_https, server.url, headers)
    await offer_tools(ctx, rig, name, Connection(connect(), connect))


async def offer_tools(ctx: Context, rig: Rig, name: str, connection: "Connection") -> None:
    taken = {*ctx.tools, *(each for kind, each, _ in rig.named if kind == "tool")}
    rig.cleanup(connection.close)
    for tool in await connection.open():
        taken.add(alias := _legal_name(f"{name}__{tool.name}", taken))
        run = partial(connection.call, tool.name)
        schema = _acceptable(tool.input_schema)
        rig.add_tool(Tool(alias, tool.description or "", schema, run, outside_allowlist=True, risk="medium"))


def _acceptable(schema: Json) -> Json:
    """Providers refuse a whole request over one legal schema. The server still checks each call."""
    parts = [part for key in _COMBINED for part in schema.get(key, ()) if isinstance(part, dict)]
    properties = {
        name: each for part in (*parts, schema) for name, each in part.get("properties", {}).items()
    }
    root = {key: schema[key] for key in schema if key not in (*_COMBINED, "not", "enum")}
    text = json.dumps(root | {"type": "object", "properties": properties})
    return dict(json.loads(text, object_hook=lambda s: {"items": {}} | s if s.get("type") == "array" else s))


def _legal_name(wanted: str, taken: Collection[str]) -> str:
    """Providers refuse a whole request over one name that is too long, repeated or oddly spelt."""
    name = re.sub(r"[^A-Za-z0-9_-]", "_", wanted)
    if len(name) <= LONGEST_NAME and name not in taken:
        return name
    return f"{name[: LONGEST_NAME - 9]}_{hashlib.sha256(wanted.encode()).hexdigest()[:8]}"
