"""`minirig acp`: the Agent Client Protocol on standard input and output."""

import asyncio
import os
import sys
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, cast

import acp
from acp import RequestError, schema
from acp.connection import StreamEvent

from minirig.config.sessions import saved_sessions
from minirig.core.errors import MinirigError, MissingKeyError
from minirig.core.version import __version__
from minirig.hosts.acp_session import AcpHost
from minirig.optional.tools.acp_mcp import CAPABILITIES, Server, client_servers
from minirig.runtime import Runtime
from minirig.shell.signals import until_signal

LONGEST_MESSAGE = 50_000_000
AUTH_REQUIRED, INVALID_PARAMS, INTERNAL_ERROR, NOT_FOUND = -32000, -32602, -32603, -32002
_STOP_REASONS: dict[str, schema.StopReason] = {
    "completed": "end_turn",
    "command_failed": "end_turn",
    "max_steps": "max_turn_requests",
    "length": "max_tokens",
    "context_window": "max_tokens",
}


class Agent:
    def __init__(self, make: Callable[..., Runtime]) -> None:
        self._make = make
        self._forms = False
        self._sessions: dict[str, tuple[Runtime, AcpHost]] = {}
        self._servers: dict[str, list[Server]] = {}
        self._starting: set[asyncio.Task[Runtime]] = set()

    def on_connect(self, conn: acp.Client) -> None:
        self._client = conn

    def observe(self, event: StreamEvent) -> None:
        """A new session's updates must wait until the reply that names it has gone."""
        result = event.message.get("result")
        if isinstance(result, dict) and (session_id := result.get("sessionId")) in self._sessions:
            self._sessions[session_id][1].open(session_id)

    async def initialize(
        self, client_capabilities: schema.ClientCapabilities | None = None, **_: Any
    ) -> schema.InitializeResponse:
        elicitation = client_capabilities.elicitation if client_capabilities else None
        self._forms = elicitation is not None and elicitation.form is not None
        capabilities = schema.AgentCapabilities(
            load_session=True,
            mcp_capabilities=CAPABILITIES,
            prompt_capabilities=schema.PromptCapabilities(embedded_context=True),
            session_capabilities=schema.SessionCapabilities(list=schema.SessionListCapabilities()),
        )
        return schema.InitializeResponse(
            protocol_version=acp.PROTOCOL_VERSION,
            agent_capabilities=capabilities,
            agent_info=schema.Implementation(name="minirig", version=__version__),
        )

    async def new_session(
        self, cwd: str, mcp_servers: list[Server] | None = None, **_: Any
    ) -> schema.NewSessionResponse:
        runtime, _host = await self._start(cwd, None, list(mcp_servers or ()))
        return schema.NewSessionResponse(session_id=runtime.id)

    async def load_session(
        self, cwd: str, session_id: str, mcp_servers: list[Server] | None = None, **_: Any
    ) -> schema.LoadSessionResponse:
        servers = list(mcp_servers or ())
        runtime, host = self._sessions.get(session_id) or await self._start(cwd, session_id, servers)
        if servers != self._servers[runtime.id]:
            _require_idle(runtime)
            self._servers[runtime.id][:] = servers
            await runtime.reload()
        host.replay(runtime.history)
        host.open(session_id)
        await host.flush()
        return schema.LoadSessionResponse()

    async def list_sessions(self, cwd: str | None = None, **_: Any) -> schema.ListSessionsResponse:
        found = [
            schema.SessionInfo(
                session_id=each.id,
                cwd=each.cwd,
                title=each.title,
                updated_at=datetime.fromtimestamp(each.updated, UTC).isoformat(),
            )
            for each in saved_sessions(Path(cwd).resolve() if cwd else None)
        ]
        return schema.ListSessionsResponse(sessions=found)

    async def prompt(self, session_id: str, prompt: list[Any], **_: Any) -> schema.PromptResponse:
        if session_id not in self._sessions:
            raise RequestError(NOT_FOUND, f"No open session {session_id}", {"sessionId": session_id})
        runtime, host = self._sessions[session_id]
        _require_idle(runtime)
        host.in_prompt = True
        try:
            outcome = await runtime.submit("\n\n".join(map(_as_text, prompt)))
        except MinirigError as error:
            outcome = "interrupted"
            if not runtime.cancelled:  # a provider may report the cancel as its own failure
                raise RequestError(INTERNAL_ERROR, str(error)) from error
        finally:
            host.in_prompt = False
            host.offer(runtime.registry.commands)
            await host.flush()
        reason = "cancelled" if runtime.cancelled else _STOP_REASONS.get(outcome, "refusal")
        return schema.PromptResponse(stop_reason=reason)

    async def cancel(self, session_id: str, **_: Any) -> None:
        await asyncio.sleep(0)  # a prompt that came in the same packet must begin first
        if session_id in self._sessions:
            self._sessions[session_id][0].cancel()

    async def close(self) -> None:
        for task in self._starting:  # it may have started servers already
            task.cancel()
        await asyncio.gather(*self._starting, return_exceptions=True)
        await asyncio.gather(*(runtime.close() for runtime, _ in self._sessions.values()))
        for _, host in self._sessions.values():
            host.close()

    async def _start(self, cwd: str, resume: str | None, servers: list[Server]) -> tuple[Runtime, AcpHost]:
        if not (os.path.isabs(cwd) and os.path.isdir(cwd)):
            raise RequestError(INVALID_PARAMS, f"cwd must be the absolute path of a directory; got {cwd!r}")
        host = AcpHost(self._client, forms=self._forms)
        try:
            runtime = self._make(host, cwd=cwd, resume=resume, extensions=[client_servers(servers)])
            self._starting.add(task := asyncio.create_task(runtime.__aenter__()))
            task.add_done_callback(self._starting.discard)
            await task
        except MinirigError as error:
            if resume and all(each.id != resume for each in saved_sessions(None)):
                raise RequestError(NOT_FOUND, str(error), {"sessionId": resume}) from error
            code = AUTH_REQUIRED if isinstance(error, MissingKeyError) else INTERNAL_ERROR
            raise RequestError(code, str(error)) from error
        host.offer(runtime.registry.commands)
        self._sessions[runtime.id] = runtime, host
        self._servers[runtime.id] = servers
        return runtime, host


def _require_idle(runtime: Runtime) -> None:
    if runtime.busy:
        raise RequestError(INVALID_PARAMS, f"The session {runtime.id} is busy with a prompt")


def _as_text(block: Any) -> str:
    match block:
        case schema.TextContentBlock():
            return block.text
        case schema.ResourceContentBlock():
            return block.uri
        case schema.EmbeddedResourceContentBlock(resource=schema.TextResourceContents() as resource):
            return f"{resource.uri}:\n{resource.text}"
        case schema.EmbeddedResourceContentBlock():
            return f"{block.resource.uri}: [binary content, not shown]"
    raise RequestError(INVALID_PARAMS, "minirig takes text only")


async def run(make: Callable[..., Runtime]) -> int:
    agent = Agent(make)
    try:
        return await until_signal(_serve(agent))
    finally:
        await agent.close()


async def _serve(agent: Agent) -> int:
    # The protocol moves to descriptors of its own, out of reach of extensions and their children.
    sys.stdin, sys.stdout = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    reader, writer = await acp.stdio_streams(limit=LONGEST_MESSAGE)
    sys.stdin, sys.stdout = sys.__stdin__, sys.stderr
    await acp.run_agent(cast(acp.Agent, agent), writer, reader, observers=[agent.observe])
    return 0
