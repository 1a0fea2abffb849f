"""Launches an agent on a list of calls with nothing of the suite around it but the scripted model."""

import re
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import Any

from rigcheck.adapter.adapter import Adapter
from rigcheck.provider.neutral import Request
from rigcheck.provider.script import ScriptFile, ScriptPlayer
from rigcheck.provider.server import Exchange, Server
from rigcheck.run.scratch import Scratch

Call = tuple[str, dict[str, Any]]
"""A verb and its neutral arguments."""
NOTE = "A line that the benchmark looks for."
READ: Call = ("read", {"path": "note.txt"})
LONGEST_RUN = 600


@dataclass
class Run:
    seconds: float = 0
    peak_mib: float = 0
    """Of the launched process, as of its last request."""
    arrivals: list[float] = field(default_factory=list)
    items_sent: list[int] = field(default_factory=list)
    last: Request | None = None

    @property
    def seconds_talking(self) -> float:
        return self.arrivals[-1] - self.arrivals[0]

    @property
    def characters_sent(self) -> int:
        """Worked out afterwards, to keep it out of the timing. Each request is a start of the last."""
        assert self.last
        totals = [0, *accumulate(len(item.text) for item in self.last.items)]
        return sum(totals[count] for count in self.items_sent)


def peak_mib(pid: int) -> float:
    """Not getrusage, whose figure starts from the size of the parent."""
    match = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(match[1]) / 1024 if match else 0


def launch(
    adapter: Adapter,
    calls: Sequence[Call],
    proof: tuple[str, int] | None = None,
    prepare: Callable[[Path], object] = lambda _: None,
) -> Run:
    """One call to a reply. The last request must hold the text of `proof` that many times."""
    run = Run()

    def receive(exchange: Exchange) -> None:
        if exchange.request.tools:
            run.arrivals.append(time.perf_counter())
            run.items_sent.append(len(exchange.request.items))
            run.last = exchange.request
            if len(run.arrivals) > len(calls):
                run.peak_mib = peak_mib(agent.pid)
        player.receive(exchange)

    with ExitStack() as stack:
        scratch = Scratch()
        stack.callback(scratch.remove)
        server = stack.enter_context(closing(Server(receive, print)))
        names = adapter.names(scratch.home, scratch.workspace, server.origin, "Go.")
        tools = [{"tool": adapter.verbs[v].tool, "args": adapter.arguments(v, a, names)} for v, a in calls]
        replies = [*({"call": call} for call in tools), {"say": "Done."}]
        player = ScriptPlayer(ScriptFile.model_validate({"format": 1, "replies": replies}), lambda _: None)
        invocation = adapter.invocation(adapter.file.hosts["headless"], names, {})
        for name, text in {"note.txt": NOTE, **invocation.files}.items():
            (path := scratch.workspace / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        prepare(scratch.workspace)
        began = time.perf_counter()
        agent = subprocess.Popen(
            invocation.argv + invocation.extra_args,
            env=scratch.environment() | invocation.env,
            cwd=scratch.workspace,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        stack.callback(agent.kill)
        printed, _ = agent.communicate(timeout=LONGEST_RUN)
        run.seconds = time.perf_counter() - began
    text, times = proof or (NOTE, len(calls))
    if agent.returncode or not run.last or sum(item.text.count(text) for item in run.last.items) < times:
        raise RuntimeError(f"{adapter.name} did not do the work: {printed[-1000:]!r}")
    return run
