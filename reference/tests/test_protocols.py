"""ACP and MCP, against what their specifications require."""

import asyncio
import json
import os
import sys
import threading
from contextlib import asynccontextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import acp
import psutil
import pytest
from acp import schema

import minirig
from doubles import Recorder, Script, converse
from minirig.hosts.acp import Agent

RIG = """
import asyncio
import sys
import minirig
from minirig.core.errors import ProviderError
from minirig.core.events import TextDelta

class Echo:
    async def complete(self, request, emit):
        if (text := request.messages[-1].text) == "hang":
            try:
                await emit(TextDelta("hanging"))
                await asyncio.Event().wait()
            except asyncio.CancelledError:
                raise ProviderError("aborted") from None
        return minirig.AssistantMessage(text)
    async def close(self): ...

@minirig.extension("echo")
def echo(rig):
    rig.provider("echo", fields=[])(lambda name, values: Echo())

    @rig.command("name")
    async def name(ctx):
        ctx.say(f"named {await ctx.ask('Who?')}")

    @rig.command("served")
    def served(ctx):
        tools = [name for name in ctx.runtime.registry.tools if "__" in name]
        ctx.say(f"{tools}, SDK {'mcp' in sys.modules}")
"""


class Editor:
    def __init__(self):
        self.text, self.heard = "", asyncio.Event()

    async def session_update(self, session_id, update, **_):
        if isinstance(update, schema.AgentMessageChunk):
            self.text += update.content.text
            self.heard.set()

    async def create_elicitation(self, **_):
        return schema.AcceptElicitationResponse(content={"answer": "Ada"})


@asynccontextmanager
async def connected(home, **capabilities):
    (home / "rig.py").write_text(RIG)
    (home / "settings.json").write_text('{"model": "echo/x"}')
    editor, argv = Editor(), (sys.executable, "-m", "minirig", "acp")
    spawn = acp.spawn_agent_process(editor, *argv, env=dict(os.environ), use_unstable_protocol=True)
    async with asyncio.timeout(120), spawn as (agent, editor.process):
        editor.greeting = await agent.initialize(
            protocol_version=1, client_capabilities=schema.ClientCapabilities(**capabilities)
        )
        yield editor, agent, (await agent.new_session(cwd=os.getcwd(), mcp_servers=[])).session_id


def say(text):
    return [schema.TextContentBlock(text=text)]


@pytest.mark.parametrize(("modes", "name"), [(None, "None"), ({"url": {}}, "None"), ({"form": {}}, "Ada")])
def test_a_form_goes_only_to_a_client_that_offered_to_show_one(home, modes, name):
    async def run():
        async with connected(home, elicitation=modes) as (editor, agent, session):
            await agent.prompt(session_id=session, prompt=say("/name"))
        assert f"named {name}" in editor.text

    asyncio.run(run())


def test_an_unknown_session_is_not_found(home):
    async def run():
        async with connected(home) as (_, agent, _):
            for request in (
                agent.prompt(session_id="none", prompt=say("x")),
                agent.load_session(session_id="none", cwd=os.getcwd(), mcp_servers=[]),
            ):
                with pytest.raises(acp.RequestError) as caught:
                    await request
                assert (caught.value.code, caught.value.data) == (-32002, {"sessionId": "none"})

    asyncio.run(run())


def test_a_cancel_is_no_error_even_if_the_provider_makes_it_one(home):
    async def run():
        async with connected(home) as (editor, agent, session):
            prompt = asyncio.create_task(agent.prompt(session_id=session, prompt=say("hang")))
            await editor.heard.wait()
            await agent.cancel(session_id=session)
            assert (await prompt).stop_reason == "cancelled"

    asyncio.run(run())


def test_a_binary_resource_is_named_to_the_model(home):
    blob = schema.BlobResourceContents(uri="file:///a.pdf", blob="AAAA")

    async def run():
        async with connected(home) as (editor, agent, session):
            await agent.prompt(
                session_id=session, prompt=[schema.EmbeddedResourceContentBlock(resource=blob)]
            )
        assert "file:///a.pdf" in editor.text

    asyncio.run(run())


SERVER = """
import json, subprocess, sys

capabilities, tools = map(json.loads, sys.argv[1:])
quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
child = subprocess.Popen(["sleep", "60"], start_new_session=True, **quiet)
open("child", "w").write(str(child.pid))
about = {"protocolVersion": "2025-06-18", "serverInfo": {"name": "s", "version": "1"}}
results = {"initialize": {**about, "capabilities": capabilities}, "tools/list": tools and {"tools": tools}}
for message in map(json.loads, sys.stdin):
    if "id" in message:
        result = results.get(message["method"])
        reply = {"result": result} if result else {"error": {"code": -32601, "message": "No such method"}}
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], **reply}), flush=True)
"""


def ended(pid_file):
    pid = int(Path(pid_file).read_text())
    return not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


def with_server(home, capabilities, tools):
    entry = {"command": sys.executable, "args": ["-c", SERVER, json.dumps(capabilities), json.dumps(tools)]}
    settings = {"extensions": {"enabled": ["mcp_stdio"]}, "mcp_stdio": {"servers": {"s": entry}}}
    (home / "settings.json").write_text(json.dumps(settings))
    converse(model := Script(), host=(host := Recorder()))
    assert ended("child")
    return {tool.name: tool.schema for tool in model.requests[0].tools}, host.notices


def test_a_server_without_tools_is_not_asked_for_them(home):
    assert with_server(home, {"prompts": {}}, None)[1] == ""


def test_a_server_that_fails_to_register_leaves_no_child(home):
    assert "No such method" in with_server(home, {"tools": {}}, None)[1]


def test_a_tool_without_parameters_has_empty_properties(home):
    tools, _ = with_server(home, {"tools": {}}, [{"name": "now", "inputSchema": {"type": "object"}}])
    assert tools["s__now"] == {"type": "object", "properties": {}}


NOW = [{"name": "now", "inputSchema": {"type": "object"}}]
SERVING = ("-c", SERVER, '{"tools": {}}', json.dumps(NOW))


def stdio(name, command=sys.executable, args=SERVING, **env):
    variables = [schema.EnvVariable(name=key, value=value) for key, value in env.items()]
    return schema.McpServerStdio(name=name, command=command, args=list(args), env=variables)


async def served(editor, agent, session):
    await agent.prompt(session_id=session, prompt=say("/served"))
    text, editor.text = editor.text, ""
    return text


def test_a_clients_servers_belong_to_their_session_and_may_fail(home, tmp_path):
    old = schema.SseMcpServer(type="sse", name="old", url="unused", headers=[])
    servers = [stdio("gone", str(tmp_path / "missing")), old, stdio("s")]

    async def run():
        async with connected(home) as (editor, agent, plain):
            assert "[], SDK False" in await served(editor, agent, plain)
            session = (await agent.new_session(cwd=str(tmp_path), mcp_servers=servers)).session_id
            text = await served(editor, agent, session)
            for part in ("server gone failed", "no sse transport", "['s__now']"):
                assert part in text
            assert "[]" in await served(editor, agent, plain)
            assert not ended(tmp_path / "child")

    asyncio.run(run())
    assert ended(tmp_path / "child")


def test_a_loaded_session_has_the_servers_of_the_latest_load(home):
    async def run():
        async with connected(home) as (_, agent, session):
            await agent.prompt(session_id=session, prompt=say("x"))
        async with connected(home) as (editor, agent, _):
            for name in ("a", "b"):
                await agent.load_session(session_id=session, cwd=os.getcwd(), mcp_servers=[stdio(name)])
                assert f"['{name}__now']" in await served(editor, agent, session)
            await agent.load_session(session_id=session, cwd=os.getcwd(), mcp_servers=[])
            assert ended("child")

    asyncio.run(run())


MUTE = """
import os, pathlib, subprocess

child = subprocess.Popen(["sleep", "60"], start_new_session=True, stderr=subprocess.DEVNULL)
pathlib.Path("new").write_text(str(child.pid))
os.rename("new", os.environ["FILE"])
child.wait()
"""


@pytest.mark.parametrize("end", [lambda process: process.stdin.close(), lambda process: process.terminate()])
def test_a_server_that_is_still_starting_ends_with_the_agent(home, end):
    mute = stdio("mute", args=["-c", MUTE], FILE="child")

    async def run():
        async with connected(home) as (editor, agent, _):
            request = asyncio.create_task(agent.new_session(cwd=os.getcwd(), mcp_servers=[mute]))
            while not os.path.exists("child"):
                await asyncio.sleep(0.02)
            end(editor.process)
            await editor.process.wait()
            await asyncio.gather(request, return_exceptions=True)

    asyncio.run(run())
    assert ended("child")


class OverHttp(BaseHTTPRequestHandler):
    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["content-length"])))
        about = {"protocolVersion": "2025-06-18", "serverInfo": {"name": "s", "version": "1"}}
        result = {
            "initialize": {**about, "capabilities": {"tools": {}}},
            "tools/list": {"tools": [{**NOW[0], "name": self.headers["x-tool"]}]},
        }.get(message["method"])
        reply = {"result": result} if result else {"error": {"code": -32601, "message": "No such method"}}
        self.send_response(200 if "id" in message else 202)
        self.send_header("content-type", "application/json")
        self.end_headers()
        if "id" in message:
            self.wfile.write(json.dumps({"jsonrpc": "2.0", "id": message["id"], **reply}).encode())


def test_a_clients_http_server_gets_its_headers(home, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    async def run(url):
        headers = [schema.HttpHeader(name="x-tool", value="named")]
        server = schema.HttpMcpServer(type="http", name="web", url=url, headers=headers)
        async with connected(home) as (editor, agent, _):
            offered = editor.greeting.agent_capabilities.mcp_capabilities
            assert (offered.http, offered.sse) == (True, False)
            session = (await agent.new_session(cwd=os.getcwd(), mcp_servers=[server])).session_id
            assert "['web__named']" in await served(editor, agent, session)

    with ThreadingHTTPServer(("127.0.0.1", 0), OverHttp) as web:
        threading.Thread(target=web.serve_forever, daemon=True).start()
        try:
            asyncio.run(run(f"http://127.0.0.1:{web.server_port}/mcp"))
        finally:
            web.shutdown()


def test_a_missing_key_asks_for_authentication(monkeypatch):
    agent = Agent(lambda host, **given: minirig.Runtime("openai/m", host=host, **given))
    agent.on_connect(Editor())

    async def run():
        with pytest.raises(acp.RequestError, match="OPENAI_API_KEY") as caught:
            await agent.new_session(cwd=os.getcwd())
        assert caught.value.code == acp.RequestError.auth_required().code
        monkeypatch.setenv("OPENAI_API_KEY", "dummy")
        assert (await agent.new_session(cwd=os.getcwd())).session_id
        await agent.close()

    asyncio.run(run())
