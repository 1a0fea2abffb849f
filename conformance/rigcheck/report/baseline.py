"""What is already known of an agent, and so which verdicts should fail a run."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from rigcheck.fields import Model
from rigcheck.report.baseline_text import edited
from rigcheck.report.normalise import normalise
from rigcheck.report.saved import Comparison, Listed
from rigcheck.report.text import one_line
from rigcheck.run.result import CaseResult
from rigcheck.yamlfile import Document


class Known(Model):
    verdict: Literal["fail", "unsupported", "intermittent"]
    """`intermittent` accepts a pass or a fail. An error can never be listed."""
    reason: str = ""


class Baseline(Model):
    format: Literal[1]
    cases: dict[str, Known] = {}
    """A case that is not listed is expected to pass."""

    @classmethod
    def load(cls, path: Path) -> "Baseline":
        document = Document(path)
        # Deleting the last entry by hand leaves a bare `cases:`.
        return document.parse(cls, {**document.data, "cases": document.data.get("cases") or {}})

    def updated(self, results: Iterable[CaseResult], gone: Collection[str] = ()) -> "Baseline":
        """Reasons already written are kept, and so are the entries of cases that did not run."""
        cases = {name: known for name, known in self.cases.items() if name not in gone}
        for result in results:
            if known := _entry(result, cases.get(result.id)):
                cases[result.id] = known
            else:
                cases.pop(result.id, None)
        return Baseline(format=1, cases=cases)

    def compared(self, results: Iterable[CaseResult], file: str, gone: Iterable[str] = ()) -> Comparison:
        found = Comparison(file=file, gone=list(gone))
        for result in results:
            known = self.cases.get(result.id)
            if known and _accepts(known, result):
                found.known[result.id] = Listed(**dict(known))
            elif result.verdict != "pass":
                found.new[result.id] = Listed(**dict(known)) if known else None
            elif known:
                found.now_pass[result.id] = Listed(**dict(known))
        return found

    def to_yaml(self, over: bytes = b"") -> str:
        """`over` is the file as it stands. Its order and its comments are kept."""
        return edited(over or b"format: 1", {name: known.model_dump() for name, known in self.cases.items()})


def _entry(result: CaseResult, old: Known | None) -> Known | None:
    if result.verdict == "error":
        return old
    seen = one_line(normalise((result.intermittent or result).reason))
    if old and _accepts(old, result):
        return Known(verdict=old.verdict, reason=old.reason or seen)
    if result.intermittent:
        return Known(verdict="intermittent", reason=(old and old.reason) or seen)
    if result.verdict == "pass":
        return None
    earlier = f" (was {old.verdict}: {old.reason})" if old and old.reason else ""
    return Known(verdict=result.verdict, reason=seen + earlier)


def _accepts(known: Known, result: CaseResult) -> bool:
    return result.verdict in (("pass", "fail") if known.verdict == "intermittent" else (known.verdict,))


@dataclass(frozen=True)
class Policy:
    strict: bool = False
    baseline: Baseline | None = None
    updating: bool = False

    def objection(self, result: CaseResult) -> str | None:
        """Why this result fails the run, if it does."""
        if result.verdict == "error":
            return "it could not be tried"
        if self.updating:
            return None
        if self.baseline:
            if known := self.baseline.cases.get(result.id):
                stale = f"stale entry: the baseline says {known.verdict}, but the verdict is {result.verdict}"
                return None if _accepts(known, result) else stale
            return {"fail": "new failure", "unsupported": "newly unsupported"}.get(result.verdict)
        if result.verdict == "fail" and (self.strict or result.level == "must"):
            return f"a {result.level} failed"
        if result.verdict == "unsupported" and self.strict and result.level == "must":
            return "a must is unsupported"
        return None
