"""Wires are defined in one place, and a dialect that is not served is told from garbage."""

import gzip
import json
import socket
from contextlib import closing

import httpx2
import pytest
from pydantic import TypeAdapter, ValidationError

from rigcheck.provider import response
from rigcheck.provider.dialects import ON_NO_WIRE
from rigcheck.provider.neutral import Reply
from rigcheck.provider.server import Server
from rigcheck.provider.wire import MODULES, Wire
from rigcheck.spec.wires import WIRES, WireName

SAID = [{"role": "user", "content": "hello"}]
BODY = {"messages": SAID, "input": SAID, "contents": [{"parts": [{"text": "hello"}]}]}


def test_a_wires_name_is_checked_as_a_value_and_as_a_key():
    names = TypeAdapter(dict[WireName, WireName])
    assert names.validate_python({"anthropic": "openai-chat"}) == {"anthropic": "openai-chat"}
    for wrong in ({"antropic": "anthropic"}, {"anthropic": "antropic"}):
        with pytest.raises(ValidationError, match="'antropic'; the wires are openai-chat, openai-resp"):
            names.validate_python(wrong)
    schema = names.json_schema()
    assert schema["propertyNames"]["enum"] == schema["additionalProperties"]["enum"] == list(WIRES)


@pytest.mark.parametrize("name", WIRES)
def test_a_wires_module_is_whole(name):
    members = [each for each in (*Wire.__annotations__, *vars(Wire)) if not each.startswith("_")]
    assert [each for each in members if not hasattr(MODULES[name], each)] == []
    assert MODULES[name].parse(BODY, {}).wire == name


def test_the_released_import_path_stays():
    assert response.WIRES is MODULES


@pytest.fixture(scope="module")
def client():
    with httpx2.Client(trust_env=False) as client:
        yield client


@pytest.fixture
def heard():
    return {"reject": [], "unserved": []}


@pytest.fixture
def server(heard):
    def receive(exchange):
        exchange.answer(Reply("OK"))

    with closing(Server(receive, heard["reject"].append, unserved=heard["unserved"].append)) as server:
        yield server


ZIPPED = {"content": gzip.compress(json.dumps(BODY).encode()), "headers": {"content-encoding": "gzip"}}
UPGRADE = {"headers": {"connection": "Upgrade", "upgrade": "WebSocket"}}
UNSERVED = [
    ("POST /v1/chat/completions", {"json": {**BODY, "functions": [{"name": "read"}]}}, "`functions`"),
    ("POST /v1/responses", {"json": {**BODY, "conversation": "conv_1"}}, "`conversation`"),
    ("POST /v1/responses", {"json": {**BODY, "background": True}}, "`background`"),
    ("POST /v1/responses", {"json": {"prompt": {"id": "pmpt_1"}}}, "stored `prompt`"),
    ("POST /v1/messages", ZIPPED, "decompression"),
    ("GET /v1/responses", UPGRADE, "WebSocket"),
    ("GET /v1/realtime?model=m", UPGRADE, "`/realtime`"),
    ("POST /v1/conversations", {}, "`/conversations`"),
    ("POST /v1/responses/compact", {}, "compaction"),
    ("GET /v1/responses/resp_1?stream=true", {}, "resume"),
    ("POST /v1/responses/resp_1/cancel", {}, "cancel"),
    ("POST /v1/completions", {}, "legacy"),
    ("POST /v1/complete", {}, "legacy"),
    ("POST /v1/threads/runs", {}, "`/threads`"),
    ("POST /v1/messages/batches", {}, "`/batches`"),
    ("POST /v1/files", {"files": {"file": b"x"}}, "`/files`"),
    ("POST /v1beta/models/m:streamGenerateContent?key=k", {"json": BODY}, "one JSON array"),
    ("POST /v1beta/models/m:generateContent", {"json": {"cachedContent": "c/1"}}, "`cachedContent`"),
    ("POST /v1/projects/p/locations/l/publishers/anthropic/models/m:rawPredict", {}, "Vertex"),
    ("POST /model/m/converse-stream", {}, "Bedrock"),
    ("POST /api/chat", {}, "Ollama"),
]


@pytest.mark.parametrize(("line", "options", "cause"), UNSERVED)
def test_a_legal_dialect_is_named_and_is_no_garbage(client, server, heard, line, options, cause):
    method, path = line.split()
    answer = client.request(method, server.origin + path, **options)
    assert answer.is_client_error
    assert heard == {"reject": [], "unserved": [answer.json()["error"]["message"]]}
    assert cause in heard["unserved"][0]
    assert client.post(f"{server.origin}/v1/responses", json=BODY).is_success


def test_every_dialect_is_tried():
    dialects = [*ON_NO_WIRE, *(each for wire in MODULES.values() for each in wire.UNSERVED)]
    causes = ["HTTP/2", *(cause for *_, cause in UNSERVED)]
    assert [each for each in dialects if not any(cause in repr(each) for cause in causes)] == []


def test_http_2_is_named(server, heard):
    with socket.create_connection(server.server_address) as connection:
        connection.sendall(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n")
        connection.recv(1)
    assert "HTTP/2" in heard["unserved"][0]


@pytest.mark.parametrize(
    ("path", "options"),
    [
        ("/v1/messages/count_tokens", {"json": BODY}),
        ("/v1/responses/input_tokens", {"json": BODY}),
        ("/v1/embeddings", {"json": BODY}),
        ("/v1/traces", ZIPPED),
        ("/v1/chat/completions", {"content": ZIPPED["content"]}),
        ("/v1/chat/completions", {"json": {"messages": 1}}),
        ("/v1/responses", {"json": {**BODY, "previous_response_id": "never-given"}}),
    ],
)
def test_extras_and_garbage_are_no_dialect(client, server, heard, path, options):
    assert client.post(server.origin + path, **options).is_client_error
    assert (len(heard["reject"]), heard["unserved"]) == (1, [])


def test_what_only_looks_like_a_dialect_is_served(client, server, heard):
    headers = {"upgrade": "h2c", "content-encoding": "identity"}
    body = {**BODY, "background": False, "conversation": None}
    assert client.post(f"{server.origin}/v1/responses", json=body, headers=headers).is_success
    assert client.get(f"{server.origin}/v1/models").is_success
    assert heard == {"reject": [], "unserved": []}


def test_without_its_own_callback_a_dialect_goes_to_reject(client):
    rejected = []
    with closing(Server(print, rejected.append)) as server:
        client.post(f"{server.origin}/v1/conversations")
    assert "/v1/conversations, which is not served" in rejected[0]
