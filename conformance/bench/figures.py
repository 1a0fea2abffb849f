"""The figures, a function for each group."""

import compileall
import json
import subprocess
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from bench.command import Usage, rigcheck, run
from bench.direct import NOTE, READ, Call, Run, launch
from rigcheck import bundled
from rigcheck.adapter.load import load_adapter
from rigcheck.run.runner import Runner
from rigcheck.spec.load import load_spec

ROUNDS = 15
GIGABYTE = 10**9
# A quarter of `core`, since all of it takes opencode half an hour without sharing.
SHARD = "1/4"
RELEASED = "0148b86"
CASES_IN_A_FILE = 100


@dataclass(frozen=True)
class Figure:
    what: str
    value: str
    target: str
    behind: str


def _ratio(what: str, target: str, ours: float, theirs: float, unit: str) -> Figure:
    return Figure(what, f"{ours / theirs:.2f}×", target, f"{ours:.4g} against {theirs:.4g} {unit}")


def _rounds(*measures: Callable[[], float]) -> list[tuple[float, ...]]:
    """They take turns, so that drift hits all alike. A first round warms the caches and does not count."""
    table = [[measure() for measure in measures] for _ in range(ROUNDS + 1)]
    return list(zip(*table[1:], strict=True))


def _medians(*measures: Callable[[], float]) -> list[float]:
    return list(map(median, _rounds(*measures)))


def _spec_of_reads(directory: Path, cases: int) -> Path:
    """With an area in each file, and five cases in each requirement."""
    step = {"call": {"read": "note.txt"}, "expect": {"result": {"contains": NOTE}}}
    listed = [{"name": f"c{n}", "files": {"note.txt": NOTE}, "steps": [step]} for n in range(cases)]
    (root := directory / f"spec-{cases}").mkdir(exist_ok=True)
    about = {"level": "must", "text": "It reads.", "source": "-"}
    for first in range(0, cases, CASES_IN_A_FILE):
        starts = range(first, min(first + CASES_IN_A_FILE, cases), 5)
        rules = [{"id": f"bench.a{first}.r{n}", **about, "cases": listed[n : n + 5]} for n in starts]
        (root / f"a{first}.yaml").write_text(json.dumps({"format": 1, "requirements": rules}))
    return root


def _differing(what: str, ours: list[dict[str, Any]], theirs: list[dict[str, Any]]) -> Figure:
    verdicts = {each["id"]: each["verdict"] for each in theirs}
    names = sorted(
        each["id"] for each in ours if verdicts.get(each["id"], each["verdict"]) != each["verdict"]
    )
    return Figure(what, str(len(names)), "", ", ".join(names) or f"of {len(ours)}")


def released(directory: Path) -> Iterator[Figure]:
    def faster(what: str, target: str, new: Usage, cases: int) -> Figure:
        behind = f"{new.seconds:.0f} s for {cases} cases, against {old.seconds:.0f} s for {len(before)}"
        cpu = f"{new.cpu_seconds:.0f} against {old.cpu_seconds:.0f} s of CPU"
        return Figure(what, f"{old.seconds / new.seconds:.2f}× as fast", target, f"{behind}; {cpu}")

    (source := directory / RELEASED).mkdir()
    archive = subprocess.check_output(["git", "archive", RELEASED], cwd=Path(__file__).parents[2])
    subprocess.run(["tar", "-x"], input=archive, cwd=source, check=True)
    compileall.compile_dir(source / "conformance/rigcheck", quiet=1)  # as an installation would
    rigcheck("list")  # as after any first use
    report = directory / "run.json"
    old, before = run(report, "core", "--adapter", "pi", source=source)
    # With the released adapter, since today's can try more of these cases.
    adapter = source / "conformance/adapters/pi/adapter.yaml"
    new, after = run(report, *(each["id"] for each in before), "--adapter", adapter)
    yield faster(f"The released `core` cases on pi, against commit {RELEASED}", "≥ 1.5×", new, len(after))
    yield _differing("Verdicts that differ between those two runs", after, before)
    quick, chosen = run(report, "core", "--quick", "--adapter", "pi")
    yield faster("All of `core --quick` on pi, against that same run", "≥ 4×", quick, len(chosen))


def sharing(directory: Path) -> Iterator[Figure]:
    options = ("core", "--adapter", "opencode", "--shard", SHARD, "-n", "2")
    slow, alone = run(directory / "run.json", *options, "--no-share")
    quick, shared = run(directory / "run.json", *options)
    what = f"`core` shard {SHARD} on opencode, `--no-share` against shared"
    yield _ratio(what, "≥ 4×", slow.seconds, quick.seconds, "s")
    can_share = {case.id for case in load_spec(bundled.SPEC).cases if case.shareable}
    spent = [sum(each["seconds"] for each in side if each["id"] in can_share) for side in (alone, shared)]
    yield _ratio("The same, for just the cases that can share", "", spent[0], spent[1], "s")
    yield _differing("Verdicts that differ", shared, alone)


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
    yield _ratio("The same, against codex", "< 1×", minirig, codex, "s")


def calls(_: Path) -> Iterator[Figure]:
    def per_read(name: str) -> Callable[[], float]:
        adapter = load_adapter(name)
        return lambda: launch(adapter, [READ] * 100).seconds_talking / 100 * 1000

    minirig, pi = _rounds(per_read("minirig"), per_read("pi"))
    what = "minirig, time per call over 100 reads, against pi"
    yield _ratio(what, "≤ 0.5×", median(minirig), median(pi), "ms")
    thirds = [(median(minirig[n : n + 5]), median(pi[n : n + 5])) for n in range(0, ROUNDS, 5)]
    yield _ratio(
        "The same, in the worst five rounds", "≤ 0.5×", *max(thirds, key=lambda p: p[0] / p[1]), "ms"
    )


def memory(_: Path) -> Iterator[Figure]:
    def big_file(workspace: Path) -> None:
        with (workspace / "big.txt").open("w") as stream:
            stream.writelines(f"{'x' * 99}\n" * 10_000 for _ in range(GIGABYTE // 10**6))
            stream.write(NOTE)

    minirig = load_adapter("minirig")
    usual = launch(minirig, [READ]).peak_mib
    pi = launch(load_adapter("pi"), [READ]).peak_mib
    yield Figure("minirig, peak memory", f"{usual:.1f} MiB", "≤ 40 MiB", f"pi {pi:.0f} MiB")
    flood: Call = ("shell", {"command": f"cat note.txt; yes | head -c {GIGABYTE}"})
    end: Call = ("read", {"path": "big.txt", "first_line": GIGABYTE // 100, "lines": 5})
    for what, more in (
        ("More while a command prints 1 GB", launch(minirig, [flood])),
        ("More while `read` slices the end of a 1 GB file", launch(minirig, [end], prepare=big_file)),
    ):
        yield Figure(what, f"{more.peak_mib - usual:.1f} MiB", "< 10 MiB", f"in {more.seconds:.1f} s")


def _grown(what: str, work: float, small: tuple[float, float], large: tuple[float, float]) -> Figure:
    value = f"time {large[0] / small[0]:.1f}×, memory {large[1] / small[1]:.1f}×"
    return Figure(what, value, f"≤ {work:.0f}×", f"{large[0]:.1f} s, {large[1]:.0f} MiB")


def _commands_on(directory: Path, cases: int) -> dict[str, Usage]:
    """In what is reported and compared, a tenth of the cases fail, each for a reason of its own."""
    good, bad = directory / "good.json", directory / "bad.json"
    running, results = run(good, "bench", "--spec", _spec_of_reads(directory, cases))
    if [each["verdict"] for each in results] != ["pass"] * cases:
        raise RuntimeError("the generated spec did not pass")
    for each in results[::10]:
        each.update(verdict="fail", reason=f"it lost {each['id']}")
    bad.write_text(json.dumps(json.loads(good.read_bytes()) | {"results": results}))
    return {
        "A run": running,
        "An HTML report": rigcheck("report", good, bad, "--html", directory / "page.html"),
        "A Markdown report": rigcheck("report", good, bad, "--markdown", directory / "page.md"),
        "A diff": rigcheck("diff", good, bad),
    }


def scale(directory: Path) -> Iterator[Figure]:
    cases = len(load_spec(bundled.SPEC).cases)
    small, large = _commands_on(directory, cases), _commands_on(directory, 10 * cases)
    for name in small:
        sizes = [(usage.seconds, usage.peak_mib) for usage in (small[name], large[name])]
        yield _grown(f"{name} of {10 * cases:,} cases, against {cases:,}", 10, *sizes)


def growth(_: Path) -> Iterator[Figure]:
    def jobs(number: int) -> Run:
        # Each waits for the last call, so all run at once.
        command = "until [ -e go ]; do sleep 0.5; done; cat note.txt"
        job: Call = ("shell", {"command": command, "background": True})
        return launch(minirig, [*[job] * number, ("shell", {"command": "touch go"})], (NOTE, number))

    minirig = load_adapter("minirig")
    short, long = (launch(minirig, [READ] * number) for number in (100, 1000))
    sizes = [(each.seconds_talking, each.peak_mib) for each in (short, long)]
    yield _grown("1,000 calls, against 100", long.characters_sent / short.characters_sent, *sizes)
    yield _grown(
        "50 jobs at once, against 5", 10, *((each.seconds, each.peak_mib) for each in map(jobs, (5, 50)))
    )


GROUPS: dict[str, tuple[Callable[[Path], Iterator[Figure]], tuple[str, ...]]] = {
    "released": (released, ("pi",)),
    "sharing": (sharing, ("opencode",)),
    "overhead": (overhead, ()),
    "start": (start, ("pi", "codex")),
    "calls": (calls, ("pi",)),
    "memory": (memory, ("pi",)),
    "growth": (growth, ()),
    "scale": (scale, ()),
}
"""With the real agents that each needs."""
