"""`core` accuses no agent that is merely different from minirig."""

from contextlib import closing
from pathlib import Path

import pytest

from faults import load_faults
from rigcheck import bundled
from rigcheck.adapter.load import load_adapter
from rigcheck.run.runner import Runner
from rigcheck.spec.load import load_spec
from support import write

WARY = Path(__file__).with_name("contrary") / "adapter.yaml"
BOLD = WARY.with_name("bold.yaml")
AREAS = sorted(f"core.{path.stem}" for path in (bundled.SPEC / "core").glob("*.yaml"))
LACKED = {
    "core.hooks",
    "core.mcp",
    "core.permissions",
    "core.search",
    "core.subagents",
    "core.terminal",
    "core.trust",
}
# Where the bold style differs most. `rigcheck run core --adapter` with bold.yaml tries the rest.
DIFFERENCES = [
    "core.read",
    "core.write",
    "core.edit",
    "core.calls.each-answered",
    "core.calls.failure-is-local",
    "core.stream.at-most-once",
    "core.stream.retry-is-clean",
    "core.jobs.told-once",
    "core.shell.reports-failure",
    "core.shell.timeout-ends-the-call/command.silent",
    "core.shell.timeout-kills",
]


def share_passed(adapter, selector):
    """The share of its wire's cases that pass. The others must be unsupported."""
    with closing(Runner(load_adapter(str(adapter)))) as runner:
        results = [runner.run(case) for case in load_spec(bundled.SPEC).select([selector])]
    assert {each.id: each.reason for each in results if each.verdict in ("fail", "error")} == {}
    assert {each.id: each.intermittent.reason for each in results if each.intermittent} == {}
    on_its_wire = [each for each in results if not any(need.startswith("wire.") for need in each.needs)]
    return sum(each.verdict == "pass" for each in results) / len(on_its_wire)


@pytest.mark.parametrize("area", AREAS)
def test_a_wary_agent_is_not_accused(area):
    share = share_passed(WARY, area)
    assert share == 0 if area in LACKED else share > 0.5


@pytest.mark.parametrize("selector", DIFFERENCES)
def test_a_bold_agent_is_not_accused(selector):
    assert share_passed(BOLD, selector) > 0.5


@pytest.mark.parametrize("selector", ["core.read", "core.edit", "core.shell.reports-failure"])
def test_an_adapter_that_cannot_tell_errors_brings_no_accusation(selector, tmp_path):
    # The bold style, because its wire has no flag for errors either.
    text = f"{{format: 1, name: unsure, extends: '{BOLD}', results: null}}"
    assert share_passed(write(tmp_path / "unsure.yaml", text), selector) > 0.5


def test_an_agent_that_prints_its_events_as_json_is_not_accused_of_printing_a_list(tmp_path):
    command = '["${{ python }}", -P, -m, minirig, --json, -p, "${{ prompt }}"]'
    text = f"{{format: 1, name: events, extends: minirig, hosts: {{headless: {command}}}}}"
    assert share_passed(write(tmp_path / "events.yaml", text), "core.dialects.text") == 1


def test_a_small_window_that_says_so_breaks_only_the_should_about_windows(tmp_path):
    glimpse = next(each for each in load_faults() if each.entry.name == "shows-a-glimpse")
    glimpse.adapter(tmp_path)
    for selector in ("core.read.returns-text", "core.read.multibyte"):
        assert share_passed(tmp_path / "adapter.yaml", selector) == 1
