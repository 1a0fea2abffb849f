"""Runs the `rigcheck` command, and measures it."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# Prints the peak memory last. Not getrusage, whose figure starts from the size of the parent.
_MEASURED = """
import atexit, re
from rigcheck.cli import main
atexit.register(lambda: print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]))
main()
"""


@dataclass(frozen=True)
class Usage:
    seconds: float
    cpu_seconds: float
    """With all that it started."""
    peak_mib: float
    """Of its first process, which holds the spec and every result."""


def rigcheck(*arguments: object, source: Path | None = None) -> Usage:
    """`source` is a checkout to run in place of this one."""
    env = os.environ | ({"PYTHONPATH": str(source / "conformance")} if source else {})
    before, began = os.times(), time.perf_counter()
    command = [sys.executable, "-c", _MEASURED, *map(str, arguments)]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, env=env)
    if done.returncode not in (0, 1):
        raise RuntimeError(f"rigcheck {arguments[0]} exited with {done.returncode}")
    seconds, after = time.perf_counter() - began, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Usage(seconds, cpu, int(done.stdout.split()[-1]) / 1024)


def run(report: Path, *arguments: object, source: Path | None = None) -> tuple[Usage, list[dict[str, Any]]]:
    report.unlink(missing_ok=True)
    usage = rigcheck("run", "--json", report, *arguments, source=source)
    saved = json.loads(report.read_bytes())
    if saved["partial"]:
        raise RuntimeError("the run stopped early")
    return usage, saved["results"]
