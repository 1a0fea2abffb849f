"""`rigcheck run`."""

import os
import shlex
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import click

from rigcheck import __version__
from rigcheck.cli.common import require_writable, save, spec_options
from rigcheck.cli.pytest_run import Gatherer, run_pytest
from rigcheck.plan import Options, Plan, make_plan
from rigcheck.report.junit import to_junit
from rigcheck.report.terminal import Terminal
from rigcheck.run.result import CaseResult, Implementation, RunReport
from rigcheck.run.runner import agent_version

CASES_PER_WORKER = 15
MOST_WORKERS = 8
_FILE = click.Path(path_type=Path)


@click.command("run")
@click.argument("select", metavar="[SELECTOR]...", nargs=-1)
@click.option(
    "--adapter", metavar="NAME|FILE", default="minirig", show_default=True, help="The agent to test."
)
@click.option("--wire", metavar="NAME", help="Another of the adapter's wires.")
@spec_options
@click.option("--json", "json_file", metavar="FILE", type=_FILE, help="Write the results as JSON.")
@click.option("--junit", metavar="FILE", type=_FILE, help="Write the results as JUnit XML.")
@click.option("--baseline", metavar="FILE", help="Expect the verdicts listed in this file.")
@click.option("--update-baseline", is_flag=True, help="Write this run's verdicts to the baseline.")
@click.option("--strict", is_flag=True, help="Also count a failed should and an unsupported must.")
@click.option("-n", "workers", metavar="WORKERS", default="auto", help="How many cases to run at once.")
@click.option("--shard", metavar="I/N", help="Run one of N parts.")
@click.option("--no-share", is_flag=True, help="Launch the agent afresh for every case.")
@click.option("--slow", is_flag=True, help="Include the cases that take minutes.")
@click.option(
    "--time-scale",
    metavar="X",
    type=click.FloatRange(0.01, 1000),
    default=1.0,
    help="Multiply every deadline.",
)
@click.option("-k", "keyword", metavar="EXPRESSION", help="Keep the cases that match, as in pytest.")
@click.option("-x", "exit_first", is_flag=True, help="Stop at the first failure.")
@click.option("--lf", "last_failed", is_flag=True, help="Run what failed last time.")
@click.option("-v", "--verbose", is_flag=True, help="Print every verdict.")
def run_command(
    json_file: Path | None,
    junit: Path | None,
    workers: str,
    keyword: str | None,
    exit_first: bool,
    last_failed: bool,
    verbose: bool,
    **options: Any,
) -> None:
    """Run cases against an agent.

    A SELECTOR is an id prefix, such as core, core.edit or a case's id. The default is the adapter's profiles.
    """
    began = time.monotonic()
    plan = make_plan(Options(**options))
    baseline_file = (
        Path(plan.options.baseline) if plan.options.update_baseline and plan.options.baseline else None
    )
    for path in filter(None, (json_file, junit, baseline_file)):
        require_writable(path)
    count = _worker_count(workers, len(plan.cases))
    extra = ["-x"] * exit_first + ["--lf"] * last_failed + ["-k", keyword or ""]
    terminal = Terminal(plan.policy, partial(_repeat_command, plan.options), verbose=verbose)
    terminal.say(f"rigcheck {__version__}: {plan.adapter.name} on {plan.adapter.wire}", "bold")
    gatherer = Gatherer(plan, terminal)
    with ThreadPoolExecutor() as pool:
        version = pool.submit(agent_version, plan.adapter, plan.options.time_scale)
        try:
            run_pytest(plan, gatherer, count, extra)
        finally:
            terminal.end()
    report = _report(plan, gatherer.results, gatherer.expected, version.result())
    if json_file:
        save(json_file, report.model_dump_json(indent=1) + "\n")
    if junit:
        save(junit, to_junit(report))
    terminal.summarise(report, time.monotonic() - began)
    if plan.left_out:
        terminal.say(f"Left out as slow (use --slow): {', '.join(case.id for case in plan.left_out)}", "dim")
    stale = _settle_baseline(plan, report.results, baseline_file, terminal)
    failed = stale or report.partial or not report.results or any(map(plan.policy.objection, report.results))
    sys.exit(1 if failed else 0)


def _worker_count(workers: str, cases: int) -> int:
    if workers == "auto":
        return min(os.cpu_count() or 1, MOST_WORKERS, cases // CASES_PER_WORKER)
    if not workers.isdecimal():
        raise click.BadParameter("give a whole number, or auto", param_hint="-n")
    return min(int(workers), cases)


def _repeat_command(options: Options, case: str) -> str:
    words = ["rigcheck", "run", case]
    for name in ("adapter", "wire", "spec", "extra_spec", "time_scale"):
        if (value := getattr(options, name)) != getattr(Options, name):
            for each in value if isinstance(value, tuple) else [value]:
                words += [f"--{name.replace('_', '-')}", str(each)]
    return shlex.join(words)


def _report(plan: Plan, results: list[CaseResult], expected: int, version: str | None) -> RunReport:
    ran = {result.id for result in results}
    musts = [case.id for case in plan.spec.cases if case.requirement.level == "must" and not case.setup.slow]
    incomplete = {name.partition(".")[0] for name in musts if name not in ran}
    return RunReport(
        format=1,
        suite_version=__version__,
        wire=plan.adapter.wire,
        implementation=Implementation(name=plan.adapter.name, version=version),
        partial=len(results) < expected,
        whole_profiles=sorted({result.profile for result in results} - incomplete),
        results=results,
    )


def _settle_baseline(plan: Plan, results: list[CaseResult], file: Path | None, terminal: Terminal) -> bool:
    """Write the baseline if asked to. Otherwise, say whether it lists cases that no longer exist."""
    if not (baseline := plan.policy.baseline):
        return False
    existing = {case.id for case in plan.spec.cases}
    if file:
        # Under --spec, a case that is missing may well stand in the bundled spec.
        kept = existing | baseline.cases.keys() if plan.options.spec else existing
        save(file, baseline.updated(results, kept).to_yaml())
        terminal.say(f"Wrote {file}.")
        return False
    gone = [] if plan.options.spec else sorted(baseline.cases.keys() - existing)
    for name in gone:
        terminal.say(f"Stale entry in the baseline: {name} is not in the spec.", "red")
    if results and not gone and not any(map(plan.policy.objection, results)):
        terminal.say("Every verdict is as the baseline says.", "green")
    return bool(gone)
