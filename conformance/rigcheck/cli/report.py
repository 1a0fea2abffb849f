"""`rigcheck report`."""

import sys
from pathlib import Path

import click

from rigcheck.cli.common import FILE, check_outputs, deliver
from rigcheck.errors import InputError
from rigcheck.report.baseline import Baseline
from rigcheck.report.html import to_html
from rigcheck.report.junit import to_junit
from rigcheck.report.markdown import to_markdown
from rigcheck.report.merge import merge_shards
from rigcheck.report.saved import Run, load_run
from rigcheck.report.summary import caveat, count, labels
from rigcheck.report.text import printable


@click.command("report")
@click.argument("files", metavar="RUN.json...", nargs=-1, required=True, type=FILE)
@click.option("--html", metavar="FILE", type=FILE, help="Write one self-contained page.")
@click.option("--markdown", metavar="FILE", type=FILE, help="Write Markdown for a pull request.")
@click.option("--json", "json_file", metavar="FILE", type=FILE, help="Write the merged shards as one run.")
@click.option("--junit", metavar="FILE", type=FILE, help="Write the merged shards as JUnit XML.")
@click.option(
    "--baseline",
    "baselines",
    metavar="FILE",
    type=FILE,
    multiple=True,
    help="Compare with this baseline, in place of the run's own. For several agents, give one for each run.",
)
def report_command(
    files: tuple[Path, ...],
    html: Path | None,
    markdown: Path | None,
    json_file: Path | None,
    junit: Path | None,
    baselines: tuple[Path, ...],
) -> None:
    """Make a report of one or more runs. Shards are merged.

    Exits with 1, after writing the report, when a shard is missing or a run is partial.
    """
    if not (html or markdown or json_file or junit):
        raise click.UsageError("give --html, --markdown, --json or --junit, with a file to write")
    refuse_runs(html, markdown, junit)
    runs = merge_shards((path, load_run(path)) for path in files)
    if baselines:
        runs = _compared(runs, baselines)
    if (json_file or junit) and len(runs) > 1:
        raise InputError(
            f"--json and --junit hold one run, and these are {len(runs)}: {', '.join(labels(runs))}",
            hint="shards are merged only if agent, version, wire, selection and N are the same",
        )
    check_outputs([html, markdown, json_file, junit], inputs=[*files, *baselines])
    if html:
        deliver(html, to_html(runs))
    if markdown:
        deliver(markdown, to_markdown(runs))
    if json_file:
        deliver(json_file, runs[0].to_json())
    if junit:
        deliver(junit, to_junit(runs[0]))
    warnings = [f"{run.title}: {warning}" for run in runs if (warning := caveat(run))]
    for warning in warnings:
        click.echo(printable(f"rigcheck: {warning}"), err=True)
    sys.exit(1 if warnings else 0)


def refuse_runs(*outputs: Path | None) -> None:
    for path in filter(None, outputs):
        if path.suffix == ".json":  # as in `--html *.json`
            raise InputError(
                f"{path} looks like a run, so it is not overwritten", hint="name a file to write"
            )


def _compared(runs: list[Run], files: tuple[Path, ...]) -> list[Run]:
    if len(files) == 1 and len({run.implementation.name for run in runs}) == 1:
        files *= len(runs)
    if len(files) != len(runs):
        raise InputError(
            f"--baseline is given {count(len(files), 'time')}, for {', '.join(labels(runs))}",
            hint="give one for each run, in the same order",
        )
    return [
        run.model_copy(update={"baseline": Baseline.load(file).compared(run.results, str(file))})
        for run, file in zip(runs, files, strict=True)
    ]
