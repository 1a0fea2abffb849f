"""`rigcheck snapshot`."""

import difflib
import sys
from pathlib import Path

import click

from rigcheck.cli.common import FILE, check_outputs, deliver, time_scale_option
from rigcheck.errors import CannotTry, InputError
from rigcheck.report.terminal import say
from rigcheck.snapshot import model_view
from rigcheck.snapshot.view import is_basic

_STYLES = {"+": "green", "-": "red", "@": "cyan"}


@click.command("snapshot")
@click.argument("file", type=FILE)
@click.option("--adapter", metavar="NAME|FILE", default="minirig", show_default=True, help="The agent.")
@click.option("--wire", metavar="NAME", help="Another of the adapter's wires.")
@click.option(
    "--update", "--snapshot-update", is_flag=True, help="Write FILE, in place of comparing with it."
)
@click.option("--extra-spec", metavar="DIR", multiple=True, help="Add the results of these cases.")
@time_scale_option
def snapshot_command(
    file: Path, adapter: str, wire: str | None, update: bool, extra_spec: tuple[str, ...], time_scale: float
) -> None:
    """Compare what the model is shown with FILE.

    That is the system message, the tool schemas, the results of a fixed set of calls, and the notices of
    jobs. Exits with 1 when anything differs.
    """
    if not (update or file.exists()):
        raise InputError(f"there is no snapshot {file}", hint="write it with --update")
    old = _read(file) if file.exists() else ""
    check_outputs([file if update else None])
    basic = bool(old) and not update and is_basic(old)
    try:
        new = model_view(adapter, wire, time_scale=time_scale, extra_spec=extra_spec, basic=basic)
    except CannotTry as error:
        say(f"No snapshot could be taken: {error}", "red")
        sys.exit(1)
    if update:
        if deliver(file, new):
            say(f"Wrote {file}.")
    elif new == old:
        say(f"The model is shown what {file} says.", "green")
        if basic:
            say("It holds no jobs or cut output. --update adds those that the agent has.", "dim")
    else:
        for line in difflib.unified_diff(old.split("\n"), new.split("\n"), str(file), "now", lineterm=""):
            say(line, _STYLES.get(line[0], ""))
        say("\nWhat the model is shown has changed. If that is meant, run again with --update.", "bold red")
        sys.exit(1)


def _read(file: Path) -> str:
    try:
        text = file.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from error
    if text and not text.startswith("=== "):
        raise InputError(f"{file} is not a snapshot", hint="name a new file, with --update")
    return text
