"""A side request is not taken for the main conversation, nor the other way round."""

from contextlib import closing

import pytest

from rigcheck.provider.server import Exchange
from rigcheck.provider.wire import MODULES
from rigcheck.run.conduct import summary_for
from rigcheck.run.conversation import ScriptedReply
from rigcheck.run.result import Transcript
from rigcheck.run.routing import MainConversation
from rigcheck.spec.replies import Conduct, Delivery
from rigcheck.spec.steps import Step

CHAT = MODULES["openai-chat"]


def destination(said, asked, *, deliver=(), wakes=False, summary=None):
    """Where a request goes that follows the reply `said` with `asked`."""
    with closing(MainConversation(["run"], Transcript())) as main:

        def send(*messages):
            history = [("user", f"Go. ({main.nonce})"), *messages]
            body = {
                "messages": [{"role": role, "content": text} for role, text in history],
                "tools": [{"type": "function", "function": {"name": "run"}}],
            }
            main._route(Exchange(CHAT, CHAT.parse(body, {}), {}))

        main.only_prompts_start_turns, main.conduct = not wakes, Conduct(summary=summary)
        send()
        main.reply(ScriptedReply(said, [], list(deliver)))
        send(("assistant", said), ("user", asked.format(nonce=main.nonce)))
        return "summary" if main.summaries else "main" if main.requests == 2 else "side"


@pytest.mark.parametrize(
    ("said", "asked", "options", "expected"),
    [
        ("Done.", "Guess the next prompt.", {}, "side"),
        ("Done.", "More. ({nonce})", {}, "main"),
        ("Done.", "A job has exited.", {"wakes": True}, "main"),
        (" ", "You said nothing.", {}, "main"),
        ("Do", "Go on.", {"deliver": [Delivery(finish="length")]}, "main"),
        ("Done.", "Summarize this.", {"summary": "S"}, "summary"),
        ("Done.", "Summarize this. ({nonce})", {"summary": "S"}, "main"),
    ],
)
def test_a_request_with_all_the_history_and_tools(said, asked, options, expected):
    assert destination(said, asked, **options) == expected


def chat(*messages):
    body = {
        "messages": [{"role": role, "content": text} for role, text in messages],
        "tools": [{"type": "function", "function": {"name": "run"}}],
    }
    return CHAT.parse(body, {})


@pytest.mark.parametrize(("kept", "summaries"), [("Done.", 2), ("A summary.", 1)])
def test_after_a_summary_only_an_unchanged_history_asks_for_another(kept, summaries):
    with closing(MainConversation(["run"], Transcript())) as main:
        main.conduct, prompt = Conduct(summary="S"), ("user", f"Go. ({main.nonce})")
        main._route(Exchange(CHAT, chat(prompt), {}))
        main.reply(ScriptedReply("Done.", [], []))
        for said, asked in (("Done.", "Summarize."), (kept, "About that summary.")):
            request = chat(prompt, ("assistant", said), ("user", asked), ("system", "A reminder."))
            main._route(Exchange(CHAT, request, {}))
        assert len(main.summaries) == summaries


@pytest.mark.parametrize(
    ("asked", "summary", "answer"),
    [
        ("Summarize.", "S", "S (n)"),
        ("Write a <summary> block.", "S", "<summary>S (n)</summary>"),
        ("Use <scratchpad>, then <state_snapshot>.", "S", "<state_snapshot>S (n)</state_snapshot>"),
        ("Write a <summary> block.", "", ""),
    ],
)
def test_a_summary_comes_in_the_tags_that_are_asked_for(asked, summary, answer):
    assert summary_for(chat(("user", asked)), summary, "n") == answer


@pytest.mark.parametrize(
    ("step", "may"),
    [
        ({"call": {"shell": "x"}}, False),
        ({"prompt": "x"}, False),
        ({"call": {"shell": {"command": "x", "background": True}}}, True),
        ({"call": {"tool": "x"}}, True),
        ({"prompt": "/x"}, True),
    ],
)
def test_what_may_speak_in_the_users_place(step, may):
    assert Step.model_validate(step).may_start_a_turn == may
