"""What is already known of an agent, and so which verdicts should fail a run."""

import io
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ruamel.yaml import YAML

from rigcheck.fields import Model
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
        return document.parse(cls, document.data)

    def updated(self, results: Iterable[CaseResult], existing: Collection[str]) -> "Baseline":
        """Reasons already written are kept, and so are the entries of cases that did not run."""
        cases = {name: known for name, known in self.cases.items() if name in existing}
        for result in results:
            old = cases.get(result.id)
            if result.verdict == "error" or (old and _accepts(old, result)):
                continue
            if result.verdict != "pass":
                cases[result.id] = Known(verdict=result.verdict, reason=result.reason)
            elif result.intermittent:
                cases[result.id] = Known(verdict="intermittent", reason=(old or result.intermittent).reason)
            else:
                cases.pop(result.id, None)
        return Baseline(format=1, cases=dict(sorted(cases.items())))

    def to_yaml(self) -> str:
        yaml, text = YAML(), io.StringIO()
        yaml.width = 1_000_000
        yaml.dump(self.model_dump(), text)
        return text.getvalue()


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
