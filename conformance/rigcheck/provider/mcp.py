"""Scripted MCP servers: the official SDK's server, over HTTPS on loopback, with a CA made for the run."""

import asyncio
import json
import socket
import ssl
import threading
import uuid
from collections.abc import Callable
from typing import Any

import trustme
import uvicorn
from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from pydantic import TypeAdapter

from rigcheck.spec.servers import McpServer

Log = Callable[..., None]
_SESSION = b"mcp-session-id"
_PARTS = TypeAdapter(list[types.ContentBlock])


class McpHost:
    """One listener for the whole process. Each path is a server."""

    def __init__(self) -> None:
        self.servers: dict[str, tuple[McpServer, Log]] = {}
        self._calls_left: dict[bytes, int] = {}
        """By the id of a session."""
        authority = trustme.CA()
        self.ca_pem = authority.cert_pem.bytes()
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1").configure_cert(tls)
        config = uvicorn.Config(
            self._route,
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_level="critical",
            # Closing an idle connection can cross with a call, which the agent would be blamed for losing.
            timeout_keep_alive=3600,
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
        if not (found := self.servers.get(scope["path"])):
            await _refuse(send, 404)
            return
        server, log = found
        log("mcp_request")
        if server.calls_per_session:
            await self._in_a_session(server.calls_per_session, scope, receive, send)
        else:
            await self._sessions.handle_request(scope, receive, send)

    async def _in_a_session(self, calls: int, scope: Any, receive: Any, send: Any) -> None:
        """The SDK's server has no way to forget a session, so they are kept here, in front of it."""
        if scope["method"] != "POST":
            await _refuse(send, 405)
            return
        parts = [await receive()]
        while parts[-1].get("more_body"):
            parts.append(await receive())
        method = json.loads(b"".join(part.get("body", b"") for part in parts)).get("method")
        session = dict(scope["headers"]).get(_SESSION, b"")
        if not session and method == "initialize":
            self._calls_left[session := uuid.uuid4().hex.encode()] = calls
        if not self._calls_left.get(session):
            await _refuse(send, 404 if session else 400)
            return
        self._calls_left[session] -= method == "tools/call"

        async def replay() -> Any:
            return parts.pop(0) if parts else await receive()

        async def with_session(message: Any) -> None:
            await send({**message, "headers": [*message.get("headers", ()), (_SESSION, session)]})

        headers = [pair for pair in scope["headers"] if pair[0] != _SESSION]
        await self._sessions.handle_request({**scope, "headers": headers}, replay, with_session)

    async def _list(
        self, ctx: ServerRequestContext[Any], params: types.PaginatedRequestParams | None
    ) -> types.ListToolsResult:
        assert ctx.request
        server, _ = self.servers[ctx.request.url.path]
        await asyncio.sleep(server.list_delay_s)
        cursor = params.cursor if params and params.cursor else "0"
        if not cursor.isdecimal():
            raise MCPError(types.INVALID_PARAMS, f"No such cursor: {cursor}")
        start = 0 if server.stuck_cursor else int(cursor)
        end = start + (server.page_size or len(server.tools))
        tools = [
            types.Tool(name=t.name, description=t.description, input_schema=t.input_schema)
            for t in server.tools[start:end]
        ]
        more = server.stuck_cursor or end < len(server.tools)
        return types.ListToolsResult(tools=tools, next_cursor=str(end) if more else None)

    async def _call(
        self, ctx: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        assert ctx.request
        server, log = self.servers[ctx.request.url.path]
        log("mcp_call", tool=params.name, args=params.arguments or {}, headers=dict(ctx.request.headers))
        if not (tool := {each.name: each for each in server.tools}.get(params.name)):
            raise MCPError(types.INVALID_PARAMS, f"No such tool: {params.name}")
        if tool.error:
            raise MCPError(types.INTERNAL_ERROR, tool.error)
        if tool.hangs_up:
            for connection in list(self._web.server_state.connections):
                if getattr(connection, "client", None) == tuple(ctx.request.client):
                    connection.transport.abort()
        content: list[types.ContentBlock] = [] if tool.text is None else [types.TextContent(text=tool.text)]
        content += _PARTS.validate_python(tool.content)
        return types.CallToolResult(
            content=content, structured_content=tool.structured, is_error=tool.is_error
        )


async def _refuse(send: Any, status: int) -> None:
    await send({"type": "http.response.start", "status": status})
    await send({"type": "http.response.body"})
