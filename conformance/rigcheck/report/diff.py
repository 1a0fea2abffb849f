"""What changed between two runs."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import groupby

from rigcheck.errors import InputError
from rigcheck.report.saved import Run
from rigcheck.report.summary import caveat, count, tally, verdicts
from rigcheck.report.text import headline, one_line
from rigcheck.run.result import CaseResult
from rigcheck.spec.load import under
from rigcheck.wording import did_you_mean

_FROM_BEST_TO_WORST = ("pass", "unsupported", "fail", "error")
_TRIED = ("pass", "fail")


class Kind(Enum):
    """A heading, and its colour."""

    BROKEN = "Broken", "red"
    NO_LONGER_TRIED = "No longer tried", "red"
    NEWLY_TRIED_FAILING = "Newly tried, and failing", "red"
    FIXED = "Fixed", "green"
    NEWLY_TRIED_PASSING = "Newly tried, and passing", "green"
    STILL_NOT_PASSING = "Still not passing, with another verdict", "yellow"
    INTERMITTENT = "Intermittent", "yellow"
    CASE_CHANGED = "The case changed, so the verdicts cannot be compared", "yellow"
    NEW = "New", "cyan"
    NO_LONGER_RUN = "No longer run", "magenta"


# For the changes that are for the worse.
_LOSSES = {
    Kind.BROKEN: "broken",
    Kind.NO_LONGER_TRIED: "no longer tried",
    Kind.NEWLY_TRIED_FAILING: "newly seen to fail",
    Kind.STILL_NOT_PASSING: "newly in error",
    Kind.NO_LONGER_RUN: "that passed no longer run",
}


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
        if not (self.old and self.new):
            return self.kind is Kind.NO_LONGER_RUN and self.case.verdict == "pass"
        was, now = (_FROM_BEST_TO_WORST.index(side.verdict) for side in (self.old, self.new))
        return self.kind in _LOSSES and now > was

    @property
    def repeatable(self) -> bool:
        """The command that repeats it is worth showing."""
        return self.worse and self.new is not None

    @property
    def states(self) -> list[str]:
        return [_state(side) + " (inferred)" * side.inferred for side in (self.old, self.new) if side]

    @property
    def reasons(self) -> list[tuple[str, str]]:
        sides = (("was", self.old), ("now", self.new))
        return [(when, why) for when, side in sides if side and (why := headline(side))]


class Diff:
    def __init__(self, old: Run, new: Run, selectors: Sequence[str] = ()) -> None:
        self.old, self.new, self.selectors = old, new, selectors
        before, after = ({result.id: result for result in run.results} for run in (old, new))
        names = after | before
        chosen = {name for selector in selectors for name in _under(selector, names)} or names
        skipped = set(new.quick.left_out if new.quick else ())  # on purpose, and the caveat says so
        pairs = [
            (before.get(name), after.get(name)) for name in names if name in chosen and name not in skipped
        ]
        self.changes = [Change(kind, *pair) for pair in pairs if (kind := _kind(*pair))]
        same = [now for was, now in pairs if now and not _kind(was, now)]
        self.unchanged = f"Unchanged: {tally(verdicts(same)) or 'nothing'}."

    @property
    def worse(self) -> bool:
        return any(self._losses())

    @property
    def conclusion(self) -> str:
        losses = ", ".join(self._losses())
        return f"Worse: {losses}." if losses else "Nothing that can be compared got worse."

    def by_kind(self) -> Iterator[tuple[Kind, list[Change]]]:
        for kind in Kind:
            if changes := [change for change in self.changes if change.kind is kind]:
                yield kind, changes

    def lines(self) -> Iterator[tuple[str, str]]:
        """Each line of the account, with its style."""
        for side, run in (("old", self.old), ("new", self.new)):
            about = f"{run.title} on {run.wire}, rigcheck {run.suite_version}, {count(len(run.results))}"
            yield one_line(f"{side}: {about}") + f", run on {run.date}" * bool(run.date), "bold"
            if warning := caveat(run):
                yield f"     {warning}", "yellow"
        if self.selectors:
            yield one_line(f"Only {', '.join(self.selectors)} is compared."), ""
        for kind, changes in self.by_kind():
            heading, colour = kind.value
            yield f"\n{heading} ({len(changes)}):", f"bold {colour}"
            yield from _section(changes, self.new)
        yield f"\n{self.unchanged}", ""
        yield self.conclusion, "bold red" if self.worse else "bold green"

    def _losses(self) -> Iterator[str]:
        for kind, words in _LOSSES.items():
            if number := sum(change.worse and change.kind is kind for change in self.changes):
                yield f"{count(number)} {words}"
        if self.new.partial or not self.new.results:
            yield "the new run is not whole"


def _under(selector: str, names: Collection[str]) -> list[str]:
    if found := under(selector, names):
        return found
    known = {name.partition("/")[0].rsplit(".", cut)[0] for name in names for cut in range(3)}
    hint = did_you_mean(selector, [*known, *names], "a selector is an id prefix, such as core.edit")
    raise InputError(f"nothing in either run matches {selector!r}", hint=hint)


def _kind(old: CaseResult | None, new: CaseResult | None) -> Kind | None:
    if not (old and new):
        return Kind.NEW if new else Kind.NO_LONGER_RUN
    if _state(old) == _state(new):
        return None
    if old.case_hash != new.case_hash:
        return Kind.CASE_CHANGED
    if new.verdict not in _TRIED:
        return Kind.NO_LONGER_TRIED if old.verdict in _TRIED else Kind.STILL_NOT_PASSING
    if new.verdict == "fail":
        return Kind.BROKEN if old.verdict == "pass" else Kind.NEWLY_TRIED_FAILING
    if new.intermittent or old.intermittent:  # one lucky run is no fix
        return Kind.INTERMITTENT
    return Kind.FIXED if old.verdict == "fail" else Kind.NEWLY_TRIED_PASSING


def _state(result: CaseResult) -> str:
    return "intermittent" if result.intermittent else result.verdict


def _section(changes: list[Change], new: Run) -> Iterator[tuple[str, str]]:
    for _, group in groupby(changes, lambda change: change.case.requirement):
        for place, change in enumerate(group):
            case, in_both = change.case, change.old and change.new
            if place == 0 and case.text and in_both:
                yield f"  {one_line(case.text, 300)}", "italic"
            indent = "    " if in_both else "  "
            yield one_line(f"{indent}{case.id} ({case.level}): {' -> '.join(change.states)}", 400), ""
            for when, reason in change.reasons:
                yield f"{indent}  {when}: {reason}", "dim"
            if change.repeatable:
                yield f"{indent}  repeat: {one_line(new.command('run', case.id), 2000)}", "cyan"
