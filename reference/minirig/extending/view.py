"""The session as extensions see it, in `ctx.runtime` and from `ctx.fork`."""

import asyncio
from collections.abc import Collection
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Literal, Protocol

from minirig.config.credentials import Credentials
from minirig.config.sessions import Notes, Session
from minirig.core.events import Emit, StopReason, TurnEnd
from minirig.core.host import Host
from minirig.core.messages import AssistantMessage, Message, Usage
from minirig.core.view import SessionView
from minirig.extending.registry import Registry
from minirig.providers.base import Request
from minirig.providers.model import Model
from minirig.shell.jobs import Jobs

Outcome = StopReason | Literal["command_failed"]


class RuntimeView(SessionView, Protocol):
    """`Conversation` describes each member."""

    cwd: Path
    host: Host
    session: Session
    notes: Notes
    jobs: Jobs
    credentials: Credentials
    model: Model
    registry: Registry
    usage: Usage
    depth: int
    asking: asyncio.Lock
    loop: asyncio.AbstractEventLoop

    @property
    def id(self) -> str: ...
    @property
    def history(self) -> list[Message]: ...
    @property
    def busy(self) -> bool: ...

    async def ask(self, text: str) -> TurnEnd: ...
    async def follow_up(self) -> TurnEnd | None: ...
    async def run_command(self, name: str, args: str = "") -> Outcome: ...
    async def submit(self, text: str) -> Outcome: ...
    async def switch_model(self, name: str) -> None: ...
    async def reload(self) -> bool: ...
    async def send(self, request: Request, emit: Emit) -> AssistantMessage: ...
    def cancel(self) -> None: ...
    def fork(
        self, host: Host, *, without: Collection[str] = ()
    ) -> AbstractAsyncContextManager["RuntimeView"]: ...
