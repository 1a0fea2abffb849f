"""Prints the benchmarks as a Markdown table. It needs Linux and an idle machine."""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from agents import install, loopback_only, pinned_agents
from bench.figures import GROUPS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("root", metavar="DIR", type=Path, help="where the real agents are installed")
    parser.add_argument("groups", metavar="GROUP", nargs="*", help=f"any of {', '.join(GROUPS)}; default all")
    parser.add_argument("--ready", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if unknown := set(options.groups) - set(GROUPS):
        parser.error(f"no group {unknown.pop()!r}")
    chosen = [GROUPS[name] for name in options.groups or GROUPS]
    if not options.ready:  # installing needs the network, and the agents must not have it
        for name in {name for _, needed in chosen for name in needed}:
            os.environ.update(install(pinned_agents()[name], options.root.resolve()))
        command = [*loopback_only(), sys.executable, "-m", "bench", *sys.argv[1:], "--ready"]
        os.execvp(command[0], command)
    print("| What | Measured | Target | Behind it |\n|---|--:|--:|---|")
    with TemporaryDirectory(prefix="bench-") as directory:
        for figure in (figure for measure, _ in chosen for figure in measure(Path(directory))):
            print(f"| {figure.what} | {figure.value} | {figure.target} | {figure.behind} |", flush=True)


if __name__ == "__main__":
    main()
