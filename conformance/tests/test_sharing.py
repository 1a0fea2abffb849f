"""When a shared launch goes on, and when it is replaced."""

import json
from contextlib import closing

import pytest

import toy
from rigcheck.adapter.load import load_adapter
from rigcheck.run.runner import Runner
from rigcheck.spec.load import load_spec
from support import write

CONTROL = "control: a plain shell works"
ANSWERS = {"result": {"matches": "."}}
NEVER = {"result": {"contains": "never printed"}}


def between_two_cases(directory, step):
    """The verdict on `step`, whether one process served both its neighbours, and if it had a new control."""
    note = {"call": {"shell": f"echo $PPID | tee -a {directory / 'pids'}"}, "expect": ANSWERS}
    cases = [{"name": f"c{place}", "steps": [each]} for place, each in enumerate([note, step, note])]
    rule = {"id": "own.area.rule", "level": "must", "text": "A rule.", "source": "a test", "cases": cases}
    spec = write(directory / "own.yaml", json.dumps({"format": 1, "requirements": [rule]}))
    with closing(Runner(load_adapter(str(toy.adapter(directory))))) as runner:
        before, result, after = map(runner.run, load_spec(spec).cases)
    assert [(each.verdict, each.intermittent) for each in (before, after)] == [("pass", None)] * 2
    first, second = (directory / "pids").read_text().split()
    return result.verdict, first == second, CONTROL in [entry.text for entry in after.transcript]


def test_a_pass_keeps_the_launch_and_its_controls(tmp_path):
    step = {"call": {"shell": "echo 1"}, "expect": ANSWERS}
    assert between_two_cases(tmp_path, step) == ("pass", True, False)


def test_a_failure_that_repeats_alone_keeps_the_launch_after_a_new_control(tmp_path):
    step = {"call": {"shell": "echo 1"}, "expect": NEVER}
    assert between_two_cases(tmp_path, step) == ("fail", True, True)


def test_a_damaged_call_keeps_the_launch_after_a_new_control(tmp_path):
    step = {"call": {"shell": "echo 1", "override": {"command": None}}, "expect": ANSWERS}
    assert between_two_cases(tmp_path, step) == ("pass", True, True)


def test_arguments_that_are_replayed_broken_end_the_launch(tmp_path):
    step = {"call": {"shell": "echo 1", "raw": "{cmd: ]"}, "expect": ANSWERS}
    assert between_two_cases(tmp_path, step) == ("pass", False, True)


@pytest.mark.parametrize(
    "command", ["kill -9 $PPID", "${{ act }} live=child hang > /dev/null 2>&1 & ${{ act }} await=child"]
)
def test_a_crash_or_a_leftover_process_ends_the_launch(tmp_path, command):
    step = {"call": {"shell": command}, "expect": NEVER}
    assert between_two_cases(tmp_path, step) == ("fail", False, True)


def test_a_failure_that_does_not_repeat_alone_ends_the_launch(tmp_path):
    step = {"call": {"shell": f"mkdir {tmp_path / 'once'} 2> /dev/null || echo 7"}, "expect": ANSWERS}
    assert between_two_cases(tmp_path, step) == ("pass", False, True)
