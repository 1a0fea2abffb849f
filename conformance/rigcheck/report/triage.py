"""What in a run wants attention, the most urgent first, with its baseline taken into account."""

from collections import defaultdict
from enum import Enum

from rigcheck.report.saved import Run
from rigcheck.report.text import as_text, headline, labelled, printable
from rigcheck.run.result import CaseResult
from rigcheck.wording import count


class Heading(Enum):
    NEW = "New failures"
    ERROR = "Could not be tried"
    NEWLY_UNSUPPORTED = "Newly unsupported"
    FAILED = "Failed"
    """In a run without a baseline."""
    NOW_PASSING = "Now passing"
    INTERMITTENT = "Intermittent"
    KNOWN = "Known failures"
    UNSUPPORTED = "Unsupported"


STALE = "The baseline still lists these, which fails the run. `--update-baseline` removes them."


def heading_of(result: CaseResult, run: Run) -> Heading | None:
    """None for a pass that needs no remark."""
    baseline = run.baseline
    known = baseline is not None and result.id in baseline.known
    if result.verdict == "error":
        return Heading.ERROR
    if result.verdict == "unsupported":
        return Heading.NEWLY_UNSUPPORTED if baseline and not known else Heading.UNSUPPORTED
    if known:
        return Heading.KNOWN if result.verdict == "fail" or result.intermittent else None
    if result.verdict == "fail":
        return Heading.NEW if baseline else Heading.FAILED
    if baseline and result.id in baseline.now_pass:
        return Heading.NOW_PASSING
    return Heading.INTERMITTENT if result.intermittent else None


def triage(run: Run) -> dict[Heading, list[CaseResult]]:
    """Every heading, in order. Under each, the musts come first."""
    found = defaultdict(list)
    for result in sorted(run.results, key=lambda result: result.level != "must"):
        found[heading_of(result, run)].append(result)
    return {heading: found[heading] for heading in Heading}


def known_reason(result: CaseResult, run: Run) -> str:
    """The baseline's reason, or for want of one what was seen."""
    entry = run.baseline and run.baseline.entry(result)
    return (entry and entry.reason) or headline(result)


def account(result: CaseResult, run: Run) -> str:
    return f"{as_text(result)}\n{labelled('repeat', printable(run.command('run', result.id)))}"


def departures(run: Run) -> list[str]:
    """Each way in which the run is not as its baseline says, such as "2 new failures"."""
    if not run.baseline:
        return []
    number = {heading: len(results) for heading, results in triage(run).items()}
    phrases = (
        (number[Heading.NEW], count(number[Heading.NEW], "new failure")),
        (number[Heading.ERROR], count(number[Heading.ERROR], "error")),
        (number[Heading.NEWLY_UNSUPPORTED], f"{number[Heading.NEWLY_UNSUPPORTED]} newly unsupported"),
        (number[Heading.NOW_PASSING], f"{number[Heading.NOW_PASSING]} now passing"),
        (len(run.baseline.gone), f"{len(run.baseline.gone)} listed but not in the spec"),
    )
    return [phrase for there_are, phrase in phrases if there_are]
