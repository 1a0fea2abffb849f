"""`rigcheck diff`."""

import sys
from pathlib import Path

import click

from rigcheck.cli.common import FILE, check_outputs, deliver
from rigcheck.cli.report import refuse_runs
from rigcheck.report.diff import Diff
from rigcheck.report.markdown import diff_to_markdown
from rigcheck.report.saved import load_run
from rigcheck.report.terminal import say


@click.command("diff")
@click.argument("old", metavar="OLD.json", type=FILE)
@click.argument("new", metavar="NEW.json", type=FILE)
@click.argument("select", metavar="[SELECTOR]...", nargs=-1)
@click.option("--markdown", metavar="FILE", type=FILE, help="Write it as Markdown too.")
def diff_command(old: Path, new: Path, select: tuple[str, ...], markdown: Path | None) -> None:
    """Show what is broken, fixed, new and no longer run.

    A SELECTOR is an id prefix, such as core.edit. Exits with 1 when something got worse.
    """
    refuse_runs(markdown)
    diff = Diff(load_run(old), load_run(new), select)
    check_outputs([markdown], inputs=[old, new])
    if markdown:
        deliver(markdown, diff_to_markdown(diff))
    if markdown != Path("/dev/stdout"):
        for text, style in diff.lines():
            say(text, style)
    sys.exit(1 if diff.worse else 0)
