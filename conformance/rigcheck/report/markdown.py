"""Markdown for a pull request. Whatever came from a run stands in a code span or a fence."""

import html
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from rigcheck.report.areas import Area, areas_of
from rigcheck.report.diff import Diff
from rigcheck.report.saved import Run
from rigcheck.report.summary import caveat, count, inferred, labels, standings, tally, verdicts
from rigcheck.report.text import fold, headline, one_line
from rigcheck.report.triage import STALE, Heading, account, departures, known_reason, triage
from rigcheck.run.result import VERDICTS, CaseResult

# GitHub refuses a comment of more than 65,536 characters.
LONGEST_REPORT = 60_000
MOST_REASONS = 10
MOST_LISTED = 30
_NO_ROOM = "There is no room for {} more; the HTML report has them all."


@dataclass(frozen=True)
class _Item:
    brief: str
    full: str = ""
    """What stands in its place if there is room."""


@dataclass(frozen=True)
class _Part:
    items: list[_Item]
    heading: str = ""
    """It stands even when there is room for no item."""
    urgent: bool = False


def to_markdown(runs: Sequence[Run]) -> str:
    titled = list(zip(labels(runs), runs, strict=True))
    return "\n".join(_section(title, run, LONGEST_REPORT // len(runs)) for title, run in titled)


def _section(title: str, run: Run, room: int) -> str:
    head = [f"## rigcheck: {_code(title)}", *_warning(run)]
    head.append(f"{_about(run)}: {tally(verdicts(run.results)) or 'nothing ran'}.")
    found = triage(run)
    errors = _untried(Heading.ERROR, found, run)
    parts = []
    if baseline := run.baseline:
        news = f"**{', '.join(departures(run))}**" if departures(run) else "nothing new"
        known = count(len(found[Heading.KNOWN]), "known failure")
        head.append(f"Against the baseline {_code(baseline.file)}: {news}, and {known}.")
        stale = [_with_reason(result, run) for result in found[Heading.NOW_PASSING]]
        parts += [
            _cases(Heading.NEW, found, run),
            errors,
            _counted(Heading.NEWLY_UNSUPPORTED.value, list(map(_brief, found[Heading.NEWLY_UNSUPPORTED]))),
            _counted(Heading.NOW_PASSING.value, stale, STALE),
            _counted("Not in the spec", [f"- {_code(name)}" for name in baseline.gone], STALE),
        ]
    if lines := [f"- Conformance to {_code(each.profile)}: **{each.state}**" for each in standings(run)]:
        areas = areas_of(run)
        parts += [
            _Part([], "### Areas\n\n" + "\n".join(lines)),
            _Part([_Item(_table(run, areas))]),
            _listed("To complete", [(a.name, a.remark) for a in areas if a.notes and a.status != "fails"]),
            _listed("Lacked", [(a.name, ", ".join(a.lacked)) for a in areas if a.lacked]),
        ]
    parts += [
        _listed("Inferred", [(r.id, f"{r.verdict}: {headline(r)}") for r in inferred(run.results)]),
        *([] if baseline else [errors]),
        _untried(Heading.UNSUPPORTED, found, run),
        _cases(Heading.INTERMITTENT, found, run),
        _cases(Heading.FAILED, found, run),
        _counted(Heading.KNOWN.value, [_with_reason(result, run) for result in found[Heading.KNOWN]]),
    ]
    return _fitted([_Part([], "\n\n".join(head)), *parts], room)


def diff_to_markdown(diff: Diff) -> str:
    head = [f"## rigcheck: {_code(diff.old.title)} to {_code(diff.new.title)}", f"**{diff.conclusion}**"]
    for side, run in (("Old", diff.old), ("New", diff.new)):
        head += [f"{side}: {_code(run.title)}, {_about(run)}.", *_warning(run)]
    if diff.selectors:
        head.append(f"Only {', '.join(map(_code, diff.selectors))} is compared.")
    parts = [_Part([], "\n\n".join([*head, diff.unchanged]))]
    for kind, changes in diff.by_kind():
        lines = [
            f"- {_code(change.case.id)} ({change.case.level}): {' → '.join(change.states)}"
            + "".join(f"\n  - {when}: {_code(reason)}" for when, reason in change.reasons)
            + f"\n  - repeat: {_code(diff.new.command('run', change.case.id), 2000)}" * change.repeatable
            for change in changes
        ]
        parts.append(_counted(kind.value[0], lines))
    return _fitted(parts, LONGEST_REPORT)


def _about(run: Run) -> str:
    when = f", run on {run.date}" if run.date else ""
    return f"{count(len(run.results))} on {_code(run.wire)}, with rigcheck {_code(run.suite_version)}{when}"


def _warning(run: Run) -> list[str]:
    return [f"> **{warning}**"] if (warning := caveat(run)) else []


def _fitted(parts: list[_Part], room: int) -> str:
    """Naming every case comes first, the urgent ones before the others. Transcripts take what is left."""
    room -= sum(len(part.heading) + len(_NO_ROOM) + 10 for part in parts if part.heading or part.items)
    spare = room - sum(len(item.brief) + 2 for part in parts for item in part.items)
    shown: list[list[str]] = [[] for _ in parts]
    for part, texts in sorted(zip(parts, shown, strict=True), key=lambda pair: not pair[0].urgent):
        for item in part.items:
            text = item.full if item.full and len(item.full) - len(item.brief) <= spare else item.brief
            if len(text) + 2 > room:
                texts.append(_NO_ROOM.format(len(part.items) - len(texts)) * bool(part.heading))
                break
            spare -= len(text) - len(item.brief)
            room -= len(text) + 2
            texts.append(text)
    blocks = []
    for part, texts in zip(parts, shown, strict=True):
        blocks.append(part.heading)
        for is_list, group in groupby(texts, lambda text: text.startswith("- ")):
            blocks.append(("\n" if is_list else "\n\n").join(group))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _table(run: Run, areas: list[Area]) -> str:
    # No escape of a bar inside a code span is read alike by every renderer.
    groups = [(_code(area.name.replace("|", "¦")), area.status, area.results) for area in areas]
    rows = [["Area", "Status", *VERDICTS], ["---", "---", *["---:"] * len(VERDICTS)]]
    for name, status, results in [*groups, ("**All**", "", run.results)]:
        rows.append([name, status, *(str(verdicts(results)[verdict]) for verdict in VERDICTS)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _counted(heading: str, lines: Sequence[str | _Item], note: str = "", total: int = 0) -> _Part:
    title = f"### {heading} ({total or len(lines)})\n\n{note}".strip()
    return _Part([_Item(line) if isinstance(line, str) else line for line in lines], title if lines else "")


def _listed(heading: str, pairs: list[tuple[str, str]]) -> _Part:
    lines = [f"- {_code(name)}: {_code(text)}" for name, text in pairs[:MOST_LISTED]]
    if len(pairs) > MOST_LISTED:
        lines.append(f"- and {len(pairs) - MOST_LISTED} more")
    return _counted(heading, lines, total=len(pairs))


def _untried(heading: Heading, found: dict[Heading, list[CaseResult]], run: Run) -> _Part:
    reasons = Counter(headline(r) if r.verdict == "error" else known_reason(r, run) for r in found[heading])
    lines = [f"- {count(number)}: {_code(reason)}" for reason, number in reasons.most_common(MOST_REASONS)]
    if len(reasons) > MOST_REASONS:
        lines.append(f"- and {count(len(reasons) - MOST_REASONS, 'other reason')}")
    return _counted(heading.value, lines, total=reasons.total())


def _cases(heading: Heading, found: dict[Heading, list[CaseResult]], run: Run) -> _Part:
    """Of those with one cause, only the first is told in full."""
    items = []
    for first, *alike in fold(found[heading]):
        items += [_Item(_brief(first), _details(first, run)), *(_Item(_brief(result)) for result in alike)]
    return replace(_counted(heading.value, items), urgent=heading is not Heading.INTERMITTENT)


def _brief(result: CaseResult, reason: str = "") -> str:
    reason = reason or headline(result)
    return f"- {_code(result.id)} ({result.level}{', inferred' * result.inferred}): {_code(reason, 300)}"


def _with_reason(result: CaseResult, run: Run) -> str:
    return _brief(result, known_reason(result, run))


def _details(result: CaseResult, run: Run) -> str:
    text = account(result, run)
    fence = _backticks(text, 3)
    summary = f"<code>{html.escape(one_line(result.id))}</code> ({result.level})"
    return f"<details><summary>{summary}</summary>\n\n{fence}text\n{text}\n{fence}\n\n</details>"


def _code(text: str, limit: int = 200) -> str:
    text = one_line(text, limit) or "-"
    ticks, gap = _backticks(text, 1), " " * ("`" in text)
    return f"{ticks}{gap}{text}{gap}{ticks}"


def _backticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
