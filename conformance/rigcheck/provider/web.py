"""Scripted web pages on loopback."""

import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from rigcheck.spec.servers import Page


class WebServer(ThreadingTCPServer):  # an HTTPServer looks up its own name, which can stall on macOS
    daemon_threads = True

    def __init__(self, log: Callable[..., None]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.log = log
        self.pages: dict[str, Page] = {}
        self.origin = f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: WebServer

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def answer(self) -> None:
        name, headers = self.path[1:], {key.lower(): value for key, value in self.headers.items()}
        body = self.rfile.read(int(headers.get("content-length", 0))).decode(errors="replace")
        self.server.log(name, "http_request", method=self.command, headers=headers, body=body)
        page = self.server.pages.get(name, Page(status=404))
        self.send_response(page.status)
        self.send_header("content-type", f"{page.content_type}; charset=utf-8")
        self.end_headers()
        self.wfile.write(page.text.encode())

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = answer
