"""A shell command, its combined output, and stopping everything that it started."""

import asyncio
import os
import subprocess
import threading
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

PIPE_CAPACITY = 1 << 20


class Command:
    """Runs `bash -c` in a session of its own and hands its output to `sink`."""

    def __init__(self, command: str, cwd: Path, sink: Callable[[bytes], None]) -> None:
        self._sink = sink
        self._loop = asyncio.get_running_loop()
        # Inherited by every descendant, so it finds those that left the process group.
        self._tag = f"MINIRIG_COMMAND_{uuid.uuid4().hex}"
        self._process = subprocess.Popen(
            ["bash", "-c", command],
            cwd=cwd,
            env={**os.environ, self._tag: "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        assert self._process.stdout
        self._pipe = self._process.stdout
        os.set_blocking(self._pipe.fileno(), False)
        # Reading goes on after the shell exits, so a child left running never meets a broken pipe.
        self._loop.add_reader(self._pipe, self._drain)
        self._exit: asyncio.Future[int] = self._loop.create_future()
        threading.Thread(target=self._reap, daemon=True).start()

    async def wait(self) -> int:
        """The shell's status, negative for a signal. Children that it left are not waited for."""
        status = await asyncio.shield(self._exit)
        self._drain()
        return status

    async def stop(self) -> None:
        """TERM to everything that the command started, then KILL to what is left."""
        from minirig.kill import kill_family  # psutil loads slowly, and most commands never need it

        await kill_family(self._tag, None if self._exit.done() else self._process.pid)
        await self.wait()

    def _reap(self) -> None:
        status = self._process.wait()
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._exit.set_result, status)

    def _drain(self) -> None:
        if self._pipe.closed:
            return
        with suppress(BlockingIOError):
            if chunk := os.read(self._pipe.fileno(), PIPE_CAPACITY):
                self._sink(chunk)
            else:
                self._loop.remove_reader(self._pipe)
                self._pipe.close()
