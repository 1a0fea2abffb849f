"""`rigcheck adapter init` and `rigcheck adapter check`."""

import shlex
import sys
import textwrap
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import click

from rigcheck.adapter.adapter import Adapter
from rigcheck.adapter.load import find_adapter, load_adapter
from rigcheck.adapter.results import Results
from rigcheck.cli.common import FILE, check_outputs, deliver, time_scale_option
from rigcheck.errors import InputError
from rigcheck.onboard.check import APPROVAL, BrokenStep, check_adapter, check_launch, side_request_warning
from rigcheck.onboard.discover import Finding, discover
from rigcheck.onboard.draft import extending, finished, launch_for, launch_from, with_guessed_fact
from rigcheck.onboard.echoes import ignorable
from rigcheck.onboard.experiments import Experimenter
from rigcheck.onboard.keys import key_variable
from rigcheck.onboard.learn import learn_results
from rigcheck.onboard.samples import take_samples
from rigcheck.onboard.survey import Survey, take_survey
from rigcheck.onboard.version import version_command
from rigcheck.report.terminal import say
from rigcheck.spec.verbs import VERBS
from rigcheck.wording import count

VENDOR_WARNING = (
    "An agent that is not configured for the scripted model may call its vendor. It gets none of your keys, "
    "but to be sure, run this without a network."
)


@click.group("adapter")
def adapter_command() -> None:
    """Write an adapter for an agent, or check one."""


@adapter_command.command("init")
@click.argument("command", metavar="[-- COMMAND...]", nargs=-1)
@click.option(
    "--adapter", "source", metavar="FILE", help="Start from this launch part, in place of a COMMAND."
)
@click.option("-o", "--output", metavar="FILE", type=FILE, default="adapter.yaml", show_default=True)
@click.option("--name", metavar="NAME", help="The agent's name in reports. The default is the command's.")
@click.option("--env", "variables", metavar="NAME=VALUE", multiple=True, help="Set a variable for COMMAND.")
@click.option("--force", is_flag=True, help="Overwrite the output.")
@time_scale_option
def init_command(
    command: tuple[str, ...],
    source: str | None,
    output: Path,
    name: str | None,
    variables: tuple[str, ...],
    force: bool,
    time_scale: float,
) -> None:
    """Launch an agent, try its tools, and write an adapter with what worked.

    COMMAND runs the agent headless, with its tools approved. The prompt is added at its end, or where it
    says ${{ prompt }}.
    """
    if bool(command) == bool(source) or (source and variables):
        raise click.UsageError("give either -- COMMAND..., with any --env, or --adapter FILE")
    if output.exists() and not force:
        raise InputError(f"{output} exists", hint="name another file with -o, or overwrite it with --force")
    check_outputs([output])
    if source:
        found = find_adapter(source)
        if _headless(_load_text(extending(found, output.parent), output.parent, found)).verbs:
            raise InputError(
                f"{source} has verbs already", hint="remove them, or use `rigcheck adapter check`"
            )
        launch = launch_from(found, output.parent)
    else:
        launch = launch_for(command, name, dict(map(_variable, variables)), output.parent)
    adapter = _load_text(launch, output.parent)
    # The launch part may be finished in place. All else that it names is still needed.
    check_outputs([output], set(adapter.own_files()))
    say(VENDOR_WARNING, "yellow")
    with _explaining():
        survey = take_survey(adapter, time_scale)
        for step in check_launch(survey):
            _show(step.mark, step.name, step.seen)
        with closing(Experimenter(adapter, survey.marker_tools, time_scale)) as experimenter:
            findings = _find_verbs(survey, experimenter)
            results = _find_results(adapter, findings, experimenter)
    settings: dict[str, Any] = {"wire": survey.wire} | ({"name": name} if name else {})
    if not adapter.file.version and (version := version_command(adapter, time_scale)):
        settings["version"] = version
    if "key_variable" not in adapter.file.facts and (key := key_variable(adapter.file.env, survey.wire)):
        _show("guess", "key_variable", f"the agent takes its key from {key}")
        launch = with_guessed_fact(launch, "key_variable", key)
    if not deliver(output, finished(launch, settings, findings, results)):
        return
    if not all(finding.verb or VERBS[verb].optional for verb, finding in findings.items()):
        say(f"Cases that need a missing verb will be unsupported. {APPROVAL}", "yellow")
    if warning := side_request_warning({each.verb.tool for each in findings.values() if each.verb}, survey):
        say(warning, "yellow")
    say(f"\nWrote {output}. Next: rigcheck adapter check {_as_argument(output)}", "bold")


def _find_results(adapter: Adapter, findings: dict[str, Finding], experimenter: Experimenter) -> Results:
    known = adapter.file.results
    if known.error or known.flagged or known.success:
        return Results()  # the launch part's own stay as they are written
    samples = take_samples(
        adapter, {name: each.verb for name, each in findings.items() if each.verb}, experimenter
    )
    results = learn_results(samples, known.model_copy(update={"ignore": known.ignore or ignorable(samples)}))
    failures = [sample for sample in samples if sample.failed]
    told = sum(bool(sample.told_by(results)) for sample in failures)
    seen = f"{told} of {count(len(failures), 'failed call')} can be told from those that worked"
    _show("ok" if told else "none", "results", seen + ("" if told else ", so some verdicts will be inferred"))
    return results


def _find_verbs(survey: Survey, experimenter: Experimenter) -> dict[str, Finding]:
    findings: dict[str, Finding] = {}
    for verb in sorted(VERBS, key=lambda verb: verb != "shell"):  # the others may go through it
        known = {name: each.verb for name, each in findings.items() if each.verb}
        found = findings[verb] = discover(verb, survey.tools, experimenter, known, survey.said)
        about = [found.verb.tool, *found.confirmed, *found.notes] if found.verb else found.notes
        _show("ok" if found.verb else "none", verb, "; ".join(about))
        for guess in found.guessed:
            _show("guess", verb, guess)
    if not any(finding.verb for finding in findings.values()):
        raise BrokenStep("verbs", "none could be confirmed", f"Write the verbs by hand. {APPROVAL}")
    return {verb: findings[verb] for verb in VERBS}


@adapter_command.command("check")
@click.argument("name", metavar="[NAME|FILE]", required=False)
@click.option("--adapter", "option", metavar="NAME|FILE", help="The same as the argument.")
@click.option("--wire", metavar="NAME", help="Another of the adapter's wires.")
@time_scale_option
def check_command(name: str | None, option: str | None, wire: str | None, time_scale: float) -> None:
    """Check an adapter step by step, and say what to change at the first broken one."""
    if name and option:
        raise click.UsageError("name the adapter once")
    name = name or option or "minirig"
    adapter = _headless(load_adapter(name, wire))
    say(f"Checking the adapter for {adapter.name}.", "bold")
    with _explaining():
        survey = take_survey(adapter, time_scale)
        for step in check_adapter(adapter, survey, time_scale):
            _show(step.mark, step.name, step.seen)
    if missing := [verb for verb, entry in VERBS.items() if not (verb in adapter.verbs or entry.optional)]:
        say(f"It has no {' or '.join(missing)}, so cases that need one will be unsupported.", "yellow")
    if survey.wire != adapter.wire:
        say(f"The agent spoke {survey.wire}, and the adapter says {adapter.wire}. Correct `wire`.", "yellow")
    if warning := side_request_warning(adapter.tools, survey):
        say(warning, "yellow")
    say(f"\nThe adapter works. Next: rigcheck run --adapter {shlex.quote(name)}", "bold")


def _headless(adapter: Adapter) -> Adapter:
    if "headless" not in adapter.file.hosts:
        raise InputError(f"the adapter {adapter.name} has no hosts.headless, which this command needs")
    return adapter


def _variable(setting: str) -> tuple[str, str]:
    name, equals, value = setting.partition("=")
    if not (name and equals):
        raise click.BadParameter(f"{setting!r} is not NAME=VALUE", param_hint="--env")
    return name, value


def _load_text(text: str, directory: Path, source: Path | None = None) -> Adapter:
    """From a file beside the output, so that `adapter_dir` already means what it will."""
    with NamedTemporaryFile(dir=directory, prefix=".adapter-", suffix=".yaml") as draft:
        Path(draft.name).write_text(text, encoding="utf-8")
        try:
            return load_adapter(draft.name)
        except InputError as error:
            place, _, cause = error.message.partition(": ")
            if Path(draft.name).name not in place:
                raise
            raise InputError(f"{source}: {cause}" if source else cause, hint=error.hint) from error


def _as_argument(path: Path) -> str:
    return shlex.quote(str(path) if path.suffix or len(path.parts) > 1 else f"./{path}")


def _show(mark: str, step: str, text: str) -> None:
    text = textwrap.indent(text, " " * 27).lstrip()
    say(f"{mark:<7}{step:<20}{text}".rstrip(), {"ok": "", "BROKEN": "bold red"}.get(mark, "yellow"))


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except BrokenStep as broken:
        _show("BROKEN", broken.step, "")
        for label, text in {"seen": broken.message, **broken.evidence, "change": broken.hint}.items():
            if text.strip():
                say(f"{'':<7}{label:<8}{textwrap.indent(text, ' ' * 15).strip()}")
        sys.exit(1)
