"""The command line."""

import argparse
import asyncio
import gc
import os
import select
import sys
from pathlib import Path
from typing import Any

from minirig.config.sessions import saved_sessions
from minirig.config.settings_check import REASONING_LEVELS
from minirig.core.errors import ConfigError
from minirig.core.host import Host
from minirig.core.version import __version__
from minirig.hosts import headless
from minirig.optional import flags
from minirig.runtime import Runtime

PIPE_WAIT_SECONDS = 3


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="minirig",
        description="A compact coding agent.",
        epilog="`minirig acp` serves an editor over ACP.",
    )
    add = parser.add_argument
    add("prompt", nargs="?", default="", help="what to do; piped input is added after it")
    add("-p", "--print", action="store_true", help="answer one prompt and exit")
    add("--model", metavar="PROVIDER/NAME", help="default: $MINIRIG_MODEL, then the settings")
    add("--reasoning", choices=REASONING_LEVELS, help="how hard the model should think")
    add("--tools", metavar="A,B", type=_names, help="offer only these tools")
    add("--max-steps", metavar="N", type=_positive, help="stop a turn after N model calls")
    add("-c", "--continue", dest="newest", action="store_true", help="resume this directory's newest session")
    add("-r", "--resume", metavar="ID", help="resume this session")
    add("--no-save", action="store_true", help="save neither the session nor the prompts")
    add("--no-extensions", action="store_true", help="load only the bundled extensions")
    for name in ("skills", "agents_md"):
        flag = f"--no-{name.replace('_', '-')}"
        add(flag, dest="disabled", action="append_const", const=name, default=[], help=f"disable {name}")
    add("--json", action="store_true", help="with -p: print every event as a line of JSON")
    add("--verbose", action="store_true", help="with -p: show tool calls on stderr")
    add(
        "--job-idle-timeout",
        metavar="S",
        type=_seconds,
        default=600,
        help="with -p: wait this long for a job; 0 is for ever",
    )
    add("-v", "--version", action="version", version=f"minirig {__version__}")
    flags.add_to(parser)
    return parser


def _names(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds")
    return float(text)


def _piped_input(*, required: bool) -> str:
    if sys.stdin is None or sys.stdin.isatty():
        return ""
    # A parent process may leave the pipe open with nothing to say.
    if not required and not select.select([sys.stdin], [], [], PIPE_WAIT_SECONDS)[0]:
        print(f"minirig: nothing came on stdin in {PIPE_WAIT_SECONDS}s; going on without it", file=sys.stderr)
        return ""
    return sys.stdin.buffer.read().decode(errors="replace")


def _newest_session() -> str:
    for session in saved_sessions(Path.cwd().resolve()):
        return session.id
    raise ConfigError("There is no saved session in this directory")


def _run(parser: argparse.ArgumentParser, options: argparse.Namespace) -> int:
    settings = flags.as_settings(options)

    def make(host: Host, **given: Any) -> Runtime:
        if "resume" not in given:
            given["resume"] = options.resume or (_newest_session() if options.newest else None)
        return Runtime(
            given.pop("model", options.model),
            host=host,
            tools=options.tools,
            max_steps=options.max_steps,
            reasoning=options.reasoning,
            preset=options.preset,
            settings=settings,
            extensions=[*flags.extensions(options), *given.pop("extensions", ())],
            rig_files=not options.no_extensions,
            save=not options.no_save,
            **given,
        )

    if options.prompt == "acp" and not options.print:
        from minirig.hosts import acp

        return asyncio.run(acp.run(make))
    if options.input_json:
        from minirig.optional.systems import sirbone_host

        return asyncio.run(sirbone_host.run(make))
    if not (options.print or options.json) and os.isatty(0) and os.isatty(1):
        from minirig.hosts.terminal import Terminal

        return asyncio.run(Terminal(make, remember=not options.no_save).run(options.prompt))
    parts = (options.prompt, _piped_input(required=not options.prompt))
    if not (prompt := "\n\n".join(part for part in parts if part.strip())):
        parser.error("no prompt: give one after -p, or on stdin")
    host = headless.JsonHost() if options.json else headless.TextHost(verbose=options.verbose)
    return asyncio.run(headless.run(make, host, prompt, options.job_idle_timeout))


def main() -> int:
    gc.freeze()  # collecting the imported modules at exit would add a tenth to a short run
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    parser = _parser()
    try:
        return _run(parser, parser.parse_args())
    except ConfigError as error:
        print(f"minirig: {error}", file=sys.stderr)
        return headless.BAD_USAGE
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader has gone, as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 141
