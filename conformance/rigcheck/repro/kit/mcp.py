"""Scripted MCP servers, over HTTPS."""

import json
import socket
import ssl
import threading
import time
import uuid
from http.server import ThreadingHTTPServer
from typing import Any

from rigcheck.repro.kit.base import ROOT
from rigcheck.repro.kit.disk import put
from rigcheck.repro.kit.given import CERTIFICATE, MCP_SERVERS, uses
from rigcheck.repro.kit.model import Handler

CALLS_LEFT: dict[str, int] = {}  # for each session, before the server forgets it
MCP_LISTENER = socket.create_server(("127.0.0.1", 0))
MCP_ORIGIN = f"https://127.0.0.1:{MCP_LISTENER.getsockname()[1]}"


class McpHandler(Handler):
    def do_GET(self) -> None:
        self.send_error(405 if self.path[1:] in MCP_SERVERS else 404)

    def do_POST(self) -> None:
        if self.path[1:] not in MCP_SERVERS:
            return self.send_error(404)
        message = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.note("mcp_request")
        self.close_connection = True
        head = "200 OK\r\ncontent-type: text/event-stream" if "id" in message else "202 Accepted"
        if uses("mcp_sessions"):
            if calls := MCP_SERVERS[self.path[1:]].get("calls_per_session"):
                session = self.headers.get("mcp-session-id", "")
                if not session and message.get("method") == "initialize":
                    session = uuid.uuid4().hex
                    CALLS_LEFT[session] = calls
                if not CALLS_LEFT.get(session):
                    return self.send_error(404 if session else 400)
                CALLS_LEFT[session] -= message.get("method") == "tools/call"
                head += f"\r\nmcp-session-id: {session}"
        self.begin(head)
        if "id" not in message:
            return self.write("")
        if outcome := self.outcome(message["method"], params := message.get("params") or {}):
            if "result" in outcome and "io.modelcontextprotocol/protocolVersion" in params.get("_meta", ()):
                # Required since revision 2026-07-28. Older clients may refuse keys that they do not know.
                cached = {} if message["method"] == "tools/call" else {"ttlMs": 0, "cacheScope": "private"}
                outcome["result"] |= {"resultType": "complete", **cached}
            self.write(
                f"event: message\ndata: {json.dumps({'jsonrpc': '2.0', 'id': message['id'], **outcome})}\n\n"
            )
        return None

    def outcome(self, method: str, params: dict[str, Any]) -> Any:
        server = MCP_SERVERS[self.path[1:]]
        tools = {tool["name"]: tool for tool in server["tools"]}
        if method == "initialize":
            about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "repro", "version": "1"}}
            return {"result": {**about, "protocolVersion": params["protocolVersion"]}}
        if method == "server/discover":
            return {"result": {"capabilities": {"tools": {}}, "supportedVersions": ["2026-07-28"]}}
        if method == "tools/list":
            time.sleep(server.get("list_delay_s", 0))
            start = 0 if "stuck_cursor" in server else int(params.get("cursor") or 0)
            end = start + server.get("page_size", len(tools))
            schema = {"type": "object", "properties": {"text": {"type": "string"}}}
            page = [
                {
                    "name": name,
                    "description": tools[name]["description"],
                    "inputSchema": tools[name].get("input_schema", schema),
                }
                for name in tools
            ]
            return {
                "result": {
                    "tools": page[start:end],
                    **({"nextCursor": str(end)} if end < len(tools) or "stuck_cursor" in server else {}),
                }
            }
        if method == "tools/call":
            headers = {name.lower(): value for name, value in self.headers.items()}
            self.note("mcp_call", tool=params["name"], args=params.get("arguments") or {}, headers=headers)
            if not (tool := tools.get(params["name"])):
                return {"error": {"code": -32602, "message": f"No such tool: {params['name']}"}}
            if "error" in tool:
                return {"error": {"code": -32603, "message": tool["error"]}}
            said = [{"type": "text", "text": tool["text"]}] if "text" in tool else []
            answer = {"content": said + tool.get("content", [])}
            structured = {"structuredContent": tool["structured"]} if "structured" in tool else {}
            return (
                None
                if tool.get("hangs_up")
                else {"result": {**answer, **structured, "isError": "is_error" in tool}}
            )
        return (
            {"result": {}} if method == "ping" else {"error": {"code": -32601, "message": "Method not found"}}
        )

    def note(self, kind: str, **fields: Any) -> None:
        with open(ROOT + "/log.jsonl", "a") as log:
            log.write(json.dumps({"format": 1, "type": kind, "by": self.path[1:], **fields}) + "\n")


def serve_mcp() -> None:
    put(ROOT + "/server.pem", CERTIFICATE)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(ROOT + "/server.pem")
    server = ThreadingHTTPServer(MCP_LISTENER.getsockname(), McpHandler, bind_and_activate=False)
    server.socket = tls.wrap_socket(MCP_LISTENER, server_side=True, do_handshake_on_connect=False)
    server.handle_error = lambda *_: None  # type: ignore[method-assign]
    threading.Thread(target=server.serve_forever, daemon=True).start()
