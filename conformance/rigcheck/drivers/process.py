"""An agent's process, kept by a warden, and the streams that it writes to."""

import marshal
import os
import resource
import signal
import socket
import subprocess
import sys
import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from rigcheck.adapter.terminal import Terminal
from rigcheck.errors import DidNotStart
from rigcheck.spec.steps import Launch

_WARDEN = Path(__file__).with_name("warden.py")
_WORKING = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
KEPT_BYTES = 4_000_000
# As much as the largest pipe holds. Under a flood, more at a time would delay deadlines and Ctrl-C.
PUMPED_BYTES = 1 << 20


@dataclass(frozen=True)
class Start:
    argv: list[str]
    env: dict[str, str]
    cwd: Path
    scratch: Path
    launch: Launch
    prompt: str | None
    terminal: Terminal | None = None
    questions: tuple[str, ...] = ()
    """Patterns of the questions that only a case may answer."""


class Capture:
    """The end of what came through a descriptor, which this object owns. Reading never blocks."""

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self._data = bytearray()
        os.set_blocking(descriptor, False)

    @classmethod
    def pipe(cls) -> tuple["Capture", int]:
        reader, writer = os.pipe()
        return cls(reader), writer

    def pump(self) -> bytes:
        """Take in what has arrived, and return it."""
        fresh = bytearray()
        with suppress(OSError):
            while len(fresh) < PUMPED_BYTES and (chunk := os.read(self.descriptor, 1 << 16)):
                fresh += chunk
        self._data += fresh
        del self._data[:-KEPT_BYTES]
        return bytes(fresh)

    def text(self) -> str:
        return self._data.decode(errors="replace")

    def close(self) -> None:
        self.pump()
        os.close(self.descriptor)
        self.descriptor = -1


class AgentProcess:
    """It takes over the three descriptors, and closes this side's copies."""

    def __init__(self, start: Start, stdin: int, stdout: int, stderr: int) -> None:
        self.status: int | None = None
        self._pid: int | None = None
        self._program = start.argv[0]
        self._tag = uuid.uuid4().hex
        self._channel, theirs = socket.socketpair()
        try:
            self._warden = subprocess.Popen(
                [sys.executable, "-IS", _WARDEN, str(theirs.fileno())],
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # out of reach of the user's Ctrl-C
            )
        finally:
            theirs.close()
            for descriptor in {stdin, stdout, stderr}:
                os.close(descriptor)
        env = {**start.env, "RIGCHECK_LAUNCH": self._tag}
        cwd = start.scratch if start.launch.outside_workspace else start.cwd
        file_limit = start.launch.max_file_bytes or 0
        if file_limit and sys.platform == "linux":  # `limit_files` lowers it once the agent is up
            file_limit = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
        plan = (start.argv, env, str(cwd), str(start.scratch), file_limit)
        self._channel.sendall(marshal.dumps(plan))
        while self._pid is None and self.status is None:
            self._listen(0)

    def poll(self) -> int | None:
        """The exit status, negative for a signal, or None while it runs."""
        if self.status is None:
            with suppress(BlockingIOError):
                self._listen(socket.MSG_DONTWAIT)
        return self.status

    def _listen(self, flags: int) -> None:
        try:
            news = self._channel.recv(4096, flags).decode(errors="replace")
        except ConnectionResetError:  # the warden was killed
            news = ""
        for word, _, rest in (
            line.partition(" ") for line in (news or f"exit {-signal.SIGKILL}").splitlines()
        ):
            if word == "pid":
                self._pid = int(rest)
            elif word == "exit":
                self.status = int(rest)
            else:
                self.close()
                hint = "check the adapter's `hosts`, and that the agent is on PATH"
                raise DidNotStart(f"cannot run {self._program!r}: {rest}", hint=hint)

    def signal(self, number: int, *, group: bool) -> None:
        with suppress(OSError):
            self._channel.send(bytes([number + 128 * group]))

    def limit_files(self, most_bytes: int) -> None:
        """Some agents unpack large files as they start. Only Linux can limit a process that already runs."""
        if sys.platform == "linux":
            for process in psutil.Process(self._warden.pid).children(recursive=True):
                with suppress(psutil.Error):
                    process.rlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))

    def memory_bytes(self) -> int:
        """Resident memory of the agent and its descendants."""
        total = 0
        with suppress(psutil.Error):
            for process in psutil.Process(self._warden.pid).children(recursive=True):
                with suppress(psutil.Error):
                    total += process.memory_info().rss
        return total

    def is_working(self) -> bool:
        """A thread of the agent or of a descendant is running, or is waiting for a core or the disk."""
        with suppress(psutil.Error):
            for process in psutil.Process(self._warden.pid).children(recursive=True):
                with suppress(psutil.Error):
                    # Only Linux gives a thread's state, under the thread's id.
                    ids = [each.id for each in process.threads()] if sys.platform == "linux" else []
                    if any(each.status() in _WORKING for each in map(psutil.Process, ids)):
                        return True
        return False

    def close(self) -> None:
        """Kill the agent and everything that it started."""
        self.signal(0, group=False)
        self._warden.send_signal(signal.SIGCONT)  # in case it was stopped
        self._warden.wait()
        self._channel.close()
        self.status = -signal.SIGKILL if self.status is None else self.status
        # Only Linux hands orphans to the warden, and only while the warden lives.
        if sys.platform != "linux" or self._warden.returncode != 0:
            while self._kill_tagged():
                pass

    def _kill_tagged(self) -> bool:
        """True if there were any, for they may have forked in the meantime."""
        found = False
        for process in psutil.process_iter():
            # macOS hides the environment of its own programs, and psutil 7.2 may raise SystemError there.
            with suppress(psutil.Error, OSError, SystemError):
                if process.environ().get("RIGCHECK_LAUNCH") == self._tag:
                    process.kill()
                    found = True
        return found
