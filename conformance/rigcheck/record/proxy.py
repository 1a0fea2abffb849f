"""Stands between the agent and the upstream provider. Only it holds the key."""

import json
import re
import threading
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qsl, quote, urlsplit

import httpx2

from rigcheck.provider.neutral import Request
from rigcheck.provider.server import read_body
from rigcheck.provider.wire import wire_at
from rigcheck.record.secrets import Secrets
from rigcheck.record.wires import WIRES, Heard, NoReply, error_message, hear

_KEY_HEADERS = {"api-key", *(wire.key_header for wire in WIRES.values())}
_OF_ONE_HOP = {
    "host",
    "connection",
    "content-length",
    "transfer-encoding",
    "accept-encoding",
    "upgrade",
    "expect",
}
_PASSED_BACK = ("content-type", "retry-after", "retry-after-ms")
_TIMEOUT = httpx2.Timeout(600, connect=15)


@dataclass(frozen=True)
class Upstream:
    url: str
    key: str = field(default="", repr=False)
    model: str | None = None

    def address(self, path: str) -> httpx2.URL:
        """The URL stands for the `/v1` of the agent's own base URL."""
        base, asked = httpx2.URL(self.url), urlsplit(path)
        root = base.path.rstrip("/")
        version, rest = re.findall(r"(?s)\A(/v1\w*(?=/))?(.*)", asked.path)[0]
        stands_for_it = root and (version == "/v1" or (version and re.search(r"/v\d\w*(?<!/v1)\Z", root)))
        root = root + rest if stands_for_it else root.removesuffix("/v1") + asked.path
        query = [pair for pair in parse_qsl(asked.query) if not (self.key and pair[0] == "key")]
        return base.copy_with(path=root, params=[*base.params.multi_items(), *query] or None)


@dataclass(frozen=True)
class Failure:
    status: int | None
    message: str


Listener = Callable[[Heard | Failure], None]


class Proxy(ThreadingTCPServer):
    """`overhear` gets each request to a model before it is passed on, and returns who hears the outcome."""

    daemon_threads = True

    def __init__(
        self, upstream: Upstream, wire: str, secrets: Secrets, overhear: Callable[[Request], Listener]
    ) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.upstream, self.wire, self.secrets, self.overhear = upstream, wire, secrets, overhear
        self.origin = f"http://127.0.0.1:{self.server_address[1]}"
        on_loopback = httpx2.URL(upstream.url).host in ("127.0.0.1", "localhost", "::1")
        self.client = httpx2.Client(timeout=_TIMEOUT, trust_env=not on_loopback)
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()
        self.client.close()


class _Handler(BaseHTTPRequestHandler):
    server: Proxy
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def handle(self) -> None:
        with suppress(OSError, ValueError):  # the agent hung up, or sent no HTTP
            super().handle()

    def do_GET(self) -> None:
        if urlsplit(self.path).path.endswith("/models"):
            self._pass_on(self.path, b"", lambda _: None)
        else:
            self._refuse(404, f"no such endpoint: {self.path}")

    def do_POST(self) -> None:
        raw, path = read_body(self), urlsplit(self.path).path
        # The agent's commands can reach this port too, so the key serves for nothing but replies.
        if not (wire := wire_at(path)) or ".." in path:
            return self._refuse(404, f"a request to {path}, which is not recorded")
        try:
            body = json.loads(raw)
            request = wire.parse(body, defaultdict(list), path + "?alt=sse" * ("alt=sse" in self.path))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            return self._refuse(400, f"a request that could not be replayed: {error}")
        self.server.wire, path = request.wire, self.path
        if model := self.server.upstream.model:
            if pattern := WIRES[request.wire].model_in_path:
                path = re.sub(pattern, quote(model), path)
            else:
                raw = json.dumps({**body, "model": model}).encode()
        return self._pass_on(path, raw, self.server.overhear(request))

    def _headers(self) -> dict[str, str]:
        key, wire = self.server.upstream.key, WIRES[self.server.wire]
        dropped = _OF_ONE_HOP | (_KEY_HEADERS if key else set())
        kept = {name.lower(): value for name, value in self.headers.items() if name.lower() not in dropped}
        return kept | ({wire.key_header: wire.key_prefix + key} if key else {})

    def _pass_on(self, path: str, raw: bytes, tell: Listener) -> None:
        """A reply is passed on only when it is whole, so that it is noted before the agent acts on it."""
        address, hide = self.server.upstream.address(path), self.server.secrets.hide
        try:
            answer = self.server.client.request(self.command, address, headers=self._headers(), content=raw)
        except httpx2.HTTPError as error:
            failed = isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout)
            problem = hide(
                f"{'could not be reached' if failed else 'broke off'}: {str(error) or type(error).__name__}"
            )
            tell(Failure(None, problem))
            return self._refuse(502, f"the upstream {problem}")
        body, status = answer.content, answer.status_code
        try:
            if not answer.is_success:
                raise NoReply(f"status {status} for {address.path}: {error_message(answer.text)}")
            tell(hear(self.server.wire, body))
        except NoReply as error:
            tell(Failure(status, hide(f"sent {error}")))
            body = self.server.secrets.hide_in_bytes(body)  # an error may quote the key
        return self._send(status, answer.headers, body)

    def _refuse(self, status: int, message: str) -> None:
        body = json.dumps({"error": {"message": message}}).encode()
        self._send(status, httpx2.Headers({"content-type": "application/json"}), body)

    def _send(self, status: int, headers: httpx2.Headers, body: bytes) -> None:
        self.send_response_only(status)
        for name in filter(headers.get, _PASSED_BACK):
            self.send_header(name, headers[name])
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
