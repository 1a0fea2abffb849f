"""Tools that take free text, and not JSON."""

import json

import pytest
from openai.types.chat import ChatCompletion
from openai.types.responses import Response, ResponseStreamEvent
from pydantic import TypeAdapter

from rigcheck.adapter.features import verb_features
from rigcheck.adapter.model import Verb
from rigcheck.provider import chat, responses
from rigcheck.provider.free_text import as_arguments, as_free_text
from rigcheck.provider.neutral import Reply, ToolCall
from rigcheck.provider.validity import content_faults
from rigcheck.spec.replies import Delivery

PATCH = '*** Begin\n+é "q" \\n\n*** End'
REPLY = Reply(calls=(ToolCall("patch", as_arguments(PATCH)), ToolCall("other", as_arguments("JSON"))))
SAID = [{"role": "user", "content": "hello"}]


def test_on_responses_it_is_a_custom_call_and_comes_back_as_it_went():
    body = {"model": "m", "input": SAID, "tools": [{"type": "custom", "name": "patch"}]}
    request = responses.parse(body, {})
    whole = responses.whole(request, REPLY, Delivery())
    free, other = Response.model_validate(whole).output
    assert (free.type, free.input, other.type) == ("custom_tool_call", PATCH, "function_call")
    frames = responses.stream(request, REPLY, Delivery(fragment=3))
    events = list(map(TypeAdapter(ResponseStreamEvent).validate_python, (frame.data for frame in frames)))
    assert (
        "".join(each.delta for each in events if each.type.endswith("custom_tool_call_input.delta")) == PATCH
    )
    replayed = responses.parse({**body, "input": [*SAID, *whole["output"]]}, {})
    assert replayed.items[1:] == REPLY.items()
    assert list(content_faults(replayed)) == []


def test_on_chat_completions_too():
    body = {"model": "m", "messages": SAID, "tools": [{"type": "custom", "custom": {"name": "patch"}}]}
    whole = chat.whole(chat.parse(body, {}), REPLY, Delivery())
    free, other = ChatCompletion.model_validate(whole).choices[0].message.tool_calls
    assert (free.custom.input, json.loads(other.function.arguments)) == (PATCH, {"input": "JSON"})


@pytest.mark.parametrize(
    ("arguments", "text"),
    [(as_arguments(PATCH).partition("End")[0], PATCH.removesuffix("End")), ("[1]", "[1]"), ("", "")],
)
def test_damaged_arguments_are_damaged_text(arguments, text):
    assert as_free_text(arguments) == text


def test_a_verbs_arguments_may_be_one_text():
    verb = Verb.model_validate({"tool": "patch", "args": "Add ${{ path }}\n${{ content }}"})
    features = set(verb_features({"write": verb}))
    assert {"write.path", "write.content"} <= features
    assert "write.separate_arguments" not in features
