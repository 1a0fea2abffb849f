"""Runs a plan through pytest, apart from any pytest set-up of the user's, and gathers the results."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest

from rigcheck import cache, interrupts
from rigcheck.cli.workers import Workers
from rigcheck.errors import InputError
from rigcheck.items import RESULT_PROPERTY, to_arguments
from rigcheck.plan import Plan
from rigcheck.report.terminal import Terminal
from rigcheck.run.result import CaseResult
from rigcheck.spec.cases import Case


class Gatherer:
    """A pytest plugin, in the controlling process."""

    def __init__(self, plan: Plan, terminal: Terminal) -> None:
        self._plan = plan
        self._cases = {case.id: case for case in plan.cases}
        self._terminal = terminal
        self._results: dict[str, CaseResult] = {}
        self.expected = len(plan.cases)

    @property
    def results(self) -> list[CaseResult]:
        return [self._results[name] for name in self._cases if name in self._results]

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        cases = [case for item in session.items if (case := self._case(item.nodeid))]
        if session.items or not interrupts.asked():  # an interrupted collection finds nothing
            self.expected = len(cases)
        self._terminal.begin(self.expected, {case.id: self._plan.effort(case) for case in cases})

    def _case(self, node: str) -> Case | None:
        return self._cases.get(node.partition("::")[2])

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        case = self._case(report.nodeid)
        if not case or case.id in self._results:
            return
        if recorded := dict(report.user_properties).get(RESULT_PROPERTY):
            result = CaseResult.model_validate_json(str(recorded))
        elif report.failed and not interrupts.asked():
            result = CaseResult.of(
                case, verdict="error", reason=f"rigcheck itself failed: {report.longreprtext}"
            )
        else:
            return
        self._results[case.id] = result
        self._terminal.advance(result)


def run_pytest(plan: Plan, gatherer: Gatherer, workers: int | Workers, extra: Sequence[str]) -> None:
    if isinstance(workers, int):
        with closing(Workers(plan, workers)) as started:
            return run_pytest(plan, gatherer, started, extra)
    interrupts.check()
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    environment["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    with TemporaryDirectory(prefix="rigcheck-") as empty, patch.dict(os.environ, environment, clear=True):
        Path(empty, "pytest.ini").touch()
        arguments = [empty, "-c", f"{empty}/pytest.ini", "--noconftest", "--assert=plain", "--capture=no"]
        arguments += ["-o", f"cache_dir={_cache(plan)}", "-p", "rigcheck.plugin", "-p", "no:terminal"]
        status = pytest.main([*arguments, *to_arguments(plan.options), *extra], plugins=[gatherer, workers])
    if status == pytest.ExitCode.USAGE_ERROR:
        raise InputError("pytest refused the options; its message is above")
    return interrupts.check()


def _cache(plan: Plan) -> Path:
    """Where `--lf` finds this adapter's last failures."""
    key = hashlib.sha256(os.fsencode(f"{plan.adapter.directory} {plan.adapter.name} {plan.adapter.wire}"))
    return cache.directory() / key.hexdigest()[:12]
