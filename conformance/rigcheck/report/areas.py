"""How each area of a run stands, and what would complete it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from rigcheck.report.saved import AreaStatus, Run, Scope
from rigcheck.run.result import CaseResult
from rigcheck.wording import count

MOST_NAMED = 3


@dataclass(frozen=True)
class Area:
    name: str
    status: AreaStatus
    results: list[CaseResult]
    lacked: list[str]
    """The features for want of which some musts do not count."""
    notes: list[str]
    """What fails, or the steps that would complete it."""

    @property
    def settled(self) -> bool:
        """Nothing in it stands in the way of its profile's conformance."""
        return self.status == "conforms" or (self.status == "not-offered" and not self.notes)

    @property
    def remark(self) -> str:
        if self.notes:
            return "; ".join(self.notes)
        return f"lacks {', '.join(self.lacked)}" if self.lacked else ""


def areas_of(run: Run) -> list[Area]:
    grouped: dict[str, list[CaseResult]] = defaultdict(list)
    if not run.shard:  # an area whose musts are all slow has no result
        grouped |= {name: [] for name, scope in run.scope.items() if scope.slow}
    for result in run.results:
        grouped[result.area].append(result)
    return [_area(name, grouped[name], run) for name in sorted(grouped)]


def with_areas(run: Run) -> Run:
    return run.model_copy(update={"areas": {area.name: area.status for area in areas_of(run)}})


def _area(name: str, results: list[CaseResult], run: Run) -> Area:
    musts = [result for result in results if result.level == "must"]
    lacked = sorted({result.lacked[0] for result in musts or results if result.lacked})
    if failed := [result for result in musts if result.verdict == "fail"]:
        slugs = list(dict.fromkeys(result.requirement.rpartition(".")[2] for result in failed))
        return Area(name, "fails", results, lacked, [_some(slugs)])
    left_out = list(_left_out(name, len(musts), run))
    # Where nothing is a must, the shoulds still have to show that the area was tried.
    counted = musts or ([] if any(each.verdict in ("pass", "fail") for each in results) else results)
    notes = [*_untried(counted), *left_out]
    if counted and not left_out and all(result.verdict == "unsupported" for result in counted):
        return Area(name, "not-offered", results, lacked, notes)
    if run.quick and not left_out:
        notes.append("run without --quick")
    return Area(name, "incomplete" if notes else "conforms", results, lacked, notes)


def _left_out(name: str, musts_run: int, run: Run) -> Iterator[str]:
    profile = name.partition(".")[0]
    whole = profile in run.whole_profiles and not run.partial
    # A report without a scope knows only which profiles were whole.
    scope = run.scope.get(name, Scope(musts=musts_run if whole else 0))
    if not (scope.musts or whole):  # without musts, an area conforms only as a part of its profile
        yield f"run all of {profile}"
    if scope.slow:
        yield f"run with --slow ({count(len(scope.slow), 'must')})"
    if (others := scope.musts - musts_run - len(scope.slow)) > 0:
        yield f"run all of {name} ({count(others, 'more must')})"


def _untried(results: list[CaseResult]) -> Iterator[str]:
    if errors := sum(result.verdict == "error" for result in results):
        yield f"mend what kept {count(errors)} from being tried"
    unsupported = [result for result in results if result.verdict == "unsupported" and not result.lacked]
    if unmapped := [result for result in unsupported if result.needs]:
        needs = Counter(feature for result in unmapped for feature in _wholes(result.needs))
        names = _some([feature for feature, _ in needs.most_common()])
        yield f"map {names}, or list under `lacks:` what the agent has not got ({count(len(unmapped))})"
    others = (each.hint or f"find another way, since {each.reason}" for each in unsupported if not each.needs)
    for step, number in Counter(others).items():
        yield f"{step} ({count(number)})"
    for hint, number in Counter(result.hint for result in results if result.inferred).items():
        yield f"{hint} ({number} inferred)"


def _wholes(needs: list[str]) -> list[str]:
    """Without `grep`, there is no need to name `grep.pattern`."""
    return [name for name in needs if not any(name.startswith(f"{whole}.") for whole in needs)]


def _some(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
