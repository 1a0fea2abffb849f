"""One self-contained page: implementations by requirements."""

import base64
import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from rigcheck.report import summary
from rigcheck.report.areas import areas_of
from rigcheck.report.saved import Run
from rigcheck.report.text import printable
from rigcheck.run.result import VERDICTS, CaseResult

_PAGE = Path(__file__).with_name("page")
_GRAVEST_FIRST = ("fail", "error", "unsupported", "absent", "pass")


@dataclass(frozen=True)
class Cell:
    results: list[CaseResult]
    absent: list[str]
    """Cases of this requirement that only other runs have."""

    @property
    def counts(self) -> Counter[str]:
        return summary.verdicts(self.results) + Counter(absent=len(self.absent))

    @property
    def verdict(self) -> str:
        return min(self.counts, key=_GRAVEST_FIRST.index)

    @property
    def intermittent(self) -> int:
        return sum(bool(result.intermittent) for result in self.results)

    @property
    def inferred(self) -> int:
        return len(summary.inferred(self.results))


@dataclass(frozen=True)
class Row:
    about: CaseResult
    """Any result of the requirement, for its id, level and text."""
    cells: list[Cell]

    @property
    def differs(self) -> bool:
        seen = {(result.id, result.verdict) for cell in self.cells for result in cell.results}
        return len(seen) > len({name for name, _ in seen})

    @property
    def marks(self) -> list[str]:
        """What the filter by verdict can find it by."""
        marks = {verdict for cell in self.cells for verdict in cell.counts}
        return sorted(
            marks
            | {mark for mark in ("intermittent", "inferred") for cell in self.cells if getattr(cell, mark)}
        )


def to_html(runs: Sequence[Run]) -> str:
    environment = Environment(
        loader=FileSystemLoader(_PAGE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    style, script = ((_PAGE / name).read_text(encoding="utf-8") for name in ("page.css", "page.js"))
    hashes = {(result.id, result.case_hash) for run in runs for result in run.results}
    return environment.get_template("page.html").render(
        runs=runs,
        labels=summary.labels(runs),
        score_of=_score,
        areas=_areas(runs),
        statuses=[{area.name: area for area in areas_of(run)} for run in runs],
        changed_cases=sorted(name for name, n in Counter(name for name, _ in hashes).items() if n > 1),
        summary=summary,
        VERDICTS=VERDICTS,
        style=Markup(style),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _score(rows: list[Row], column: int) -> Counter[str]:
    """With the cases that only other runs have, or a run of two easy ones would look the best."""
    return sum((row.cells[column].counts for row in rows), Counter())


def _areas(runs: Sequence[Run]) -> dict[str, list[Row]]:
    requirements: dict[str, list[list[CaseResult]]] = defaultdict(lambda: [[] for _ in runs])
    for column, run in enumerate(runs):
        for result in run.results:
            requirements[result.requirement][column].append(result)
    areas = defaultdict(list)
    for columns in requirements.values():
        cases = {result.id: result for results in columns for result in results}
        cells = [Cell(results, sorted(cases.keys() - {r.id for r in results})) for results in columns]
        about = next(results[0] for results in columns if results)
        areas[about.area].append(Row(about, cells))
    return dict(sorted(areas.items()))
