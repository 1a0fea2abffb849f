"""What a case can make the model and its provider do, and the matchers on what comes back."""

import json
import time
from contextlib import closing
from email.utils import parsedate_to_datetime

import anthropic
import openai
import pytest
from anthropic.types import Message, RawMessageStreamEvent
from openai.types.responses import Response, ResponseStreamEvent
from pydantic import TypeAdapter, ValidationError

from rigcheck import jsonpath
from rigcheck.errors import Breach, CannotTry, Unsupported
from rigcheck.provider.delivery import build
from rigcheck.provider.neutral import Frame, Item, Reply, Request, ToolCall, thought
from rigcheck.provider.rewrite import rewritten
from rigcheck.provider.server import Exchange, Server
from rigcheck.provider.validity import pairing_faults
from rigcheck.provider.wire import MODULES
from rigcheck.run.conduct import refusal, size_of
from rigcheck.run.conversation import Conversation, ScriptedReply
from rigcheck.run.result import Transcript
from rigcheck.spec.matchers.evidence import SeenRequest
from rigcheck.spec.matchers.histories import require_reasoning
from rigcheck.spec.matchers.requests import RequestCheck
from rigcheck.spec.replies import Conduct, Delivery, Rewrite, Thought
from rigcheck.spec.steps import Call

CHAT = MODULES["openai-chat"]
SAID = [{"role": "user", "content": "hello"}]
THINKING = Reply(
    "Looking.",
    (ToolCall("a", "{}"), ToolCall("b", "{}", thoughts=(Thought(text="then", encrypted="e2"),))),
    thoughts=(Thought(text=" first ", signature="sig"), Thought(encrypted="e1")),
)
USAGE = {"input": 900, "cached": 200, "output": 7}
OPTIONS = {"api_key": "dummy", "max_retries": 0}


@pytest.mark.parametrize(
    ("name", "whole", "event"),
    [("openai-responses", Response, ResponseStreamEvent), ("anthropic", Message, RawMessageStreamEvent)],
)
def test_reasoning_has_the_sdks_types(name, whole, event):
    wire, events, request = (
        MODULES[name],
        TypeAdapter(event),
        Request({"model": "m", "input": ""}, [], {}, []),
    )
    for finish in ("normal", "failed" if whole is Response else "pause_turn"):
        delivery = Delivery(finish=finish, usage=USAGE)
        whole.model_validate(wire.whole(request, THINKING, delivery), strict=True)
        for frame in wire.stream(request, THINKING, delivery):
            events.validate_python(frame.data, strict=True)


def through_chat(origin):
    api = openai.OpenAI(base_url=f"{origin}/v1", **OPTIONS).chat.completions
    with api.stream(model="m", messages=SAID, stream_options={"include_usage": True}) as stream:
        whole = stream.until_done().current_completion_snapshot
    message = whole.choices[0].message
    results = [{"role": "tool", "tool_call_id": call.id, "content": "ok"} for call in message.tool_calls]
    usage = whole.usage.prompt_tokens, whole.usage.prompt_tokens_details.cached_tokens
    return {"messages": [*SAID, message.model_dump(exclude_none=True), *results]}, usage


def through_responses(origin):
    with openai.OpenAI(base_url=f"{origin}/v1", **OPTIONS).responses.stream(model="m", input=SAID) as stream:
        whole = stream.get_final_response()
    calls = [item for item in whole.output if item.type == "function_call"]
    results = [{"type": "function_call_output", "call_id": call.call_id, "output": "ok"} for call in calls]
    output = [item.model_dump(exclude_none=True, warnings=False) for item in whole.output]
    usage = whole.usage.input_tokens, whole.usage.input_tokens_details.cached_tokens
    return {"input": [*SAID, *output, *results]}, usage


def through_messages(origin):
    api = anthropic.Anthropic(base_url=origin, **OPTIONS).messages
    with api.stream(model="m", messages=SAID, max_tokens=9) as stream:
        whole = stream.get_final_message()
    calls = [block for block in whole.content if block.type == "tool_use"]
    results = [{"type": "tool_result", "tool_use_id": call.id, "content": "ok"} for call in calls]
    said = {"role": "assistant", "content": [block.model_dump(warnings=False) for block in whole.content]}
    cached = whole.usage.cache_read_input_tokens
    usage = whole.usage.input_tokens + cached, cached
    return {"messages": [*SAID, said, {"role": "user", "content": results}]}, usage


@pytest.mark.parametrize(
    ("name", "through"),
    [("openai-chat", through_chat), ("openai-responses", through_responses), ("anthropic", through_messages)],
)
def test_what_an_sdk_sends_back_is_whole_reasoning(name, through, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    asked = []

    def receive(exchange):
        asked.append(exchange.request)
        exchange.answer(THINKING, Delivery(usage=USAGE, fragment=2))

    with closing(Server(receive, asked.append)) as server:
        body, usage = through(server.origin)
    wire = MODULES[name]
    request, wanted = wire.parse(body, {}), [wire.replayed(asked[0], THINKING)]
    assert usage == (900, 200)
    assert list(pairing_faults(request)) == []
    require_reasoning(wanted, request, may_be_absent=False)
    damaged = wire.parse(json.loads(json.dumps(body).replace('"e2"', '"e3"')), {})
    with pytest.raises(Breach, match="e2"):
        require_reasoning(wanted, damaged, may_be_absent=False)


def test_reasoning_that_the_provider_kept_can_go_back_by_its_id():
    wire = MODULES["openai-responses"]
    first = wire.parse({"input": SAID}, {})
    ids = [
        {"type": "item_reference", "id": item["id"]}
        for item in wire.whole(first, THINKING, Delivery())["output"]
    ]
    stored = wire.remember(first, THINKING)
    for body in ({"input": ids}, {"previous_response_id": THINKING.id}):
        require_reasoning([wire.replayed(first, THINKING)], wire.parse(body, stored), may_be_absent=False)


@pytest.mark.parametrize(("include", "sent"), [([], None), (["reasoning.encrypted_content"], "e")])
def test_encrypted_content_on_request(include, sent):
    wire, reply = MODULES["openai-responses"], Reply(thoughts=(Thought(encrypted="e", on_request=True),))
    item = wire.whole(wire.parse({"input": SAID, "include": include}, {}), reply, Delivery())["output"][0]
    assert item.get("encrypted_content") == sent


CALL, SIGNED = Item("call", "{}"), thought(" a ", "sig")


@pytest.mark.parametrize(
    ("history", "whole", "whole_or_absent"),
    [
        ([SIGNED, CALL], True, True),
        ([CALL, CALL, SIGNED, CALL], True, True),
        ([CALL], False, True),
        ([CALL, SIGNED], False, True),
        ([thought("a", "sig"), CALL], False, False),
        ([thought(" a "), CALL], False, False),
        ([thought("", "sig"), CALL], False, False),
    ],
)
def test_reasoning_is_judged_piece_by_piece(history, whole, whole_or_absent):
    seen = SeenRequest(Request({}, history, {}, []), list, {}, {}, [[SIGNED, CALL]])
    assert holds({"reasoning": "whole"}, seen) == whole
    assert holds({"reasoning": "whole-or-absent"}, seen) == whole_or_absent


def holds(check, seen):
    try:
        RequestCheck.model_validate(check).judge(seen)
    except Breach:
        return False
    return True


DATA = {"a": [{"b": 1}, {"b": None, "c": {"b": 3}}]}


@pytest.mark.parametrize(
    ("path", "found"),
    [
        ("a.0.b", [1]),
        ("a.-1.b", [None]),
        ("a.*.b", [1, None]),
        ("**.b", [1, None, 3]),
        ("a.2", []),
        ("a.0.b.c", []),
    ],
)
def test_paths(path, found):
    assert jsonpath.values(DATA, path) == found


@pytest.mark.parametrize(
    ("rewrite", "events"),
    [
        ({"at": "a.*.b", "set": None}, [{"a": [{"b": None}, {}]}, "[DONE]"]),
        ({"at": "a.*.b", "set": [{"was": "$"}]}, [{"a": [{"b": [{"was": 1}]}, {}]}, "[DONE]"]),
        ({"at": "a.*.b", "add": 2}, [{"a": [{"b": 1}, {"b": 2}]}, "[DONE]"]),
        ({"at": "a.*.b", "rename": "c"}, [{"a": [{"c": 1}, {}]}, "[DONE]"]),
        ({"at": "a.*", "remove": True}, [{"a": []}, "[DONE]"]),
        ({"at": "a.0", "repeat": True}, [{"a": [{"b": 1}, {"b": 1}, {}]}, "[DONE]"]),
        ({"where": {"data": "[DONE]"}, "remove": True}, [{"a": [{"b": 1}, {}]}]),
        ({"at": "a.*.b", "carry": True}, [{"a": [{"b": 1}, {"b": 1}]}, "[DONE]"]),
        ({"where": {"a.0.b": 1}, "then": {}}, [{"a": [{"b": 1}, {}]}, {}, "[DONE]"]),
        ({"where": {"a.0.b": 1}, "add": {}}, [{}, {"a": [{"b": 1}, {}]}, "[DONE]"]),
        (
            {"where": {"a.0.b": {"at_least": 1}}, "set": {"in": "$"}},
            [{"in": {"a": [{"b": 1}, {}]}}, "[DONE]"],
        ),
    ],
)
def test_rewrites(rewrite, events):
    frames = [Frame("delta", {"a": [{"b": 1}, {}]}), Frame("end", "[DONE]")]
    assert [frame.data for frame in rewritten(frames, [Rewrite(**rewrite)])] == events
    assert frames[0].data == {"a": [{"b": 1}, {}]}


@pytest.mark.parametrize("packed", ["call", "reply"])
@pytest.mark.parametrize("wire", MODULES)
def test_a_packed_call_has_no_argument_deltas(wire, packed):
    request = MODULES[wire].parse({"messages": SAID, "input": SAID, "contents": []}, {})
    reply, delivery = Reply(calls=(ToolCall("t", '{"a": "whole"}'),)), Delivery(packed=packed, fragment=1)
    events = [json.dumps(frame.data) for frame in MODULES[wire].stream(request, reply, delivery)]
    assert any("whole" in event for event in events)
    assert len(events) < 8


def test_a_dialect_that_the_agent_never_met_is_no_pass():
    delivery = Delivery(rewrite={"at": "choices.0.delta.role", "remove": True})
    with pytest.raises(Unsupported, match="change nothing"):
        build(CHAT, CHAT.parse({"messages": SAID}, {}), Reply("hi"), delivery)


@pytest.mark.parametrize(
    "delivery",
    [
        {"headers": {"x": "a\r\nb: c"}},
        {"finish": "lenght"},
        {"usage": {"input": 1, "cached": 2}},
        {"rewrite": {"at": "a"}},
        {"rewrite": {"carry": True}},
        {"rewrite": {"at": "a", "then": {}}},
        {"rewrite": {"at": "a..b", "remove": True}},
        {"rewrite": {"at": "a", "set": None, "remove": True}},
    ],
)
def test_a_delivery_that_makes_no_sense_is_refused(delivery):
    with pytest.raises(ValidationError):
        Delivery(**delivery)


def test_an_errors_code_and_date():
    before = time.time()
    delivery = Delivery(status=429, code="insufficient_quota", retry_at=2)
    response = build(CHAT, CHAT.parse({"messages": SAID}, {}), Reply(), delivery)
    assert json.loads(response.parts[0])["error"]["code"] == "insufficient_quota"
    assert parsedate_to_datetime(response.headers["retry-after"]).timestamp() >= before + 2


def chat_request(*messages, **fields):
    return CHAT.parse({"model": "m", "messages": [*SAID, *messages], **fields}, {})


def test_a_provider_refuses_only_what_it_was_told_to():
    first, longer = chat_request(), chat_request({"role": "assistant", "content": "x" * 100})
    invalid = chat_request({"role": "assistant", "content": None})
    assert refusal(invalid, Conduct(), first) is refusal(longer, Conduct(strict=True), first) is None
    assert "content" in refusal(invalid, Conduct(strict=True), first).message
    assert refusal(longer, Conduct(max_bytes=size_of(longer)), first) is None
    assert refusal(longer, Conduct(max_bytes=size_of(longer) - 1), first).code == "context_length_exceeded"
    assert refusal(longer, Conduct(room=200), first) is refusal(longer, Conduct(room=1), None) is None
    assert refusal(longer, Conduct(room=100), first).status == 400


def answered(*calls):
    made = [{"id": id, "function": {"name": "t", "arguments": json.dumps({"n": n})}} for id, n in calls]
    results = ({"role": "tool", "tool_call_id": id, "content": f"of {n}"} for id, n in calls)
    return [{"role": "assistant", "tool_calls": made}, *results]


@pytest.mark.parametrize(
    ("now", "results"),
    [
        ([], {}),
        (answered(("x", 1), ("y", 2)), {0: "of 1", 1: "of 2"}),
        (answered(("y", 2)), {1: "of 2"}),
    ],
)
def test_a_result_is_found_under_the_agents_own_id_and_never_an_earlier_calls(now, results):
    earlier = answered(("same", 1))
    conversation = Conversation("hello", Transcript())
    conversation.receive(Exchange(CHAT, chat_request(*earlier), {}))
    calls = [("t", '{"n": 1}'), ("t", '{"n": 2}')]
    scripted = ScriptedReply("", calls, [], written=[Call(tool="t", id="same")] * 2)
    conversation.reply(scripted)
    conversation.receive(Exchange(CHAT, chat_request(*earlier, *now), {}))
    assert {place: result.text for place, result in scripted.results.items()} == results


TOOLS = [{"type": "function", "function": {"name": name}} for name in "ab"]
MARKED = [TOOLS[0], TOOLS[1] | {"cache_control": {}}]


@pytest.mark.parametrize(
    ("check", "later", "expected"),
    [
        ({"same_as": {"first": "tools"}}, chat_request(tools=MARKED), True),
        ({"same_as": {"first": "tools"}}, chat_request(tools=TOOLS[::-1]), False),
        ({"extends": "first"}, chat_request(*answered(("x", 1))), True),
        ({"extends": "first"}, CHAT.parse({"messages": [{"role": "user", "content": "hello!"}]}, {}), False),
        ({"fields": {"at": "store", "like": False}}, chat_request(store=False), True),
        ({"fields": {"at": "store", "like": False}}, chat_request(store=0), False),
        ({"fields": {"at": "store", "like": None}}, chat_request(), False),
        ({"fields": {"at": "**.cache_control"}}, chat_request(tools=TOOLS), False),
        ({"fields": {"at": "**.cache_control", "times": {"at_most": 1}}}, chat_request(tools=MARKED), True),
        ({"fields": {"at": "**.cache_control", "times": 0}}, chat_request(tools=MARKED), False),
    ],
)
def test_raw_fields_and_comparisons(check, later, expected):
    seen = SeenRequest(later, list, {}, {}, remembered={"first": chat_request(tools=TOOLS)})
    assert holds(check, seen) == expected


@pytest.mark.parametrize("check", [{"extends": "frist"}, {"same_as": {"first": "tols"}}])
def test_a_misspelt_comparison_never_passes(check):
    with pytest.raises(CannotTry):
        holds(check, SeenRequest(chat_request(), list, {}, {}, remembered={"first": chat_request()}))
