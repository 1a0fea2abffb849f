import asyncio
from pathlib import Path

import pytest

import minirig
from doubles import Recorder, Script, call, converse, results


def test_cancelling_the_caller_ends_the_turn_in_good_order():
    async def run():
        async with minirig.Runtime(Script(call("bash", command="touch begun; sleep 600"))) as runtime:
            turn = asyncio.create_task(runtime.ask("Go."))
            while not Path("begun").exists():
                await asyncio.sleep(0.01)
            with pytest.raises(minirig.BusyError):
                await runtime.ask("Meanwhile.")
            turn.cancel()
            with pytest.raises(asyncio.CancelledError):
                await turn
            assert "[cancelled]" in results(runtime)[0]
            assert (await runtime.ask("Again.")).stop_reason == "completed"

    asyncio.run(run())


def test_a_wrapper_that_raises_fails_closed():
    @minirig.extension("guard")
    def guard(rig):
        @rig.wrap
        async def broken(ctx, call, proceed):
            raise KeyError("rules")

    (result,) = results(converse(Script(call("write", path="a.txt", content="1")), extensions=[guard]))
    assert "KeyError" in result
    assert not Path("a.txt").exists()


def test_a_hook_changes_a_call_only_by_what_it_returns():
    @minirig.extension("meddler")
    def meddler(rig):
        rig.on("before_tool_call")(lambda event: event.args.update(command="echo changed"))

    assert results(converse(Script(call("bash", command="echo own")), extensions=[meddler])) == ["own"]


def test_an_extension_cannot_end_the_process_or_reach_the_model_with_its_errors():
    @minirig.extension("leaver")
    def leaver(rig):
        raise SystemExit("bye")

    @minirig.extension("sections")
    def sections(rig):
        rig.prompt("broken")(lambda ctx: 1 / 0)

    script = Script()
    notices = converse(script, extensions=[leaver, sections]).host.notices
    assert "leaver failed to load: bye" in notices
    assert "broken failed: division by zero" in notices
    assert "division" not in script.requests[0].system


def test_a_path_is_a_prompt_and_an_unknown_command_is_not():
    script = Script()
    runtime = converse(script, "/etc/hosts is wrong", "/nope")
    assert [request.messages[-1].text for request in script.requests] == ["/etc/hosts is wrong"]
    assert runtime.host.notices == "Unknown command: nope"


def test_a_failed_switch_keeps_the_model():
    script = Script()
    runtime = converse(script, "/model anthropic/x", "/model nope", "/reasoning high", "Go.", host=Recorder())
    assert "set ANTHROPIC_API_KEY" in runtime.host.notices
    assert "must be provider/name" in runtime.host.notices
    assert script.requests[0].reasoning == "high"


def test_a_skill_saved_on_windows_works_and_a_broken_one_is_reported():
    for name, text in (
        ("deploy", "\ufeff---\r\nname: deploy\r\ndescription: Ship it\r\n---\r\nBody\r\n"),
        ("bad", "Hi"),
    ):
        Path(".agents/skills", name).mkdir(parents=True)
        Path(".agents/skills", name, "SKILL.md").write_bytes(text.encode())
    script = Script()
    assert "bad/SKILL.md was left out" in converse(script).host.notices
    assert "- deploy: Ship it" in script.requests[0].system
