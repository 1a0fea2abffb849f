"""Loads spec directories and selects from them."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial, reduce
from operator import or_
from pathlib import Path
from typing import Any

from rigcheck import bundled
from rigcheck.errors import InputError
from rigcheck.sandbox import on_allowance
from rigcheck.spec.cases import Case, Lookup, Requirement
from rigcheck.spec.catalogue import Catalogue, bundled_catalogue
from rigcheck.spec.definitions import Definitions
from rigcheck.spec.expand import expand_requirement
from rigcheck.spec.model import SpecFile, Unspecified
from rigcheck.template import Names, render
from rigcheck.wording import did_you_mean
from rigcheck.yamlfile import Document


class _File:
    """One spec file, read when first needed."""

    def __init__(self, path: Path, spec: "Spec") -> None:
        self.path, self._spec = path, spec
        self.directory = path.resolve().parent.name
        # A bundled file holds just the area of its name, so a narrow run need not read the others.
        self.area = f"{self.directory}.{path.stem}" if path.parent.parent == bundled.SPEC else None
        self.checked = False

    @cached_property
    def document(self) -> Document:
        return Document(self.path)

    @cached_property
    def model(self) -> SpecFile:
        return self.document.parse(SpecFile, self.document.data)

    @cached_property
    def profiles(self) -> set[str]:
        entries = () if self.area else self.model.requirements
        return {entry.id.partition(".")[0] for entry in entries} or {self.directory}

    @cached_property
    def definitions(self) -> Definitions:
        at = ("definitions",)
        values = self._values(min(self.profiles))
        with self.document.templates():
            written = render(self.model.definitions or {}, {"values": values}, at)
        definitions = self.document.parse(Definitions, written, at)
        for name, limit in definitions.limits.items():
            try:
                number = values[name]
            except ValueError:
                number = None
            if limit.value is not None or type(number) not in (int, float):
                message = f"its number must stand under `values`, as {name}"
                raise self.document.error((*at, "limits", name), message)
            definitions.limits[name] = limit.model_copy(update={"value": number})
        return definitions

    @cached_property
    def about(self) -> str:
        with self.document.templates():
            return str(render(self.model.about, self._names(min(self.profiles)), ("about",)))

    @cached_property
    @on_allowance
    def requirements(self) -> list[Requirement]:
        return [
            expand_requirement(
                self.document,
                ("requirements", index),
                entry,
                self._names(entry.id.partition(".")[0]),
                self._spec.catalogue,
                defer=not self.checked,
            )
            for index, entry in enumerate(self.model.requirements)
        ]

    def _values(self, profile: str) -> Lookup:
        return Lookup(partial(self._spec.value, profile, first=[self]))

    def _names(self, profile: str) -> Names:
        return {"values": self._values(profile), "definitions": Lookup(partial(self._spec.defined, profile))}

    def may_hold(self, prefix: str) -> bool:
        return not self.area or f"{self.area}.".startswith(prefix) or prefix.startswith(f"{self.area}.")


class Spec:
    def __init__(self, paths: Iterable[Path]) -> None:
        self.files = [_File(path, self) for path in paths]
        self._for_templates: dict[str, dict[str, Any]] = {}

    @property
    def profiles(self) -> list[str]:
        return sorted({profile for file in self.files for profile in file.profiles})

    @property
    def requirements(self) -> list[Requirement]:
        return [requirement for file in self.files for requirement in file.requirements]

    @property
    def cases(self) -> list[Case]:
        return list(self.starting_with(""))

    @property
    def unspecified(self) -> dict[str, list[Unspecified]]:
        by_profile: dict[str, list[Unspecified]] = defaultdict(list)
        for file in self.files:
            by_profile[file.directory] += file.model.unspecified
        return by_profile

    def value(self, profile: str, name: str, first: Sequence[_File] = ()) -> Any:
        for file in (*first, *self.files):
            if profile in file.profiles and name in file.model.values:
                return file.model.values[name]
        raise ValueError(f"the profile {profile} has no value {name!r}")

    def catalogue(self) -> Catalogue:
        return reduce(or_, (file.model.declares for file in self.files), bundled_catalogue())

    def definitions(self, profile: str) -> Definitions:
        return reduce(
            or_, (file.definitions for file in self.files if profile in file.profiles), Definitions()
        )

    def defined(self, profile: str, kind: str) -> Any:
        """One kind of definition, as templates read it."""
        if profile not in self._for_templates:
            self._for_templates[profile] = self.definitions(profile).for_templates()
        if not (found := self._for_templates[profile].get(kind)):
            raise ValueError(f"the profile {profile} defines no {kind!r}")
        return found

    def starting_with(self, *prefixes: str) -> Iterator[Case]:
        for file in self.files:
            if any(map(file.may_hold, prefixes)):
                cases = (case for requirement in file.requirements for case in requirement.cases)
                yield from (case for case in cases if case.id.startswith(prefixes))

    def prefixes_in(self, roots: Iterable[Path]) -> list[str]:
        """An id prefix for each requirement in the files under these roots."""
        resolved = [root.resolve() for root in roots]
        files = [file for file in self.files if any(map(file.path.resolve().is_relative_to, resolved))]
        return [f"{requirement.id}/" for file in files for requirement in file.requirements]

    def select(self, selectors: Sequence[str]) -> list[Case]:
        """The cases under any of these id prefixes, in spec order. No selector means all."""
        chosen = {case.id for selector in selectors for case in self._under(selector)}
        return (
            [case for case in self.starting_with(*selectors) if case.id in chosen]
            if selectors
            else self.cases
        )

    def check(self, files: Sequence[_File]) -> None:
        """Read these files whole, and refuse an id, a value or a definition that another file has too."""
        for file in files:
            file.checked = True
        # First, so that a fault in a definition is not blamed on a case that reads it.
        defined = {file: file.definitions.keys() for file in files}
        for file in files:
            others = [other for other in self.files if other is not file and other.profiles & file.profiles]
            taken = {entry.id for other in others for entry in other.model.requirements}
            for index, requirement in enumerate(file.requirements):
                if requirement.id in taken:
                    raise file.document.error(
                        ("requirements", index, "id"), f"{requirement.id} is defined twice"
                    )
                taken.add(requirement.id)
            for other in others:
                if twice := file.model.values.keys() & other.model.values.keys():
                    raise file.document.error(("values", min(twice)), f"{other.path} has this value too")
                if defined[file] and (again := defined[file] & other.definitions.keys()):
                    raise file.document.error(("definitions", *min(again)), f"{other.path} defines this too")

    def _under(self, selector: str) -> list[Case]:
        found = {case.id: case for case in self.starting_with(selector)}
        if found:
            return [found[name] for name in under(selector, found)]
        ids = {each.id.rsplit(".", cut)[0] for each in self.requirements for cut in range(3)}
        hint = did_you_mean(
            selector, [*ids, *(case.id for case in self.cases)], "`rigcheck list` shows every id"
        )
        raise InputError(f"nothing in the spec matches {selector!r}", hint=hint)


def under(selector: str, ids: Iterable[str]) -> list[str]:
    """A whole name wins, so that `core.edit.mode` does not also mean `core.edit.modern`."""
    found = [name for name in ids if name.startswith(selector)]
    return [name for name in found if f"{name}.".startswith((f"{selector}.", f"{selector}/"))] or found


def spec_files(root: Path) -> list[Path]:
    found = [root] if root.is_file() else sorted(root.rglob("*.y*ml"))
    for folder in () if root.is_file() else root.rglob("*/"):
        if folder.is_dir() and not (folder.name.startswith(".") or os.access(folder, os.R_OK | os.X_OK)):
            raise InputError(f"{folder}: Permission denied")  # the search passes over it in silence
    if files := [file for file in found if not file.name.startswith(".")]:
        return files
    raise InputError(f"{root}: no spec files here", hint="a spec is a directory of <profile>/<area>.yaml")


def load_spec(*roots: Path) -> Spec:
    """Every root but the bundled one is checked at once. `rigcheck lint` checks that too."""
    spec = Spec({path.resolve(): path for root in roots for path in spec_files(root)}.values())
    spec.check([file for file in spec.files if not (file.area and bundled.SPEC in roots)])
    return spec


def load_specs(spec: str | None, extra: tuple[str, ...]) -> Spec:
    """As `--spec` and `--extra-spec` ask."""
    return load_spec(Path(spec or bundled.SPEC), *map(Path, extra))
