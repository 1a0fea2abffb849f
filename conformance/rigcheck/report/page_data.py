"""What the script of the HTML report reads: a small index, and for each run the accounts of its cases."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from rigcheck.report.areas import areas_of
from rigcheck.report.remedy import remedy, to_map
from rigcheck.report.saved import Run
from rigcheck.report.story import helper_words
from rigcheck.report.summary import labels
from rigcheck.report.text import details, fold, headline, printable, readable
from rigcheck.report.triage import STALE, Heading, known_reason, triage
from rigcheck.run.result import CaseResult

Data = dict[str, Any]
_NOTES = {
    Heading.NEW: "The baseline does not expect these to fail.",
    Heading.ERROR: "These say nothing about the agent. `rigcheck adapter check` shows what is in the way.",
    Heading.NEWLY_UNSUPPORTED: "The baseline does not list these as unsupported.",
    Heading.NOW_PASSING: STALE,
    Heading.INTERMITTENT: "These failed in a shared launch and then passed alone, which suggests a race.",
    Heading.KNOWN: "The baseline lists these, with the reasons shown.",
}


def keys(runs: Sequence[Run]) -> list[str]:
    """The runs' names in an address. Without the version where possible, so that links outlive a release."""
    names = Counter(run.implementation.name for run in runs)
    return [
        printable(run.implementation.name if names[run.implementation.name] == 1 else label)
        for run, label in zip(runs, labels(runs), strict=True)
    ]


def index(runs: Sequence[Run]) -> Data:
    results = [result for run in runs for result in run.results]
    found = {
        "runs": [_run(*each) for each in zip(runs, keys(runs), labels(runs), strict=True)],
        "texts": {result.requirement: result.text for result in results if result.text},
        "remedies": {feature: asdict(remedy(feature)) for result in results for feature in result.needs},
        "headings": [
            {"key": heading.name, "title": heading.value, "note": _NOTES.get(heading, "")}
            for heading in Heading
            if heading is not Heading.UNSUPPORTED
        ],
        "stale": STALE,
    }
    return dict(_printable(found))


def _run(run: Run, key: str, label: str) -> Data:
    rows = {result.id: _row(result) for result in run.results}
    for heading, results in triage(run).items():
        for cause, group in enumerate(fold(results)):
            for result in group:
                rows[result.id] |= {"heading": heading.name, "cause": cause, "headline": headline(result)}
    for result in run.results:
        if entry := run.baseline and run.baseline.entry(result):
            rows[result.id]["listed"] = {"verdict": entry.verdict, "reason": known_reason(result, run)}
    return {
        "key": key,
        "label": label,
        "areas": {area.name: {"status": area.status, "remark": area.remark} for area in areas_of(run)},
        "gone": run.baseline.gone if run.baseline else [],
        "results": list(rows.values()),
    }


def _row(result: CaseResult) -> Data:
    row: Data = result.model_dump(include={"id", "requirement", "level", "verdict"})
    if result.verdict == "unsupported":
        row |= {"needs": to_map(result.needs), "lacked": result.lacked, "hint": result.hint}
    return row | {mark: True for mark in ("intermittent", "inferred") if getattr(result, mark)}


def accounts(run: Run) -> Data:
    return {printable(result.id): _account(result, run) for result in run.results}


def _account(result: CaseResult, run: Run) -> Data:
    """A transcript takes the place of its shortened form."""
    transcripts = (each.transcript for each in (result.intermittent, result) if each and each.transcript)
    sections = [
        (label, [(entry.who, readable(entry.text)) for entry in next(transcripts)])
        if label == "transcript"
        else (label, text)
        for label, text in _sections(result)
    ]
    account = {
        "seconds": result.seconds,
        "run": printable(run.command("run", result.id)),
        "sections": sections,
    }
    if result.verdict == "fail":
        account["repro"] = printable(f"{run.command('repro', result.id)} --out repro")
    return account


def _sections(result: CaseResult) -> list[tuple[str, str]]:
    if result.verdict != "pass" or result.intermittent or result.inferred:
        return details(result)
    # Most cases pass, and shortening transcripts that are never shown would take most of the time.
    steps = [("transcript", "")] * bool(result.transcript)
    helper = [("helper", printable(words))] if (words := helper_words(result.transcript)) else []
    return [(result.level, printable(result.text)), *steps, *helper]


def _printable(value: Any) -> Any:
    if isinstance(value, dict):
        return {printable(key): _printable(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_printable(inner) for inner in value]
    return printable(value) if isinstance(value, str) else value
