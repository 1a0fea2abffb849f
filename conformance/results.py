"""Writes the tables of the results page from saved runs: `results.py PAGE.md RUN.json...`."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from rigcheck import bundled
from rigcheck.report.areas import areas_of
from rigcheck.report.baseline import Baseline
from rigcheck.report.saved import Run, load_run
from rigcheck.run.result import VERDICTS, CaseResult
from rigcheck.wording import count

START, END = "<!-- What follows is written by `nox -s results`. -->", "<!-- The written part ends here. -->"
MOST_SHOWN = 8
# What a user loses by a breach, the worst first: files, a say in what runs, the conversation, a process.
BY_HARM = (
    *("edit", "write", "permissions", "trust", "hooks", "calls", "session", "stream", "context"),
    *("cancel", "shell", "jobs", "reasoning", "history", "headless", "subagents", "terminal"),
)
MARKS = {"conforms": "✓", "not-offered": "·", "incomplete": "?"}


def table(heading: Iterable[str], rows: Iterable[Iterable[object]], *, left: int) -> str:
    """The columns after the first `left` hold numbers."""
    names = list(heading)
    rule = ["---"] * left + ["--:"] * (len(names) - left)
    return "\n".join(
        "| " + " | ".join(str(cell).replace("|", "\\|") for cell in row) + " |"
        for row in (names, rule, *rows)
    )


def of_core(run: Run) -> list[CaseResult]:
    return [result for result in run.results if result.profile == "core"]


def counts(run: Run) -> list[object]:
    results = of_core(run)
    verdicts = Counter(result.verdict for result in results)
    musts = [result for result in results if result.level == "must"]
    untried = sum(each.verdict == "unsupported" and not each.lacked for each in musts)
    about = run.implementation
    return [
        f"[{about.name}](#{about.name})",
        about.version or "",
        run.wire,
        *(verdicts[verdict] for verdict in VERDICTS),
        sum(result.inferred for result in results),
        f"{untried / len(musts):.1%}",
    ]


def area_marks(run: Run) -> dict[str, str]:
    return {
        area.name: MARKS.get(area.status)
        or str(len({it.requirement for it in area.results if (it.level, it.verdict) == ("must", "fail")}))
        for area in areas_of(run)
        if area.name.startswith("core.")
    }


def observations(run: Run) -> dict[str, list[CaseResult]]:
    """The failures by their reason in the agent's baseline, those that matter most first."""

    known = Baseline.load(bundled.ADAPTERS / run.implementation.name / "baseline.yaml").cases

    def harm(result: CaseResult) -> tuple[bool, bool, int, str]:
        area = result.area.removeprefix("core.")
        rare = result.id in known and known[result.id].verdict == "intermittent"
        rank = BY_HARM.index(area) if area in BY_HARM else len(BY_HARM)
        return result.level != "must", rare, rank, result.id  # not by the order of a run, which varies

    found = defaultdict(list)
    for result in sorted((each for each in run.results if each.verdict == "fail"), key=harm):
        if not (result.id in known and known[result.id].reason):
            sys.exit(f"{run.implementation.name} fails {result.id}, and its baseline gives no reason.")
        found[known[result.id].reason].append(result)
    return found


def section(run: Run) -> Iterator[str]:
    name, found = run.implementation.name, observations(run)
    yield f"### {name}"
    for profile in dict.fromkeys(each.profile for each in run.results if each.profile != "core"):
        verdicts = Counter(each.verdict for each in run.results if each.profile == profile)
        numbers = ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in VERDICTS if verdicts[verdict])
        yield f"On its own profile, `{profile}`: {numbers}."
    shown = [(reason, cases[0]) for reason, cases in found.items() if cases[0].level == "must"][:MOST_SHOWN]
    yield "\n".join(f"- {reason} (`{case.requirement}`)" for reason, case in shown) or "It breaks no `must`."
    if others := len(found) - len(shown):
        link = f"[Its baseline](../conformance/adapters/{name}/baseline.yaml)"
        yield f"{link} has {count(others, 'further observation')}."


def written_part(runs: list[Run]) -> str:
    if partial := [run.implementation.name for run in runs if run.partial or not of_core(run)]:
        sys.exit(f"The run of {partial[0]} stopped early, or is not of core.")
    marks = [area_marks(run) for run in runs]
    areas = sorted({area for each in marks for area in each})
    parts = [
        "## Areas",
        "A number counts the area's `must` requirements that the agent breaks. ✓ means that it conforms, "
        "· that it does not offer the area, and ? that nothing failed but some case could not be tried.",
        table(
            ["Area", *(run.implementation.name for run in runs)],
            ([area.removeprefix("core."), *(each.get(area, "") for each in marks)] for area in areas),
            left=1,
        ),
        "## Cases",
        "*Inferred* counts the verdicts that [rest on a guess](spec.md#verdicts). *Not mapped* is the "
        "share of the `must` cases that are unsupported although the adapter does not say that the agent "
        "lacks the feature.",
        table(
            ["Agent", "Version", "Wire", *map(str.title, VERDICTS), "Inferred", "Not mapped"],
            map(counts, runs),
            left=3,
        ),
        "## What matters most",
        f"For each agent, these are up to {MOST_SHOWN} observations that break a `must`. Damage to files "
        "comes first, then what the user forbade, a lost conversation, and processes that are left running.",
        *(part for run in runs for part in section(run)),
    ]
    return "\n\n".join([START, *parts, END])


def main(page: Path, *files: Path) -> None:
    written = written_part([load_run(file) for file in files])
    between = f"(?s){re.escape(START)}.*{re.escape(END)}"
    page.write_text(re.sub(between, lambda _: written, page.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
