"""Tries the guesses, and keeps what works. What no experiment told from its rivals stays a guess."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from rigcheck.adapter.model import Verb
from rigcheck.onboard.experiments import Experimenter, experiments
from rigcheck.onboard.fillers import NULL, switch_values
from rigcheck.onboard.guess import Spelling, answers, guesses, with_other_paths
from rigcheck.onboard.parameters import every, layouts, value_at
from rigcheck.onboard.readings import additions_by
from rigcheck.provider.neutral import ToolOffer
from rigcheck.report.normalise import normalise
from rigcheck.report.text import one_line
from rigcheck.run.result import Outcome
from rigcheck.spec.verbs import VERBS
from rigcheck.spec.verbs.clues import Way
from rigcheck.template import names_in

MOST_GUESSES = 60
MOST_READINGS = 30


@dataclass
class Finding:
    verb: Verb | None = None
    confirmed: list[str] = field(default_factory=list)
    """What an experiment told apart from the alternatives."""
    guessed: list[str] = field(default_factory=list)
    """What the verb relies on beside that."""
    notes: list[str] = field(default_factory=list)
    """What is left out, and why."""
    proved: list[str] = field(default_factory=list)
    """The experiments behind the optional arguments that are confirmed."""


def discover(
    name: str,
    tools: Mapping[str, ToolOffer],
    experimenter: Experimenter,
    known: Mapping[str, Verb],
    said: str = "",
) -> Finding:
    """`known` holds the verbs found so far: an edit may need a read before it, or go through the shell."""
    search = _Search(name, experimenter, known)
    if spelling := search.choose(islice(guesses(name, tools, known.get("shell"), said), MOST_GUESSES)):
        search.describe(spelling, tools[spelling.verb.tool])
    return search.finding


class _Search:
    def __init__(self, name: str, experimenter: Experimenter, known: Mapping[str, Verb]) -> None:
        self._name, self._experimenter, self._known = name, experimenter, known
        self._clues = VERBS[name].clues
        self._outcomes: dict[tuple[str, str, str], Outcome] = {}
        self.finding = Finding()

    def _outcome(self, verb: Verb, experiment: str, kind: str = "arguments") -> Outcome:
        if (key := (verb.model_dump_json(), experiment, kind)) not in self._outcomes:
            case = experiments(self._name, kind)[experiment]
            self._outcomes[key] = self._experimenter.attempt(case, {**self._known, self._name: verb})
        return self._outcomes[key]

    def _works(self, verb: Verb, experiment: str = "plain") -> bool:
        return self._outcome(verb, experiment).verdict == "pass"

    def _proves(self, verb: Verb, experiment: str = "plain") -> bool:
        """An experiment without a proof of its own already tells its alternatives apart."""
        kind = "proves" if experiment in experiments(self._name, "proves") else "arguments"
        return self._outcome(verb, experiment, kind).verdict == "pass"

    def choose(self, spellings: Iterator[Spelling]) -> Spelling | None:
        first = doubtful = None
        for spelling in spellings:
            first = first or spelling
            if doubtful and spelling.form:  # a patch would leave more untried than the doubt does
                continue
            if self._name == "delegate" and not self._works(spelling.verb):
                spelling = self._with_an_answer(spelling)
            if self._works(spelling.verb):
                if self._proves(spelling.verb):
                    return spelling
                doubtful = doubtful or spelling
        if doubtful:
            self.finding.guessed.append(self._clues.doubt)
        else:
            self.finding.notes.append(self._why_not(first))
        return doubtful

    def _with_an_answer(self, spelling: Spelling) -> Spelling:
        for answer in answers(self._experimenter.subagent_tools):
            if self._works(verb := spelling.verb.model_copy(update={"answer": answer})):
                self.finding.confirmed.append(f"a sub-agent must answer through {answer.tool}")
                return Spelling(verb)
        return spelling

    def _why_not(self, first: Spelling | None) -> str:
        if not first or first.in_the_shell:
            return "no tool has a name and parameters that suggest it"
        outcome = self._outcome(first.verb, "plain")
        results = [entry.text for entry in outcome.transcript if entry.text.startswith("result of")]
        return f"{first.verb.tool} was tried: {one_line(normalise([outcome.reason, *results][-1]))}"

    def describe(self, spelling: Spelling, tool: ToolOffer) -> None:
        verb, finding = spelling.verb, self.finding
        if spelling.form:
            finding.confirmed.append(f"it takes {spelling.form}")
            if "part-of-a-line" in experiments(self._name, "proves"):
                verb = verb.model_copy(update={"whole_lines": not self._proves(verb, "part-of-a-line")})
                finding.confirmed.append(
                    "only whole lines work" if verb.whole_lines else "part of a line works"
                )
        if used := names_in(verb.args).keys() & {"path", "abs_path"}:
            only = f"only {'a relative' if 'path' in used else 'an absolute'} path works"
            both = self._works(with_other_paths(spelling.verb))
            finding.confirmed.append("relative and absolute paths both work" if both else only)
        # The other parameters of a shell that carries this verb are not the verb's.
        own = ToolOffer("", {}) if spelling.in_the_shell else tool
        for extra, ways in self._clues.extras.items():
            verb = self._extend(verb, extra, ways, own)
        finding.guessed += self._made_up(verb, tool)
        finding.verb = verb

    def _extend(self, verb: Verb, extra: str, ways: Sequence[Way], tool: ToolOffer) -> Verb:
        if names_in(verb.args).keys() & {reading.name for part in ways[0].parts for reading in part}:
            said = self.finding.confirmed if self._proves(verb, ways[0].experiment) else self.finding.guessed
            said.append(f"it takes {extra}")
            return verb
        tried = [
            (way, addition, verb.model_copy(update={"args": verb.args | addition.args}))
            for way in ways
            for addition in islice(additions_by(way, verb, tool), MOST_READINGS)
        ]
        for way, addition, extended in tried:
            if self._proves(extended, way.experiment) and self._works(extended):
                self.finding.confirmed.append(addition.meaning)
                self.finding.proved.append(way.experiment)
                return extended
        for way, addition, extended in tried:
            if addition.suggested and self._works(extended, way.experiment) and self._works(extended):
                self.finding.guessed.append(f"{addition.meaning}, but {way.doubt}")
                return extended
        self.finding.notes.append(f"found no argument that works as {extra}")
        return verb

    def _made_up(self, verb: Verb, tool: ToolOffer) -> list[str]:
        made_up = {}
        for parameter in (each for layout in layouts(tool.schema) for each in every(layout)):
            with suppress(LookupError):
                value = value_at(verb.args, parameter.route)
                is_fixed = value != NULL and not names_in(value) and not parameter.children
                if is_fixed and value not in switch_values(parameter, self._clues):
                    made_up[parameter.route] = (
                        f"{json.dumps(value)} for {parameter.name} is only a value that worked"
                    )
        return list(made_up.values())
