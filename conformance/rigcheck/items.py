"""Cases as pytest items."""

from collections.abc import Iterator
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

import pytest

from rigcheck import interrupts
from rigcheck.errors import InputError
from rigcheck.plan import Options, make_plan
from rigcheck.report.baseline import Policy
from rigcheck.report.text import as_text, printable
from rigcheck.run.result import CaseResult
from rigcheck.run.runner import Runner
from rigcheck.spec.cases import Case

RESULT_PROPERTY = "rigcheck"


def to_arguments(options: Options) -> Iterator[str]:
    """Options travel as flags, so that pytest-xdist's workers get them too."""
    yield "--rigcheck"
    for name, value in asdict(options).items():
        flag = f"--rigcheck-{name.replace('_', '-')}"
        for each in value if isinstance(value, tuple) else [value]:
            if each:
                yield flag if each is True else f"{flag}={each}"


def _from_config(config: pytest.Config) -> Options:
    given: dict[str, Any] = {
        field.name: config.getoption(f"rigcheck_{field.name}") for field in fields(Options)
    }
    chosen: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in given.items() if v}
    return Options(**chosen)


class Suite(pytest.Collector):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            plan = make_plan(_from_config(self.config))
        except InputError as error:
            raise self.CollectError(printable(str(error))) from error
        runner = plan.runner()
        self.config.add_cleanup(interrupts.listening()(runner.close))
        for case in plan.cases:
            yield CaseItem.from_parent(
                self, name=case.id, case=case, runner=runner, policy=plan.policy, alone=not plan.shares(case)
            )
        for name in [] if plan.policy.updating else plan.unknown_entries:
            yield StaleEntry.from_parent(self, name=name)


class StaleEntry(pytest.Item):
    def runtest(self) -> None:
        pytest.fail(f"stale entry in the baseline: {self.name} is not in the spec", pytrace=False)

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.path, None, f"{self.name} (baseline)"


class CaseItem(pytest.Item):
    def __init__(
        self, *, case: Case, runner: Runner, policy: Policy, alone: bool = False, **node: Any
    ) -> None:
        super().__init__(**node)
        self._case, self._runner, self._policy, self._alone = case, runner, policy, alone
        self.result: CaseResult | None = None
        """Set if a worker has run the case."""
        self.extra_keyword_matches.add(case.requirement.level)

    def runtest(self) -> None:
        result = self.result or self._run()
        self.user_properties.append((RESULT_PROPERTY, result.model_dump_json()))
        if objection := self._policy.objection(result):
            pytest.fail(f"{objection}\n{as_text(result)}", pytrace=False)
        if result.verdict == "unsupported":
            pytest.skip(printable(result.reason))
        if result.verdict == "fail":
            pytest.xfail(printable(result.reason))

    def _run(self) -> CaseResult:
        try:
            with interrupts.listening(), interrupts.held():
                interrupts.check()
                result = self._runner.run(self._case, alone=self._alone)
                interrupts.check()  # whoever signalled the suite may have signalled the agent too
        except KeyboardInterrupt:
            if not hasattr(self.config, "workerinput"):
                raise
            # pytest-xdist would report an interrupted worker as a crash in this case, and start another.
            self._runner.close()
            self.session.shouldstop = "interrupted"
            pytest.exit("interrupted", pytest.ExitCode.TESTS_FAILED)
        return result

    def reportinfo(self) -> tuple[Path, int, str]:
        source = self._case.source
        # Not the bare id, in which `pytest -v` would turn each dot into `::`.
        title = f"{self.name} ({self._case.requirement.level})"
        return source.document.path, source.document.line(source.at) - 1, title
