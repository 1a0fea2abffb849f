"""The suite's ACP client and MCP server, against what the specifications require."""

import asyncio
import ssl
from types import SimpleNamespace

import httpx2
import pytest
from mcp import Client, MCPError
from mcp.client.streamable_http import streamable_http_client

from rigcheck.drivers.acp import AcpDriver
from rigcheck.drivers.lines import LinesDriver
from rigcheck.errors import CannotTry
from rigcheck.provider.mcp import McpHost
from rigcheck.spec.servers import McpServer, McpTool
from rigcheck.spec.steps import UserAnswer


@pytest.fixture
def editor(monkeypatch):
    """A driver with no agent behind it. `sent` holds what it wrote."""

    def start(self, _):
        self._events, self._bytes_read, self.sent = [], 0, []

    monkeypatch.setattr(LinesDriver, "__init__", start)
    monkeypatch.setattr(LinesDriver, "_send", lambda self, message: self.sent.append(message))
    return AcpDriver(SimpleNamespace(prompt=None, questions=("^Run",), cwd="/"))


def ask(editor, number, **call):
    options = [{"optionId": kind, "name": kind, "kind": f"{kind}_once"} for kind in ("allow", "reject")]
    params = {"toolCall": {"toolCallId": f"c{number}", **call}, "options": options}
    editor._receive({"id": number, "method": "session/request_permission", "params": params})


def decisions(editor):
    return [
        (each["id"], each["result"]["outcome"].get("optionId")) for each in editor.sent if "result" in each
    ]


def test_questions_that_overlap_each_get_an_answer(editor):
    for number, title in enumerate(["Run a", "Read b", "Run c", "Run d"]):
        ask(editor, number, title=title)
    assert editor.question() == "Run a"
    editor.answer(UserAnswer(to="Run", give="no"))
    assert editor.question() == "Run c"
    editor.cancel()
    assert decisions(editor) == [(1, "allow"), (0, "reject"), (2, None), (3, None)]


@pytest.mark.parametrize("call", [{}, {"title": None}])
def test_a_question_without_a_title_has_that_of_its_call(editor, call):
    update = {"sessionUpdate": "tool_call", "toolCallId": "c1", "title": "Run a"}
    editor._receive({"method": "session/update", "params": {"update": update}})
    ask(editor, 1, **call)
    assert (editor.question(), decisions(editor)) == ("Run a", [])


def test_an_agent_of_another_version_is_not_judged(editor):
    with pytest.raises(CannotTry, match="version 2"):
        editor._receive({"id": 1, "result": {"protocolVersion": 2}})


def test_an_unknown_tool_or_cursor_is_an_invalid_parameter():
    host = McpHost()
    host.servers["/s"] = McpServer(tools=[McpTool(name="known")]), lambda *_, **__: None
    tls = ssl.create_default_context(cadata=host.ca_pem.decode())

    async def run():
        async with (
            httpx2.AsyncClient(verify=tls, trust_env=False, timeout=30) as http,
            Client(streamable_http_client(f"{host.origin}/s", http_client=http)) as client,
        ):
            for request in (client.call_tool("unknown"), client.list_tools(cursor="unknown")):
                with pytest.raises(MCPError) as caught:
                    await request
                assert caught.value.code == -32602

    asyncio.run(run())
