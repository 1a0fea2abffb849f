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
from minirig.shell.signals import until_signal


@dataclass(frozen=True)
class Ready(Event):
    type = "ready"


@dataclass(frozen=True)
class Ask(Event):
    type = "ask"
    id: int
    prompt: str
    options: Sequence[str]


class DuplexHost(Host):
    interactive = takes_text = True

    def __init__(self) -> None:
        self._out, sys.stdout = sys.stdout, sys.stderr  # what an extension prints is no event
        self.prompts: asyncio.Queue[str | None] = asyncio.Queue()
        self.cancel: Callable[[], None] = lambda: None
        self._ids = count(1)
        self._replies: dict[object, asyncio.Future[dict[str, Any]]] = {}
        self._input_ended = False

    def handle(self, event: Event) -> None:
        print(json.dumps(event.to_dict(), default=str), file=self._out, flush=True)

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

    def listen(self) -> None:
        threading.Thread(target=self._read, args=[asyncio.get_running_loop()], daemon=True).start()

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        """In a thread, because the loop cannot watch an ordinary file. The loop may close meanwhile."""
        with suppress(RuntimeError), open(sys.stdin.fileno(), "rb", closefd=False) as lines:
            for line in lines:
                loop.call_soon_threadsafe(self.receive, line)
            loop.call_soon_threadsafe(self.end_input)


async def run(make: Callable[[Host], Any]) -> int:
    """`make` gives the `Runtime`."""
    host = DuplexHost()
    runtime = make(host)
    host.cancel = runtime.cancel
    host.listen()

    async def converse() -> int:
        await runtime.start()
        host.handle(Ready())
        while (prompt := await host.prompts.get()) is not None:
            try:
                await runtime.submit(prompt)
            except (ConfigError, ProviderError) as error:
                host.handle(Fatal(str(error)))
            host.handle(Ready())
        return 0

    try:
        return await until_signal(converse())
    finally:
        await runtime.close()
