import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from minirig import AssistantMessage, Request, ToolCall, ToolMessage, ToolResult, UserMessage
from minirig.providers import anthropic, chat, responses
from minirig.providers.body import BodyEncoder

ONE, TRUE = (AssistantMessage("", (ToolCall("c", "t", f'{{"n": {n}}}'),)) for n in ("1", "true"))
MESSAGES = [UserMessage('é "q"\n'), AssistantMessage("said"), ToolMessage("c", ToolResult("r")), ONE, TRUE]
# How many messages to drop from the end, those to add, and the system message.
CHANGES = st.tuples(
    st.integers(0, 2), st.lists(st.sampled_from(MESSAGES), max_size=3), st.sampled_from("aab")
)


@pytest.mark.parametrize("wire", [chat, responses, anthropic])
@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(CHANGES, max_size=6))
@example([(0, [ONE], "a"), (1, [TRUE], "a")])
def test_a_body_is_the_same_whatever_was_encoded_before(wire, changes):
    encoder, history = BodyEncoder(), []
    for dropped, added, system in changes:
        history = history[: len(history) - dropped] + added
        body = wire.encode("m", Request(system, history, ()))
        assert encoder.encode(body, history) == json.dumps(body, ensure_ascii=False, separators=(",", ":"))
