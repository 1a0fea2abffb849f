"""The official SDKs judge the scripted provider. Strict validation checks every event against their types."""

import json
import threading
from contextlib import closing, contextmanager

import anthropic
import httpx
import openai
import pytest

from rigcheck.provider.neutral import Item, Reply, Request, ToolCall
from rigcheck.provider.server import Server
from rigcheck.provider.validity import content_faults, pairing_faults
from rigcheck.spec.steps import Delivery

TEXT = 'é語🙂 "q"\n\ndata: x'
CALLS = [("write", {"path": "a.txt", "content": TEXT}), ("bash", {"command": "ls"})]
REPLY = Reply(TEXT, tuple(ToolCall(name, json.dumps(args, ensure_ascii=False)) for name, args in CALLS))
PROMPT = [{"role": "user", "content": "hello"}]
OPTIONS = {"api_key": "dummy", "max_retries": 0, "_strict_response_validation": True}


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@contextmanager
def model(**delivery):
    exchanges = []

    def receive(exchange):
        exchanges.append(exchange)
        exchange.answer(REPLY, Delivery(**delivery))

    with closing(Server(receive, exchanges.append)) as server:
        yield server.origin, exchanges


def chat(origin, streamed):
    api = openai.OpenAI(base_url=f"{origin}/v1", **OPTIONS).chat.completions
    if streamed:
        with api.stream(model="m", messages=PROMPT, stream_options={"include_usage": True}) as stream:
            whole = stream.until_done().current_completion_snapshot
    else:
        whole = api.create(model="m", messages=PROMPT)
    message = whole.choices[0].message
    calls = [(call.function.name, json.loads(call.function.arguments)) for call in message.tool_calls]
    return message.content, calls, whole.choices[0].finish_reason, whole.usage.completion_tokens


def responses(origin, streamed):
    api = openai.OpenAI(base_url=f"{origin}/v1", **OPTIONS).responses
    if streamed:
        with api.stream(model="m", input="hello") as stream:
            events = list(stream)
        whole = events[-1].response
        deltas = [event for event in events if event.type == "response.function_call_arguments.delta"]
        snapshots = {event.output_index: event.snapshot for event in deltas}
        assert list(snapshots.values()) == [item.arguments for item in whole.output[1:]]
    else:
        whole = api.create(model="m", input="hello")
    calls = [(item.name, json.loads(item.arguments)) for item in whole.output[1:]]
    finish = whole.incomplete_details.reason if whole.incomplete_details else whole.status
    return whole.output_text, calls, finish, whole.usage.output_tokens


def messages(origin, streamed):
    api = anthropic.Anthropic(base_url=origin, **OPTIONS).messages
    if streamed:
        with api.stream(model="m", max_tokens=9, messages=PROMPT) as stream:
            whole = stream.get_final_message()
    else:
        whole = api.create(model="m", max_tokens=9, messages=PROMPT)
    calls = [(block.name, block.input) for block in whole.content[1:]]
    return whole.content[0].text, calls, whole.stop_reason, whole.usage.output_tokens


each_wire = pytest.mark.parametrize("ask", [chat, responses, messages])
both_ways = pytest.mark.parametrize("streamed", [True, False])


@each_wire
@both_ways
@pytest.mark.parametrize(
    "delivery",
    [
        {},
        {"fragment": 1},
        {"fragment": 3, "interleave": True},
        {"split_bytes": 61},
        *({"framing": framing} for framing in ("crlf", "comments", "no-space")),
    ],
    ids=str,
)
def test_the_sdks_read_the_reply(ask, streamed, delivery):
    with model(**delivery) as (origin, exchanges):
        finish = {chat: "tool_calls", responses: "completed", messages: "tool_use"}[ask]
        assert ask(origin, streamed) == (TEXT, CALLS, finish, 5)
    assert exchanges[0].request.text("user") == "hello"


@each_wire
@both_ways
def test_the_token_limit_has_each_wires_name(ask, streamed):
    with model(finish="length") as (origin, _):
        assert ask(origin, streamed)[2] == {chat: "length", responses: "max_output_tokens"}.get(
            ask, "max_tokens"
        )


@each_wire
@pytest.mark.parametrize(
    ("status", "name"),
    [
        (400, "BadRequestError"),
        (401, "AuthenticationError"),
        (429, "RateLimitError"),
        (500, "InternalServerError"),
    ],
)
def test_http_errors_are_the_sdks_own(ask, status, name):
    expected = getattr(anthropic if ask is messages else openai, name)
    with model(status=status, message="no good") as (origin, _), pytest.raises(expected, match="no good"):
        ask(origin, True)


@pytest.mark.parametrize("ask", [chat, messages])
def test_an_error_event_raises(ask):
    with (
        model(drop="middle", drop_as="error", message="no good") as (origin, _),
        pytest.raises((openai.APIError, anthropic.APIError), match="no good"),
    ):
        ask(origin, True)


@pytest.mark.parametrize("path", ["chat/completions", "responses", "messages"])
@both_ways
def test_a_drop_cuts_the_connection(path, streamed):
    body = {"messages": PROMPT, "input": "hello", "stream": streamed}
    with model(drop="middle") as (origin, _), pytest.raises(httpx.RemoteProtocolError):
        httpx.post(f"{origin}/v1/{path}", json=body)


@each_wire
def test_a_held_reply_waits_for_its_release(ask):
    answers = []
    with model(hold="middle") as (origin, exchanges):
        asker = threading.Thread(target=lambda: answers.append(ask(origin, True)))
        asker.start()
        while not exchanges and asker.is_alive():
            asker.join(0.01)
        assert exchanges[0].held.wait(30)
        assert not exchanges[0].sent.is_set()
        exchanges[0].released.set()
        asker.join()
    assert answers[0][:2] == (TEXT, CALLS)


@pytest.mark.parametrize("body", [b"", b"\xff{", b"[]", b'{"messages": [7]}', b"[" * 100_000], ids=len)
def test_garbage_is_refused_and_reported(body):
    with model() as (origin, reports):
        assert httpx.post(f"{origin}/v1/chat/completions", content=body).status_code == 400
    assert "an unreadable request" in reports[0]


def request_of(*items, images=()):
    return Request({}, list(items), {}, list(images))


CALL, RESULT = Item("call", "{}", "c1", "read", message=1), Item("result", "", "c1", message=2)


@pytest.mark.parametrize(
    ("items", "fault"),
    [
        ([CALL], "no result for"),
        ([RESULT], "without its call"),
        ([CALL, RESULT, RESULT], "a second result"),
        ([CALL, RESULT, CALL, RESULT], "twice"),
        ([CALL, Item("user", "x", message=2), RESULT], "straight after"),
    ],
)
def test_calls_and_results_must_pair_up(items, fault):
    assert not list(pairing_faults(request_of(CALL, RESULT)))
    assert fault in next(pairing_faults(request_of(*items)))


def test_what_a_strict_provider_refuses():
    request = request_of(Item("result", "\ud83d"), Item("call", "[1]", name="read"), images=["dGV4dA=="])
    assert len(list(content_faults(request))) == 3
    assert not list(content_faults(request_of(CALL, RESULT, images=["iVBORw0KGgo="])))
