"""What every kind of report says of a run, so that none can claim more than another."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rigcheck.report.saved import Run
from rigcheck.run.result import VERDICTS, CaseResult


@dataclass(frozen=True)
class Standing:
    profile: str
    state: Literal["conforms", "does not conform", "not shown"]
    sentence: str


def count(number: int, noun: str = "case") -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def verdicts(results: Iterable[CaseResult]) -> Counter[str]:
    return Counter(result.verdict for result in results)


def tally(counts: Counter[str]) -> str:
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS if counts[verdict])


def by_area(results: Iterable[CaseResult]) -> dict[str, Counter[str]]:
    areas: dict[str, Counter[str]] = defaultdict(Counter)
    for result in results:
        areas[result.area][result.verdict] += 1
    return dict(sorted(areas.items()))


def caveat(run: Run) -> str | None:
    """Why this is less than the run that was asked for, if it is."""
    if run.missing_shards:
        missing = ", ".join(map(str, run.missing_shards))
        return f"This run is partial: shards are missing ({missing})."
    if run.partial:
        return "This run is partial: it stopped before every case had a verdict."
    if run.shard and run.shard.count > 1:
        return f"This is only shard {run.shard.index} of {run.shard.count}."
    return None if run.results else "No case ran."


def standings(run: Run) -> list[Standing]:
    return [_standing(run, profile) for profile in dict.fromkeys(result.profile for result in run.results)]


def _standing(run: Run, profile: str) -> Standing:
    name = run.implementation.name
    musts = verdicts(r for r in run.results if r.profile == profile and r.level == "must")
    passed = musts.pop("pass", 0)
    if musts["fail"]:
        sentence = f"{name} does not conform to {profile}. Of the musts: {tally(musts)}."
        return Standing(profile, "does not conform", sentence)
    if musts:
        sentence = f"Conformance to {profile} is not shown. Of the musts: {tally(musts)}."
    elif caveat(run) or profile not in run.whole_profiles:
        sentence = f"Only part of {profile} was run, so conformance is not shown."
    elif not passed:
        sentence = f"No must of {profile} was run, so conformance is not shown."
    else:
        return Standing(profile, "conforms", f"{name} conforms to {profile}.")
    return Standing(profile, "not shown", sentence)


def labels(runs: Sequence[Run]) -> list[str]:
    """Titles that tell the runs apart: by wire, or else by number."""
    wires = {(run.title, run.wire) for run in runs}
    titles = [
        f"{run.title} ({run.wire})" if sum(title == run.title for title, _ in wires) > 1 else run.title
        for run in runs
    ]
    return [
        f"{title} (run {titles[: place + 1].count(title)})" if titles.count(title) > 1 else title
        for place, title in enumerate(titles)
    ]
