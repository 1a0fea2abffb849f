"""Markdown for a pull request. Whatever came from a run stands in a code span or a fence."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from rigcheck.report.areas import Area, areas_of
from rigcheck.report.saved import Run
from rigcheck.report.summary import caveat, count, inferred, labels, standings, tally, verdicts
from rigcheck.report.text import as_text, one_line
from rigcheck.run.result import VERDICTS, CaseResult

# GitHub refuses a comment of more than 65,536 characters.
LONGEST_REPORT = 60_000
MOST_REASONS = 10
MOST_LISTED = 30


def to_markdown(runs: Sequence[Run]) -> str:
    titled = list(zip(labels(runs), runs, strict=True))
    return "\n\n".join(_section(title, run, LONGEST_REPORT // len(runs)) for title, run in titled) + "\n"


def _section(title: str, run: Run, room: int) -> str:
    blocks = [f"## rigcheck: {_code(title)}"]
    if warning := caveat(run):
        blocks.append(f"> **{warning}**")
    blocks.append(
        f"{count(len(run.results))} on {_code(run.wire)}, with rigcheck {_code(run.suite_version)}: "
        f"{tally(verdicts(run.results)) or 'nothing ran'}."
    )
    if lines := [f"- Conformance to {_code(each.profile)}: **{each.state}**" for each in standings(run)]:
        areas = areas_of(run)
        blocks += ["\n".join(lines), _table(run, areas)]
        blocks += _listed(
            "To complete", [(a.name, a.remark) for a in areas if a.notes and a.status != "fails"]
        )
        blocks += _listed("Lacked", [(a.name, ", ".join(a.lacked)) for a in areas if a.lacked])
    blocks += _listed("Inferred", [(r.id, f"{r.verdict}: {r.reason}") for r in inferred(run.results)])
    blocks += _untried(run, "error", "Could not be tried") + _untried(run, "unsupported", "Unsupported")
    failed = sorted((r for r in run.results if r.verdict == "fail"), key=lambda r: r.level != "must")
    for heading, results in (
        ("Intermittent", [r for r in run.results if r.intermittent]),
        ("Failed", failed),
    ):
        if results:
            blocks.append(f"### {heading} ({len(results)})")
            blocks += _cases(results, room - sum(len(block) + 2 for block in blocks))
    return "\n\n".join(blocks)


def _table(run: Run, areas: list[Area]) -> str:
    # No escape of a bar inside a code span is read alike by every renderer.
    groups = [(_code(area.name.replace("|", "¦")), area.status, area.results) for area in areas]
    rows = [["Area", "Status", *VERDICTS], ["---", "---", *["---:"] * len(VERDICTS)]]
    for name, status, results in [*groups, ("**All**", "", run.results)]:
        rows.append([name, status, *(str(verdicts(results)[verdict]) for verdict in VERDICTS)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _listed(heading: str, pairs: list[tuple[str, str]]) -> list[str]:
    lines = [f"- {_code(name)}: {_code(text)}" for name, text in pairs[:MOST_LISTED]]
    if len(pairs) > MOST_LISTED:
        lines.append(f"- and {len(pairs) - MOST_LISTED} more")
    return [f"### {heading} ({len(pairs)})", "\n".join(lines)] if pairs else []


def _untried(run: Run, verdict: str, heading: str) -> list[str]:
    reasons = Counter(result.reason for result in run.results if result.verdict == verdict)
    lines = [f"- {count(number)}: {_code(reason)}" for reason, number in reasons.most_common(MOST_REASONS)]
    if len(reasons) > MOST_REASONS:
        lines.append(f"- and {count(len(reasons) - MOST_REASONS, 'other reason')}")
    return [f"### {heading} ({reasons.total()})", "\n".join(lines)] if reasons else []


def _cases(results: list[CaseResult], room: int) -> Iterator[str]:
    """Naming every case comes first. Transcripts take what room is left."""
    brief = [
        f"- {_code(r.id)} ({r.level}{', inferred' * r.inferred}): {_code((r.intermittent or r).reason)}"
        for r in results
    ]
    spare = room - sum(len(line) + 2 for line in brief)
    for place, (result, line) in enumerate(zip(results, brief, strict=True)):
        full = _details(result)
        block = full if len(full) - len(line) <= spare else line
        spare -= len(block) - len(line)
        room -= len(block) + 2
        if room < 0:
            yield f"There is no room for {len(results) - place} more; the HTML report has them all."
            return
        yield block


def _details(result: CaseResult) -> str:
    text = as_text(result)
    fence = _backticks(text, 3)
    summary = f"<code>{html.escape(one_line(result.id))}</code> ({result.level})"
    return f"<details><summary>{summary}</summary>\n\n{fence}text\n{text}\n{fence}\n\n</details>"


def _code(text: str) -> str:
    text = one_line(text) or "-"
    ticks, gap = _backticks(text, 1), " " * ("`" in text)
    return f"{ticks}{gap}{text}{gap}{ticks}"


def _backticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
