"""Google's own SDK judges the Gemini wire."""

import json
from contextlib import closing, contextmanager

import pytest
from google import genai
from google.genai import errors, types

from rigcheck.errors import Unsupported
from rigcheck.provider import gemini
from rigcheck.provider.delivery import build
from rigcheck.provider.neutral import Reply, ToolCall
from rigcheck.provider.server import Server
from rigcheck.provider.validity import content_faults, pairing_faults
from rigcheck.spec.matchers.histories import require_reasoning
from rigcheck.spec.replies import Delivery, Thought

TEXT = 'é語🙂 "q"\n\ndata: x'
CALLS = [("write", {"path": "a.txt", "content": TEXT}), ("bash", {"command": "ls"})]
THOUGHTS = (Thought(text="First.", signature="\xff?>~ signed"),)
REPLY = Reply(TEXT, tuple(ToolCall(name, json.dumps(args)) for name, args in CALLS), thoughts=THOUGHTS)
HELLO = {"contents": [{"parts": [{"text": "hello"}]}]}


@contextmanager
def model(monkeypatch, **delivery):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    requests = []

    def receive(exchange):
        requests.append(exchange.request)
        exchange.answer(REPLY, Delivery(**delivery))

    with closing(Server(receive, requests.append)) as server:
        options = {"base_url": server.origin, "retry_options": {"attempts": 1}}
        with genai.Client(api_key="dummy", http_options=options) as client:
            yield client, requests


def ask(client, streamed):
    if streamed:
        return list(client.models.generate_content_stream(model="m", contents="hello"))
    return [client.models.generate_content(model="m", contents="hello")]


@pytest.mark.parametrize("streamed", [True, False])
@pytest.mark.parametrize(
    ("delivery", "finish"),
    [
        ({}, "STOP"),
        ({"fragment": 1, "split_bytes": 50, "framing": "crlf", "finish": "length"}, "MAX_TOKENS"),
        ({"finish": "content_filter"}, "SAFETY"),
    ],
)
def test_the_sdk_reads_a_reply(monkeypatch, streamed, delivery, finish):
    with model(monkeypatch, usage={"input": 9, "cached": 4}, **delivery) as (client, requests):
        chunks = ask(client, streamed)
    parts = [part for chunk in chunks for part in chunk.parts]
    assert "".join(part.text for part in parts if part.text and not part.thought) == TEXT
    assert "".join(part.text for part in parts if part.thought) == "First."
    assert [
        (part.function_call.name, part.function_call.args) for part in parts if part.function_call
    ] == CALLS
    assert chunks[-1].candidates[0].finish_reason == types.FinishReason[finish]
    usage = chunks[-1].usage_metadata
    assert (usage.prompt_token_count, usage.cached_content_token_count) == (9, 4)
    assert (requests[0].model, requests[0].stream) == ("m", streamed)


def test_no_reply_has_a_field_that_the_sdk_does_not_know():
    request = gemini.parse(HELLO, {}, "/v1beta/models/m:generateContent")
    for reply in (REPLY, Reply(), Reply(TEXT, thoughts=THOUGHTS)):
        frames = [frame.data for frame in gemini.stream(request, reply, Delivery())]
        for data in (gemini.whole(request, reply, Delivery()), *frames):
            assert types.GenerateContentResponse.model_validate_json(json.dumps(data)).candidates


@pytest.mark.parametrize(
    ("delivery", "kind", "status"),
    [
        ({"status": 429}, errors.ClientError, "RESOURCE_EXHAUSTED"),
        ({"drop": "middle", "drop_as": "error"}, errors.ServerError, "UNAVAILABLE"),
    ],
)
def test_the_sdk_reads_an_error(monkeypatch, delivery, kind, status):
    with model(monkeypatch, message="no good", **delivery) as (client, _), pytest.raises(kind) as raised:
        ask(client, streamed=True)
    assert (raised.value.status, raised.value.message) == (status, "no good")


def test_what_the_sdk_sends_back_is_read_whole(monkeypatch):
    schema = {"type": "OBJECT", "properties": {"command": {"type": "STRING"}}, "required": ["command"]}
    tool = {"function_declarations": [{"name": "bash", "description": "Runs it.", "parameters": schema}]}
    results = [
        types.Part.from_function_response(name="bash", response={"error": "no such command"}),
        types.Part.from_function_response(name="write", response={"output": TEXT}),
    ]
    with model(monkeypatch) as (client, requests):
        chat = client.chats.create(model="m", config={"system_instruction": "Be brief.", "tools": [tool]})
        list(chat.send_message_stream("hello"))
        chat.send_message(results)
    first, second = requests
    assert [*pairing_faults(second), *content_faults(second)] == []
    assert (second.text("system"), second.text("user")) == ("Be brief.", "hello")
    assert second.text("assistant") == TEXT
    assert second.tools["bash"].schema["properties"] == {"command": {"type": "string"}}
    told = [second.results()[call.id] for call in REPLY.calls]
    assert [(each.text, each.flagged) for each in told] == [(TEXT, False), ("no such command", True)]
    require_reasoning([gemini.replayed(first, REPLY)], second, may_be_absent=False)


def test_malformed_arguments_cannot_be_carried():
    with pytest.raises(Unsupported, match="malformed"):
        build(gemini, gemini.parse(HELLO, {}), Reply(calls=(ToolCall("t", '{"a":'),)), Delivery())


def test_a_stream_that_breaks_at_its_start_has_said_nothing():
    request = gemini.parse(HELLO, {}, "/models/m:streamGenerateContent?alt=sse")
    assert build(gemini, request, REPLY, Delivery(drop="start")).parts == []


def test_a_line_separator_is_escaped_as_protobuf_escapes_it():
    request = gemini.parse(HELLO, {}, "/models/m:streamGenerateContent?alt=sse")
    sent = b"".join(build(gemini, request, Reply("a\u2028b\u2029c"), Delivery(fragment=9)).parts)
    assert rb'"a\u2028b\u2029c"' in sent
