"""The MCP servers that an ACP client names for one session."""

from collections.abc import Sequence
from functools import partial

from acp import schema

from minirig.bundled.mcp import offer_tools
from minirig.extending.context import Context
from minirig.extending.rig import Extension, Rig

Server = schema.HttpMcpServer | schema.SseMcpServer | schema.AcpMcpServer | schema.McpServerStdio
CAPABILITIES = schema.McpCapabilities(http=True)


def client_servers(servers: Sequence[Server]) -> Extension:
    """It reads `servers` at each load, so a reload follows a change to them."""

    async def register(ctx: Context, rig: Rig) -> None:
        for server in servers:
            try:
                await _connect(ctx, rig, server)
            except Exception as error:
                ctx.notify(f"MCP server {server.name} failed to register: {error}", "error")

    return Extension("acp-mcp", lambda rig: rig.after_load(register))


async def _connect(ctx: Context, rig: Rig, server: Server) -> None:
    from minirig.bundled.mcp_client import Connection, over_https  # the SDK takes a second to load
    from minirig.optional.tools.mcp_stdio import start_server

    match server:
        case schema.McpServerStdio():
            env = {each.name: each.value for each in server.env}
            entry = {"command": server.command, "args": server.args, "env": env}
            await start_server(ctx, rig, server.name, entry)
        case schema.HttpMcpServer():
            # Plain HTTP too: editors serve on loopback, and no stored key goes into these headers.
            connect = partial(over_https, server.url, {each.name: each.value for each in server.headers})
            await offer_tools(ctx, rig, server.name, Connection(connect(), connect))
        case _:
            raise ValueError(f"minirig has no {server.type} transport")
