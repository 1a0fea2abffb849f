"""The pytest plugin. It does nothing, and loads nothing, without `--rigcheck`."""

from collections.abc import Generator
from functools import partial

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("rigcheck", "rigcheck: each option is as in `rigcheck run`")
    group.addoption("--rigcheck", action="store_true", help="add the conformance cases to this test run")
    value, flag = group.addoption, partial(group.addoption, action="store_true")
    value("--rigcheck-select", action="append", metavar="SELECTOR", help="an id prefix; may be repeated")
    value("--rigcheck-adapter", metavar="NAME|FILE", help="the agent to test")
    value("--rigcheck-wire", metavar="NAME", help="another of the adapter's wires")
    value("--rigcheck-spec", metavar="DIR", help="replace the bundled spec")
    value("--rigcheck-extra-spec", action="append", metavar="DIR", help="add to the spec")
    value("--rigcheck-baseline", metavar="FILE", help="expect the verdicts listed there")
    value("--rigcheck-shard", metavar="I/N", help="run one of N parts")
    value("--rigcheck-time-scale", type=float, metavar="X", help="multiply every deadline")
    value("--rigcheck-keep", metavar="DIR", help="keep the files of each case that fails")
    flag("--rigcheck-update-baseline", help="used by `rigcheck run`: fail on errors only")
    flag("--rigcheck-no-share", help="one launch for each case")
    flag("--rigcheck-quick", help="only a fixed choice of cases")
    flag("--rigcheck-slow", help="include the slow cases")
    flag("--rigcheck-strict", help="count a failed should and an unsupported must")


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(
    collector: pytest.Collector,
) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    report = yield
    if isinstance(collector, pytest.Session) and collector.config.getoption("rigcheck"):
        from rigcheck.items import Suite

        # Nameless, or `-k rig` would match every case by its parent.
        report.result.append(Suite.from_parent(collector, name="", nodeid="rigcheck"))
    return report
