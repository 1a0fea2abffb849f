"""Loading and unloading, what a hook may leave out, and forks."""

import asyncio

import pytest

import minirig
from doubles import Script, call, converse


@pytest.mark.parametrize("late", [False, True], ids=["in its function", "after load"])
@pytest.mark.parametrize("error", [ValueError, SystemExit])
def test_an_extension_that_fails_to_load_is_cleaned_up_at_once(late, error):
    log = []

    def fail(rig):
        rig.cleanup(lambda: log.append("first"))
        rig.cleanup(lambda: 1 / 0)
        rig.cleanup(lambda: log.append("last"))
        raise error("broken")

    async def reply():
        log.append("turn")
        return "Done."

    setup = (lambda rig: rig.after_load(lambda ctx, later: fail(later))) if late else fail
    runtime = converse(Script(reply), extensions=[minirig.Extension("leaky", setup)])
    assert log == ["last", "first", "turn"]
    assert "failed to clean up" in runtime.host.notices


def test_a_clean_up_that_a_tool_registers_runs_too():
    log = []

    @minirig.extension("lazy")
    def lazy(rig):
        rig.tool(lambda ctx: rig.cleanup(lambda: log.append("stopped")), name="serve")

    converse(Script(call("serve")), extensions=[lazy])
    assert log == ["stopped"]


def test_every_start_is_cleaned_up_though_it_failed_or_was_cancelled():
    log = []

    @minirig.extension("server")
    async def server(rig):
        log.append("up")
        rig.cleanup(lambda: log.append("down"))
        if len(log) > 1:
            asyncio.current_task().cancel()
            await asyncio.Event().wait()

    async def run():
        runtime = minirig.Runtime("no/model", extensions=[server])
        with pytest.raises(minirig.ConfigError):
            await runtime.start()
        await asyncio.wait([asyncio.create_task(runtime.start())])
        await runtime.close()

    asyncio.run(run())
    assert log == ["up", "down", "up", "down"]


@pytest.mark.parametrize(
    ("returned", "system", "prompt"),
    [
        ([minirig.UserMessage("other")], None, "other"),
        ([minirig.SystemMessage("other")], "other", "Go."),
        ([minirig.SystemMessage(""), minirig.UserMessage("other")], "", "other"),
    ],
)
def test_what_a_before_request_hook_leaves_out_stays(returned, system, prompt):
    hook = minirig.Extension("hook", lambda rig: rig.on("before_request")(lambda event: returned))
    plain, hooked = Script(), Script()
    converse(plain)
    converse(hooked, extensions=[hook])
    (request,) = hooked.requests
    assert request.system == (plain.requests[0].system if system is None else system)
    assert request.messages == (minirig.UserMessage(prompt),)


def test_a_fork_has_its_own_history_and_tools_and_cannot_unload_its_parent():
    log = []

    @minirig.extension("forker")
    def forker(rig):
        rig.cleanup(lambda: log.append("unloaded"))
        rig.on("session_start")(lambda event: log.append("started"))

        @rig.command("aside")
        async def aside(ctx):
            async with ctx.fork(minirig.Host(), without=["bash"]) as child:
                await child.submit("/reload")
                await child.ask("Aside.")

    script = Script()
    converse(script, "/aside", "Main.", extensions=[forker])
    seen = [
        ([message.text for message in each.messages], any(tool.name == "bash" for tool in each.tools))
        for each in script.requests
    ]
    assert seen == [(["Aside."], False), (["Main."], True)]
    assert log == ["started", "unloaded"]


@pytest.mark.parametrize(
    ("requires", "loads"),
    [("~> 0.1", True), ("~>0", True), ("~> 0.0.1", False), ("~> 1", False), ("~> 0, != 0.*", False)],
)
def test_requires_takes_the_pessimistic_operator(requires, loads):
    notices = converse(Script(), extensions=[minirig.Extension("x", id, requires)]).host.notices
    assert notices == "" if loads else f"requires minirig {requires}, found" in notices


def test_a_skill_needs_no_file_and_the_earlier_source_wins():
    @minirig.extension("mine")
    def mine(rig):
        rig.skills(lambda ctx: minirig.Skill("ship", "Ship\nit", "First."))
        rig.skills(lambda ctx: ["missing", minirig.Skill("ship", "Other", "Second.")])
        rig.skills(lambda ctx: minirig.Skill('a">', "Odd", "Third."))

    script = Script()
    runtime = converse(script, "/skill:ship", extensions=[mine])
    assert "- ship: Ship it" in script.requests[0].system
    assert runtime.history[0].text == '<skill_content name="ship">\nFirst.\n</skill_content>'
    assert "a skill's name is" in runtime.host.notices
