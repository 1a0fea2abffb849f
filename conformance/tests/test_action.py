"""The Action's script, run as a runner would run it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

import toy
from support import write

ACTION = YAML(typ="safe").load(Path(__file__).parents[2] / "action.yml")
STEPS = {step["id"]: step for step in ACTION["runs"]["steps"]}


def run_step(directory, program, inputs):
    values = {
        f"inputs.{name}": inputs.get(name, each.get("default", "")) for name, each in ACTION["inputs"].items()
    }
    values["steps.install.outputs.rigcheck"] = str(program)
    env = {
        name: values[re.fullmatch(r"\$\{\{ (.*) }}", text)[1]] for name, text in STEPS["run"]["env"].items()
    }
    env = {**os.environ, **env, "GITHUB_STEP_SUMMARY": str(directory / "summary.md")}
    command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", STEPS["run"]["run"]]
    return subprocess.run(command, cwd=directory, env=env, capture_output=True, text=True, timeout=300)


def program(directory, script):
    path = write(directory / "program", f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


def test_no_script_holds_an_expression():
    scripts = [step["run"] for step in STEPS.values() if "run" in step]
    assert scripts
    assert not any("${{" in script for script in scripts)


def test_the_callers_python_is_left_alone():
    assert STEPS["python"]["with"]["update-environment"] is False
    assert not any(re.search("GITHUB_(ENV|PATH)", step.get("run", "")) for step in STEPS.values())


def test_a_failing_run_fails_the_step_and_still_leaves_its_reports(tmp_path):
    toy.adapter(tmp_path, "write")
    toy.spec(tmp_path)
    small_spec = 'if [ "$1" = run ]; then shift; set -- run --spec spec "$@"; fi'
    rigcheck = program(tmp_path, f'{small_spec}\nexec "{sys.executable}" -m rigcheck "$@"')
    inputs = {"adapter": "toy.yaml", "extra-spec": "spec", "select": "own.files\nown.shell", "output": "o ut"}
    assert run_step(tmp_path, rigcheck, inputs).returncode == 1
    assert len(toy.verdicts(tmp_path / "o ut/run.json")) == 3
    assert "does not conform" in (tmp_path / "summary.md").read_text()
    assert {path.suffix for path in (tmp_path / "o ut").iterdir()} == {".json", ".xml", ".html", ".md"}


def test_inputs_stay_text(tmp_path):
    hostile = "a b'\"; touch owned; $(touch owned) *"
    echo = program(tmp_path, 'printf "%s\\n" "$@"')
    inputs = dict.fromkeys(("adapter", "baseline", "extra-spec", "wire", "shard"), hostile)
    words = run_step(tmp_path, echo, {**inputs, "select": "--update-baseline *"}).stdout.splitlines()
    assert all(f"--{name}={hostile}" in words for name in inputs)
    assert words[-4:-1] == ["--", "--update-baseline", "*"]
    assert words[-1] == f"::{words[0].removeprefix('::stop-commands::')}::"
    assert not (tmp_path / "owned").exists()


@pytest.mark.parametrize("inputs", [{"adapter": ""}, {"adapter": "a", "strict": "yes"}])
def test_an_input_that_would_change_the_meaning_is_refused(tmp_path, inputs):
    assert run_step(tmp_path, "true", inputs).returncode == 2
