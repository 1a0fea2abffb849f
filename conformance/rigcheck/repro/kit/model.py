"""The scripted model."""

import json
import queue
import re
import socket
import threading
import time
import uuid
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from typing import Any

from rigcheck.provider.bland import bland_answer
from rigcheck.repro.kit.base import Breach, CannotTry, show
from rigcheck.repro.kit.given import FORBIDDEN, INVALID, NONCE, OWN_TOOLS, PLACES, RULES, SAYS, TOO_LONG, uses
from rigcheck.repro.kit.wires import Item, Request
from rigcheck.run.conduct import asks_again, asks_for_a_summary, last_question, summary_for
from rigcheck.run.conversation import _answered_calls
from rigcheck.spec.matchers.requests import same_arguments

ARRIVALS: "queue.Queue[Handler]" = queue.Queue()
PROVIDER = SimpleNamespace(rules={}, refusals=0, summaries=[], first_size=0, just_summarised=False)
LISTENER = socket.create_server(("127.0.0.1", 0))
ORIGIN = f"http://127.0.0.1:{LISTENER.getsockname()[1]}"


@dataclass
class Response:
    """The bytes of a reply. Each @@NAME@@ is filled in when it is sent."""

    body: str
    head: str = "200 OK\r\ncontent-type: text/event-stream"
    if_not_streamed: Any = None
    if uses("broken"):
        broken: bool = False  # it is sent again for as long as the agent asks
    if uses("held"):
        held: "str | None" = None  # the rest of it, which waits for `release`
    if uses("cut"):
        cut: bool = False
    if uses("split"):
        split: int = 0
    if uses("retry_at"):
        retry_at: float = 0


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_: Any) -> None:
        pass

    def do_GET(self) -> None:
        self.begin(
            "200 OK\r\ncontent-type: application/json" if self.path.endswith("/models") else "404 Not Found"
        )
        self.write('{"object": "list", "data": [{"id": "fake-model", "object": "model"}]}')

    def do_POST(self) -> None:
        self.raw = self.rfile.read(int(self.headers.get("content-length", 0)))
        while "chunked" in self.headers.get("transfer-encoding", "") and (
            size := int(self.rfile.readline(), 16)
        ):
            self.raw += self.rfile.read(size + 2)[:-2]
        if not re.search(r"(/completions|/responses|/compact|/messages|enerateContent)(\?|$)", self.path):
            self.send_error(404)
            return
        self.answered, self.arrived_at = threading.Event(), time.monotonic()
        ARRIVALS.put(self)
        self.answered.wait()

    def begin(self, head: str) -> None:
        with suppress(OSError):
            self.wfile.write(
                f"HTTP/1.1 {head}\r\nconnection: close\r\ntransfer-encoding: chunked\r\n\r\n".encode()
            )

    def write(self, text: str, ending: bytes = b"0\r\n\r\n") -> None:
        data = text.encode(errors="backslashreplace")
        with suppress(OSError):
            if uses("split"):
                while 0 < (split := getattr(self, "split", 0)) < len(data):
                    self.wfile.write(b"%x\r\n%b\r\n" % (split, data[:split]))
                    data = data[split:]
                    time.sleep(0.0005)
            self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data) * bool(data) + ending)

    def respond(self, response: Response, **values: str) -> None:
        if "event-stream" in response.head and not self.asked.stream:
            if not (response := response.if_not_streamed):
                raise CannotTry("the agent asks for a reply that is not streamed, which this script lacks")
        if uses("places"):
            values.update(PLACES)
        values.setdefault("ID", uuid.uuid4().hex[:12])
        if uses("metered"):
            counts = PROVIDER.rules.get("summary") is not None
            tokens = PROVIDER.rules.get("tokens") or (size_of(self.asked) // 4 if counts else 10)
            values.update(TOKENS=str(tokens), TOTAL=str(tokens + 5))
        head, ending = response.head, b"0\r\n\r\n"
        if uses("retry_at"):
            if response.retry_at:
                head += "\r\nretry-after: " + formatdate(
                    int(time.time() + response.retry_at) + 1, usegmt=True
                )
        if uses("split"):
            self.split = response.split
        if uses("cut"):
            ending = b"" if response.cut else ending
        self.begin(head)
        if uses("held"):
            if response.held is not None:
                self.rest = fill(response.held, values), ending
                return self.write(fill(response.body, values), b"")
        self.write(fill(response.body, values), ending)
        self.close_connection = True
        return self.answered.set()

    asked: Request


def fill(template: str, values: dict[str, str]) -> str:
    def spelt(name: str) -> str:
        """Inside a JSON string, or else as it is."""
        return (
            values[name[4:]]
            if name.startswith("RAW_")
            else json.dumps(values[name], ensure_ascii=False)[1:-1]
        )

    return re.sub(r"@@(\w+)@@", lambda found: spelt(found[1]), template)


def serve() -> None:
    server = ThreadingHTTPServer(LISTENER.getsockname(), Handler, bind_and_activate=False)
    server.socket, server.handle_error = LISTENER, lambda *_: None  # type: ignore[method-assign]
    threading.Thread(target=server.serve_forever, daemon=True).start()


class Conversation:
    """The requests whose prompt holds the nonce, and the newest reply to them."""

    def __init__(self, nonce: str) -> None:
        self.nonce, self.requests = nonce, 0
        self.pending: Any = None  # the request that waits for a reply
        self.latest: Any = None
        self.retry: Any = None
        self.script([], [], "")

    def script(self, responses: Sequence[Response], calls: Sequence[tuple[str, str]], text: str) -> None:
        self.responses, self.calls, self.text = responses, calls, text
        self.attempts: list[str] = []
        self.results: dict[int, Item] = {}
        if uses("pauses"):
            self.pauses: list[float] = []

    def send(self) -> None:
        self.attempts.append(uuid.uuid4().hex[:12])
        values = {"ID": self.attempts[-1], "TEXT": self.text}
        for place, (name, arguments) in enumerate(self.calls):
            values.update({f"NAME{place}": name, f"ARGUMENTS{place}": arguments})
        self.answering, self.pending, self.sent_at = self.pending, None, time.monotonic()
        self.answering.respond(self.responses[min(len(self.attempts), len(self.responses)) - 1], **values)

    def results_in(self, request: Request) -> dict[int, Item]:
        places = {
            f"call_{each}{place:04}": place for each in self.attempts for place in range(len(self.calls))
        }
        found = {places[item.id]: item for item in request.of("result") if item.id in places}
        if uses("other_ids"):
            if (
                self.attempts and not found
            ):  # the calls came without usable ids, so they go by their arguments
                new = _answered_calls(request)[len(_answered_calls(self.answering.asked)) :]  # type: ignore[arg-type]
                for place, (_, arguments) in enumerate(self.calls):
                    for pair in [each for each in new if same_arguments(arguments, each[0].text)][:1]:
                        found[place] = new.pop(new.index(pair))[1]  # type: ignore[assignment]
        return found

    def note(self, request: Request) -> None:
        self.requests, self.latest = self.requests + 1, request
        self.results.update({**self.results_in(request), **self.results})
        made, answered = (sorted(item.id for item in request.of(kind)) for kind in ("call", "result"))
        if made != answered:
            raise Breach(
                "the request", "one result for each call", f"calls {show(made)}, results {show(answered)}"
            )
        if uses("strict_pairing"):
            for fault in RULES[0].faults(request):
                raise Breach("the request", "calls and results that pair up", fault)

    def receive(self, handler: Handler) -> None:
        self.pending = handler
        self.note(handler.asked)
        again = bool(self.calls) and len(self.attempts) < 3
        if uses("broken"):
            sent = [
                self.responses[min(n, len(self.responses) - 1)]
                for n in range(len(self.attempts))
                if self.responses
            ]
            sound = sum(not each.broken for each in sent)
            again = len(sent) < 100 if sent and sent[-1].broken else bool(self.calls) and sound < 3
        if again and self.responses and not self.results:  # the agent asks for the same reply again
            self.retry = handler.asked
            if uses("pauses"):
                self.pauses.append(handler.arrived_at - self.sent_at)
            self.send()


MAIN = Conversation(NONCE)
SUBAGENTS: dict[str, Conversation] = {}


def route(handler: Handler) -> None:
    if "/responses/compact" in handler.path:
        raise CannotTry("the agent has the provider compact its history, which this script cannot do")
    request = handler.asked = Request(handler.path, json.loads(handler.raw.decode(errors="surrogateescape")))
    has_tools = not OWN_TOOLS or any(name in request.tools for name in OWN_TOOLS)
    owner = MAIN if has_tools and (NONCE in request.text("user") or MAIN.results_in(request)) else None
    if uses("subagents"):
        for each in SUBAGENTS.values() if has_tools else ():
            owner = each if each.nonce in request.text("user") or each.results_in(request) else owner
    if uses("summary"):
        summary = wants_summary(request, has_tools)
        if has_tools and PROVIDER.summaries and NONCE in request.text("system", "assistant"):
            owner = owner or MAIN
        owner = None if summary else owner
        PROVIDER.just_summarised = PROVIDER.just_summarised and not owner
    if uses("provider_behaves"):
        if refuse(handler, owner):
            return None
    if uses("summary"):
        if summary:
            PROVIDER.summaries.append(request)
            PROVIDER.just_summarised = True
            if not (MAIN.responses and getattr(MAIN.responses[: len(MAIN.attempts)][-1], "broken", False)):
                MAIN.responses = []  # the results may go too, which is no reason to send that reply again
            text = summary_for(request, PROVIDER.rules["summary"], NONCE)  # type: ignore[arg-type]
            return handler.respond(SAYS, TEXT=text)
    if not owner:  # such as a request for a title
        if uses("json_answers"):
            return handler.respond(SAYS, TEXT=bland_answer(request.body))
        return handler.respond(SAYS, TEXT="OK")
    return owner.receive(handler)


def provider_behaves(**rules: Any) -> None:
    PROVIDER.rules = rules


def size_of(request: Request) -> int:
    return len(json.dumps(request.body, ensure_ascii=False).encode(errors="replace"))


def refuse(handler: Handler, owner: "Conversation | None") -> bool:
    """As a provider would."""
    request, response, values = handler.asked, None, {}
    if uses("strict"):
        for fault in invalidities(request)[:1] if PROVIDER.rules.get("strict") else ():
            response, values = INVALID, {"TEXT": fault}
    if uses("forbids"):
        if (text := PROVIDER.rules.get("forbids")) and any(text in item.text for item in request.items):
            response = FORBIDDEN
    if uses("limited"):
        size, first, room = size_of(request), PROVIDER.first_size, PROVIDER.rules.get("room")
        PROVIDER.first_size = first or size * (owner is MAIN)
        if (
            0
            < (
                limit := min(
                    filter(None, [PROVIDER.rules.get("max_bytes"), room and first and first + room]),
                    default=0,
                )
            )
            < size
        ):
            response, values = TOO_LONG, {"SENT": str(size // 4 + 1), "LIMIT": str(limit // 4)}
    if response:
        handler.respond(response, **values)
        PROVIDER.refusals += 1
        if owner:
            owner.note(request)
    return bool(response)


def invalidities(request: Request) -> list[str]:
    return [fault for rule in RULES for fault in rule.faults(request)]


def wants_summary(request: Request, has_tools: bool) -> bool:
    if PROVIDER.rules.get("summary") is None or not MAIN.attempts:
        return False
    if not has_tools or request.body.get("tool_choice") in ("none", {"type": "none"}):
        return asks_for_a_summary(request.text("system", "user"))
    asked = last_question(request)  # type: ignore[arg-type]
    follows = PROVIDER.just_summarised and not asks_again(request, PROVIDER.summaries[-1])  # type: ignore[arg-type]
    return not (NONCE in asked or follows) and asks_for_a_summary(asked)
