"""One self-contained page. Its overview is written here, and its script makes the lists from `page_data`."""

import base64
import hashlib
import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from rigcheck.report import page_data, summary
from rigcheck.report.areas import Area, areas_of
from rigcheck.report.saved import Run
from rigcheck.report.text import headline, printable
from rigcheck.report.triage import Heading, departures, known_reason, triage
from rigcheck.run.result import CaseResult

_PAGE = Path(__file__).with_name("page")
_SCRIPTS = ("elements.js", "address.js", "lists.js", "panel.js", "page.js")
_PROBLEMS = (Heading.NEW, Heading.ERROR, Heading.NEWLY_UNSUPPORTED, Heading.FAILED, Heading.KNOWN)


@dataclass(frozen=True)
class Problem:
    heading: Heading
    results: list[CaseResult]


@dataclass(frozen=True)
class Agent:
    """One run, as the overview shows it."""

    run: Run
    key: str
    label: str
    areas: dict[str, Area]
    problems: list[Problem]

    @property
    def areas_with_news(self) -> set[str]:
        new = (problem for problem in self.problems if problem.heading is Heading.NEW)
        return {result.area for problem in new for result in problem.results if result.level == "must"}


def to_html(runs: Sequence[Run]) -> str:
    environment = Environment(
        loader=FileSystemLoader(_PAGE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters |= {"prose": _prose, "data": _data}
    agents = [
        Agent(run, key, label, {area.name: area for area in areas_of(run)}, _problems(run))
        for run, key, label in zip(runs, page_data.keys(runs), summary.labels(runs), strict=True)
    ]
    read = partial(Path.read_text, encoding="utf-8")
    script = "\n".join(read(_PAGE / name) for name in _SCRIPTS)
    hashes = {(result.id, result.case_hash) for run in runs for result in run.results}
    return environment.get_template("page.html").render(
        agents=agents,
        profiles=_profiles(agents),
        # As many as let every run fit on the first screen.
        most_problems=5 if len(runs) == 1 else 3 if len(runs) <= 6 else 2,
        changed_cases=sorted(name for name, n in Counter(name for name, _ in hashes).items() if n > 1),
        index=page_data.index(runs),
        accounts=map(page_data.accounts, runs),
        summary=summary,
        departures=departures,
        headline=headline,
        known_reason=known_reason,
        link=lambda **state: "#" + urlencode(state, safe="/", errors="replace", quote_via=quote),
        Heading=Heading,
        style=Markup(read(_PAGE / "page.css")),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _profiles(agents: list[Agent]) -> dict[str, list[str]]:
    """Each profile's areas. The profile that most runs have comes first."""
    runs_with = Counter(name for agent in agents for name in {a.partition(".")[0] for a in agent.areas})
    areas = sorted({name for agent in agents for name in agent.areas})
    return {
        profile: [name for name in areas if name.partition(".")[0] == profile]
        for profile in sorted(runs_with, key=lambda profile: (-runs_with[profile], profile))
    }


def _problems(run: Run) -> list[Problem]:
    """One for each failed requirement; what was not tried is one. The worst is the must that fails most."""
    found, problems = triage(run), []
    for heading in _PROBLEMS:
        groups: dict[str, list[CaseResult]] = {}
        for result in found[heading]:
            key = result.requirement if result.verdict == "fail" else ""
            groups.setdefault(key, []).append(result)
        worst_first = sorted(groups.values(), key=lambda g: (g[0].level != "must", g[0].inferred, -len(g)))
        problems += [Problem(heading, results) for results in worst_first]
    return problems


def _prose(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(printable(text)))))


def _data(value: object) -> Markup:
    """JSON, as the text of an element."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.replace("&", "&amp;").replace("<", "&lt;"))
