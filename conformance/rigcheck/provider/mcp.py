"""Scripted MCP servers: the official SDK's server, over HTTPS on loopback, with a CA made for the run."""

import asyncio
import socket
import ssl
import threading
from collections.abc import Callable
from typing import Any

import trustme
import uvicorn
from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from rigcheck.spec.servers import McpServer

Log = Callable[..., None]
_SCHEMA = {"type": "object", "properties": {"text": {"type": "string"}}}


class McpHost:
    """One listener for the whole process. Each path is a server."""

    def __init__(self) -> None:
        self.servers: dict[str, tuple[McpServer, Log]] = {}
        authority = trustme.CA()
        self.ca_pem = authority.cert_pem.bytes()
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1").configure_cert(tls)
        config = uvicorn.Config(
            self._route, interface="asgi3", lifespan="off", ws="none", log_level="critical"
        )
        config.load()
        config.ssl = tls
        self._web = uvicorn.Server(config)
        sdk: Server[Any] = Server("rigcheck", on_list_tools=self._list, on_call_tool=self._call)
        self._sessions = StreamableHTTPSessionManager(sdk, stateless=True)
        listener = socket.create_server(("127.0.0.1", 0))
        self.origin = f"https://127.0.0.1:{listener.getsockname()[1]}"
        threading.Thread(target=asyncio.run, args=[self._serve(listener)], daemon=True).start()

    async def _serve(self, listener: socket.socket) -> None:
        async with self._sessions.run():
            await self._web.serve([listener])

    async def _route(self, scope: Any, receive: Any, send: Any) -> None:
        if found := self.servers.get(scope["path"]):
            found[1]("mcp_request")
            await self._sessions.handle_request(scope, receive, send)
        else:
            await send({"type": "http.response.start", "status": 404})
            await send({"type": "http.response.body"})

    async def _list(
        self, ctx: ServerRequestContext[Any], params: types.PaginatedRequestParams | None
    ) -> types.ListToolsResult:
        assert ctx.request
        server, _ = self.servers[ctx.request.url.path]
        await asyncio.sleep(server.list_delay_s)
        cursor = params.cursor if params and params.cursor else "0"
        if not cursor.isdecimal():
            raise MCPError(types.INVALID_PARAMS, f"No such cursor: {cursor}")
        start = int(cursor)
        end = start + (server.page_size or len(server.tools))
        tools = [
            types.Tool(name=t.name, description=t.description, input_schema=_SCHEMA)
            for t in server.tools[start:end]
        ]
        return types.ListToolsResult(tools=tools, next_cursor=str(end) if end < len(server.tools) else None)

    async def _call(
        self, ctx: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        assert ctx.request
        server, log = self.servers[ctx.request.url.path]
        log("mcp_call", tool=params.name, args=params.arguments or {}, headers=dict(ctx.request.headers))
        if not (tool := {each.name: each for each in server.tools}.get(params.name)):
            raise MCPError(types.INVALID_PARAMS, f"No such tool: {params.name}")
        if tool.hangs_up:
            for connection in list(self._web.server_state.connections):
                if getattr(connection, "client", None) == tuple(ctx.request.client):
                    connection.transport.abort()
        content: list[types.ContentBlock] = [] if tool.text is None else [types.TextContent(text=tool.text)]
        return types.CallToolResult(
            content=content, structured_content=tool.structured, is_error=tool.is_error
        )
