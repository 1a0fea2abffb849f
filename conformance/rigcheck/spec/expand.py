"""Turns a requirement as it is written into its cases, one for each row and host."""

import hashlib
import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from rigcheck.fields import Model
from rigcheck.spec.cases import Case, CaseSource, Place, Requirement
from rigcheck.spec.catalogue import Catalogue, bundled_catalogue
from rigcheck.spec.hosts import Host
from rigcheck.spec.matchers.patterns import DESCRIPTION
from rigcheck.spec.model import RequirementEntry, Setup
from rigcheck.spec.steps import Step
from rigcheck.template import KeyPath, Names, pay_for_repeating, render
from rigcheck.yamlfile import Document


def expand_requirement(
    document: Document,
    at: KeyPath,
    entry: RequirementEntry,
    names: Names,
    catalogue: Callable[[], Catalogue] = bundled_catalogue,
    *,
    defer: bool = False,
) -> Requirement:
    """With `defer`, a case's set-up and steps are filled in and validated only when they are read."""
    cases: dict[str, Case] = {}
    with document.templates():
        text = " ".join(str(render(entry.text, names, (*at, "text"))).split())
        requirement = Requirement(entry.id, entry.level, text, entry.source)
        for index, data in enumerate(entry.cases):
            here = (*at, "cases", index)
            for name, host, source in _expand(document, here, data, names):
                case = Case.deferred(
                    partial(_contents, source),
                    id=f"{requirement.id}/{name}",
                    requirement=requirement,
                    host=host,
                    source=source,
                    catalogue=catalogue,
                )
                if not defer:
                    case.complete()
                if cases.setdefault(case.id, case) is not case:
                    raise document.error((*here, "name"), f"{case.id} is defined twice")
    requirement.cases.extend(cases.values())
    return requirement


def _expand(
    document: Document, at: KeyPath, data: Any, names: Names
) -> Iterator[tuple[str, Host, CaseSource]]:
    if not isinstance(data, dict):
        raise document.error(at, "should be a mapping")
    table = render({key: data[key] for key in ("name", "each") if key in data}, names, at)
    setup = document.parse(Setup, {**table, **{key: None for key in data if key not in _CASE_KEYS}}, at)
    if not isinstance(data.get("steps"), list):
        raise document.error((*at, "steps"), "a case needs a list of steps")
    where = {key: data[key] for key in ("host", "hosts") if key in data}
    if len(where) > 1:
        raise document.error((*at, "host"), "give host or hosts, not both")
    pay_for_repeating({key: data[key] for key in data if key != "each"}, len(setup.each), (*at, "each"))
    for row_name, row in setup.each.items() or [("", {})]:
        hosts = render(where, {**names, "row": row}, at)
        placed = document.parse(Setup, {"name": setup.name, **hosts}, at) if hosts else setup
        for host in placed.hosts or [placed.host]:
            name = ".".join(filter(None, (setup.name, row_name, host if placed.hosts else "")))
            yield name, host, CaseSource(document, at, data, {**names, "row": row, "host": host})


_CASE_KEYS = {*Setup.model_fields, "steps"}


def _contents(source: CaseSource) -> dict[str, Any]:
    facts: dict[str, str] = {}
    place = Place(fact=lambda name: facts.setdefault(name, f"<{name}>"))
    setup = source.setup(place)
    steps: list[Step] = []
    for step in source.steps(place):
        steps.append(step)
        place.got.update(dict.fromkeys(step.capture, "0"))
    if not any(step.checks for step in steps):
        raise source.document.error(
            (*source.at, "steps"), "no step expects anything, so the case cannot fail"
        )
    return {"hash": _hash(setup, *steps), "setup": setup, "steps": tuple(steps), "facts": tuple(facts)}


def _hash(*parts: Model) -> str:
    written = json.dumps([part.model_dump(exclude_unset=True) for part in parts], sort_keys=True, default=str)
    written = DESCRIPTION.sub("", written)  # it changes no verdict
    return hashlib.sha256(written.encode()).hexdigest()[:8]
