"""The features that a case needs, and those that an adapter file offers."""

from collections.abc import Iterator, Mapping

from rigcheck.adapter.model import AdapterFile, Verb
from rigcheck.spec.cases import Case
from rigcheck.spec.verbs import VERBS
from rigcheck.template import names_in, texts_in

SEVERAL_CALLS = "several_calls"


def needed_by(case: Case) -> Iterator[str]:
    yield f"hosts.{case.host}"
    yield from (f"hosts.{step.restart.host}" for step in case.steps if step.restart and step.restart.host)
    yield from case.setup.needs
    for place, plan in case.plans:
        yield from (f"probe.places.{place}", "probe")
        yield from (f"probe.{part}" for part in plan.features())
    yield from (f"facts.{name}" for name in case.facts)
    yield from (f"settings.{name}" for launch in case.launches for name in launch.settings)
    for step in case.steps:
        yield from [SEVERAL_CALLS] * (len(step.call) > 1)
        for call in step.call:
            if call.verb:
                yield call.verb
                yield from (f"{call.verb}.{name}" for name in call.verb_args)


def offered_by(file: AdapterFile) -> Iterator[str]:
    """A probe without `supports` offers every part of a plan too."""
    yield from file.features
    yield from (f"hosts.{host}" for host in file.hosts)
    yield from (f"settings.{name}" for name in file.settings)
    yield from (f"facts.{name}" for name in file.facts)
    yield from (f"probe.places.{place}" for place in file.probe.places)
    yield from (f"probe.{part}" for part in file.probe.supports or ())
    yield from ["probe"] * bool(file.probe.places)
    yield from ["results.error"] * file.results.tells_every_error
    yield from verb_features(file.verbs)


def verb_features(verbs: Mapping[str, Verb]) -> Iterator[str]:
    shell = verbs["shell"].tool if "shell" in verbs else None
    for verb, template in verbs.items():
        arguments = VERBS[verb].template_names
        yield verb
        yield from (f"{verb}.{arguments[name]}" for name in names_in(template.args).keys() & arguments.keys())
        yield from [f"{verb}.background"] * bool(template.background)
        yield from [f"{verb}.own_tool"] * (template.tool != shell)
        yield from [f"{verb}.relative_paths"] * ("path" in names_in(template.args))
        yield from [f"{verb}.partial_lines"] * (not template.whole_lines)
        yield from [f"{verb}.separate_arguments"] * (not buried_arguments(verb, template))


def buried_arguments(verb: str, template: Verb) -> set[str]:
    """Those that the template puts inside a longer text."""
    arguments = VERBS[verb].template_names
    return {
        arguments[name]
        for text in texts_in(template.args)
        if not (text.startswith("${{") and text.endswith("}}") and text.count("${{") == 1)
        for name in names_in(text).keys() & arguments.keys()
    }
