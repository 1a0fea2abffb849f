"""The three wire clients. The official SDKs' types check the events that they are fed."""

import asyncio
from dataclasses import replace

import pytest
from anthropic.types import RawMessageStreamEvent, ThinkingConfigParam
from openai.types.chat import ChatCompletionChunk
from openai.types.responses import ResponseOutputItemDoneEvent
from pydantic import TypeAdapter

from minirig.config.sessions import Session
from minirig.core.errors import ProviderError
from minirig.core.events import Retry, TextDelta
from minirig.core.messages import AssistantMessage, ToolCall, ToolMessage, ToolResult, Usage, UserMessage
from minirig.providers import anthropic, builtin, chat, responses
from minirig.providers.base import Draft, Request
from minirig.providers.http import HttpProvider
from minirig.providers.replaying import Replaying

ASKED, ANSWERED = UserMessage("Go."), ToolMessage("c1", ToolResult("ok"))


def read(wire, *events):
    draft = Draft()
    for event in events:
        wire.decode(event, draft)
    return draft.message(draft.finish)


def sent(wire, *messages):
    return wire.encode("m", Request("s", messages, ()))["input" if wire is responses else "messages"]


def claude(*blocks, stop="tool_use", first=None, last=None):
    """Each block is its start, then its deltas."""
    message = {"id": "m", "type": "message", "role": "assistant", "model": "m", "content": []}
    usage = {"input_tokens": 3, "output_tokens": 1, **(first or {})}
    events = [{"type": "message_start", "message": {**message, "usage": usage}}]
    for index, (block, *deltas) in enumerate(blocks):
        events.append({"type": "content_block_start", "index": index, "content_block": dict(block)})
        events += ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
        events.append({"type": "content_block_stop", "index": index})
    usage = {"output_tokens": 7, **(last or {})}
    events.append({"type": "message_delta", "delta": {"stop_reason": stop}, "usage": usage})
    TypeAdapter(list[RawMessageStreamEvent]).validate_python(events, strict=True)
    return read(anthropic, *events)


def arguments(*fragments):
    return ({"type": "input_json_delta", "partial_json": each} for each in fragments)


USE = {"type": "tool_use", "id": "c1", "name": "read", "input": {}}
SEARCH = {"type": "server_tool_use", "id": "s1", "name": "web_search", "input": {}}
FOUND = {"type": "web_search_tool_result", "tool_use_id": "s1", "content": []}
REDACTED = {"type": "redacted_thinking", "data": "opaque"}


def thoughtful():
    return claude(
        [
            {"type": "thinking", "thinking": "", "signature": ""},
            *({"type": "thinking_delta", "thinking": each} for each in ("Let me ", "see.")),
            {"type": "signature_delta", "signature": "sig"},
        ],
        [{"type": "text", "text": "Look"}, {"type": "text_delta", "text": "ing."}],
        [SEARCH, *arguments('{"query"', ': "q"}')],
        [FOUND],
        [REDACTED],
        [USE, *arguments("", '{"path": ', '"a"}')],
    )


def test_thinking_goes_back_unchanged_and_in_order():
    assert sent(anthropic, ASKED, thoughtful(), ANSWERED)[1]["content"] == [
        {"type": "thinking", "thinking": "Let me see.", "signature": "sig"},
        {"type": "text", "text": "Looking."},
        {**SEARCH, "input": {"query": "q"}},
        FOUND,
        REDACTED,
        {**USE, "input": {"path": "a"}},
    ]


def test_thinking_is_saved_and_outlasts_its_turn(home):
    session = Session("s", home, print)
    session.saving = True
    for message in (history := [ASKED, thoughtful(), ANSWERED, ASKED]):
        session.add(message)
    session.close()
    (again := Session("s", home, print)).restore()
    again.close()
    assert sent(anthropic, *again.history) == sent(anthropic, *history)
    assert sent(anthropic, *history)[1]["content"][0]["signature"] == "sig"


def test_thinking_stays_with_its_text():
    changed = replace(thoughtful(), text="[redacted by a hook]")
    assert sent(anthropic, ASKED, changed) == sent(anthropic, ASKED, replace(changed, original=None))


class Picky:
    """Refuses, for this reason, any request that has a reply's original."""

    def __init__(self, reason=None):
        self.reason, self.saw_originals = reason, []

    async def complete(self, request, emit):
        self.saw_originals.append(saw := any(getattr(each, "original", None) for each in request.messages))
        if saw and self.reason:
            raise ProviderError(self.reason)
        return thoughtful()


def two_more_requests(inner, source):
    reply = asyncio.run(Replaying(Picky(), "one").complete(Request("s", [ASKED], ()), None))
    provider = Replaying(inner, source)
    for _ in range(2):
        asyncio.run(provider.complete(Request("s", [ASKED, reply, ANSWERED], ()), None))
    return inner.saw_originals


def test_reasoning_goes_only_to_the_model_that_gave_it():
    assert two_more_requests(Picky(), "one") == [True, True]
    assert two_more_requests(Picky(), "another") == [False, False]


@pytest.mark.parametrize(
    "reason",
    [
        "messages.1.content.0: Invalid `signature` in `thinking` block",
        "The encrypted content could not be verified",
        "Item 'rs_1' of type 'reasoning' was provided without its required following item.",
        "property 'reasoning_content' is unsupported",
    ],
)
def test_reasoning_that_is_refused_is_left_out_from_then_on(reason):
    assert two_more_requests(Picky(reason), "one") == [True, False, False]


def test_another_refusal_is_passed_on():
    with pytest.raises(ProviderError, match="effort"):
        two_more_requests(Picky("Unsupported parameter: reasoning.effort"), "one")


def test_cache_marks_end_this_request_and_the_last():
    step = [AssistantMessage("", (ToolCall("c1", "read", "{}"),)), ANSWERED]
    marked = ["cache_control" in each["content"][-1] for each in sent(anthropic, ASKED, *step * 3)]
    assert marked == [False, False, False, False, True, False, True]


@pytest.mark.parametrize("encrypted", ["opaque", None])
def test_reasoning_items_go_back_if_they_can_be_read(encrypted):
    call = {"type": "function_call", "call_id": "c1", "name": "read", "arguments": '{"cut'}
    said = {"role": "assistant", "content": [{"type": "output_text", "text": "Hm.", "annotations": []}]}
    items = [
        {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": encrypted},
        {"type": "message", "id": "msg_1", "status": "completed", "phase": "commentary", **said},
        {**call, "id": "fc_1"},
    ]
    events = [
        {"type": "response.output_item.done", "output_index": index, "sequence_number": index, "item": item}
        for index, item in enumerate(items)
    ]
    TypeAdapter(list[ResponseOutputItemDoneEvent]).validate_python(events, strict=True)
    reply = read(responses, {"type": "response.output_text.delta", "delta": "Hm."}, *events)
    plain = {"type": "message", "role": "assistant", "content": "Hm.", "phase": "commentary"}
    *before, last = items if encrypted else [plain, call]
    assert sent(responses, ASKED, reply, ANSWERED)[1:-1] == [*before, {**last, "arguments": "{}"}]


ADAPTIVE = ["claude-opus-4-6", "claude-sonnet-4-6-20260101", "claude-opus-4-10", "claude-sonnet-5", "other"]
BUDGETED = ["claude-opus-4-5", "claude-haiku-4-5-20251001", "claude-opus-4-20250514", "claude-3-7-sonnet"]


@pytest.mark.parametrize("model", ADAPTIVE + BUDGETED)
def test_reasoning_turns_on_the_thinking_that_the_model_takes(model):
    unset, off, most = (
        anthropic.encode(model, Request("s", [ASKED], (), each)) for each in (None, "off", "max")
    )
    assert off == unset
    assert "thinking" not in off
    TypeAdapter(ThinkingConfigParam).validate_python(most["thinking"], strict=True)
    expected = ("adaptive", {"effort": "max"}) if model in ADAPTIVE else ("enabled", None)
    assert (most["thinking"]["type"], most.get("output_config")) == expected
    assert most["max_tokens"] - most["thinking"].get("budget_tokens", 0) >= off["max_tokens"]


CITATION = {"type": "web_search_result_location", "url": "u", "cited_text": "c", "encrypted_index": "i"}
BEGUN = [{"type": "text", "text": "One. ", "citations": [CITATION]}, {**SEARCH, "input": {"query": "q"}}]


def paused():
    text = [{"type": "text", "text": "One. "}, {"type": "citations_delta", "citation": CITATION}]
    return claude(text, [SEARCH, *arguments('{"query": "q"}')], stop="pause_turn")


def through_claude(monkeypatch, *script):
    """The provider's one reply, the messages of each request that it took, and its events."""
    steps, requests, events = list(script), [], []

    async def complete(self, request, emit):
        requests.append(sent(anthropic, *request.messages))
        while isinstance(step := steps.pop(0), Retry):
            await emit(step)
        return step

    async def hear(event):
        events.append(event)

    monkeypatch.setattr(HttpProvider, "complete", complete)
    provider = builtin.claude("m", {"api_key": "dummy", "base_url": "http://127.0.0.1"})
    return asyncio.run(provider.complete(Request("s", [ASKED], ()), hear)), requests, events


def test_a_paused_reply_goes_back_as_it_came_and_ends_as_one(monkeypatch):
    rest = [FOUND, {"type": "text", "text": "Two."}, USE]
    reply, requests, _ = through_claude(monkeypatch, paused(), claude(*([block] for block in rest)))
    assert requests[1] == [*requests[0], {"role": "assistant", "content": BEGUN}]
    assert (reply.text, reply.finish, reply.usage) == ("One. Two.", "completed", Usage(6, 14))
    assert sent(anthropic, ASKED, reply, ANSWERED)[1]["content"] == BEGUN + rest


def test_a_reply_that_keeps_pausing_is_given_up(monkeypatch):
    reply, requests, _ = through_claude(monkeypatch, *(paused() for _ in range(9)))
    assert reply == AssistantMessage("One. " * 6, (), "length", Usage(18, 42))
    assert requests[-1][1]["content"] == BEGUN * 5


def test_a_retry_after_a_pause_keeps_what_was_said(monkeypatch):
    _, _, events = through_claude(monkeypatch, paused(), Retry("again"), claude(stop="end_turn"))
    assert events == [Retry("again"), TextDelta("One. ")]


def test_the_calls_of_a_paused_reply_run():
    assert claude([SEARCH], [USE], stop="pause_turn").finish == "completed"


def test_input_that_comes_whole_with_the_block():
    assert claude([{**USE, "input": {"path": "a"}}]).calls[0].parse() == {"path": "a"}


@pytest.mark.parametrize(
    ("last", "total"),
    [({}, 123), ({"input_tokens": None}, 123), ({"input_tokens": 900, "cache_read_input_tokens": 100}, 1000)],
)
def test_input_tokens_include_the_cache_and_what_a_search_added(last, total):
    first = {"cache_creation_input_tokens": 20, "cache_read_input_tokens": 100}
    assert claude(first=first, last=last).usage == Usage(total, 7)


def test_a_reply_that_broke_its_schema_is_discarded():
    with pytest.raises(ProviderError, match="schema"):
        claude([USE], stop="schema_enforcement_failed")


def test_nothing_blank_or_misspelt_reaches_anthropic():
    call = ToolCall("functions.read:0", "read", "")
    history = [ASKED, AssistantMessage("\n"), UserMessage(" "), AssistantMessage("", (call,))]
    user, assistant, result = sent(anthropic, *history, ToolMessage(call.id, ToolResult("", "blocked")))
    assert [block["text"] for block in user["content"]] == ["Go.", "(empty)"]
    assert assistant["content"] == [{**USE, "id": "functions_read_0"}]
    del result["content"][0]["cache_control"]
    assert result["content"] == [
        {"type": "tool_result", "tool_use_id": "functions_read_0", "content": "(empty)", "is_error": True}
    ]


def test_a_chat_message_without_calls_has_content():
    assert sent(chat, AssistantMessage(""))[1] == {"role": "assistant", "content": ""}


def test_a_chat_calls_id_and_name_may_come_in_any_chunk():
    head = {"id": "r", "object": "chat.completion.chunk", "created": 0, "model": "m", "usage": None}
    chunks = [
        {**head, "choices": [{"index": 0, "delta": {"content": None, "tool_calls": [call]}}]}
        for call in (
            {"index": 0, "id": "c1", "function": {"name": None}},
            {"index": 1, "id": None, "function": {"name": "bash", "arguments": "{}"}},
            {"index": 0, "function": {"name": "read", "arguments": "{}"}},
        )
    ]
    TypeAdapter(list[ChatCompletionChunk]).validate_python(chunks, strict=True)
    first, second = read(chat, *chunks).calls
    assert first == ToolCall("c1", "read", "{}")
    assert second.id
    assert second.name == "bash"


def test_an_incomplete_response_need_not_state_its_status():
    assert read(responses, {"type": "response.incomplete", "response": {"status": None}}).finish == "length"


def failed(error):
    return {"type": "response.failed", "response": {"error": error}}


@pytest.mark.parametrize(
    ("wire", "event", "transient"),
    [
        (chat, {"error": "why"}, True),
        (chat, {"error": {"message": "why", "type": "invalid_request_error", "code": None}}, False),
        (responses, failed(None), True),
        (responses, failed({"message": "why", "code": "rate_limit_exceeded"}), True),
        (responses, failed({"message": "why", "code": "invalid_prompt"}), False),
        (responses, failed({"message": "why", "code": "misalignment_policy_violation"}), False),
        (responses, {"type": "error", "message": "why", "code": None}, True),
        (responses, {"type": "error", "error": {"message": "why", "code": "insufficient_quota"}}, False),
        (anthropic, {"type": "error", "error": {"message": "why", "type": "overloaded_error"}}, True),
        (anthropic, {"type": "error", "error": {"message": "why", "type": "billing_error"}}, False),
    ],
)
def test_an_error_event_is_tried_again_unless_it_blames_the_request(wire, event, transient):
    with pytest.raises(ProviderError, match=r"mid-reply: (why|it gave no reason)") as caught:
        read(wire, event)
    assert caught.value.transient == transient


def chunk(*calls, finish=None, **delta):
    return {"choices": [{"delta": {**delta, "tool_calls": list(calls)}, "finish_reason": finish}]}


def piece(arguments, name=None, **more):
    return {"function": {"name": name, "arguments": arguments}, **more}


@pytest.mark.parametrize(
    "pieces",
    [
        [piece('{"a"', "t", id="x"), piece(": 1}"), piece('{"a": 2}', "t", id="y")],
        [piece("", "t", id="x"), piece('{"a": 2}', "t", id="y"), piece('{"a": 1}', id="x")],
        [piece('{"a"', "t", index=0), piece(": 1}", "t", index=0), piece('{"a": 2}', "t", index=0)],
        [piece('{"a": 1}', "t", index=0), piece("", "t", index=0), piece('{"a": 2}', "t", index=1)],
        [piece('{"a": 1}', "t", index=0, id="x"), piece('{"a": 2}', "t", index=1, id="x")],
        [piece({"a": 1}, "t", index=0), piece({"a": 2}, "t", index=1)],
    ],
)
def test_two_calls_are_told_apart_by_whatever_the_server_gives(pieces):
    assert [call.parse() for call in read(chat, *map(chunk, pieces)).calls] == [{"a": 1}, {"a": 2}]


def test_a_second_finish_reason_does_not_hide_a_cut():
    assert read(chat, chunk(content="a", finish="model_length"), chunk(finish="stop")).finish == "length"


def test_empty_reasoning_goes_back_empty():
    reply = read(chat, chunk(piece("{}", "t", id="c1"), reasoning_content=""))
    assert sent(chat, reply, ANSWERED)[1]["reasoning_content"] == ""


@pytest.mark.parametrize(
    ("event", "finish"), [(chunk(content="Half"), None), (chunk(piece("{}", "t")), "completed")]
)
def test_done_alone_does_not_finish_an_answer(event, finish):
    chat.decode(event, draft := Draft())
    draft.seal()
    assert draft.finish == finish


def test_a_response_may_hold_its_output_only_at_the_end():
    said = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Hm."}]}
    calls = [{"type": "function_call", "call_id": each, "name": "t", "arguments": "{}"} for each in "xy"]
    reply = read(responses, {"type": "response.completed", "response": {"output": [said, *calls]}})
    assert (reply.text, [call.id for call in reply.calls]) == ("Hm.", ["x", "y"])


def test_an_item_that_is_done_twice_or_changes_its_id_is_one_call():
    call = {"type": "function_call", "name": "t", "arguments": "{}"}
    events = [
        {"type": f"response.output_item.{kind}", "output_index": 0, "item": {**call, "call_id": call_id}}
        for kind, call_id in [("added", "x"), ("done", "y"), ("done", "y")]
    ]
    assert read(responses, *events).calls == (ToolCall("y", "t", "{}"),)


def test_a_model_from_before_reasoning_is_not_asked_for_it():
    bodies = [responses.encode(model, Request("s", [ASKED], ())) for model in ("gpt-4.1", "gpt-5")]
    assert ["include" in body for body in bodies] == [False, True]
