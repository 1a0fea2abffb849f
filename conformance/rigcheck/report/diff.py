"""What changed between two runs."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import groupby

from rigcheck.report.saved import Run
from rigcheck.report.summary import caveat, count, tally, verdicts
from rigcheck.report.text import one_line
from rigcheck.run.result import CaseResult

_FROM_BEST_TO_WORST = ("pass", "unsupported", "fail", "error")


class Kind(Enum):
    """A heading, and its colour."""

    BROKEN = "Broken", "red"
    FIXED = "Fixed", "green"
    STILL_NOT_PASSING = "Still not passing, with another verdict", "yellow"
    INTERMITTENT = "Intermittent", "yellow"
    CASE_CHANGED = "The case changed, so the verdicts cannot be compared", "yellow"
    NEW = "New", "cyan"
    NO_LONGER_RUN = "No longer run", "magenta"


@dataclass(frozen=True)
class Change:
    kind: Kind
    old: CaseResult | None
    new: CaseResult | None

    @property
    def case(self) -> CaseResult:
        case = self.new or self.old
        assert case
        return case

    @property
    def worse(self) -> bool:
        """A pass that is no longer run counts, since nothing shows that it still holds."""
        return self.kind is Kind.BROKEN or (self.kind is Kind.NO_LONGER_RUN and self.case.verdict == "pass")


class Diff:
    def __init__(self, old: Run, new: Run) -> None:
        self._old, self._new = old, new
        before, after = ({result.id: result for result in run.results} for run in (old, new))
        pairs = [(before.get(name), after.get(name)) for name in after | before]
        self.changes = [Change(kind, *pair) for pair in pairs if (kind := _kind(*pair))]
        same = [now for was, now in pairs if now and not _kind(was, now)]
        self._same = verdicts(same)

    @property
    def worse(self) -> bool:
        return self._new.partial or not self._new.results or any(change.worse for change in self.changes)

    def lines(self) -> Iterator[tuple[str, str]]:
        """Each line of the account, with its style."""
        for side, run in (("old", self._old), ("new", self._new)):
            about = f"{run.title} on {run.wire}, rigcheck {run.suite_version}"
            yield one_line(f"{side}: {about}, {count(len(run.results))}"), "bold"
            if warning := caveat(run):
                yield f"     {warning}", "yellow"
        for kind in Kind:
            if changes := [change for change in self.changes if change.kind is kind]:
                heading, colour = kind.value
                yield f"\n{heading} ({len(changes)}):", f"bold {colour}"
                yield from _section(changes)
        yield f"\nUnchanged: {tally(self._same) or 'nothing'}.", ""
        if self.worse:
            yield f"Worse: {', '.join(self._losses())}.", "bold red"
        else:
            yield "Nothing that can be compared got worse.", "bold green"

    def _losses(self) -> Iterator[str]:
        for kind, words in ((Kind.BROKEN, "broken"), (Kind.NO_LONGER_RUN, "that passed no longer run")):
            if number := sum(change.worse and change.kind is kind for change in self.changes):
                yield f"{count(number)} {words}"
        if self._new.partial or not self._new.results:
            yield "the new run is not whole"


def _kind(old: CaseResult | None, new: CaseResult | None) -> Kind | None:
    if not (old and new):
        return Kind.NEW if new else Kind.NO_LONGER_RUN
    if _state(old) == _state(new):
        return None
    if old.case_hash != new.case_hash:
        return Kind.CASE_CHANGED
    if _FROM_BEST_TO_WORST.index(new.verdict) > _FROM_BEST_TO_WORST.index(old.verdict):
        return Kind.BROKEN
    if new.intermittent or old.intermittent:  # one lucky run is no fix
        return Kind.INTERMITTENT
    return Kind.FIXED if new.verdict == "pass" else Kind.STILL_NOT_PASSING


def _state(result: CaseResult) -> str:
    return "intermittent" if result.intermittent else result.verdict


def _shown(result: CaseResult) -> str:
    return _state(result) + " (inferred)" * result.inferred


def _section(changes: list[Change]) -> Iterator[tuple[str, str]]:
    for _, group in groupby(changes, lambda change: change.case.requirement):
        for place, change in enumerate(group):
            case, sides = change.case, [side for side in (change.old, change.new) if side]
            if place == 0 and case.text and len(sides) == 2:
                yield f"  {one_line(case.text, 300)}", "italic"
            indent = "    " if len(sides) == 2 else "  "
            yield one_line(f"{indent}{case.id} ({case.level}): {' -> '.join(map(_shown, sides))}", 400), ""
            for when, side in (("was", change.old), ("now", change.new)):
                if side and (reason := (side.intermittent or side).reason):
                    yield f"{indent}  {when}: {one_line(reason)}", "dim"
