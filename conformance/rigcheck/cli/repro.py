"""`rigcheck repro`."""

import sys
from pathlib import Path

import click

from rigcheck import interrupts
from rigcheck.adapter.load import load_adapter
from rigcheck.cli.common import check_outputs, deliver, inputs_of, spec_options, time_scale_option
from rigcheck.errors import CannotTry, InputError
from rigcheck.plan import load_specs
from rigcheck.report.terminal import say
from rigcheck.repro.bundle import WhyNot
from rigcheck.repro.note import write_note
from rigcheck.repro.proof import reproduce
from rigcheck.run.runner import agent_version
from rigcheck.spec.cases import Case
from rigcheck.spec.load import Spec

_MOST_SUGGESTED = 8


@click.command("repro")
@click.argument("selector", metavar="CASE")
@click.option(
    "--adapter", "name", metavar="NAME|FILE", default="minirig", show_default=True, help="The agent."
)
@click.option("--wire", metavar="NAME", help="Another of the adapter's wires.")
@spec_options
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), required=True, help="Where to write.")
@time_scale_option
@interrupts.held()
def repro_command(
    selector: str,
    name: str,
    wire: str | None,
    spec: str | None,
    extra_spec: tuple[str, ...],
    out: Path,
    time_scale: float,
) -> None:
    """Write one case as a script that needs only Python and the agent, with a note for its tracker."""
    adapter, specs = load_adapter(name, wire), load_specs(spec, extra_spec)
    case = _one_case(specs, selector)
    if adapter.text_calls_in(case.host):
        raise InputError(f"no script for {case.id}, because a script cannot write calls as text")
    script, note = out / "repro.py", out / "repro.md"
    check_outputs([script, note], inputs_of(adapter, specs, [case]))
    say(f"Running {case.id} on {adapter.name}, and then its script.")
    try:
        repro = reproduce(case, adapter, time_scale)
    except WhyNot as error:
        raise InputError(f"no script for {case.id}, because {error}") from error
    except CannotTry as error:
        say(f"No script was written, because {error}", "red")
        sys.exit(1)
    agent = " ".join(filter(None, (adapter.name, agent_version(adapter, time_scale))))
    written = [deliver(script, repro.script), deliver(note, write_note(repro, agent, adapter.wire))]
    say(repro.output, "red" if repro.result.verdict == "fail" else "green")
    if all(written):
        say(f"Wrote {script} and {note}.")
    if repro.result.verdict == "pass":
        say(f"{agent} passes this case, so there is nothing to report. The script guards against the fault.")


def _one_case(spec: Spec, selector: str) -> Case:
    cases = spec.select([selector])
    if len(chosen := [case for case in cases if case.id == selector] or cases) > 1:
        some = ", ".join(case.id for case in cases[:_MOST_SUGGESTED]) + ", ..." * (
            len(cases) > _MOST_SUGGESTED
        )
        raise InputError(
            f"{selector!r} matches {len(cases)} cases, and a script holds one", hint=f"choose from {some}"
        )
    return chosen[0]
