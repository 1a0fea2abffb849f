"""The HTTP side of the scripted model. It parses requests and hands each to whoever plays the script."""

import json
import socket
import socketserver
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import urlsplit

from rigcheck.provider.delivery import Response, build, json_response
from rigcheck.provider.dialects import COMPRESSION, COMPRESSIONS, HTTP_2, WEBSOCKET, Unserved, dialect_at
from rigcheck.provider.neutral import Item, Reply, Request
from rigcheck.provider.wire import MODULES, Wire, wire_at
from rigcheck.spec.replies import Delivery
from rigcheck.spec.wires import DEFAULT_WIRE

LARGEST_REQUEST = 128_000_000
# Each takes a thread and a descriptor, and macOS gives a process 256 of those.
MOST_CONNECTIONS = 128
SPLIT_PAUSE = 0.0005
LAST_CHUNK = b"0\r\n\r\n"
PLAIN = Delivery()
_TRIAL = Reply("OK")


class Exchange:
    """One request, parked until `answer`."""

    def __init__(self, wire: Wire, request: Request, stored: dict[str, list[Item]]) -> None:
        self.request = request
        self.arrived_at = time.monotonic()
        self.response: Response | None = None
        self.answered, self.held, self.released, self.sent = (threading.Event() for _ in range(4))
        self._wire, self._stored = wire, stored

    def answer(self, reply: Reply, delivery: Delivery = PLAIN) -> None:
        request = self.request.as_sent or self.request
        self.response = build(self._wire, request, reply, delivery)
        self._stored |= self._wire.remember(request, reply)
        self.answered.set()

    def abandon(self) -> None:
        self.answered.set()
        self.released.set()


class Server(socketserver.ThreadingTCPServer):
    """Listens on loopback. The callbacks are called on the server's threads.

    `unserved` hears of a legal request in a dialect that is not served, and `reject` of any other
    that is turned away. Without `unserved`, `reject` hears of both.
    """

    daemon_threads = True
    allow_reuse_address = True
    request_queue_size = 64

    def __init__(
        self,
        receive: Callable[[Exchange], None],
        reject: Callable[[str], None],
        port: int = 0,
        *,
        unserved: Callable[[str], None] | None = None,
    ) -> None:
        self.receive, self.reject, self.unserved = receive, reject, unserved or reject
        self.stored: dict[str, list[Item]] = {}
        self.parked: set[Exchange] = set()
        self.closed = False
        self._connections: set[object] = set()
        super().__init__(("127.0.0.1", port), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_address[1]}"
        self._acceptor = threading.Thread(target=self._accept, daemon=True)
        self._acceptor.start()

    def _accept(self) -> None:
        # Not serve_forever, whose shutdown waits out a polling interval.
        while not self.closed:
            self.handle_request()

    def verify_request(self, request: Any, client_address: Any) -> bool:
        self._connections.add(request)
        return len(self._connections) <= MOST_CONNECTIONS

    def close_request(self, request: Any) -> None:
        self._connections.discard(request)
        super().close_request(request)

    def close(self) -> None:
        self.closed = True
        with suppress(OSError):
            socket.create_connection(self.socket.getsockname(), timeout=1).close()
        self._acceptor.join(1)
        self.server_close()
        for exchange in self.parked.copy():
            exchange.abandon()


class _Handler(BaseHTTPRequestHandler):
    server: Server
    raw_requestline: bytes
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(OSError):  # the agent hung up
            super().handle()

    def parse_request(self) -> bool:
        if self.raw_requestline.startswith(b"PRI * HTTP/2"):
            self.server.unserved(str(Unserved(HTTP_2, self.server.origin)))
        if not super().parse_request():
            return False
        try:
            urlsplit(self.path)
        except ValueError:
            self.server.reject(f"a request to the unreadable address {self.path}")
            self.send_error(400)
            return False
        return True

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        if path.endswith("/models"):
            model = {"id": "fake-model", "object": "model", "created": 0, "owned_by": "rigcheck"}
            self._send(json_response(200, {"object": "list", "data": [model]}))
        elif wire_at(path) and self.headers.get("upgrade", "").lower() == "websocket":
            self._turn_away(426, str(Unserved(WEBSOCKET, path)), self.server.unserved)
        elif dialect := dialect_at(path):
            self._turn_away(404, str(Unserved(dialect, path)), self.server.unserved)
        else:
            self._send_error(404, f"no such endpoint: {self.path}")

    def do_POST(self) -> None:
        path = urlsplit(self.path).path
        try:
            exchange = self._read_exchange(path)
        except Unserved as error:
            self._turn_away(400 if wire_at(path) else 404, str(error), self.server.unserved)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            self.close_connection = True
            problem = f"an unreadable request to {path} ({type(error).__name__}: {error})"
            self._turn_away(400, problem, self.server.reject)
        else:
            if exchange:
                self._serve(exchange)
            else:
                self._turn_away(404, f"a request to {path}, which is not served", self.server.reject)

    def _read_exchange(self, path: str) -> Exchange | None:
        raw = read_body(self)
        if not (wire := wire_at(path)):
            if dialect := dialect_at(path):
                raise Unserved(dialect, path)
            return None
        if COMPRESSIONS.intersection(
            self.headers.get("content-encoding", "").lower().replace(",", " ").split()
        ):
            raise Unserved(COMPRESSION, path)
        # Invalid UTF-8 survives as lone surrogates, for the validity check to find.
        body = json.loads(raw.decode(errors="surrogateescape"))
        # Only this much of the query is kept, since the rest may hold a key.
        query = "?alt=sse" if "alt=sse" in urlsplit(self.path).query.split("&") else ""
        request = wire.parse(body, self.server.stored, path + query)
        # Some fields are read only for the reply.
        list((wire.stream if request.stream else wire.whole)(request, _TRIAL, PLAIN))
        return Exchange(wire, request, self.server.stored)

    def _turn_away(self, status: int, cause: str, report: Callable[[str], None]) -> None:
        report(cause)
        self._send_error(status, cause)

    def _send_error(self, status: int, message: str) -> None:
        wire = wire_at(urlsplit(self.path).path) or MODULES[DEFAULT_WIRE]
        self._send(json_response(status, wire.error(status, message)))

    def _serve(self, exchange: Exchange) -> None:
        self.server.parked.add(exchange)
        try:
            if not self.server.closed:
                self.server.receive(exchange)
                exchange.answered.wait()
            if exchange.response:
                self._send(exchange.response, exchange)
            else:
                self.close_connection = True
        finally:
            self.server.parked.discard(exchange)
            exchange.sent.set()

    def _send(self, response: Response, exchange: Exchange | None = None) -> None:
        """An ordinary response goes in one write, so that it wakes the agent once."""
        phrase = self.responses.get(response.status, ("", ""))[0]
        headers = {"content-type": response.content_type, **response.headers, "transfer-encoding": "chunked"}
        fields = "\r\n".join(f"{name}: {value}" for name, value in headers.items())
        head = f"HTTP/1.1 {response.status} {phrase}\r\n{fields}\r\n\r\n".encode()
        parts = response.parts
        if exchange and response.hold_at is not None:
            self._write(head, b"".join(parts[: response.hold_at]), b"", response.split_bytes)
            exchange.held.set()
            exchange.released.wait()
            head, parts = b"", parts[response.hold_at :]
        self._write(head, b"".join(parts), b"" if response.cut else LAST_CHUNK, response.split_bytes)
        self.close_connection |= response.cut

    def _write(self, head: bytes, data: bytes, ending: bytes, split_bytes: int | None) -> None:
        if not split_bytes:
            self.wfile.write(head + _chunk(data) + ending)
            return
        self.wfile.write(head)
        for start in range(0, len(data), split_bytes):
            self.wfile.write(_chunk(data[start : start + split_bytes]))
            time.sleep(SPLIT_PAUSE)  # or the pieces would meet again in the agent's buffer
        self.wfile.write(ending)


def read_body(handler: BaseHTTPRequestHandler) -> bytes:
    chunked = "chunked" in handler.headers.get("transfer-encoding", "").lower()
    body = bytearray()
    while True:
        size = (
            int(handler.rfile.readline().split(b";")[0], 16)
            if chunked
            else int(handler.headers.get("content-length", 0))
        )
        if not 0 <= size <= LARGEST_REQUEST - len(body):
            raise ValueError(f"its body is over the limit of {LARGEST_REQUEST:,} bytes")
        if len(piece := handler.rfile.read(size)) < size:
            raise ConnectionResetError
        body += piece
        if chunked:
            handler.rfile.readline()
        if not (chunked and size):
            return bytes(body)


def _chunk(data: bytes) -> bytes:
    return b"%x\r\n%b\r\n" % (len(data), data) if data else b""
