"""Runs a program to its end, with a time limit and bounded memory."""

import asyncio
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from minirig.core.errors import ToolError
from minirig.extending.context import Context
from minirig.shell.process import Command

KEPT_BYTES = 16_000_000


class Capture:
    """The start and the end of a stream. Past `limit`, the middle is dropped as it arrives."""

    def __init__(self, limit: int = KEPT_BYTES, watcher: Callable[[bytes], None] | None = None) -> None:
        self._half, self._watcher = limit // 2, watcher
        self._head, self._tail = bytearray(), bytearray()
        self.dropped = 0

    def add(self, chunk: bytes) -> None:
        if self._watcher:
            self._watcher(chunk)
        room = self._half - len(self._head)
        self._head += chunk[:room]
        self._tail += chunk[room:]
        excess = max(0, len(self._tail) - self._half)
        del self._tail[:excess]
        self.dropped += excess

    def text(self) -> str:
        gap = f"\n[{self.dropped} bytes were not kept]\n".encode() if self.dropped else b""
        return (self._head + gap + self._tail).decode(errors="replace")


@dataclass(frozen=True)
class Ending:
    status: int
    """128 and the signal's number, if it was killed."""
    stopped: str = ""
    """Why it was stopped: `timeout` or `cancel`."""

    def note(self, timeout: float) -> str:
        return {"timeout": f"[timed out after {timeout:g}s]", "cancel": "[cancelled]"}.get(self.stopped, "")


async def run_program(
    command: str | list[str],
    cwd: Path,
    timeout: float,
    out: Capture,
    err: Capture | None = None,
    stdin: str | None = None,
) -> Ending:
    with ExitStack() as stack:
        descriptor = None
        if stdin is not None:  # a file, so that a program which never reads it blocks nothing
            file = stack.enter_context(tempfile.TemporaryFile())
            file.write(stdin.encode())
            file.seek(0)
            descriptor = file.fileno()
        try:
            process = Command(command, cwd, out.add, err.add if err else None, descriptor)
        except OSError as error:
            raise ToolError(f"cannot start {error.filename}: {error.strerror}") from error
    stopped = ""
    try:
        await asyncio.wait_for(process.wait(), timeout)
    except (TimeoutError, asyncio.CancelledError) as error:
        stopped = "timeout" if isinstance(error, TimeoutError) else "cancel"
        await process.stop()
    status = await process.wait()
    return Ending(status if status >= 0 else 128 - status, stopped)


async def run_script(argv: list[str], cwd: Path, timeout: float, stdin: str | None = None) -> str:
    """What a script printed. Any other ending than status 0 is a ToolError."""
    out, err = Capture(), Capture(2000)
    ending = await run_program(argv, cwd, timeout, out, err, stdin)
    if ending.status or ending.stopped:
        how = ending.note(timeout) or f"exited with code {ending.status}"
        raise ToolError(f"Script {how}\n{err.text()}".strip())
    return out.text().strip()


def shell_directory(ctx: Context, cwd: str | None = None) -> Path:
    return ctx.resolve(cwd) if cwd else ctx.cwd


async def start_job(ctx: Context, command: str, cwd: str | None) -> str:
    job = await ctx.jobs.start(command, shell_directory(ctx, cwd))
    return f"Job {job.id} started in background\nOutput: {job.log.path}"


def shell_result(output: str, ending: Ending, timeout: float) -> str:
    if ending.stopped or ending.status:
        note = ending.note(timeout) or f"[Exit code: {ending.status}]"
        raise ToolError(f"{output.rstrip()}\n{note}".lstrip("\n"), "command_failed")
    return output.rstrip() or "(no output)"
