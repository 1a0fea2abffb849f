"""Loads spec directories and selects from them."""

import difflib
import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rigcheck.errors import InputError
from rigcheck.fields import Model
from rigcheck.spec.cases import Case, CaseSource, Place, Requirement
from rigcheck.spec.model import RequirementEntry, Setup, SpecFile, Unspecified
from rigcheck.spec.steps import Host, Step
from rigcheck.template import KeyPath, Names, render
from rigcheck.yamlfile import Document


@dataclass(frozen=True)
class Spec:
    requirements: list[Requirement]
    unspecified: dict[str, list[Unspecified]] = field(default_factory=dict)
    """By profile."""

    @property
    def cases(self) -> list[Case]:
        return [case for requirement in self.requirements for case in requirement.cases]

    def select(self, selectors: Sequence[str]) -> list[Case]:
        """The cases under any of these id prefixes, in spec order. No selector means all."""
        cases = self.cases
        chosen = {case.id for selector in selectors for case in self._under(selector, cases)}
        return [case for case in cases if not selectors or case.id in chosen]

    def _under(self, selector: str, cases: list[Case]) -> list[Case]:
        # A whole name wins, so that `core.edit.mode` does not also mean `core.edit.modern`.
        whole = [case for case in cases if f"{case.id}.".startswith((f"{selector}.", f"{selector}/"))]
        if found := whole or [case for case in cases if case.id.startswith(selector)]:
            return found
        ids = {each.id.rsplit(".", cut)[0] for each in self.requirements for cut in range(3)}
        close = difflib.get_close_matches(selector, [*ids, *(case.id for case in cases)], n=1)
        hint = f"did you mean {close[0]}?" if close else "`rigcheck list` shows every id"
        raise InputError(f"nothing in the spec matches {selector!r}", hint=hint)


def spec_files(root: Path) -> list[Path]:
    found = [root] if root.is_file() else sorted(root.rglob("*.y*ml"))
    if files := [file for file in found if not file.name.startswith(".")]:
        return files
    raise InputError(f"{root}: no spec files here", hint="a spec is a directory of <profile>/<area>.yaml")


def load_spec(*roots: Path) -> Spec:
    paths = {path.resolve(): path for root in roots for path in spec_files(root)}
    files = [
        (document, document.parse(SpecFile, document.data)) for document in map(Document, paths.values())
    ]
    values = _values_by_profile(files)
    requirements: dict[str, Requirement] = {}
    unspecified: dict[str, list[Unspecified]] = defaultdict(list)
    for document, file in files:
        unspecified[document.path.resolve().parent.name] += file.unspecified
        for index, entry in enumerate(file.requirements):
            if entry.id in requirements:
                raise document.error(("requirements", index, "id"), f"{entry.id} is defined twice")
            names = {"values": values[_profile(entry)]}
            requirements[entry.id] = _requirement(document, ("requirements", index), entry, names)
    return Spec(list(requirements.values()), unspecified)


def _profile(entry: RequirementEntry) -> str:
    return entry.id.partition(".")[0]


def _values_by_profile(files: Iterable[tuple[Document, SpecFile]]) -> dict[str, dict[str, Any]]:
    values: dict[str, dict[str, Any]] = defaultdict(dict)
    for document, file in files:
        for profile in set(map(_profile, file.requirements)) or {document.path.resolve().parent.name}:
            if twice := values[profile].keys() & file.values.keys():
                raise document.error(("values", min(twice)), f"the profile {profile} already has this value")
            values[profile] |= file.values
    return values


def _requirement(document: Document, at: KeyPath, entry: RequirementEntry, names: Names) -> Requirement:
    with document.templates():
        text = " ".join(str(render(entry.text, names, (*at, "text"))).split())
        requirement = Requirement(entry.id, entry.level, text, entry.source)
        for index, data in enumerate(entry.cases):
            here = (*at, "cases", index)
            for name, host, source in _expand(document, here, data, names):
                case = _case(requirement, name, host, source)
                if any(other.id == case.id for other in requirement.cases):
                    raise document.error((*here, "name"), f"{case.id} is defined twice")
                requirement.cases.append(case)
    return requirement


def _expand(
    document: Document, at: KeyPath, data: Any, names: Names
) -> Iterator[tuple[str, Host, CaseSource]]:
    if not isinstance(data, dict):
        raise document.error(at, "should be a mapping")
    table = render({key: data[key] for key in ("name", "each", "hosts") if key in data}, names, at)
    setup = document.parse(Setup, {**table, **{key: None for key in data if key not in _CASE_KEYS}}, at)
    if not isinstance(data.get("steps"), list):
        raise document.error((*at, "steps"), "a case needs a list of steps")
    for row_name, row in setup.each.items() or [("", {})]:
        for host in setup.hosts or _HEADLESS:
            name = ".".join(filter(None, (setup.name, row_name, host if setup.hosts else "")))
            yield name, host, CaseSource(document, at, data, {**names, "row": row, "host": host})


_CASE_KEYS = {*Setup.model_fields, "steps"}
_HEADLESS: list[Host] = ["headless"]


def _case(requirement: Requirement, name: str, host: Host, source: CaseSource) -> Case:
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
    case_id = f"{requirement.id}/{name}"
    return Case(case_id, requirement, host, source, _hash(setup, *steps), setup, tuple(steps), tuple(facts))


def _hash(*parts: Model) -> str:
    written = json.dumps([part.model_dump(exclude_unset=True) for part in parts], sort_keys=True, default=str)
    return hashlib.sha256(written.encode()).hexdigest()[:8]
