"""A session: its history, its extensions and at most one running turn."""

import asyncio
import uuid
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from minirig.errors import BusyError
from minirig.events import Event, SessionStart, TurnEnd
from minirig.extensions import Extension, Registry
from minirig.host import Host
from minirig.loader import find_extensions
from minirig.loop import Turn
from minirig.messages import Message, UserMessage
from minirig.providers import Provider, connect
from minirig.tools import Context


class Runtime:
    def __init__(
        self,
        model: str | Provider,
        *,
        cwd: str | Path = ".",
        host: Host | None = None,
        extensions: Sequence[Extension] = (),
        tools: Sequence[str] | None = None,
        max_steps: int | None = None,
    ) -> None:
        self.id = str(uuid.uuid4())
        self.cwd = Path(cwd).absolute()
        self.host = host or Host()
        self.max_steps = max_steps
        self.provider = connect(model) if isinstance(model, str) else model
        self.history: list[Message] = []
        self.cancelled = False
        self._turn: asyncio.Task[TurnEnd] | None = None
        self.emit(SessionStart(self.id, "new"))
        self.registry = Registry([*find_extensions(self.emit), *extensions], self.emit)
        if tools is not None:
            self.registry.allow_only(tools)

    async def ask(self, text: str) -> TurnEnd:
        """Run one turn to its end."""
        if self._turn:
            raise BusyError("a turn is already running")
        self.cancelled = False
        self.record(UserMessage(text))
        self._turn = asyncio.create_task(Turn(Context(self)).run())
        try:
            end = await self._turn
        finally:
            self._turn = None
        self.emit(end)
        return end

    def cancel(self) -> None:
        """Stop the running turn. It ends as `interrupted`."""
        if self._turn and not self.cancelled:
            self.cancelled = True
            # Deferred, because a task cancelled before its first step never runs its handlers.
            self._turn.get_loop().call_soon(self._turn.cancel)

    def record(self, message: Message) -> None:
        self.history.append(message)

    def emit(self, event: Event) -> None:
        self.host.handle(event)

    async def close(self) -> None:
        if self._turn:
            self.cancel()
            await asyncio.wait([self._turn])
        await self.provider.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.close()
