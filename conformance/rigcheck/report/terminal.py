"""The progress bar, the failures and the summary."""

import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from rigcheck.report.areas import Area, areas_of
from rigcheck.report.baseline import Policy
from rigcheck.report.pace import Pace
from rigcheck.report.saved import Run
from rigcheck.report.summary import caveat, count, inferred, standings, tally, verdict_of, verdicts
from rigcheck.report.text import details, fold, headline, labelled, one_line, printable
from rigcheck.run.result import VERDICTS, CaseResult

SECONDS_PER_LINE = 10
SECONDS_PER_LINE_OF_A_RUN = 60
COLOURS = {"pass": "green", "fail": "red", "unsupported": "yellow", "error": "magenta"}
MOST_LISTED = 50
_STATUS_COLOURS = {"conforms": "green", "fails": "red", "not-offered": "dim", "incomplete": "yellow"}
_SECTION_STYLES = {"expected": "bold", "seen": "bold", "transcript": "dim", "helper": "dim", "stderr": "dim"}
_STANDING_COLOURS = {"conforms": "green", "does not conform": "red", "not shown": "yellow"}


def _console() -> Console:
    return Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def say(text: str, style: str = "") -> None:
    _console().print(Text(printable(text), style))


class Ticker:
    """Progress through a span of time: a bar on a terminal, and elsewhere a line now and then."""

    def __init__(self, seconds: float, describe: Callable[[], str]) -> None:
        self._describe, self._console = describe, _console()
        columns = (BarColumn(), TimeElapsedColumn(), TextColumn("{task.description}"))
        self._progress = Progress(*columns, console=self._console, transient=True)
        self._task = self._progress.add_task("", total=seconds)
        self._began, self._lines = time.monotonic(), 0

    def say(self, text: str, style: str = "") -> None:
        self._console.print(Text(printable(text), style))

    def tick(self) -> None:
        elapsed = time.monotonic() - self._began
        if self._console.is_terminal:
            self._progress.start()
            self._progress.update(self._task, completed=elapsed, description=self._describe())
        elif elapsed // SECONDS_PER_LINE > self._lines:
            self._lines = int(elapsed // SECONDS_PER_LINE)
            self.say(f"{elapsed:.0f} s: {self._describe()}")

    def close(self) -> None:
        if self._progress.live.is_started:
            self._progress.stop()


class Terminal:
    def __init__(
        self, policy: Policy, repeat_command: Callable[[str], str], *, verbose: bool = False
    ) -> None:
        self._policy, self._repeat_command, self._verbose = policy, repeat_command, verbose
        self._console = _console()
        columns = (BarColumn(), TimeElapsedColumn(), TextColumn("{task.description}"))
        self._progress = Progress(
            *columns, console=self._console, transient=True, disable=not self._console.is_terminal
        )
        self._pace = Pace(0, {})
        self._lines = 0
        self._counts: Counter[str] = Counter()
        self._errors: Counter[str] = Counter()
        self._failures: list[CaseResult] = []

    def say(self, text: str, style: str = "") -> None:
        self._console.print(Text(printable(text), style))

    def begin(self, total: int, efforts: Mapping[str, float] | None = None) -> None:
        """`efforts` says how long each case should take beside the others."""
        if not self._progress.tasks:
            self._pace = Pace(total, efforts or {})
            self._progress.add_task(f"0/{total}", total=1)
            self._progress.start()

    def _show_progress(self) -> None:
        pace = self._pace
        words = "; ".join(filter(None, (f"{pace.done}/{pace.total}: {tally(self._counts)}", pace.left())))
        for task in self._progress.task_ids:
            self._progress.update(task, completed=pace.share, description=words)
        due = int(pace.elapsed // SECONDS_PER_LINE_OF_A_RUN)
        if due > self._lines and pace.done < pace.total and not self._console.is_terminal:
            self._lines = due
            self.say(words, "dim")

    def advance(self, result: CaseResult) -> None:
        self._counts[result.verdict] += 1
        self._pace.advance(result.id)
        self._show_progress()
        objection = self._policy.objection(result)
        if result.verdict == "error":
            # One cause, such as an agent that does not start, is told once.
            self._errors[result.reason] += 1
            if self._errors[result.reason] == 1:
                self._explain(result)
        elif result.verdict == "fail" and (objection or not self._policy.baseline):
            self._failures.append(result)  # explained at the end, when those with one cause can be folded
            self.say(f"{verdict_of(result):<11} {result.id}  {headline(result)}", COLOURS["fail"])
        elif objection and self._policy.baseline:
            self._explain(result, objection)
        elif result.intermittent:
            self._explain(result, "intermittent")
        elif self._verbose or objection:
            self.say(
                f"{verdict_of(result):<11} {result.id}  {result.reason}".rstrip(), COLOURS[result.verdict]
            )

    def _explain(self, result: CaseResult, note: str = "", alike: Sequence[CaseResult] = ()) -> None:
        heading = f"{result.verdict.upper()} {result.id}{f' ({note})' if note else ''}"
        self.say(f"\n{heading}", f"bold {COLOURS[result.verdict]}")
        for label, text in details(result):
            shown = Text(labelled(label, text), _SECTION_STYLES.get(label, ""))
            if label == "diff":
                shown.highlight_regex(r"(?m)(?<=^.{11})-.*", "green")
                shown.highlight_regex(r"(?m)(?<=^.{11})\+.*", "red")
            self._console.print(shown)
        if alike:
            self.say(labelled("likewise", "\n".join(f"{each.id}\n  {headline(each)}" for each in alike)))
        self.say(labelled("repeat", self._repeat_command(result.id)), "cyan")

    def end(self) -> None:
        if self._progress.live.is_started:
            self._progress.stop()

    def summarise(self, report: Run, seconds: float) -> None:
        order = {result.id: place for place, result in enumerate(report.results)}
        for first, *alike in fold(sorted(self._failures, key=lambda result: order.get(result.id, 0))):
            notes = [self._policy.objection(first) or ""] if self._policy.baseline else []
            notes += [f"and {len(alike)} more like it"] if alike else []
            self._explain(first, ", ".join(notes), alike)
        self.say("")
        areas = areas_of(report)
        self._console.print(_table(areas), soft_wrap=False)
        self._list("What fails", [f"{a.name}: {a.remark}" for a in areas if a.status == "fails"])
        self._list("To complete", [f"{a.name}: {a.remark}" for a in areas if a.notes and a.status != "fails"])
        self._list("Lacked", [f"{a.name}: {', '.join(a.lacked)}" for a in areas if a.lacked])
        failed = [r for r in report.results if r.verdict == "fail"]
        self._list("Failed", [f"{r.id} ({r.level}{', inferred' * r.inferred})" for r in failed])
        guessed = [
            f"{r.id}: {one_line(r.reason, 120)}" for r in inferred(report.results) if r.verdict == "pass"
        ]
        self._list("Passed on a guess (inferred)", guessed, MOST_LISTED)
        self._list("Intermittent", [r.id for r in report.results if r.intermittent])
        unsupported = Counter(
            f"{r.reason} ({r.hint})" if r.hint else r.reason
            for r in report.results
            if r.verdict == "unsupported" and not r.lacked
        )
        self._list("Unsupported", [f"{count(n)}: {reason}" for reason, n in unsupported.items()])
        if repeats := sum(n - 1 for n in self._errors.values()):
            self.say(f"\n{count(repeats)} more could not be tried, for a cause shown above.")
        if self._policy.baseline and not self._policy.updating:
            objections = [f"{r.id}: {why}" for r in report.results if (why := self._policy.objection(r))]
            self._list("Not as the baseline says", objections, MOST_LISTED)
        self.say(
            f"\n{count(len(report.results))} in {seconds:.1f} s: {tally(self._counts) or 'nothing ran'}",
            "bold",
        )
        if (report.results or report.partial) and (warning := caveat(report)):
            self.say(warning, "yellow")
        for standing in standings(report):
            self.say(standing.sentence, _STANDING_COLOURS[standing.state])

    def _list(self, title: str, lines: list[str], most: int | None = None) -> None:
        if most and len(lines) > most:
            lines = [*lines[:most], f"and {len(lines) - most} more"]
        if lines:
            self.say(f"\n{title}:", "bold")
            self.say("\n".join(f"  {line}" for line in lines))


def _table(areas: list[Area]) -> Table:
    table = Table("area", "status", box=None, pad_edge=False)
    for heading in (*VERDICTS, "inferred"):
        table.add_column(heading, justify="right")
    for area in areas:
        counts = verdicts(area.results) + Counter(inferred=len(inferred(area.results)))
        cells = (
            Text(str(counts[key]), colour if counts[key] else "dim")
            for key, colour in (COLOURS | {"inferred": "yellow"}).items()
        )
        table.add_row(printable(area.name), Text(area.status, _STATUS_COLOURS[area.status]), *cells)
    return table
