"""The catalogue as a Markdown page. `python -m rigcheck.reference_catalogue FILE` writes it."""

import sys
from pathlib import Path

from rigcheck.reference_tables import table
from rigcheck.spec.catalogue import bundled_catalogue, derived_features
from rigcheck.spec.shapes import described
from rigcheck.spec.verbs import VERBS

_OPENING = """\
# The catalogue

These are the neutral names that cases and adapters share. `rigcheck lint` refuses any other, unless a spec or
an adapter [declares it](spec.md#names-of-your-own). This page is generated.

In a type, `[T]` is a list and `{KEY: T}` a mapping, in which `*` stands for any key. A `pattern` is a Python
regular expression."""
_FURTHER_FEATURES = """\
`settings.NAME` and `facts.NAME` are features too. So are `tools.NAME`, a tool that a case calls by its own
name, and `probe.PART`, each [part of a plan](hosts-and-probes.md#probes), such as `probe.on.before_stop`."""


def page() -> str:
    catalogue = bundled_catalogue()
    features = [*derived_features(), *((name, entry.about) for name, entry in catalogue.features.items())]
    settings, facts = (
        [(f"`{name}`", f"`{described(entry.type)}`", entry.about) for name, entry in entries.items()]
        for entries in (catalogue.settings, catalogue.facts)
    )
    blocks = [
        _OPENING,
        "## Verbs",
        "A verb's template may use these names. Those marked `?` are set only when a case asks.",
        table(("Verb", "Names"), ((f"`{name}`", _template_names(name)) for name in VERBS)),
        "## Features",
        "A case `needs` features. An adapter offers one by mapping it, or lists it under `lacks`.",
        table(("Feature", "Meaning"), ((f"`{name}`", about) for name, about in features if about)),
        _FURTHER_FEATURES,
        "## Settings",
        "A case gives these under `launch.settings`, and an adapter maps them under `settings`.",
        table(("Setting", "Type", "Meaning"), settings),
        "## Facts",
        "An adapter states these under `facts`, and a case reads them as `agent.NAME`.",
        table(("Fact", "Type", "Meaning"), facts),
        "## Events",
        "A probe's hook can be `on` these.",
        table(("Event", "When"), ((f"`{name}`", entry.about) for name, entry in catalogue.events.items())),
    ]
    return "\n\n".join(blocks) + "\n"


def _template_names(verb: str) -> str:
    entry = VERBS[verb]
    return "; ".join(
        " or ".join(f"`{name}`" for name, source in entry.template_names.items() if source == argument)
        + "?" * (not field.is_required())
        for argument, field in entry.arguments.model_fields.items()
    )


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(page(), encoding="utf-8")
