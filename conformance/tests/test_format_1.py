"""Files that were written for, or by, the first release keep their meaning."""

import json
from pathlib import Path

import toy

DATA = Path(__file__).with_name("data") / "format-1"


def test_a_spec_with_names_of_its_own_gives_the_verdicts_that_it_gave(tmp_path):
    files = (
        "--spec",
        DATA / "spec",
        "--adapter",
        DATA / "adapter.yaml",
        "--baseline",
        DATA / "baseline.yaml",
    )
    then, now = DATA / "report.json", tmp_path / "run.json"
    assert toy.cli("run", *files, "--json", now).exit_code == 0
    assert toy.verdicts(now) == toy.verdicts(then)
    hashes = [[each["case_hash"] for each in json.loads(run.read_text())["results"]] for run in (now, then)]
    assert hashes[0] == hashes[1]
    assert toy.cli("diff", then, now).exit_code == 0


def test_lint_only_warns_of_such_names():
    done = toy.cli("lint", DATA / "spec")
    assert done.exit_code == 0
    assert "unknown setting 'greeting'" in done.output
    assert "'greeting'" not in toy.cli("lint", DATA / "spec", DATA / "adapter.yaml").output


def test_a_report_without_areas_gets_them(tmp_path):
    toy.cli("report", DATA / "report.json", "--json", again := tmp_path / "run.json")
    assert json.loads(again.read_text())["areas"] == {"own.habits": "fails"}
    assert toy.verdicts(again) == toy.verdicts(DATA / "report.json")
