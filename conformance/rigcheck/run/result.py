"""What a run yields. Reports read nothing else."""

from typing import Any, Literal

from pydantic import ConfigDict

from rigcheck.fields import Model
from rigcheck.spec.cases import Case
from rigcheck.spec.model import Level
from rigcheck.wording import clip as clip

Verdict = Literal["pass", "fail", "unsupported", "error"]
VERDICTS: tuple[Verdict, ...] = ("pass", "fail", "unsupported", "error")


class Record(Model):
    # A later release may add keys.
    model_config = ConfigDict(extra="ignore")


class Entry(Record):
    who: Literal["suite", "user", "model", "agent"]
    text: str


class Transcript:
    def __init__(self) -> None:
        self.entries: list[Entry] = []

    def add(self, who: Literal["suite", "user", "model", "agent"], text: str) -> None:
        self.entries.append(Entry(who=who, text=clip(text)))


class Mismatch(Record):
    subject: str
    expected: str
    seen: str
    diff: str = ""
    """The lines around the first difference. Each starts with `@`, `-`, `+` or a space."""


class Outcome(Record):
    """One attempt at a case."""

    verdict: Verdict
    reason: str = ""
    hint: str = ""
    mismatch: Mismatch | None = None
    transcript: list[Entry] = []
    stderr: str = ""
    inferred: bool = False
    """The verdict rests on a guess at what a result means. For a pass, `reason` says which."""
    needs: list[str] = []
    """For an unsupported case, the features that are missing."""
    lacked: list[str] = []
    """Those of `needs` that the adapter lists under `lacks`."""
    kept: str = ""
    """Where `--keep` has put the launch's files."""


class CaseResult(Outcome):
    id: str
    requirement: str
    level: Level
    text: str = ""
    seconds: float
    case_hash: str
    intermittent: Outcome | None = None
    """The failed attempt in a shared launch, for a case that then passed alone."""

    @classmethod
    def of(cls, case: Case, seconds: float = 0, **outcome: Any) -> "CaseResult":
        about = case.requirement
        return cls(
            id=case.id,
            requirement=about.id,
            level=about.level,
            text=about.text,
            seconds=round(seconds, 3),
            case_hash=case.hash,
            **outcome,
        )

    @property
    def profile(self) -> str:
        return self.id.partition(".")[0]

    @property
    def area(self) -> str:
        return self.requirement.rpartition(".")[0]


class Implementation(Record):
    name: str
    version: str | None = None


class RunReport(Record):
    format: Literal[1]
    suite_version: str
    wire: str
    implementation: Implementation
    partial: bool = False
    """The run stopped before every selected case had a verdict."""
    whole_profiles: list[str] = []
    """Profiles of which every `must` was run, the slow ones aside. Only those can conform."""
    results: list[CaseResult]
