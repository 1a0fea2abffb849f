"""`rigcheck explore`."""

import random
import shlex
import sys
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from hypothesis.configuration import set_hypothesis_home_dir

from rigcheck import __version__
from rigcheck.adapter.load import load_adapter
from rigcheck.cli.common import FILE, check_directory, deliver, time_scale_option
from rigcheck.errors import CannotTry, InputError
from rigcheck.explore.causes import Cause
from rigcheck.explore.findings import Finding, confirm
from rigcheck.explore.lab import Lab
from rigcheck.explore.search import Search, fields_for
from rigcheck.plan import load_specs
from rigcheck.report.terminal import Ticker, say
from rigcheck.report.text import as_text, one_line

MOST_UNCONFIRMED = 3


@click.command("explore")
@click.option(
    "--adapter", "name", metavar="NAME|FILE", default="minirig", show_default=True, help="The agent."
)
@click.option("--wire", metavar="NAME", help="Another of the adapter's wires.")
@click.option("--seed", type=int, help="Draw the same examples again. The default is random.")
@click.option(
    "--seconds", type=click.FloatRange(1, 1e6), default=60, show_default=True, help="How long to look."
)
@click.option("--out", metavar="DIR", type=FILE, default="findings", show_default=True, help="For the cases.")
@click.option(
    "--only", type=click.Choice(["calls", "dialects", "histories", "jobs"]), help="Draw one kind of example."
)
@time_scale_option
def explore_command(
    name: str,
    wire: str | None,
    seed: int | None,
    seconds: float,
    out: Path,
    only: str | None,
    time_scale: float,
) -> None:
    """Look for bugs with generated workspaces, calls, dialects and job schedules.

    Each finding is shrunk, confirmed in a fresh launch, and written as a case. Exits with 1 on a finding.
    """
    adapter = load_adapter(name, wire)
    fields = [each for each in fields_for(adapter, load_specs(None, ())) if only in (None, each.name)]
    if not fields:
        hint = "calls need a verb and the headless host; jobs need the rig profile and a background shell"
        raise InputError(f"{adapter.name} offers nothing to explore", hint=hint)
    existed = out.exists()
    check_directory(out)
    seed = random.randrange(1_000_000) if seed is None else seed
    say(f"rigcheck {__version__}: exploring {adapter.name} on {adapter.wire}, with --seed {seed}", "bold")
    began, lab = time.monotonic(), Lab(adapter, time_scale)
    findings: list[Finding] = []
    unconfirmed: Counter[Cause] = Counter()
    ticker = Ticker(seconds, lambda: f"{search.judged.total()} examples, {len(findings)} found")
    search = Search(lab, seed, seconds, ticker.tick)
    finished = False
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        set_hypothesis_home_dir(stack.enter_context(TemporaryDirectory(prefix="rigcheck-")))
        if not existed:
            stack.callback(_remove_if_empty, out)
        stack.enter_context(closing(lab))
        stack.enter_context(closing(ticker))
        try:
            for cause, scenario in search.suspects(fields):
                if finding := confirm(cause, scenario, adapter, time_scale, out):
                    deliver(finding.path, finding.spec)
                    findings.append(finding)
                    ticker.say(
                        f"\nFOUND {finding.result.requirement}, after {time.monotonic() - began:.0f} s",
                        "bold red",
                    )
                    ticker.say(as_text(finding.result))
                else:
                    unconfirmed[cause] += 1
                if finding or unconfirmed[cause] == MOST_UNCONFIRMED:
                    search.settled.add(cause)
            finished = True
        except CannotTry as error:
            ticker.say(f"Nothing could be tried: {error}", "red")
    _summarise(search, lab, findings, unconfirmed, time.monotonic() - began)
    if findings:
        again = [
            "rigcheck",
            "run",
            "--adapter",
            name,
            *(["--wire", wire] if wire else []),
            "--spec",
            str(out),
        ]
        say(f"\nReplay with: {shlex.join(again)}", "cyan")
    elif finished and search.judged:
        say("Nothing found.", "green")
    else:
        say("The search did not finish, so it shows nothing.", "yellow")
    sys.exit(0 if finished and search.judged and not findings else 1)


def _remove_if_empty(directory: Path) -> None:
    with suppress(OSError):
        directory.rmdir()


def _summarise(
    search: Search, lab: Lab, findings: list[Finding], unconfirmed: Counter[Cause], seconds: float
) -> None:
    kinds = ", ".join(f"{number} of {name}" for name, number in search.judged.items()) or "none"
    say(f"\nExamples judged in {seconds:.0f} s: {kinds}. Launches: {lab.launches}.", "bold")
    for reason, number in search.skipped.most_common(5):
        say(f"  {number} not judged: {one_line(reason)}", "yellow")
    for finding in findings:
        say(f"  {finding.path}: {finding.cause.rule} Examples: {search.met[finding.cause]}.", "red")
    for cause in sorted(unconfirmed.keys() - {finding.cause for finding in findings}):
        say(f"  Broken in a shared launch, but not in a fresh one: {cause.rule}", "yellow")
