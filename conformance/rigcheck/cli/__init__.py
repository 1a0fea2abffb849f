"""Stage 7: the command line."""

import gc
import importlib
import sys
from typing import Any

import click

from rigcheck import __version__, interrupts
from rigcheck.errors import InputError

# Loaded on demand, so that one command does not wait for the imports of all.
_COMMANDS = {
    "run": "run",
    "list": "browse",
    "show": "browse",
    "definitions": "definitions",
    "lint": "lint",
    "diff": "diff",
    "report": "report",
    "repro": "repro",
    "record": "record",
    "snapshot": "snapshot",
    "adapter": "adapter",
    "explore": "explore",
    "serve": "serve",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        gc.set_threshold(50_000)  # the modules and the spec are many objects, and hardly any is garbage
        with interrupts.held():
            module = importlib.import_module(f"rigcheck.cli.{_COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command

    def invoke(self, ctx: click.Context) -> Any:
        # `git bisect run` would take 2 for a bad commit, and stops at 128.
        bad_input = 128 if "--bisect" in ctx.args else 2
        try:
            with interrupts.listening():
                return super().invoke(ctx)
        except click.UsageError as error:
            error.exit_code = bad_input  # type: ignore[misc]
            raise
        except InputError as error:
            from rigcheck.report.text import printable  # a message may quote an agent

            click.echo(printable(f"rigcheck: {error}"), err=True)
            sys.exit(bad_input)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="rigcheck", message="%(prog)s %(version)s")
def main() -> None:
    """A conformance suite for coding-agent harnesses."""
    if click.get_current_context().invoked_subcommand != "run":  # which still has a report to write
        interrupts.check()
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
