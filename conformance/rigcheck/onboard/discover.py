"""Tries the guesses, and keeps what works."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice

from rigcheck.adapter.model import Verb
from rigcheck.onboard.experiments import Experimenter, experiments
from rigcheck.onboard.guess import additions, spellings
from rigcheck.provider.neutral import ToolOffer
from rigcheck.report.normalise import normalise
from rigcheck.report.text import one_line
from rigcheck.spec.verbs import VERBS

MOST_GUESSES = 12


@dataclass
class Finding:
    verb: Verb | None = None
    notes: list[str] = field(default_factory=list)


def discover(
    name: str, tools: Mapping[str, ToolOffer], experimenter: Experimenter, known: Mapping[str, Verb]
) -> Finding:
    """`known` holds the verbs found so far, since an edit may need a read before it."""
    finding, failure = Finding(), ""
    for guess in islice(spellings(name, tools), MOST_GUESSES):
        outcome = experimenter.attempt(experiments(name)["plain"], {**known, name: guess})
        if outcome.verdict == "pass":
            finding.verb = guess
            break
        results = [entry.text for entry in outcome.transcript if entry.text.startswith("result of")]
        failure = failure or f"{guess.tool} was tried: {one_line(normalise([outcome.reason, *results][-1]))}"
    if not finding.verb:
        return Finding(notes=[failure or "no tool has a name and parameters that suggest it"])
    if "abs_path" in str(finding.verb.args):
        finding.notes.append("only an absolute path worked")
    for extra, ways in VERBS[name].clues.extras.items():
        verb, meaning = _extend(name, finding.verb, ways, tools, experimenter, known)
        finding.verb = verb
        finding.notes.append(meaning or f"found no argument that works as {extra}")
    return finding


def _extend(
    name: str,
    verb: Verb,
    ways: Iterable[str],
    tools: Mapping[str, ToolOffer],
    experimenter: Experimenter,
    known: Mapping[str, Verb],
) -> tuple[Verb, str]:
    for experiment in ways:
        for addition in islice(additions(experiment, verb, tools[verb.tool]), MOST_GUESSES):
            guess = Verb(tool=verb.tool, args=verb.args | addition.args)
            if experimenter.attempt(experiments(name)[experiment], {**known, name: guess}).verdict == "pass":
                return guess, addition.meaning
    return verb, ""
