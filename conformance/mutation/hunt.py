"""Runs cases on one mutant until one of them fails."""

import shutil
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from mutation.mutants import Mutant
from mutation.subject import RUNTIME, adapter_name, adapter_with, cases
from rigcheck.run.runner import Runner


@dataclass(frozen=True)
class Fate:
    file: str
    line: int
    before: str
    after: str
    cases_run: int
    verdict: str = "pass"
    """`fail` or `error` for a mutant that was killed."""
    killer: str = ""


def hunt(mutant: Mutant, chosen: list[str]) -> Fate:
    about = (mutant.file, mutant.line, *mutant.change())
    with TemporaryDirectory(prefix="mutation-") as name, ExitStack() as stack:
        directory = Path(name)
        shutil.copytree(RUNTIME, directory / "minirig")
        (directory / "minirig" / mutant.file).write_text(mutant.source())
        runners: dict[str, Runner] = {}
        erred: Fate | None = None
        for count, case in enumerate((cases()[each] for each in chosen), 1):
            if erred and case.setup.controls:  # a broken verb is a `fail` only in a case without controls
                continue
            if (base := adapter_name(case)) not in runners:
                runners[base] = stack.enter_context(closing(Runner(adapter_with(base, directory, directory))))
            # Twice, so that a busy machine kills nothing. A case that shares has already had a second try.
            results = (runners[base].run(case).verdict for _ in range(1 if case.shareable else 2))
            if all((verdict := each) in ("fail", "error") for each in results):
                if verdict == "fail":
                    return Fate(*about, count, verdict, case.id)
                erred = erred or Fate(*about, count, verdict, case.id)
    return erred or Fate(*about, len(chosen))
