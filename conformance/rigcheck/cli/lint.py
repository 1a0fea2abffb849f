"""`rigcheck lint`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from pathlib import Path

import click

from rigcheck import bundled
from rigcheck.adapter import mistakes as adapter_mistakes
from rigcheck.adapter.adapter import Adapter
from rigcheck.adapter.features import needed_by
from rigcheck.adapter.load import load_adapter
from rigcheck.errors import InputError
from rigcheck.provider.script import ScriptFile
from rigcheck.report.baseline import Baseline
from rigcheck.report.text import printable
from rigcheck.spec import mistakes as case_mistakes
from rigcheck.spec.cases import Case
from rigcheck.spec.catalogue import Catalogue, bundled_catalogue
from rigcheck.spec.load import load_spec, spec_files
from rigcheck.wording import count
from rigcheck.yamlfile import Document


@click.command("lint")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
def lint_command(paths: tuple[Path, ...]) -> None:
    """Check spec, adapter, baseline and script files. The default is the bundled ones.

    Names that one of the files declares are known in all of them.
    """
    linter = _Linter()
    for root in paths or (bundled.SPEC, bundled.ADAPTERS, bundled.FIXTURES / "scripts"):
        files = spec_files(root)
        linter.read(files)
        click.echo(f"{root}: {count(len(files), 'file')} read")
    # The rows of one case share its mistakes.
    problems = {str(problem): problem for problem in (*linter.problems, *linter.wrong_names())}
    warnings = [text for text, problem in problems.items() if isinstance(problem, case_mistakes.Doubt)]
    for text in problems:
        click.echo(printable(f"warning: {text}" if text in warnings else text), err=True)
    if len(problems) > len(warnings):
        sys.exit(2)
    click.echo(f"{count(len(warnings), 'warning')}." if warnings else "No problems.")


@dataclass
class _Linter:
    problems: list[InputError] = field(default_factory=list)
    adapters: list[Adapter] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)
    catalogue: Catalogue = field(default_factory=bundled_catalogue)

    def read(self, files: list[Path]) -> None:
        specs = []
        for file in files:
            with self._noting():
                specs += [] if self._read_unless_spec(file) else [file]
        # A file may use values from the rest of its profile's directory.
        profiles = {
            file.parent
            for file in specs
            if f"id: {file.resolve().parent.name}." in file.read_text(errors="ignore")
        }
        with self._noting():
            spec = load_spec(*specs, *profiles)
            self.cases += spec.cases
            self.catalogue |= spec.catalogue()

    def _read_unless_spec(self, file: Path) -> bool:
        document = Document(file)
        if document.data.keys() & {"name", "hosts", "verbs", "extends", "wire"}:
            self.adapters.append(load_adapter(str(file.absolute())))
        elif "replies" in document.data:
            document.parse(ScriptFile, document.data)
        elif "cases" in document.data:
            Baseline.load(file)
        else:
            return False
        return True

    def wrong_names(self) -> Iterator[InputError]:
        own = (adapter_mistakes.own_names(adapter, self.catalogue) for adapter in self.adapters)
        for_cases = reduce(or_, own, self.catalogue)
        for case in self.cases:
            yield from case_mistakes.all_mistakes(case, for_cases)
        asked_for = {feature for case in self.cases for feature in needed_by(case)}
        for adapter in self.adapters:
            yield from adapter_mistakes.all_mistakes(adapter, self.catalogue, asked_for)

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.problems.append(error)
