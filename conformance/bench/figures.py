"""The figures, a function for each group."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from bench.direct import NOTE, READ, Call, Run, launch
from rigcheck import bundled
from rigcheck.adapter.load import load_adapter
from rigcheck.run.runner import Runner
from rigcheck.spec.load import load_spec

ROUNDS = 15
GIGABYTE = 10**9
# A quarter of `core`, since all of it takes opencode half an hour without sharing.
SHARD = "1/4"
# Runs rigcheck and prints its peak memory last.
_MEASURED = """
import atexit, os, sys
from bench.direct import peak_mib
from rigcheck.cli import main
atexit.register(lambda: print(peak_mib(os.getpid())))
main()
"""


@dataclass(frozen=True)
class Figure:
    what: str
    value: str
    target: str
    behind: str


def _ratio(what: str, target: str, ours: float, theirs: float, unit: str) -> Figure:
    return Figure(what, f"{ours / theirs:.2f}×", target, f"{ours:.4g} against {theirs:.4g} {unit}")


def _medians(*measures: Callable[[], float]) -> list[float]:
    """They take turns, so that drift hits all alike. A first round warms the caches and does not count."""
    table = [[measure() for measure in measures] for _ in range(ROUNDS + 1)]
    return [median(column) for column in zip(*table[1:], strict=True)]


def _spec_of_reads(directory: Path, cases: int) -> Path:
    step = {"call": {"read": "note.txt"}, "expect": {"result": {"contains": NOTE}}}
    listed = [{"name": f"c{n}", "files": {"note.txt": NOTE}, "steps": [step]} for n in range(cases)]
    rule = {"id": "bench.read.works", "level": "must", "text": "It reads.", "source": "-", "cases": listed}
    (path := directory / f"spec-{cases}" / "reads.yaml").parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"format": 1, "requirements": [rule]}))
    return path.parent


def _rigcheck(directory: Path, *arguments: str) -> tuple[float, float, list[dict[str, Any]]]:
    """Seconds, peak MiB and results."""
    (report := directory / "run.json").unlink(missing_ok=True)
    command = [sys.executable, "-c", _MEASURED, "run", "--json", str(report), *arguments]
    began = time.perf_counter()
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout
    return time.perf_counter() - began, float(printed.split()[-1]), json.loads(report.read_bytes())["results"]


def sharing(directory: Path) -> Iterator[Figure]:
    options = ("core", "--adapter", "opencode", "--shard", SHARD, "-n", "2")
    slow, _, alone = _rigcheck(directory, *options, "--no-share")
    quick, _, shared = _rigcheck(directory, *options)
    yield _ratio(f"`core` shard {SHARD} on opencode, `--no-share` against shared", "≥ 4×", slow, quick, "s")
    can_share = {case.id for case in load_spec(bundled.SPEC).cases if case.shareable}
    spent = [sum(each["seconds"] for each in run if each["id"] in can_share) for run in (alone, shared)]
    yield _ratio("The same, for just the cases that can share", "", spent[0], spent[1], "s")
    verdicts = [{(each["id"], each["verdict"]) for each in run} for run in (alone, shared)]
    differing = sorted(name for name, _ in verdicts[0] - verdicts[1])
    yield Figure("Verdicts that differ", str(len(differing)), "0", ", ".join(differing) or f"of {len(alone)}")


def overhead(directory: Path) -> Iterator[Figure]:
    minirig, (case,) = load_adapter("minirig"), load_spec(_spec_of_reads(directory, 1)).cases

    def judged() -> float:
        if (result := runner.run(case)).verdict != "pass":
            raise RuntimeError(result.reason)
        return result.seconds

    with closing(Runner(minirig, share=False)) as runner:
        ours, bare = _medians(judged, lambda: launch(minirig, [READ]).seconds)
    yield _ratio("A one-call case alone, against a direct launch", "≤ 1.15×", ours, bare, "s")


def start(_: Path) -> Iterator[Figure]:
    def one_call(name: str) -> Callable[[], float]:
        adapter = load_adapter(name)
        return lambda: launch(adapter, [("shell", {"command": "cat note.txt"})]).seconds

    minirig, pi, codex = _medians(*map(one_call, ("minirig", "pi", "codex")))
    yield _ratio("minirig, a one-call run, against pi", "≤ 0.45×", minirig, pi, "s")
    yield _ratio("The same, against codex", "", minirig, codex, "s")


def calls(_: Path) -> Iterator[Figure]:
    def per_read(name: str) -> Callable[[], float]:
        adapter = load_adapter(name)
        return lambda: launch(adapter, [READ] * 100).seconds_talking / 100 * 1000

    minirig, pi = _medians(per_read("minirig"), per_read("pi"))
    yield _ratio("minirig, time per call over 100 reads, against pi", "≤ 0.5×", minirig, pi, "ms")


def memory(_: Path) -> Iterator[Figure]:
    def big_file(workspace: Path) -> None:
        with (workspace / "big.txt").open("w") as stream:
            stream.writelines(f"{'x' * 99}\n" * 10_000 for _ in range(GIGABYTE // 10**6))
            stream.write(NOTE)

    minirig = load_adapter("minirig")
    usual = launch(minirig, [READ]).peak_mib
    pi = launch(load_adapter("pi"), [READ]).peak_mib
    yield Figure("minirig, peak memory", f"{usual:.1f} MiB", "≤ 60 MiB", f"pi {pi:.0f} MiB")
    flood: Call = ("shell", {"command": f"cat note.txt; yes | head -c {GIGABYTE}"})
    end: Call = ("read", {"path": "big.txt", "first_line": GIGABYTE // 100, "lines": 5})
    for what, run in (
        ("More while a command prints 1 GB", launch(minirig, [flood])),
        ("More while `read` slices the end of a 1 GB file", launch(minirig, [end], prepare=big_file)),
    ):
        yield Figure(what, f"{run.peak_mib - usual:.1f} MiB", "< 10 MiB", f"in {run.seconds:.1f} s")


def growth(directory: Path) -> Iterator[Figure]:
    def grown(what: str, work: float, small: tuple[float, float], large: tuple[float, float]) -> Figure:
        value = f"time {large[0] / small[0]:.1f}×, memory {large[1] / small[1]:.1f}×"
        return Figure(what, value, f"≤ {work:.0f}×", f"{large[0]:.1f} s, {large[1]:.0f} MiB")

    def suite(cases: int) -> tuple[float, float]:
        seconds, peak, results = _rigcheck(
            directory, "bench", "--spec", str(_spec_of_reads(directory, cases))
        )
        if [each["verdict"] for each in results] != ["pass"] * cases:
            raise RuntimeError("the generated spec did not pass")
        return seconds, peak

    def jobs(number: int) -> Run:
        # Each waits for the last call, so all run at once.
        command = "until [ -e go ]; do sleep 0.5; done; cat note.txt"
        job: Call = ("shell", {"command": command, "background": True})
        return launch(minirig, [*[job] * number, ("shell", {"command": "touch go"})], (NOTE, number))

    minirig = load_adapter("minirig")
    yield grown("2,000 cases in a spec, against 200", 10, suite(200), suite(2000))
    short, long = (launch(minirig, [READ] * number) for number in (100, 1000))
    sizes = [(run.seconds_talking, run.peak_mib) for run in (short, long)]
    yield grown("1,000 calls, against 100", long.characters_sent / short.characters_sent, *sizes)
    yield grown(
        "50 jobs at once, against 5", 10, *((run.seconds, run.peak_mib) for run in map(jobs, (5, 50)))
    )


GROUPS: dict[str, tuple[Callable[[Path], Iterator[Figure]], tuple[str, ...]]] = {
    "sharing": (sharing, ("opencode",)),
    "overhead": (overhead, ()),
    "start": (start, ("pi", "codex")),
    "calls": (calls, ("pi",)),
    "memory": (memory, ("pi",)),
    "growth": (growth, ()),
}
"""With the real agents that each needs."""
