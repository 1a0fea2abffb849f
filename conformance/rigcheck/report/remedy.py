"""What to add to an adapter, so that an unsupported case can be tried."""

from dataclasses import dataclass
from functools import cache

from rigcheck.spec.catalogue import OWN_TOOLS, bundled_catalogue, derived_features
from rigcheck.spec.verbs import VERBS

# What a verb's template must do, for each feature that is not one of its arguments.
_VERB_TRAITS = {
    "own_tool": "Map `{verb}` to a tool other than the shell's.",
    "separate_arguments": "Give each argument of `{verb}` a key of its own under `args`.",
    "relative_paths": "Use `${{{{ path }}}}` in the template of `{verb}`, in place of `${{{{ abs_path }}}}`.",
    "partial_lines": "Map `{verb}` to a tool that needs no `whole_lines: true`.",
}
_PROBE = 'probe:\n  places:\n    {place}:\n      files: {{FILE: "CODE THAT LOADS ${{{{ plan_file }}}}"}}'


@dataclass(frozen=True)
class Remedy:
    feature: str
    about: str
    """The catalogue's sentence, if the feature is in it."""
    advice: str
    yaml: str = ""
    """Lines for the adapter. Words in capitals stand for what only its author knows."""


def to_map(needs: list[str]) -> list[str]:
    """Without a probe, its parts are beside the point: a new one offers them all."""
    return [name for name in needs if not ("probe" in needs and name.startswith("probe."))]


@cache
def remedy(feature: str) -> Remedy:
    return Remedy(feature, _sentences().get(feature, ""), *_advice(feature))


@cache
def _sentences() -> dict[str, str]:
    catalogue = bundled_catalogue()
    return {
        **dict(derived_features()),
        **{name: entry.about for name, entry in catalogue.features.items()},
        **{f"settings.{name}": entry.about for name, entry in catalogue.settings.items()},
        **{f"facts.{name}": entry.about for name, entry in catalogue.facts.items()},
        **{f"probe.on.{name}": entry.about for name, entry in catalogue.events.items()},
    }


def _advice(feature: str) -> tuple[str, str]:
    kind, _, name = feature.partition(".")
    if kind in VERBS:
        return _for_verb(kind, name)
    if feature.startswith(OWN_TOOLS):
        return f"Start the agent so that it offers the model a tool named `{name}`.", ""
    match kind, name.partition("."):
        case "hosts", _:
            ready = "\nterminal:\n  ready: PATTERN" * (name == "terminal")
            return "Give the command that starts this host.", f"hosts:\n  {name}: [COMMAND, ARGUMENT]{ready}"
        case "settings", _:
            advice = "Say which `args`, `env` or `files` make this setting."
            return advice, f'settings:\n  {name}:\n    args: [FLAG, "${{{{ value }}}}"]'
        case "facts", _:
            fact = bundled_catalogue().facts.get(name)
            return "State this fact.", f"facts:\n  {name}: {str(fact.type if fact else 'text').upper()}"
        case "wire", _:
            advice = f"If the agent can use this wire, say how, and make a further run with `--wire {name}`."
            return advice, f'wires:\n  {name}:\n    env: {{VARIABLE: "${{{{ base_url }}}}"}}'
        case "results", _:
            return "Give a pattern that every failed result has, and no other.", "results:\n  error: PATTERN"
        case "probe", ("" | "places", _, place):
            return "Write a probe, and say how the agent loads it.", _PROBE.format(place=place or "home")
        case "probe", _:
            return "Make the probe act this out, and add it to its list.", f"probe:\n  supports: [{name}]"
    return "If the agent has this feature, say so.", f"features: [{feature}]"


def _for_verb(verb: str, part: str) -> tuple[str, str]:
    if part in _VERB_TRAITS:
        return _VERB_TRAITS[part].format(verb=verb), ""
    if part:
        forms = [f"`{name}`" for name, source in VERBS[verb].template_names.items() if source == part]
        advice = f"Use {' or '.join(forms or [f'`{part}`'])} in the template of `{verb}`."
        return advice, f"verbs:\n  {verb}:\n    args:\n{_parameter(part)}"
    required = [name for name, field in VERBS[verb].arguments.model_fields.items() if field.is_required()]
    lines = ["verbs:", f"  {verb}:", "    tool: TOOL", "    args:", *map(_parameter, required)]
    return f"Map `{verb}` to the agent's tool.", "\n".join(lines)


def _parameter(argument: str) -> str:
    return f'      {argument.upper()}_PARAMETER: "${{{{ {argument} }}}}"'
