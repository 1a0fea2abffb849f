"""Stage 7: the command line."""

import gc
import importlib
import sys
from typing import Any

import click

from rigcheck import __version__, interrupts
from rigcheck.cli.common import Unwritten
from rigcheck.cli.streams import forgiving_streams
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
        bisecting = "--bisect" in ctx.args
        bad_input = 128 if bisecting else 2
        unwritten = ctx.ensure_object(Unwritten).problems
        status: Any = 0
        with forgiving_streams(lambda error: unwritten.append(f"cannot write the output: {error.strerror}")):
            try:
                with interrupts.listening():
                    super().invoke(ctx)
            except SystemExit as end:
                status = end.code
            except click.UsageError as error:
                error.exit_code = bad_input  # type: ignore[misc]
                raise
            except (InputError, OSError, MemoryError) as error:
                _complain(_cause(error))
                status = bad_input
            finally:
                sys.stdout.flush()
                for problem in unwritten:
                    _complain(problem)
        if unwritten:
            # 2 says that no agent was run. For the commands that run none, 1 has a meaning of its own.
            status = bad_input if bisecting or ctx.invoked_subcommand in ("report", "diff") else status or 1
        if status:
            sys.exit(status)


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return "out of memory" if isinstance(error, MemoryError) else str(error)


def _complain(problem: str) -> None:
    from rigcheck.report.text import printable  # a message may quote an agent

    click.echo(printable(f"rigcheck: {problem}"), err=True)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="rigcheck", message="%(prog)s %(version)s")
def main() -> None:
    """A conformance suite for coding-agent harnesses."""
    if click.get_current_context().invoked_subcommand != "run":  # which still has a report to write
        interrupts.check()
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
