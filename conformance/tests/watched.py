"""A `rigcheck` command in a process group and a temp directory of its own, to see what it leaves behind."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil

DEADLINE = 120


def until(condition):
    deadline = time.monotonic() + DEADLINE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def leftovers(temp):
    """The files in `temp`, and the processes whose own temp directory lies in it."""
    processes = psutil.process_iter(["environ", "cmdline"])
    ours = [
        each for each in processes if (each.info["environ"] or {}).get("TMPDIR", "").startswith(str(temp))
    ]
    return [*temp.iterdir(), *(each.info["cmdline"] for each in ours)]


def _as_in_a_terminal():
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Watched:
    def __init__(self, directory, *args, module="rigcheck", env=None, temp="temp dir"):
        self.temp, self._output = directory / temp, directory / "output"
        self.temp.mkdir(parents=True)
        with self._output.open("w") as output:  # not a pipe, whose end would wait for stragglers
            self.process = subprocess.Popen(
                [sys.executable, "-m", module, *map(str, args)],
                cwd=directory,
                env={**os.environ, "TMPDIR": str(self.temp), **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                preexec_fn=_as_in_a_terminal,
            )

    def reach(self, condition):
        until(lambda: condition() or self.process.poll() is not None)
        assert self.process.poll() is None, self.output

    def send(self, number, *, group):
        if self.process.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(-self.process.pid if group else self.process.pid, number)

    def finish(self, *, repeating=None):
        """The exit status, once it has left nothing. The group gets the signal `repeating` until then."""
        try:
            until(lambda: (repeating and self.send(repeating, group=True)) or self.process.poll() is not None)
        finally:
            self.send(signal.SIGKILL, group=True)
        assert not (left := leftovers(self.temp)), f"{left} after:\n{self.output}"
        return self.process.returncode

    @property
    def output(self):
        return self._output.read_text()

    @property
    def report(self):
        """What `--json run.json` wrote, if anything."""
        path = self.temp.with_name("run.json")
        return json.loads(path.read_text()) if path.exists() else None
