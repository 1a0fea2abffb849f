"""`minirig --input-json`: events go out as lines of JSON, and prompts and answers come in the same way."""

import asyncio
import json
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any

from minirig.core.errors import ConfigError, ProviderError
from minirig.core.events import Event, Fatal, Notify
from minirig.core.host import Host
from minirig.hosts.headless import JsonHost
from minirig.hosts.signals import until_signal
from minirig.runtime import Runtime


@dataclass(frozen=True)
class Ready(Event):
    type = "ready"


@dataclass(frozen=True)
class Ask(Event):
    type = "ask"
    id: int
    prompt: str
    options: Sequence[str]


class DuplexHost(JsonHost):
    interactive = takes_text = True

    def __init__(self) -> None:
        super().__init__()
        self.prompts: asyncio.Queue[str | None] = asyncio.Queue()
        self.cancel: Callable[[], None] = lambda: None
        self._ids = count(1)
        self._replies: dict[object, asyncio.Future[dict[str, Any]]] = {}
        self._input_ended = False

    async def confirm(self, question: str) -> bool | None:
        return {"yes": True, "no": False}.get(await self.ask(question, options=["yes", "no"]) or "")

    async def ask(self, question: str, *, options: Sequence[str] = (), secret: bool = False) -> str | None:
        if self._input_ended:
            return None
        self._replies[number := next(self._ids)] = asyncio.get_running_loop().create_future()
        self.handle(Ask(number, question, options))
        try:
            reply = await self._replies[number]
        finally:
            del self._replies[number]
        if reply.get("index") in range(len(options)):
            return options[int(reply["index"])]
        return reply["text"] if isinstance(reply.get("text"), str) else None

    def receive(self, line: bytes) -> None:
        message: Any = None
        with suppress(ValueError, RecursionError):
            message = json.loads(line)
        match message:
            case {"type": "prompt", "text": str(text)}:
                self.prompts.put_nowait(text)
            case {"type": "reply", "id": int(number)} if number in self._replies:
                with suppress(asyncio.InvalidStateError):  # a second reply
                    self._replies[number].set_result(message)
            case {"type": "cancel"}:
                self.cancel()
            case _ if line.strip():
                self.handle(
                    Notify("A line of input is no prompt, cancel or reply to an open question", "error")
                )

    def end_input(self) -> None:
        self._input_ended = True
        self.prompts.put_nowait(None)
        for number in self._replies:
            self.receive(json.dumps({"type": "reply", "id": number}).encode())


def _read_input(host: DuplexHost, loop: asyncio.AbstractEventLoop) -> None:
    """In a thread, because the loop cannot watch an ordinary file."""
    with suppress(RuntimeError), open(sys.stdin.fileno(), "rb", closefd=False) as lines:  # the loop may close
        for line in lines:
            loop.call_soon_threadsafe(host.receive, line)
        loop.call_soon_threadsafe(host.end_input)


async def run(make: Callable[[Host], Runtime]) -> int:
    host = DuplexHost()
    runtime = make(host)
    host.cancel = runtime.cancel
    threading.Thread(target=_read_input, args=(host, asyncio.get_running_loop()), daemon=True).start()
    try:
        return await until_signal(_converse(runtime, host))
    finally:
        await runtime.close()


async def _converse(runtime: Runtime, host: DuplexHost) -> int:
    await runtime.start()
    host.handle(Ready())
    while (prompt := await host.prompts.get()) is not None:
        try:
            await runtime.submit(prompt)
        except (ConfigError, ProviderError) as error:
            host.handle(Fatal(str(error)))
        host.handle(Ready())
    return 0
