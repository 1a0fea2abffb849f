"""`rigcheck lint`."""

import re
import sys
from pathlib import Path

import click

from rigcheck import bundled
from rigcheck.adapter.load import load_adapter
from rigcheck.errors import InputError
from rigcheck.provider.script import ScriptFile
from rigcheck.report.baseline import Baseline
from rigcheck.spec.cases import Case, Place
from rigcheck.spec.load import load_spec, spec_files
from rigcheck.yamlfile import Document

_ACT_CALL = re.compile(rf"{re.escape(Place.act)}((?: +[a-z]+(?:=[^\s;&|)'\"]*)?)*)")


@click.command("lint")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
def lint_command(paths: tuple[Path, ...]) -> None:
    """Check spec, adapter, baseline and script files. The default is the bundled ones."""
    problems = []
    for root in paths or (bundled.SPEC, bundled.ADAPTERS, bundled.FIXTURES / "scripts"):
        files = spec_files(root)
        specs = []
        for file in files:
            try:
                specs += [file] if _lint_unless_spec(file) else []
            except InputError as error:
                problems.append(error)
        try:
            _lint_specs(specs)
        except InputError as error:
            problems.append(error)
        click.echo(f"{root}: {len(files)} file{'s' * (len(files) > 1)} read")
    for problem in problems:
        click.echo(problem, err=True)
    if problems:
        sys.exit(2)
    click.echo("No problems.")


def _lint_unless_spec(file: Path) -> bool:
    document = Document(file)
    if document.data.keys() & {"name", "hosts", "verbs", "extends", "wire"}:
        load_adapter(str(file.absolute()))
    elif "replies" in document.data:
        document.parse(ScriptFile, document.data)
    elif "cases" in document.data:
        Baseline.load(file)
    else:
        return True
    return False


def _lint_specs(files: list[Path]) -> None:
    # A file may use values from the rest of its profile's directory.
    profiles = {
        file.parent
        for file in files
        if f"id: {file.resolve().parent.name}." in file.read_text(errors="ignore")
    }
    words = set(re.findall(r"def do_(\w+)", (bundled.FIXTURES / "helpers/act.py").read_text()))
    for case in load_spec(*files, *profiles).cases:
        _lint_act_words(case, words)


def _lint_act_words(case: Case, known: set[str]) -> None:
    """A wrong word would crash the helper, and the agent would get the blame."""
    commands = (call.shell.command for step in case.steps for call in step.call if call.shell)
    for words in _ACT_CALL.findall("\n".join(commands)):
        if unknown := {word.partition("=")[0] for word in words.split()} - known:
            hint = f"it knows: {', '.join(sorted(known))}"
            raise case.source.document.error(case.source.at, f"act has no word {min(unknown)!r}", hint)
