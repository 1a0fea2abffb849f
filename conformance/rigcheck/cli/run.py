"""`rigcheck run`."""

import fcntl
import os
import shlex
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

import click

from rigcheck import __version__, interrupts
from rigcheck.cli.bisect import bisect_status
from rigcheck.cli.common import (
    FILE,
    check_directory,
    check_outputs,
    deliver,
    inputs_of,
    note_unwritten,
    spec_options,
    time_scale_option,
)
from rigcheck.cli.pytest_run import Gatherer, run_pytest
from rigcheck.cli.workers import Workers
from rigcheck.errors import InputError
from rigcheck.plan import Options, Plan, make_plan, profile_of, whole_profiles
from rigcheck.report.areas import with_areas
from rigcheck.report.baseline import Baseline
from rigcheck.report.junit import to_junit
from rigcheck.report.saved import Comparison, Run
from rigcheck.report.terminal import Terminal
from rigcheck.report.text import printable
from rigcheck.run.result import CaseResult, Implementation
from rigcheck.run.runner import agent_version

CASES_PER_WORKER = 15
SPARES_PER_WORKER = 2
MOST_WORKERS = 8


@click.command("run")
@click.argument("select", metavar="[SELECTOR]...", nargs=-1)
@click.option(
    "--adapter", metavar="NAME|FILE", default="minirig", show_default=True, help="The agent to test."
)
@click.option("--wire", metavar="NAME", help="Another of the adapter's wires.")
@spec_options
@click.option("--json", "json_file", metavar="FILE", type=FILE, help="Write the results as JSON.")
@click.option("--junit", metavar="FILE", type=FILE, help="Write the results as JUnit XML.")
@click.option("--baseline", metavar="FILE", help="Expect the verdicts listed in this file.")
@click.option("--update-baseline", is_flag=True, help="Write this run's verdicts to the baseline.")
@click.option("--strict", is_flag=True, help="Also count a failed should and an unsupported must.")
@click.option("-n", "workers", metavar="WORKERS", default="auto", help="How many cases to run at once.")
@click.option("--shard", metavar="I/N", help="Run one of N parts.")
@click.option("--no-share", is_flag=True, help="Launch the agent afresh for every case.")
@click.option("--quick", is_flag=True, help="Run a small, fixed choice of cases from each area.")
@click.option("--slow", is_flag=True, help="Include the cases that take minutes.")
@click.option("--keep", metavar="DIR", help="Keep the workspace, home, wire log and output of each failure.")
@time_scale_option
@click.option("-k", "keyword", metavar="EXPRESSION", help="Keep the cases that match, as in pytest.")
@click.option("-x", "exit_first", is_flag=True, help="Stop at the first failure.")
@click.option("--lf", "last_failed", is_flag=True, help="Run only the cases that failed the last run.")
@click.option("--bisect", is_flag=True, help="Exit as `git bisect run` expects: 125 if it cannot be tried.")
@click.option("-v", "--verbose", is_flag=True, help="Print every verdict.")
@interrupts.held()
def run_command(
    json_file: Path | None,
    junit: Path | None,
    workers: str,
    keyword: str | None,
    exit_first: bool,
    last_failed: bool,
    bisect: bool,
    verbose: bool,
    **options: Any,
) -> None:
    """Run cases against an agent.

    A SELECTOR is an id prefix, such as core, core.edit or a case's id. The default is the adapter's profiles.
    """
    began, started = time.monotonic(), datetime.now(UTC).replace(microsecond=0)
    plan = make_plan(Options(**options))
    baseline = Path(plan.options.baseline) if plan.options.baseline else None
    rewritten = baseline if plan.options.update_baseline else None
    check_directory(plan.options.keep)
    inputs = [*inputs_of(plan.adapter, plan.spec, plan.cases), None if rewritten else baseline]
    check_outputs([json_file, junit, rewritten], inputs)
    count, spares = _worker_counts(workers, plan)
    extra = ["-x"] * exit_first + ["--lf"] * last_failed + ["-k", keyword or ""]
    terminal = Terminal(plan.policy, partial(_repeat_command, plan.options), verbose=verbose)
    terminal.say(f"rigcheck {__version__}: {plan.adapter.name} on {plan.adapter.wire}", "bold")
    gatherer = Gatherer(plan, terminal)
    with closing(Workers(plan, count, spares)) as crew, ThreadPoolExecutor() as pool:
        version = pool.submit(agent_version, plan.adapter, plan.options.time_scale)
        try:
            with suppress(KeyboardInterrupt):
                run_pytest(plan, gatherer, crew, extra)
        finally:
            terminal.end()
    cut_short = isinstance(version.exception(), KeyboardInterrupt)
    report = _report(plan, gatherer.results, gatherer.expected, None if cut_short else version.result())
    report = report.model_copy(update={"started": started})
    if json_file:
        deliver(json_file, report.to_json())
    if junit:
        deliver(junit, to_junit(report))
    terminal.summarise(report, time.monotonic() - began)
    if plan.left_out:
        terminal.say(f"Left out as slow (use --slow): {', '.join(case.id for case in plan.left_out)}", "dim")
    sound = (
        bool(report.results) and not report.partial and not any(map(plan.policy.objection, report.results))
    )
    if rewritten:
        _update_baseline(plan, report.results, rewritten, terminal)
    elif baseline:
        for name in plan.unknown_entries:
            terminal.say(f"Stale entry in the baseline: {name} is not in the spec.", "red")
        if sound := sound and not plan.unknown_entries:
            terminal.say("Every verdict is as the baseline says.", "green")
    if bisect:
        status, words = bisect_status(report, interrupted=interrupts.asked())
        terminal.say(f"For git bisect: {words}.", "bold")
        sys.exit(status)
    sys.exit(0 if sound else 1)


def _worker_counts(workers: str, plan: Plan) -> tuple[int, int]:
    """How many always run, and how many more may while a core is idle."""
    cases = len(plan.cases)
    if workers == "auto":
        if cases < 2 * CASES_PER_WORKER:
            return 1, 0
        count = min(os.cpu_count() or 1, MOST_WORKERS, cases // CASES_PER_WORKER)
        return count, min(count * SPARES_PER_WORKER, MOST_WORKERS - count)
    if not workers.isdecimal():
        raise click.BadParameter("give a whole number, or auto", param_hint="-n")
    return min(int(workers), cases), 0


def _repeat_command(options: Options, case: str) -> str:
    return shlex.join(["rigcheck", "run", case, *_arguments(options)])


def _arguments(options: Options) -> list[str]:
    words = []
    for name in ("adapter", "wire", "spec", "extra_spec", "time_scale"):
        if (value := getattr(options, name)) != getattr(Options, name):
            for each in value if isinstance(value, tuple) else [value]:
                words += [f"--{name.replace('_', '-')}", str(each)]
    return words


def _report(plan: Plan, results: list[CaseResult], expected: int, version: str | None) -> Run:
    stopped = len(results) < expected
    whole = not stopped and not plan.quick and not (plan.shard and plan.shard.count > 1)
    run = Run(
        format=1,
        suite_version=__version__,
        wire=plan.adapter.wire,
        implementation=Implementation(name=plan.adapter.name, version=version),
        partial=stopped,
        whole_profiles=whole_profiles(plan.spec, {result.id for result in results}) if whole else [],
        shard=plan.shard,
        scope=plan.scope,
        quick=plan.quick,
        results=results,
        arguments=list(map(printable, _arguments(plan.options))),
        baseline=_comparison(plan, results),
    )
    return with_areas(run)


def _comparison(plan: Plan, results: list[CaseResult]) -> Comparison | None:
    if not (plan.policy.baseline and (file := printable(plan.options.baseline or ""))):
        return None
    if plan.policy.updating:
        return plan.policy.baseline.updated(results).compared(results, file)
    return plan.policy.baseline.compared(results, file, plan.unknown_entries)


def _update_baseline(plan: Plan, results: list[CaseResult], file: Path, terminal: Terminal) -> None:
    assert plan.policy.baseline
    # An entry of a profile that is not loaded more likely means a forgotten --extra-spec than a dropped case.
    profiles = {profile for each in plan.spec.files for profile in each.profiles}
    gone = [name for name in plan.unknown_entries if profile_of(name) in profiles]
    for name in plan.unknown_entries:
        if name in gone:
            terminal.say(f"Dropped {name}, which is not in the spec.", "yellow")
        else:
            terminal.say(f"Kept {name}, whose profile is not loaded. If it is gone, delete it.", "yellow")
    try:
        with _locked(file.resolve().parent):
            # Read afresh, because another run, such as another shard, may have written it since.
            old = file.read_bytes() if file.exists() else b""
            baseline = Baseline.load(file) if old else plan.policy.baseline
            if deliver(file, baseline.updated(results, gone).to_yaml(old)):
                terminal.say(f"Wrote {file}.")
    except (InputError, OSError) as error:
        problem = InputError(f"cannot update {file}, which has changed since the run began: {error}")
        note_unwritten(problem, file, plan.policy.baseline.updated(results, gone).to_yaml())


@contextmanager
def _locked(directory: Path) -> Iterator[None]:
    with ExitStack() as stack:
        with suppress(OSError):  # some network file systems cannot lock a directory
            stack.callback(os.close, lock := os.open(directory, os.O_RDONLY))
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield
