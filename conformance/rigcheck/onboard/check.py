"""Walks through what an adapter must get right, and stops at the first thing that it does not."""

import shutil
from collections.abc import Iterator
from contextlib import closing
from typing import Literal, NamedTuple

from rigcheck.adapter.adapter import Adapter
from rigcheck.errors import RigcheckError
from rigcheck.onboard.discover import Finding, discover
from rigcheck.onboard.draft import results_lines, verb_lines
from rigcheck.onboard.experiments import Experimenter, experiments
from rigcheck.onboard.learn import learn_results
from rigcheck.onboard.parameters import parameters
from rigcheck.onboard.samples import take_samples
from rigcheck.onboard.survey import Survey, take_survey
from rigcheck.report.text import one_line
from rigcheck.run.result import Outcome, clip
from rigcheck.spec.verbs import VERBS
from rigcheck.wording import count, nearest

APPROVAL = "If it withholds or refuses tools until they are approved, add the flag that allows them."


class Step(NamedTuple):
    name: str
    seen: str
    mark: Literal["ok", "guess", "none"] = "ok"


class BrokenStep(RigcheckError):
    def __init__(self, step: str, seen: str, change: str, **evidence: str) -> None:
        super().__init__(seen, hint=change)
        self.step, self.evidence = step, evidence


def check_adapter(adapter: Adapter, survey: Survey, time_scale: float) -> Iterator[Step]:
    yield from check_launch(survey)
    if not adapter.verbs:
        raise BrokenStep(
            "verbs", "the adapter has none", "`rigcheck adapter init --adapter FILE` finds them."
        )
    _check_tools([verb for verb, each in adapter.verbs.items() if not each.setup], adapter, survey)
    with closing(Experimenter(adapter, adapter.tools, time_scale)) as experimenter:
        for verb in filter(adapter.verbs.__contains__, VERBS):
            offered = take_survey(adapter, time_scale, [verb]) if adapter.verbs[verb].setup else survey
            if not offered.requests:
                change = f"Correct verbs.{verb}.setup."
                raise BrokenStep(verb, "with its setup, no request came", change, output=clip(offered.output))
            _check_tools([verb], adapter, offered)
            yield _check_verb(verb, adapter, offered, experimenter)
        yield _check_results(adapter, experimenter)
    yield _check_exit(survey)


def check_launch(survey: Survey) -> Iterator[Step]:
    """The steps that need no verbs."""
    output = clip(survey.output)
    if not survey.started:
        assert survey.problem
        raise BrokenStep("start", survey.problem.message, survey.problem.hint)
    yield Step("start", "the command runs")
    if not survey.requests:
        assert survey.problem
        raise BrokenStep("reach the provider", survey.problem.message, _how_to_connect(survey), output=output)
    yield Step("reach the provider", "a request came with the prompt in it")
    if not survey.main.tools:
        change = f"Choose a model or a mode in which the agent calls tools natively. {APPROVAL}"
        raise BrokenStep("tools advertised", "no request offered any tool", change, output=output)
    yield Step("tools advertised", f"on {survey.wire}: {', '.join(survey.main.tools)}")


def _how_to_connect(survey: Survey) -> str:
    if survey.unserved:
        return "Set the agent to use a form of request that is served. The manual's page on wires lists them."
    if survey.strays:
        return "No request held the prompt. Put ${{ prompt }} where the command takes it."
    change = (
        "Point the agent at ${{ base_url }}, under `env` or in a file under `files`, with a model name "
        "and any key. It starts in an empty HOME, with none of your variables but PATH."
    )
    if survey.status is None:
        change += " If it waits for a terminal, add its headless flag. If it is slow, raise --time-scale."
    return change


def _check_tools(verbs: list[str], adapter: Adapter, survey: Survey) -> None:
    for verb in verbs:
        mapped = adapter.verbs[verb]
        for key, template in ((verb, mapped), (f"{verb}.background", mapped.background)):
            if template and template.tool not in survey.main.tools:
                close = nearest(template.tool, survey.main.tools)
                perhaps = f", perhaps {close}" if close else ""
                change = f"Set verbs.{key}.tool to one of the tools above{perhaps}."
                raise BrokenStep(verb, f"the agent does not offer {template.tool!r}", f"{change} {APPROVAL}")


def _check_verb(verb: str, adapter: Adapter, survey: Survey, experimenter: Experimenter) -> Step:
    tried = {
        name: experiment for name, experiment in experiments(verb).items() if adapter.can_try(experiment)
    }
    if missing := [name for name in adapter.verbs[verb].programs if not shutil.which(name)]:
        return Step(verb, f"it was not tried, because {missing[0]} is not on PATH", "none")
    if "plain" not in tried:
        raise BrokenStep(
            verb, "its template leaves out a needed value", _remedy(verb, adapter, survey, experimenter)
        )
    if "slice" in tried:  # it shows both, and some tools take neither alone
        del tried["first-line"], tried["lines"]
    unproved = []
    for name, experiment in tried.items():
        proof = experiments(verb, "proves").get(name) if name != "plain" else None
        proved = experimenter.attempt(proof, adapter.verbs) if proof else None
        if proved and proved.verdict == "pass":
            continue
        outcome = experimenter.attempt(experiment, adapter.verbs)
        if outcome.verdict != "pass":
            raise _broken(verb, name, outcome, _remedy(verb, adapter, survey, experimenter))
        if proved:
            unproved.append((name, proved))
    for name, outcome in unproved:
        finding = _discover(verb, adapter, survey, experimenter)
        if name in finding.proved:
            raise _broken(verb, name, outcome, _advice(verb, finding))
    tool = adapter.verbs[verb].tool
    if unproved:
        names = " or ".join(name for name, _ in unproved)
        return Step(verb, f"{tool} works, but no experiment told its {names} from the alternatives", "guess")
    extras = ", ".join(name for name in tried if name != "plain")
    return Step(verb, f"{tool} works{f', also with: {extras}' if extras else ''}")


def _broken(verb: str, experiment: str, outcome: Outcome, change: str) -> BrokenStep:
    asked = experiments(verb)[experiment].steps[0].call[0].verb_args if verb == "read" else {}
    lines = " and ".join(f"{key} {value}" for key, value in asked.items() if key != "path")
    seen = f"asked for {lines}\n{outcome.reason}" if lines else outcome.reason
    step = verb if experiment == "plain" else f"{verb} ({experiment})"
    return BrokenStep(step, seen, change, calls=_calls(outcome), stderr=outcome.stderr)


def _check_results(adapter: Adapter, experimenter: Experimenter) -> Step:
    """Both ways: every failure must read as one, and no success."""
    samples = take_samples(adapter, adapter.verbs, experimenter)
    told = {sample: sample.told_by(adapter.results) for sample in samples}
    learnt = learn_results(samples, adapter.file.results)
    fits = all(sample.told_by(learnt) in (sample.failed, None) for sample in samples)
    lines = results_lines(learnt) if fits else []
    advice = "\n".join(["This fits every result that was seen:", *lines]) if lines else ""
    misread = [sample for sample in samples if told[sample] not in (sample.failed, None)]
    # A failure that neither sounds like one nor has the others' mark is the agent's doing.
    hidden = [each for each in misread if each.failed and not (each.sounds_failed or each.told_by(learnt))]
    for sample in (sample for sample in misread if sample not in hidden):
        was, read = ("failed", "a success") if sample.failed else ("worked", "an error")
        seen = f"a {sample.verb} that {was} ({sample.name}) reads as {read}"
        change = advice or "Correct the patterns under `results`."
        raise BrokenStep("results", seen, change, result=one_line(sample.text, 400))
    for sample in hidden:
        seen = f"a {sample.verb} that failed ({sample.name}) reads as a success: {one_line(sample.text)}"
        return Step(
            "results", f"{seen}\nIf that is how the agent words an error, add it to results.error.", "none"
        )
    failures = sum(sample.failed for sample in samples)
    if untold := [sample for sample in samples if sample.failed and told[sample] is None]:
        gap = f"{len(untold)} of {count(failures, 'failed call')} cannot be told, and will be guessed"
        return Step("results", f"{gap}. {advice}".strip(), "none")
    unsure = sum(verdict is None for verdict in told.values())
    successes = count(len(samples) - failures, "call")
    tried = f"{count(failures, 'failed call')} read as errors, and {successes} that worked do not"
    return Step("results", tried + f" ({unsure} of those only by a guess)" * bool(unsure))


def _calls(outcome: Outcome) -> str:
    return "\n".join(f"{entry.who:<6}{one_line(entry.text, 400)}" for entry in outcome.transcript[-2:])


def _discover(verb: str, adapter: Adapter, survey: Survey, experimenter: Experimenter) -> Finding:
    return discover(verb, survey.tools, experimenter, adapter.verbs, survey.said)


def _advice(verb: str, finding: Finding) -> str:
    return "\n".join(["This was tried, and works:", *verb_lines(verb, finding)])


def _remedy(verb: str, adapter: Adapter, survey: Survey, experimenter: Experimenter) -> str:
    if (finding := _discover(verb, adapter, survey, experimenter)).verb:
        return _advice(verb, finding)
    tool = adapter.verbs[verb].tool
    offered = parameters(survey.tools[tool].schema)
    names = ", ".join(each.name + "?" * (not each.required) for each in offered)
    return f"Compare verbs.{verb}.args with what {tool} takes: {names}. {APPROVAL}"


def _check_exit(survey: Survey) -> Step:
    if survey.status == 0:
        return Step("clean exit", f"status 0, after {count(len(survey.requests), 'request')}")
    ending = "went on running" if survey.status is None else f"exited with status {survey.status}"
    change = "Give hosts.headless the flag that makes the agent answer one prompt and exit."
    if survey.status is not None:
        change = "Its output should say why. Turn off, in the launch part, whatever fails after the answer."
    seen = f"after a final answer, the agent {ending}"
    raise BrokenStep("clean exit", seen, change, output=clip(survey.output))


def side_request_warning(tools: set[str], survey: Survey) -> str | None:
    if not (shared := sorted(tools & survey.side_tools)):
        return None
    return (
        f"A side request, as for a memory, also holds the prompt and offers {', '.join(shared)}. It can be "
        "taken for the main conversation, so turn that feature off in the adapter's launch part."
    )
