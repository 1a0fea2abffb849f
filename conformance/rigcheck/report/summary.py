"""What every kind of report says of a run, so that none can claim more than another."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rigcheck.report.areas import Area, areas_of
from rigcheck.report.saved import Run
from rigcheck.run.result import VERDICTS, CaseResult
from rigcheck.wording import count as count

_AREAS = {
    "conforms": "conforming",
    "fails": "failing",
    "incomplete": "incomplete",
    "not-offered": "not offered",
    "lacked": "lacked",
}


@dataclass(frozen=True)
class Standing:
    profile: str
    state: Literal["conforms", "does not conform", "not shown"]
    sentence: str


def verdicts(results: Iterable[CaseResult]) -> Counter[str]:
    return Counter(result.verdict for result in results)


def tally(counts: Counter[str]) -> str:
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS if counts[verdict])


def inferred(results: Iterable[CaseResult]) -> list[CaseResult]:
    return [result for result in results if result.inferred]


def verdict_of(result: CaseResult) -> str:
    return f"{result.verdict} (inferred)" if result.inferred else result.verdict


def caveat(run: Run) -> str | None:
    """Why this is less than the run that was asked for, if it is."""
    if run.missing_shards:
        missing = ", ".join(map(str, run.missing_shards))
        return f"This run is partial: shards are missing ({missing})."
    if run.partial:
        return "This run is partial: it stopped before every case had a verdict."
    if run.shard and run.shard.count > 1:
        return f"This is only shard {run.shard.index} of {run.shard.count}."
    if run.quick and run.results:
        left_out = count(len(run.quick.left_out))
        return f"This is a quick run, which left out {left_out}. It does not show that any area conforms."
    return None if run.results else "No case ran."


def standings(run: Run) -> list[Standing]:
    by_profile: dict[str, list[Area]] = defaultdict(list)
    for area in areas_of(run):
        by_profile[area.name.partition(".")[0]].append(area)
    return [_standing(run, profile, areas) for profile, areas in by_profile.items()]


def _standing(run: Run, profile: str, areas: list[Area]) -> Standing:
    name = run.implementation.name
    statuses = Counter(
        "lacked" if area.settled and area.status != "conforms" else area.status for area in areas
    )
    counted = "Its areas: " + ", ".join(
        f"{statuses[key]} {words}" for key, words in _AREAS.items() if statuses[key]
    )
    if statuses["fails"]:
        return Standing(profile, "does not conform", f"{name} does not conform to {profile}. {counted}.")
    if not any(
        result.level == "must" and result.verdict == "pass" for area in areas for result in area.results
    ):
        sentence = f"No must of {profile} passed, so conformance is not shown."
    elif caveat(run) or profile not in run.whole_profiles:
        sentence = f"Only part of {profile} was run, so conformance is not shown."
    elif not all(area.settled for area in areas):
        sentence = f"Conformance to {profile} is not shown. {counted}."
    else:
        lacked = sorted({feature for area in areas for feature in area.lacked})
        exception = f", without what it lacks: {', '.join(lacked)}" if lacked else ""
        return Standing(profile, "conforms", f"{name} conforms to {profile}{exception}.")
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
