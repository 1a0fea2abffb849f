"""The cases of `rig` follow its tables: with one row changed, minirig no longer passes."""

import shutil
from contextlib import closing

from rigcheck import bundled
from rigcheck.adapter.load import load_adapter
from rigcheck.run.runner import Runner
from rigcheck.spec.load import load_spec

# For each table: a case, and a change to one row in its area's file.
CHANGES = {
    "tools": (
        "tools.identifiers/offered",
        "offset: {type: integer,",
        "offset: {required: true, type: integer,",
    ),
    "guidance": ("tools.guidance-terms/description.bash", "'test', 'git'", "'test', 'mercurial'"),
    "result_texts": ("tools.wording/file-tools.wrote", "Wrote {n} bytes", "Saved {n} bytes"),
    "job_texts": ("jobs.wording/killed", "text: (no new output)", "text: (nothing)"),
    "providers": ("bundled.web-search/follows-the-model.embedded", "azure_openai: {", "openai_compatible: {"),
    "limits": ("limits.read-lines/lines.one-over", "read_lines: 2000", "read_lines: 1999"),
    "notice": ("jobs.notice/ending.success", r"exit-code: {pattern: '\d+'", "exit-code: {pattern: '[1-9]'"),
    "timing": (
        "jobs.heard-within-a-turn/exit.during-a-call.headless",
        "a call runs, heard_in: the result",
        "a call runs, heard_in: a continuation",
    ),
    "hosts": ("jobs.heard-between-turns/idle.terminal", "terminal: {starts_a_turn: true,", "terminal: {"),
    "events": ("hooks.events/payload.turn-end", "usage: {type: object", "usage: {type: array"),
    "turn_starts": (
        "hooks.every-turn/started-by.follow-up.embedded",
        "[embedded], new_turn: true",
        "[embedded], new_turn: false",
    ),
    "trust": (
        "trust.decisions/row.nobody-to-ask.headless",
        "asks: false, loads: false}",
        "asks: false, loads: true}",
    ),
}


def test_one_changed_row_of_each_table_turns_a_case(tmp_path):
    shutil.copytree(bundled.SPEC / "rig", tmp_path / "rig")
    for case, old, new in CHANGES.values():
        file = tmp_path / "rig" / f"{case.partition('.')[0]}.yaml"
        assert file.read_text().count(old) == 1, old
        file.write_text(file.read_text().replace(old, new))
    cases = {case.id: case for case in load_spec(tmp_path).cases}
    with closing(Runner(load_adapter("minirig"))) as runner:
        verdicts = {table: runner.run(cases[f"rig.{case}"]).verdict for table, (case, *_) in CHANGES.items()}
    assert verdicts == dict.fromkeys(CHANGES, "fail")
