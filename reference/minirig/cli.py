"""The command line."""

import argparse
import asyncio
import os
import select
import sys

from minirig.errors import ConfigError
from minirig.host import Host
from minirig.hosts import headless
from minirig.runtime import Runtime
from minirig.version import __version__

PIPE_WAIT_SECONDS = 3


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="minirig", description="A compact coding agent.")
    add = parser.add_argument
    add("prompt", nargs="?", default="", help="what to do; piped input is added after it")
    add("-p", "--print", action="store_true", help="answer one prompt and exit")
    add(
        "--model", metavar="PROVIDER/NAME", default=os.getenv("MINIRIG_MODEL"), help="default: $MINIRIG_MODEL"
    )
    add("--tools", metavar="A,B", type=_names, help="offer only these tools")
    add("--max-steps", metavar="N", type=_positive, help="stop a turn after N model calls")
    add("--json", action="store_true", help="print every event as a line of JSON")
    add("--verbose", action="store_true", help="show tool calls on stderr")
    add("-v", "--version", action="version", version=f"minirig {__version__}")
    return parser


def _names(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _piped_input(*, required: bool) -> str:
    if sys.stdin is None or sys.stdin.isatty():
        return ""
    # A parent process may leave the pipe open with nothing to say.
    if not required and not select.select([sys.stdin], [], [], PIPE_WAIT_SECONDS)[0]:
        print(f"minirig: nothing came on stdin in {PIPE_WAIT_SECONDS}s; going on without it", file=sys.stderr)
        return ""
    return sys.stdin.buffer.read().decode(errors="replace")


def main() -> int:
    # httpx would load its own command line, with click and rich, and double the start-up time.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    parser = _parser()
    options = parser.parse_args()

    def start(host: Host) -> Runtime:
        if not options.model:
            raise ConfigError("Choose a model with --model provider/name, or set MINIRIG_MODEL")
        return Runtime(options.model, host=host, tools=options.tools, max_steps=options.max_steps)

    if not options.print:
        parser.error("give a prompt with -p")
    try:
        parts = (options.prompt, _piped_input(required=not options.prompt))
        prompt = "\n\n".join(part for part in parts if part.strip())
        if not prompt:
            parser.error("no prompt: give one after -p, or on stdin")
        host = headless.JsonHost() if options.json else headless.TextHost(verbose=options.verbose)
        return asyncio.run(headless.run(start, host, prompt))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader has gone, as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
