"""The catalogue: every neutral name that cases and adapters share, each with a sentence."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, get_args

from pydantic import Field

from rigcheck.fields import Model
from rigcheck.spec import probe
from rigcheck.spec.hosts import HOSTS
from rigcheck.spec.shapes import Shape
from rigcheck.spec.verbs import VERBS
from rigcheck.spec.wires import WIRES
from rigcheck.yamlfile import Document

OWN_TOOLS = "tools."
"""Before a tool's own name, the feature that the agent advertises that tool."""


class Named(Model):
    about: Annotated[str, Field(min_length=1)]
    """One sentence."""


class Typed(Named):
    type: Shape
    """`text`, `path`, `pattern`, `boolean`, `integer`, `number`, `any`, `[TYPE]` or `{KEY: TYPE}`."""


class Catalogue(Model):
    settings: dict[str, Typed] = {}
    """What a case can set at launch, and an adapter maps to flags, variables or files."""
    facts: dict[str, Typed] = {}
    """What an adapter states, and a case reads as `agent.NAME`."""
    features: dict[str, Named] = {}
    """What a case `needs`, and an adapter lists under `features` or `lacks`."""
    events: dict[str, Named] = {}
    """What a probe's hook can be `on`."""

    def __or__(self, other: "Catalogue") -> "Catalogue":
        return Catalogue(**{kind: entries | getattr(other, kind) for kind, entries in self})

    def feature_names(self) -> set[str]:
        return {
            *self.features,
            *(name for name, _ in derived_features()),
            *(f"settings.{name}" for name in self.settings),
            *(f"facts.{name}" for name in self.facts),
            *(f"probe.{name}" for name in self.probe_parts()),
        }

    def probe_parts(self) -> set[str]:
        """The parts of a plan, as `probe.supports` names them."""
        parts: dict[str, type[Model]] = {"file": probe.Plan, "extension": probe.Extension, "tool": probe.Tool}
        hooks: dict[str, type[Model]] = {f"on.{event}": probe.Hook for event in self.events}
        return {
            *hooks,
            *(f"{part}.{key}" for part, model in (parts | hooks).items() for key in model.model_fields),
        }


def derived_features() -> Iterator[tuple[str, str]]:
    """The features that follow from the verbs, hosts, wires and probes, with their sentences."""
    for name, verb in VERBS.items():
        yield name, verb.about
        for argument, field in verb.arguments.model_fields.items():
            yield f"{name}.{argument}", field.description or ""
        yield f"{name}.separate_arguments", f"The arguments of `{name}` are apart, not inside one text."
        if name != "shell":
            yield f"{name}.own_tool", f"`{name}` has a tool of its own, and does not go through the shell."
        if "path" in verb.arguments.model_fields:
            yield (
                f"{name}.relative_paths",
                f"`{name}` passes a path on as it is, and does not make it absolute.",
            )
        if verb.changes_its_file:
            yield f"{name}.partial_lines", f"`{name}` is not limited to whole lines, as a patch is."
    yield from ((f"hosts.{name}", host.about) for name, host in HOSTS.items())
    yield from ((f"wire.{name}", f"The run is on this wire: {wire.about}") for name, wire in WIRES.items())
    for place in get_args(probe.ProbePlace):
        yield f"probe.places.{place}", f"The agent loads extensions from the place `{place}`."


@cache
def bundled_catalogue() -> Catalogue:
    document = Document(Path(__file__).with_name("catalogue.yaml"))
    return document.parse(Catalogue, document.data)
