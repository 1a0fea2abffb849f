"""A script is handed over only when it has been seen to agree with the suite."""

import signal
import subprocess
import sys
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from rigcheck import interrupts
from rigcheck.adapter.adapter import Adapter
from rigcheck.errors import CannotTry, Unsupported
from rigcheck.provider.server import Exchange
from rigcheck.repro.bundle import WhyNot
from rigcheck.repro.script import require_scriptable, write_script
from rigcheck.run.result import CaseResult
from rigcheck.run.runner import TRIES_ALONE, Runner
from rigcheck.spec.cases import Case

_STATUSES = {"pass": 0, "fail": 1}


@dataclass(frozen=True)
class Repro:
    script: str
    result: CaseResult
    output: str
    """What the script printed."""
    steady: bool
    """Every run gave that verdict."""


def reproduce(case: Case, adapter: Adapter, time_scale: float = 1) -> Repro:
    """Either may miss a race, so each gets a few tries to show the fault that the other has shown."""
    require_scriptable(case, adapter)
    result, script = _judge_and_write(case, adapter, time_scale)
    status, output = run_script(script)
    tries = 1
    while status != _STATUSES[result.verdict] and tries < TRIES_ALONE:
        tries += 1
        if status == 1:
            result = _judge_and_write(case, adapter, time_scale)[0]
        else:
            status, output = run_script(script)
    if status != _STATUSES[result.verdict]:
        raise WhyNot(f"the suite's verdict is {result.verdict}, but its script exits with {status}: {output}")
    return Repro(script, result, output, steady=tries == 1)


def _judge_and_write(case: Case, adapter: Adapter, time_scale: float) -> tuple[CaseResult, str]:
    exchanges: list[Exchange] = []
    with closing(Runner(adapter, share=False, time_scale=time_scale, exchanges=exchanges)) as runner:
        result = runner.run(case)
    if result.verdict == "error":
        raise CannotTry(f"the case could not be tried: {result.reason}", hint=result.hint)
    try:
        if result.verdict == "unsupported":
            raise Unsupported(result.reason)
        return result, write_script(
            case, adapter, [each.request for each in exchanges], time_scale, inferred=result.inferred
        )
    except Unsupported as error:
        raise WhyNot(f"it is unsupported on {adapter.name}: {error.message}") from error


def run_script(script: str) -> tuple[int, str]:
    """As its reader will: somewhere else, and with nothing but the standard library."""
    with TemporaryDirectory(prefix="rigcheck-") as directory:
        Path(directory, "repro.py").write_text(script, encoding="utf-8")
        command = [sys.executable, "-IS", "repro.py"]
        pipe = subprocess.PIPE
        child = subprocess.Popen(
            command, cwd=directory, stdin=subprocess.DEVNULL, stdout=pipe, stderr=subprocess.STDOUT
        )
        with interrupts.held(lambda: child.send_signal(signal.SIGTERM)):
            output = child.communicate()[0].decode(errors="replace")
    interrupts.check()
    return child.returncode, output.strip()
