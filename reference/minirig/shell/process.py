"""A shell command, its output, and stopping everything that it started."""

import asyncio
import os
import subprocess
import threading
import uuid
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path

PIPE_CAPACITY = 1 << 20
PROVIDER_KEYS = ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "AZURE_OPENAI_API_KEY")
Sink = Callable[[bytes], None]
# It also gets the output of every command that starts while it is set.
onlooker: ContextVar[Sink] = ContextVar("onlooker", default=lambda chunk: None)


class Command:
    """Runs `bash -c`, or an argv, in a session of its own. Without `errors`, `sink` gets both streams."""

    def __init__(
        self,
        command: str | list[str],
        cwd: Path,
        sink: Sink,
        errors: Sink | None = None,
        stdin: int | None = None,
    ) -> None:
        self._loop, self._onlooker = asyncio.get_running_loop(), onlooker.get()
        # Inherited by every descendant, so it finds those that left the process group.
        self._tag = f"MINIRIG_COMMAND_{uuid.uuid4().hex}"
        withheld = () if os.getenv("MINIRIG_SHARE_KEYS") == "1" else PROVIDER_KEYS  # from a stray `env`
        self._process = subprocess.Popen(
            ["bash", "-c", command] if isinstance(command, str) else command,
            cwd=cwd,
            env={name: text for name, text in os.environ.items() if name not in withheld} | {self._tag: "1"},
            stdin=subprocess.DEVNULL if stdin is None else stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT if errors is None else subprocess.PIPE,
            start_new_session=True,
        )
        streams = ((self._process.stdout, sink), (self._process.stderr, errors))
        self._pipes = {pipe: each for pipe, each in streams if pipe and each}
        for pipe in self._pipes:
            os.set_blocking(pipe.fileno(), False)
            # Reading goes on after the shell exits, so a child left running never meets a broken pipe.
            self._loop.add_reader(pipe, self._drain)
        self._exit: asyncio.Future[int] = self._loop.create_future()
        threading.Thread(target=self._reap, daemon=True).start()

    async def wait(self) -> int:
        """The shell's status, negative for a signal. Children that it left are not waited for."""
        status = await asyncio.shield(self._exit)
        self._drain()
        return status

    async def stop(self) -> None:
        """TERM to everything that the command started, then KILL to what is left."""
        from minirig.shell.kill import kill_family  # psutil loads slowly, and most commands never need it

        await kill_family(self._tag, None if self._exit.done() else self._process.pid)
        await self.wait()

    def _reap(self) -> None:
        status = self._process.wait()
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._exit.set_result, status)

    def _drain(self) -> None:
        for pipe, sink in list(self._pipes.items()):
            with suppress(BlockingIOError):
                if chunk := os.read(pipe.fileno(), PIPE_CAPACITY):
                    sink(chunk)
                    self._onlooker(chunk)
                else:
                    self._loop.remove_reader(pipe)
                    del self._pipes[pipe]
                    pipe.close()
