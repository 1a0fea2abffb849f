"""Histories that stay acceptable: odd calls, refused prompts and compaction."""

import asyncio

import pytest

import minirig
from doubles import Recorder, Script, call, converse, results
from minirig import AssistantMessage, ToolCall, ToolMessage, ToolResult, Usage, UserMessage
from minirig.core.history import mended


class Limited(Script):
    """Refuses a request that is over `room` characters or holds POISON, and answers those for summaries."""

    def __init__(self, *replies, room=10**9, summary="In short.", tokens=()):
        super().__init__(*replies)
        self.room, self.summary, self.tokens, self.summaries = room, summary, list(tokens), []

    async def complete(self, request, emit):
        text = repr(request.messages)
        if len(text) > self.room or "POISON" in text:
            error = minirig.ProviderError("No.")
            error.refused, error.overflow = True, len(text) > self.room
            raise error
        if not request.tools:
            self.summaries.append(request)
            return AssistantMessage(self.summary)
        reply = await super().complete(request, emit)
        return AssistantMessage(
            reply.text, reply.calls, usage=Usage(self.tokens.pop(0) if self.tokens else 1)
        )


def persist(model, *prompts, **options):
    """Like `converse`, but it goes on after a failed prompt."""

    async def run():
        async with minirig.Runtime(model, host=Recorder(), **options) as runtime:
            for prompt in prompts:
                try:
                    await runtime.submit(prompt)
                except minirig.ProviderError as error:
                    runtime.context.notify(f"FAILED {error}")
        return runtime

    return asyncio.run(run())


def printing(size):
    return call("bash", command=f"printf %{size}s | tr ' ' x")


def test_a_reused_id_is_replaced_and_a_mended_name_runs_no_tool():
    runtime = converse(
        Script(*(ToolCall("same", name, '{"command": "echo ran"}') for name in ("bash", " bash")))
    )
    first, second = (each.calls[0] for each in runtime.history if getattr(each, "calls", ()))
    assert (first.id, second.id, second.name) == ("same", "call00001", "invalid_bash")
    assert [each.strip() for each in results(runtime)] == ["ran", "Unknown tool 'invalid_bash'"]


def test_a_saved_history_with_doubled_ids_is_mended():
    doubled = AssistantMessage("", (ToolCall("a", "x y", "{}"), ToolCall("a", "x", "{}")))
    reply, *answers = mended([doubled, ToolMessage("a", ToolResult("1")), ToolMessage("a", ToolResult("2"))])
    assert [(each.id, each.name) for each in reply.calls] == [("a", "invalid_x_y"), ("call00000", "x")]
    assert [(each.call_id, each.result.content) for each in answers] == [("a", "1"), ("call00000", "2")]


@pytest.mark.parametrize("refused", ["POISON", "x" * 9000], ids=["content", "size"])
def test_a_refused_prompt_stays_out_after_a_resume(refused):
    first = persist(Limited(room=5000), refused, save=True)
    assert persist(Limited(), "Next.", resume=first.id).history[0] == UserMessage("Next.")


def test_a_refused_result_is_withheld_once_a_prompt_has_failed_on_it():
    runtime = persist(Limited(call("bash", command="echo poison | tr a-z A-Z")), "One.", "Two.", "Three.")
    assert runtime.host.notices.count("FAILED") == 2
    assert [each.text for each in runtime.history[-2:]] == ["Three.", "Done."]


def test_an_overflow_is_compacted_and_the_file_keeps_everything(home):
    model = Limited(*(printing(9000) for _ in range(7)), room=30_000)
    runtime = converse(model, "The task.", save=True)
    assert len(model.summaries) == 2
    assert runtime.history[0] == UserMessage("The task.")
    assert (repr(runtime.history).count("In short."), runtime.history[-1].text) == (1, "Done.")
    assert (home / "sessions" / f"{runtime.id}.jsonl").read_text().count("x" * 9000) == 7
    assert converse(Script(), resume=runtime.id).history[:-2] == runtime.history


def test_one_result_that_is_larger_than_the_window():
    runtime = converse(Limited(printing(25_000), room=12_000))
    assert "characters left out" in runtime.history[-2].text


def test_without_a_summary_nothing_is_lost():
    runtime = persist(Limited("Said.", summary=" "), "Asked.", "/compact")
    assert [each.text for each in runtime.history] == ["Asked.", "Said."]
    assert "could not be compacted" in runtime.host.notices


def test_the_command():
    runtime = converse(model := Limited(), "/compact", "One.", "/compact the names", "Two.")
    (request,) = model.summaries
    assert request.system.endswith("the names")
    assert "One." in request.messages[0].text
    assert [each.text[-9:] for each in runtime.history] == ["In short.", "Two.", "Done."]


@pytest.mark.parametrize(
    ("tokens", "summaries", "warnings"), [([800] * 4, 0, 0), ([801, 1, 801, 1], 2, 0), ([2000] * 4, 1, 1)]
)
def test_a_known_window(tokens, summaries, warnings):
    model = Limited(*(printing(1) for _ in tokens), tokens=tokens)
    runtime = converse(model, settings={"compaction": {"window": 1000}})
    assert (len(model.summaries), runtime.host.notices.count("compaction.window")) == (summaries, warnings)
