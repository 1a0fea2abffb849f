"""The terminal in a real pty, and ACP against the official SDK's client."""

import asyncio
import io
import os
import sys

import acp
import pexpect
import pytest
from acp import schema

ECHO = """
import minirig

class Echo:
    async def complete(self, request, emit):
        heard = f"heard {len(request.messages)}: {request.messages[-1].text[::-1]}"
        return minirig.AssistantMessage(f"\\x1b]0;title\\x07{heard}")
    async def close(self): ...

@minirig.extension("echo")
def echo(rig):
    print("noise on stdout")
    rig.provider("echo", fields=[])(lambda name, values: Echo())

    @rig.command("pick")
    async def pick(ctx):
        ctx.say(f"picked {await ctx.ask('Which?', options=['red', 'blue'])}")
"""


@pytest.fixture(autouse=True)
def _echo_model(home):
    (home / "rig.py").write_text(ECHO)
    (home / "settings.json").write_text('{"model": "echo/x"}')


def terminal(*args):
    env = {**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    child = pexpect.spawn(sys.executable, ["-m", "minirig", *args], env=env, encoding="utf-8", timeout=60)
    child.logfile_read = io.StringIO()
    child.expect("›")
    return child


def enter(child, keys, expected):
    child.send(keys)
    child.expect_exact(expected)
    child.expect("›")


def test_history_completion_and_sessions_in_the_terminal():
    child = terminal()
    enter(child, "abc\r", "heard 1: cba")
    enter(child, "/he\t\r", "/resume")
    enter(child, "/new\r", "Tools run without asking")
    enter(child, "one\x1b\rtwo\r", "heard 1: owt\r\neno")
    child.send("/resume\r")
    child.expect("Number:")
    enter(child, "1\r", "you: abc")
    child.sendeof()
    child.expect("To go on: minirig -r")
    child.expect(pexpect.EOF)
    assert "\x1b]0;" not in child.logfile_read.getvalue()

    again = terminal("-r", child.before.split()[0][:36])
    again.send("a")  # the history loads once the prompt is up
    again.expect("a")
    enter(again, "\x1b[A" * 9 + "\r", "heard 3: cba")
    again.close(force=True)


class Editor:
    def __init__(self):
        self.text = ""

    async def session_update(self, session_id, update, **_):
        if isinstance(update, schema.AgentMessageChunk | schema.UserMessageChunk):
            self.text += update.content.text

    async def request_permission(self, session_id, tool_call, options, **_):
        return schema.RequestPermissionResponse(outcome=schema.AllowedOutcome(option_id=options[1].option_id))


def test_acp_sessions_are_listed_and_loaded():
    def connect(editor):
        return acp.spawn_agent_process(editor, sys.executable, "-m", "minirig", "acp", env=dict(os.environ))

    def say(text):
        return [schema.TextContentBlock(text=text)]

    async def run():
        async with connect(first := Editor()) as (agent, _):
            assert (await agent.initialize(protocol_version=1)).agent_capabilities.load_session
            session = (await agent.new_session(cwd=os.getcwd(), mcp_servers=[])).session_id
            await agent.prompt(session_id=session, prompt=say("/pick"))
            assert (await agent.prompt(session_id=session, prompt=say("abc"))).stop_reason == "end_turn"
            with pytest.raises(acp.RequestError, match="absolute path"):
                await agent.new_session(cwd="relative", mcp_servers=[])
        assert "picked blue" in first.text
        async with connect(second := Editor()) as (agent, _):
            await agent.initialize(protocol_version=1)
            assert [each.title for each in (await agent.list_sessions(cwd=os.getcwd())).sessions] == ["abc"]
            await agent.load_session(cwd=os.getcwd(), session_id=session, mcp_servers=[])
            assert "heard 1: cba" in second.text
            await agent.prompt(session_id=session, prompt=say("de"))
        assert "heard 3: ed" in second.text

    asyncio.run(asyncio.wait_for(run(), 120))
