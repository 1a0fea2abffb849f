"""The agent's process, and the script's `main`."""

import glob
import os
import queue
import resource
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from rigcheck.repro.kit.base import HOME, ROOT, WORKSPACE, Breach, CannotTry, show
from rigcheck.repro.kit.disk import put
from rigcheck.repro.kit.given import HELPER, STARTUP_SECONDS, STEP_SECONDS, scenario, uses
from rigcheck.repro.kit.model import ARRIVALS, MAIN, route, serve

NOW = SimpleNamespace(agent=None, conversation=MAIN)


def start(
    command: list[str], env: dict[str, str], stdin: int = subprocess.DEVNULL, most_bytes: int = 0
) -> None:
    def prepare() -> None:
        for number in (signal.SIGINT, signal.SIGHUP, signal.SIGQUIT):  # they may be ignored here
            signal.signal(number, signal.SIG_DFL)
        if uses("full_disk"):
            if most_bytes:  # larger writes fail, as on a full disk
                signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
                if sys.platform != "linux":  # where `limit_files` cannot do it later
                    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))

    command = (sys.argv[1:] or command[:1]) + command[1:]
    lang = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    env = {"PATH": os.environ["PATH"], "HOME": HOME, "TMPDIR": ROOT + "/tmp", "LANG": lang, **env}
    NOW.stdout, NOW.stderr, NOW.requests_at_start = b"", b"", MAIN.requests
    pipe = subprocess.PIPE
    try:
        NOW.agent = subprocess.Popen(
            command,
            env=env,
            stdin=stdin,
            stdout=pipe,
            stderr=pipe,
            start_new_session=True,
            preexec_fn=prepare,
        )
    except OSError as error:
        raise CannotTry(f"cannot run {command[0]}: {error.strerror}") from None
    for stream in (NOW.agent.stdout, NOW.agent.stderr):
        os.set_blocking(stream.fileno(), False)


def piped(text: str) -> int:
    with tempfile.TemporaryFile() as file:
        file.write(text.encode())
        file.seek(0)
        return os.dup(file.fileno())


def poll(done: Callable[[], object], seconds: float) -> bool:
    """Keeps the model answering until `done`, or for that long."""
    deadline = time.monotonic() + seconds
    while True:
        with suppress(queue.Empty):
            route(ARRIVALS.get(timeout=0.005))
        NOW.agent.poll()
        NOW.stdout += NOW.agent.stdout.raw.read() or b""
        NOW.stderr += NOW.agent.stderr.raw.read() or b""
        if uses("memory_growth_mb"):
            NOW.most_memory = max(getattr(NOW, "most_memory", 0), memory())
        if done() or time.monotonic() > deadline:
            return bool(done())


def exited() -> bool:
    return NOW.agent.returncode is not None


def allowance(extra: float) -> float:
    return (STARTUP_SECONDS if MAIN.requests == NOW.requests_at_start else STEP_SECONDS) + extra


def wait_for(what: str, done: Callable[[], object], extra: float = 0) -> None:
    seconds = allowance(extra)
    poll(lambda: done() or exited(), seconds)
    if not done():
        ending = f"an exit with status {NOW.agent.returncode}" if exited() else f"nothing for {seconds:g} s"
        raise Breach("the agent", what, ending + f", and on stderr {show(NOW.stderr)}" * bool(NOW.stderr))


def send_signal(number: int, to_group: bool) -> None:
    if NOW.agent.poll() is None:
        os.kill(-NOW.agent.pid if to_group else NOW.agent.pid, number)


def own_processes() -> list[int]:
    """Whatever the agent started has this run's own temporary directory in its environment."""
    tag = f"TMPDIR={ROOT}/tmp"
    if not os.path.exists("/proc/self"):
        lines = subprocess.check_output(["ps", "axeww", "-o", "pid=,command="], errors="replace").split("\n")
        return [int(line.split()[0]) for line in lines if tag in line]
    found = []
    for path in glob.glob("/proc/[0-9]*"):
        with suppress(OSError):
            helper = f"{ROOT}/act.py".encode() in Path(path, "cmdline").read_bytes()
            found += [int(path[6:])] * (helper or tag.encode() in Path(path, "environ").read_bytes())
    return found


def limit_files(most_bytes: int) -> None:
    if sys.platform == "linux":
        for pid in own_processes():
            with suppress(OSError):
                resource.prlimit(pid, resource.RLIMIT_FSIZE, (most_bytes, most_bytes))


def memory() -> int:
    if not os.path.exists("/proc/self"):
        raise CannotTry("memory is measured on Linux only")
    total = 0
    for pid in own_processes():
        with suppress(OSError):
            total += int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize()
    return total


def stop() -> None:
    if NOW.agent:
        send_signal(signal.SIGKILL, to_group=True)
        NOW.agent.wait()
    for pid in (pid for _ in range(3) for pid in own_processes()):
        with suppress(OSError):
            os.kill(pid, signal.SIGKILL)


def on_ending_signals(handler: Any) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, handler)


def break_off(*_: object) -> None:
    on_ending_signals(lambda *_: None)  # a second one must not break off the clean-up
    raise KeyboardInterrupt


def main() -> int:
    on_ending_signals(break_off)
    os.environ["PATH"] = os.pathsep.join(map(os.path.abspath, os.get_exec_path()))
    sys.argv[1:] = [os.path.abspath(word) if os.path.isfile(word) else word for word in sys.argv[1:]]
    os.umask(0o022)
    os.mkdir(ROOT, 0o700)
    try:
        for directory in (HOME, WORKSPACE, ROOT + "/tmp"):
            os.mkdir(directory)
        os.chdir(WORKSPACE)
        if shlex.quote(ROOT) != ROOT:
            raise CannotTry("a shell would misread the temporary directory's name; set TMPDIR to another")
        if uses("RUN_HELPER"):
            put(ROOT + "/act.py", HELPER)
        serve()
        try:
            scenario()
            status, verdict = 0, "OK: the fault does not show."
        except Breach as breach:
            status, verdict = 1, f"FAULT: {breach}"
        if not MAIN.requests:
            raise CannotTry(f"the agent never reached the model. It wrote: {show(NOW.stdout + NOW.stderr)}")
    except (CannotTry, KeyboardInterrupt) as error:
        status, verdict = 125, f"COULD NOT TRY: {str(error) or 'interrupted'}"
    finally:
        on_ending_signals(signal.SIG_IGN)  # `rm` inherits this
        stop()
        subprocess.run(["rm", "-rf", ROOT], capture_output=True)
    # It quotes the agent, whose ## must not reach a CI log as a command.
    print(verdict.encode("ascii", "backslashreplace").decode().replace("##", "#\\x23"))
    return status
