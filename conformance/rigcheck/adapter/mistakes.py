"""Names in an adapter that no case would ever ask for."""

import re
from collections.abc import Collection, Iterator

from rigcheck.adapter.adapter import Adapter
from rigcheck.errors import InputError
from rigcheck.spec.catalogue import OWN_TOOLS, Catalogue
from rigcheck.spec.mistakes import DECLARE
from rigcheck.spec.shapes import misfits
from rigcheck.wording import TYPO, did_you_mean, nearest


def unknown_claims(adapter: Adapter, catalogue: Catalogue) -> Iterator[InputError]:
    """In `lacks` and `features`."""
    catalogue |= adapter.file.declares
    known = catalogue.feature_names()
    mapped = known - catalogue.features.keys() | {"results.error", "probe"}
    for key, names in (("lacks", adapter.file.lacks), ("features", adapter.file.features)):
        for place, name in enumerate(names):
            if name not in known and not name.startswith(OWN_TOOLS):
                yield adapter.error(
                    (key, place), f"unknown feature {name!r}", did_you_mean(name, known, DECLARE)
                )
            elif key == "lacks" and name.startswith(("results.", "wire.")):
                yield adapter.error(
                    (key, place), f"{name} is the adapter's or the run's, so no agent can lack it"
                )
            elif key == "features" and name in mapped:
                yield adapter.error(
                    (key, place), f"{name} follows from what the adapter maps, and cannot be claimed"
                )


def all_mistakes(
    adapter: Adapter, catalogue: Catalogue, asked_for: Collection[str] = ()
) -> Iterator[InputError]:
    """To map a name is to declare it, unless it is nearly another name and no case asks for it."""
    yield from unknown_claims(adapter, catalogue)
    file, catalogue = adapter.file, catalogue | adapter.file.declares
    for key, names, known in (
        ("settings", file.settings, catalogue.settings),
        ("facts", file.facts, catalogue.facts),
    ):
        for name in names:
            if (
                name not in known
                and f"{key}.{name}" not in asked_for
                and (close := nearest(name, known, TYPO))
            ):
                yield adapter.error((key, name), f"unknown name {name!r}", f"did you mean {close}? {DECLARE}")
    for name in file.facts.keys() & catalogue.facts.keys():
        for at, message, hint in misfits(catalogue.facts[name].type, file.facts[name], ("facts", name)):
            yield adapter.error(at, message, hint)
    if file.results.error is not None and re.search(file.results.error, "\0"):
        yield adapter.error(("results", "error"), "this matches every result", "is an alternative empty?")
    parts = catalogue.probe_parts()
    for place, name in enumerate(file.probe.supports or ()):
        if name not in parts and f"probe.{name}" not in asked_for and (close := nearest(name, parts, TYPO)):
            yield adapter.error(
                ("probe", "supports", place), f"a plan has no part {name!r}", f"did you mean {close}?"
            )


def own_names(adapter: Adapter, catalogue: Catalogue) -> Catalogue:
    """What the adapter declares, or maps beyond the catalogue."""
    mapped = {
        key: {
            name: {"type": "any", "about": f"Mapped by {adapter.name}."}
            for name in names.keys() - known.keys()
        }
        for key, names, known in (
            ("settings", adapter.file.settings, catalogue.settings),
            ("facts", adapter.file.facts, catalogue.facts),
        )
    }
    offered = {name: {"about": f"Offered by {adapter.name}."} for name in adapter.custom_features}
    return Catalogue.model_validate({**mapped, "features": offered}) | adapter.file.declares
