"""The official SDKs judge the scripted provider. Strict validation checks every event against their types."""

import json
import threading
from contextlib import closing, contextmanager
from dataclasses import replace

import anthropic
import httpx2
import openai
import pytest
from anthropic.types import ErrorResponse, Message, RawMessageStreamEvent
from openai.types import ErrorObject
from openai.types.chat import ChatCompletion, ChatCompletionChunk
from openai.types.responses import Response, ResponseStreamEvent
from pydantic import TypeAdapter

from rigcheck.provider.neutral import Item, Reply, Request, ToolCall
from rigcheck.provider.responses import remember
from rigcheck.provider.server import Server
from rigcheck.provider.validity import content_faults, pairing_faults
from rigcheck.provider.wire import MODULES
from rigcheck.spec.steps import Delivery
from rule_examples import b64, picture, schema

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
    with model(drop="middle") as (origin, _), pytest.raises(httpx2.RemoteProtocolError):
        httpx2.post(f"{origin}/v1/{path}", json=body)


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
        assert httpx2.post(f"{origin}/v1/chat/completions", content=body).status_code == 400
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
    assert not list(content_faults(request_of(CALL, RESULT, images=[b64(picture())])))


@pytest.mark.parametrize(
    ("name", "whole", "event"),
    [
        ("openai-chat", ChatCompletion, ChatCompletionChunk),
        ("openai-responses", Response, ResponseStreamEvent),
        ("anthropic", Message, RawMessageStreamEvent),
    ],
)
def test_every_reply_has_the_sdks_types_without_coercion(name, whole, event):
    wire, events = MODULES[name], TypeAdapter(event)
    request = Request({"model": "m", "input": "", "stream_options": {"include_usage": True}}, [], {}, [])
    for reply in (REPLY, Reply(), Reply(TEXT), Reply("", REPLY.calls)):
        for delivery in (Delivery(finish=finish) for finish in ("normal", "length", "content_filter")):
            whole.model_validate(wire.whole(request, reply, delivery), strict=True)
            for frame in wire.stream(request, reply, delivery):
                if frame.data != "[DONE]":
                    events.validate_python(frame.data, strict=True)
    failure = wire.error_frame("no good", 3).data
    if name == "openai-chat":
        ErrorObject.model_validate(failure["error"], strict=True)
    else:
        (TypeAdapter(ErrorResponse) if name == "anthropic" else events).validate_python(failure, strict=True)


@pytest.mark.parametrize(("status", "kind"), [(402, "billing_error"), (504, "timeout_error")])
def test_anthropics_error_types(status, kind):
    assert ErrorResponse.model_validate(MODULES["anthropic"].error(status, "")).error.type == kind


def accepted(wire, stored=None, **body):
    request = MODULES[wire].parse({"model": "m", "max_tokens": 9, **body}, stored or {})
    assert [*pairing_faults(request), *content_faults(request)] == []
    return request


def test_custom_tools_and_old_results_on_chat():
    call = {"id": "c1", "type": "custom", "custom": {"name": "patch", "input": "*** free text"}}
    history = [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c1", "content": [{"type": "text", "text": "patched"}]},
        {"role": "function", "name": "clock", "content": "noon"},
    ]
    request = accepted(
        "openai-chat", messages=history, tools=[{"type": "custom", "custom": {"name": "patch"}}]
    )
    assert (list(request.tools), request.text("result", "user")) == (["patch"], "patched\nnoon")


REFUSAL = [{"type": "refusal", "refusal": "No."}]


@pytest.mark.parametrize(
    ("wire", "key", "fields"),
    [
        ("openai-chat", "messages", {"content": REFUSAL}),
        ("openai-chat", "messages", {"content": None, "refusal": "No."}),
        ("openai-responses", "input", {"content": REFUSAL}),
    ],
)
def test_a_refusal_is_something_that_the_model_said(wire, key, fields):
    assert accepted(wire, **{key: [{"role": "assistant", **fields}]}).text("assistant") == "No."


def test_legacy_functions_pass_beside_tools_or_when_forced():
    body = {"messages": PROMPT, "functions": [{"name": "title"}]}
    assert accepted("openai-chat", **body, function_call={"name": "title"}).tools == {}
    tools = [{"type": "function", "function": {"name": "read"}}]
    assert list(accepted("openai-chat", **body, tools=tools).tools) == ["read"]


def test_custom_calls_and_outputs_without_a_call_on_responses():
    history = [
        {"type": "custom_tool_call", "call_id": "c1", "name": "patch", "input": "*** free text"},
        {"type": "custom_tool_call_output", "call_id": "c1", "output": "patched"},
        {"type": "function_call_output", "call_id": None, "output": "one"},
        {"type": "function_call_output", "name": "clock", "output": "two"},
    ]
    request = accepted("openai-responses", input=history)
    assert (request.text("result"), request.text("user")) == ("patched", "one\ntwo")


def test_an_output_without_an_id_answers_no_call():
    call = {"type": "function_call", "call_id": "c1", "name": "read", "arguments": "{}"}
    body = {"input": [call, {"type": "function_call_output", "output": "x"}]}
    assert "no result for the call c1" in next(pairing_faults(MODULES["openai-responses"].parse(body, {})))


def test_every_way_to_refer_to_a_stored_response():
    first, empty, said = accepted("openai-responses", input="hello"), Reply(), Reply("hi")
    stored = remember(first, empty) | remember(first, said)
    references = [{"id": f"msg_{empty.id}"}, {"id": f"msg_{said.id}", "type": None}]
    assert accepted("openai-responses", stored, input=references).items == said.items()
    assert accepted("openai-responses", stored, previous_response_id=said.id).text("user") == "hello"


def test_tools_in_a_namespace_or_in_the_input_are_offered():
    def tools(*names):
        return [{"type": "function", "name": name} for name in names]

    space = {"type": "namespace", "name": "files", "description": "", "tools": tools("write", "bash")}
    added = [
        {"type": "additional_tools", "role": "developer", "tools": tools("later")},
        {"type": "tool_search_output", "tools": tools("found")},
    ]
    request = accepted("openai-responses", input=added, tools=[*tools("bash"), space])
    assert sorted(request.tools) == ["bash", "files__bash", "found", "later", "write"]
    _, write, bash = Response.model_validate(
        MODULES["openai-responses"].whole(request, REPLY, Delivery())
    ).output
    assert (write.namespace, bash.namespace) == ("files", None)
    twin = replace(REPLY, calls=(replace(REPLY.calls[1], name="files__bash"),))
    *_, bash = Response.model_validate(MODULES["openai-responses"].whole(request, twin, Delivery())).output
    assert (bash.namespace, bash.name) == ("files", "bash")


def uses(*ids):
    blocks = [{"type": "tool_use", "id": each, "name": "bash", "input": {}} for each in ids]
    return {"role": "assistant", "content": blocks}


def answers(**results):
    blocks = [{"type": "tool_result", "tool_use_id": key, **fields} for key, fields in results.items()]
    return {"role": "user", "content": blocks}


def test_a_running_call_takes_more_results_until_it_ends():
    history = [
        uses("c1"),
        answers(c1={"status": "running", "content": "begun"}),
        uses("c2"),
        answers(c1={"status": "completed", "content": "ended"}, c2={"status": "failed"}),
    ]
    request = accepted("anthropic", messages=history, tools=[{"type": "wait_20261101", "name": "wait"}])
    assert [(each.text, each.flagged) for each in request.results().values()] == [
        ("begun", False),
        ("", True),
    ]
    assert request.latest_user_text() == "ended"
    late = MODULES["anthropic"].parse({"messages": [*history, answers(c1={})]}, {})
    assert list(pairing_faults(late)) == ["a second result for c1"]


def test_documents_and_search_results_are_read():
    blocks = [
        {"type": "document", "source": {"type": "text", "media_type": "text/plain", "data": "a"}},
        {"type": "document", "source": {"type": "content", "content": [{"type": "text", "text": "b"}]}},
        {"type": "document", "source": {"type": "base64", "media_type": "application/pdf", "data": "AAAA"}},
        {"type": "search_result", "source": "s", "title": "t", "content": [{"type": "text", "text": "c"}]},
    ]
    history = [{"role": "user", "content": blocks}, uses("c1"), answers(c1={"content": blocks})]
    request = accepted("anthropic", messages=history)
    assert request.text("user") == request.text("result") == "a\nb\nc"


def test_system_messages_may_change_the_tools_or_hold_nothing():
    def change(kind, name):
        return {"type": kind, "tool": {"type": "tool_reference", "name": name}}

    new = {"type": "tool_definition", "definition": {"name": "new", "input_schema": {}}}
    changes = [
        change("tool_removal", "gone"),
        change("tool_removal", "back"),
        change("tool_addition", "back"),
    ]
    history = [
        {"role": "system", "output_config": {"effort": "low"}},
        {"role": "system", "content": [*changes, {"type": "tool_addition", "tool": new}]},
    ]
    tools = [{"name": name, "input_schema": schema()} for name in ("gone", "back")]
    request = accepted("anthropic", messages=history, tools=tools)
    assert list(request.tools) == ["back", "new"]
