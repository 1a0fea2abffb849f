"""The cases of `ra`, `rubino` and `sirbone` follow their tables: with one row changed, the preset fails."""

import shutil
from contextlib import closing

import pytest

from rigcheck import bundled
from rigcheck.adapter.load import load_adapter
from rigcheck.run.runner import Runner
from rigcheck.spec.load import load_spec

# For each table: a case, and a change to one row in its area's file.
CHANGES = {
    "ra": {
        "tools": ("builtin.parameters/schema.ls", "recursive: {type: boolean", "recursive: {type: string"),
        "limits": ("builtin.list-depth/levels.beyond", "deepest_list: 5", "deepest_list: 4"),
        "stages": ("pipeline.order/tool.built-in", "to the model.}", "to the model., runs: tool}"),
        "rule-decisions": (
            "pipeline.rules/decision.second-allowed",
            "mkdir made, runs: true",
            "mkdir made, runs: false",
        ),
    },
    "rubino": {
        "tools": ("contract.unattended/headless", "{risk: low, key: read}", "{risk: high, key: read}"),
        "limits": ("contract.result-size/lines.at-the-limit", "result_lines: 2000", "result_lines: 2001"),
        "risks": ("contract.risk/nobody-to-ask", "low, manual: false", "low, manual: true"),
        "gates": (
            "contract.gating/gate.absent",
            "own_key: false, enabled: true",
            "own_key: false, enabled: false",
        ),
        "links": (
            "sandbox.links/link.to-a-file-inside",
            "path: link, allowed: true",
            "path: link, allowed: false",
        ),
    },
    "sirbone": {
        "tools": (
            "calls.interactive-tools/unattended",
            "{offered: with a test command}",
            "{offered: always}",
        ),
        "limits": ("output.outline/no-final-newline", "outline_lines: 80", "outline_lines: 79"),
        "skill-roots": (
            "calls.skills/four-roots.terminal",
            "home, path: .agents/skills",
            "home, path: .agents/other",
        ),
        "origins": ("ask.rounds/origin.left.json", "{origin: dismissed}", "{origin: skipped}"),
        "languages": ("output.outline-languages/language.python", "extension: py,", "extension: rb,"),
        "operations": ("patch.operations/each-form", "lines: [l1, a, l5]", "lines: [l1, a, l4, l5]"),
        "mistakes": ("patch.errors/each-mistake", "PUT 2.=6:", "PUT 2.=5:"),
        "search-endings": ("web.search-errors/in-turn", "status: 3, error: true", "status: 3, error: false"),
    },
}


@pytest.mark.parametrize("profile", CHANGES)
def test_every_table_has_a_change(profile):
    assert CHANGES[profile].keys() == {
        "tools",
        "limits",
        *load_spec(bundled.SPEC).definitions(profile).tables,
    }


@pytest.mark.fault
@pytest.mark.parametrize(("profile", "table"), [(name, table) for name in CHANGES for table in CHANGES[name]])
def test_one_changed_row_turns_a_case(tmp_path, profile, table):
    name, old, new = CHANGES[profile][table]
    shutil.copytree(bundled.SPEC / profile, tmp_path / profile)
    file = tmp_path / profile / f"{name.partition('.')[0]}.yaml"
    assert file.read_text().count(old) == 1
    file.write_text(file.read_text().replace(old, new))
    (case,) = load_spec(tmp_path).select([f"{profile}.{name}"])
    with closing(Runner(load_adapter(f"minirig-{profile}"))) as runner:
        assert runner.run(case).verdict == "fail"
