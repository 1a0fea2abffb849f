"""The shell tool, and its jobs."""

import os
import select
import signal
import subprocess
import threading
from contextlib import suppress
from itertools import count, groupby

from choices import STYLE, Declined

POLL_SECONDS = 0.02
LARGEST_PIPE = 1 << 20


class Ends:
    """The head and the tail of a stream."""

    def __init__(self):
        self._kept = b""
        self._dropped = 0

    def add(self, data):
        data, half = self._kept + data, STYLE.output_bytes // 2
        if len(data) > 2 * half:
            self._dropped += len(data) - 2 * half
            data = data[:half] + data[-half:]
        self._kept = data

    def text(self):
        data, half = self._kept, STYLE.output_bytes // 2
        if self._dropped:
            data = b"%b\n<snip: %d bytes>\n%b" % (data[:half], self._dropped, data[half:])
        text = data.decode(errors="backslashreplace")
        return _fold(text) if STYLE.folds_repeats else text


def _fold(text):
    lines = []
    for line, run in groupby(text.split("\n")):
        times = len(list(run))
        lines += [line, f"<the same, {times - 1} times more>"] if times > 10 else [line] * times
    return "\n".join(lines)


class Command:
    def __init__(self, script, cwd, on_end):
        self.job = None
        self.ended = threading.Event()
        self._process = subprocess.Popen(
            ["/bin/sh", "-c", script],
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        self._printed = {self._process.stdout: Ends(), self._process.stderr: Ends()}
        self._open = list(self._printed)
        threading.Thread(target=self._watch, args=[on_end], daemon=True).start()

    def _watch(self, on_end):
        while self._open and self._process.poll() is None:
            self._drain(POLL_SECONDS)
        self._process.wait()
        self._drain(0)
        on_end(self)
        while self._open:  # a child that was left behind must not block on a full pipe
            self._drain(None)

    def _drain(self, seconds):
        for pipe in select.select(self._open, [], [], seconds)[0]:
            if data := os.read(pipe.fileno(), LARGEST_PIPE):
                self._printed[pipe].add(data)
            else:
                self._open.remove(pipe)
                pipe.close()

    def kill(self):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)

    def facts(self):
        out, err = (ends.text() for ends in self._printed.values())
        facts = {"printed": out or "(silence)"}
        if err:
            facts["complained"] = err
        if self.ended.is_set():
            facts["left with"] = self._process.returncode
        return facts


class Commands:
    def __init__(self, cwd, cancelled, on_news):
        self._cwd, self._cancelled, self._on_news = cwd, cancelled, on_news
        self._lock = threading.Lock()
        self._running = set()
        self._numbers = count(1)
        self.news = []

    def run(self, script, seconds=600, detach=False):
        with self._lock:
            if self._cancelled.is_set():
                raise Declined("the user called it off")
            self._running.add(command := Command(script, self._cwd, self._on_end))
            if detach:
                return self._make_job(command)
        if command.ended.wait(seconds):
            return command.facts()
        with self._lock:
            if command.ended.is_set():
                return command.facts()
            if STYLE.timeout_makes_a_job:
                return command.facts() | self._make_job(command)
            command.kill()
        command.ended.wait()
        return command.facts() | {"cut short": f"its {seconds} s were up"}

    def _make_job(self, command):
        command.job = f"task-{next(self._numbers)}"
        return {"carries on as": command.job}

    def _on_end(self, command):
        with self._lock:
            if command.job or STYLE.kills_leftovers:
                command.kill()
            self._running.remove(command)
            command.ended.set()
            if command.job:
                self.news.append(f"Word from {command.job}: it is over. {command.facts()}")
        if command.job:
            self._on_news()

    def take_news(self):
        with self._lock:
            news, self.news = self.news, []
        return news

    def kill(self, *, jobs_too):
        with self._lock:
            for command in self._running:
                if jobs_too or not command.job:
                    command.kill()
