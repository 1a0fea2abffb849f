import json
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import toy
from support import rigcheck, spec_with, write
from toy import READS, WARNS, WRITES


@pytest.mark.parametrize(
    ("agent", "lenient", "strict"),
    [({}, 0, 0), ({"flaws": "stderr"}, 0, 1), ({"without": ["read"]}, 0, 1), ({"flaws": "write"}, 1, 1)],
)
def test_exit_codes(tmp_path, agent, lenient, strict):
    done = toy.run(tmp_path, **agent)
    assert done.exit_code == lenient
    assert ("toy conforms to own" in done.output) == (agent in ({}, {"flaws": "stderr"}))
    assert toy.run(tmp_path, "--strict", **agent).exit_code == strict


def test_x_stops_at_the_first_failure_and_every_output_says_partial(tmp_path):
    run, junit = tmp_path / "run.json", tmp_path / "junit.xml"
    done = toy.run(tmp_path, "-x", "--json", run, "--junit", junit, flaws="write")
    assert (done.exit_code, toy.verdicts(run)) == (1, {WRITES: "fail"})
    assert "partial" in done.output
    assert json.loads(run.read_text())["partial"]
    assert "partial" in ElementTree.parse(junit).find(".//error").get("message")


def test_lf_runs_what_failed_and_claims_no_conformance(tmp_path):
    toy.run(tmp_path, flaws="write")
    done = toy.run(tmp_path, "--lf", "--json", run := tmp_path / "run.json")
    assert (done.exit_code, toy.verdicts(run)) == (0, {WRITES: "pass"})
    assert "Only part of own was run" in done.output
    toy.run(tmp_path, "--lf", "--json", run)
    assert len(toy.verdicts(run)) == 3


@pytest.mark.parametrize(
    ("expression", "cases"), [("files and not reads", [WRITES]), ("should", [WARNS]), ("rig", [])]
)
def test_k_matches_ids_and_levels_only(tmp_path, expression, cases):
    done = toy.run(tmp_path, "-k", expression, "--json", run := tmp_path / "run.json")
    assert list(toy.verdicts(run)) == cases
    assert done.exit_code == (0 if cases else 1)
    assert "conforms" not in done.output


def test_a_bad_k_is_a_usage_error_and_leaves_an_earlier_report(tmp_path):
    run = write(tmp_path / "run.json", "earlier")
    assert toy.run(tmp_path, "-k", "and and", "--json", run).exit_code == 2
    assert run.read_text() == "earlier"


def test_junit_from_two_workers_has_each_verdict(tmp_path):
    adapter = toy.adapter(tmp_path, flaws="write", without=["read"])
    junit = tmp_path / "deep" / "junit.xml"
    done = rigcheck("run", "--spec", toy.spec(tmp_path), "--adapter", adapter, "-n", 2, "--junit", junit)
    assert done.returncode == 1
    root = ElementTree.parse(junit).getroot()
    tags = {case.get("name"): [child.tag for child in case] for case in root.iter("testcase")}
    assert tags == {WRITES: ["failure"], READS: ["skipped"], WARNS: []}
    assert [root.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "0"]
    assert [suite.get("skipped") for suite in root] == ["1", "0"]


def test_what_a_dying_agent_prints_cannot_steer_the_terminal(tmp_path):
    output = toy.run(tmp_path, flaws="crash").output
    assert r"no licence \x1b[2J" in output
    assert "\x1b" not in output


def test_an_interrupted_run_is_saved_as_partial(tmp_path):
    gate, run, spec = tmp_path / "gate", tmp_path / "run.json", toy.spec(tmp_path)
    subprocess.run(["mkfifo", gate], check=True)
    step = f'steps: [{{call: {{shell: "echo > {gate}; sleep 60"}}, expect: {{requests: 1}}}}]'
    spec_with(spec, f"controls: false\n{step}")
    command = ["-m", "rigcheck", "run", "--spec", spec, "--adapter", toy.adapter(tmp_path), "--json", run]
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True) as process:
        subprocess.run(["cat", gate], check=True, timeout=120)
        process.send_signal(signal.SIGTERM)
        output = process.communicate(timeout=120)[0]
    assert process.returncode == 1
    assert toy.verdicts(run) == {WRITES: "pass", READS: "pass", WARNS: "pass"}
    assert "partial" in output
    assert "conforms to" not in output


def test_a_projects_pytest_runs_bundled_and_own_requirements_beside_its_tests(tmp_path):
    toy.adapter(tmp_path, flaws="write", without=["read"], profiles=["core"])
    toy.spec(tmp_path)
    write(tmp_path / "tests/test_mine.py", "def test_mine():\n    assert 1 + 1 == 2\n")
    known = {WRITES: "fail", READS: "unsupported", WARNS: "fail", "own.a.gone/x": "fail"}
    cases = {name: {"verdict": verdict} for name, verdict in known.items()}
    write(tmp_path / "known.yaml", json.dumps({"format": 1, "cases": cases}))
    options = "--rigcheck-adapter=toy.yaml --rigcheck-extra-spec=spec --rigcheck-baseline=known.yaml"
    write(tmp_path / "pytest.ini", f"[pytest]\ntestpaths = tests\naddopts = {options}\n")
    selection = "test_mine or own.files or own.shell or own.a.gone or core.shell.working-directory"
    command = [sys.executable, "-m", "pytest", "-rA", "--rigcheck", "-k", selection]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert done.returncode == 1
    for line in (
        "PASSED tests/test_mine.py::test_mine",
        "PASSED rigcheck::core.shell.working-directory/",
        f"XFAIL rigcheck::{WRITES}",
        f"FAILED rigcheck::{WARNS}",
        "FAILED rigcheck::own.a.gone/x",
        "2 failed, 2 passed, 1 skipped",
    ):
        assert line in done.stdout
