"""`rigcheck diff`."""

import sys
from pathlib import Path

import click

from rigcheck.cli.common import FILE
from rigcheck.report.diff import Diff
from rigcheck.report.saved import load_run
from rigcheck.report.terminal import say


@click.command("diff")
@click.argument("old", metavar="OLD.json", type=FILE)
@click.argument("new", metavar="NEW.json", type=FILE)
def diff_command(old: Path, new: Path) -> None:
    """Show what is broken, fixed, new and no longer run.

    Exits with 1 when something got worse.
    """
    diff = Diff(load_run(old), load_run(new))
    for text, style in diff.lines():
        say(text, style)
    sys.exit(1 if diff.worse else 0)
