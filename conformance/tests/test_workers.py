"""The order of cases among workers, workers that die, and the time left."""

import json

import pytest

import toy
from rigcheck import bundled
from rigcheck.adapter.load import load_adapter
from rigcheck.report import terminal
from rigcheck.report.baseline import Policy
from rigcheck.report.pace import Pace
from rigcheck.run.result import CaseResult
from rigcheck.run.schedule import Batch, Schedule
from rigcheck.spec.load import load_spec
from support import rigcheck, write


def batches(cases, adapter):
    schedule = Schedule(cases, adapter, lambda case: case.shareable)
    return list(iter(lambda: schedule.take([]), Batch()))


def test_each_case_is_handed_out_once_and_a_batch_fits_one_launch():
    cases = load_spec(bundled.SPEC).select(["core.search", "core.write", "core.cancel"])
    adapter = load_adapter("pi")
    found = batches(cases, adapter)
    assert sorted(case.id for batch in found for case in batch) == sorted(case.id for case in cases)
    assert len(found[0]) > 1
    for batch in (batch for batch in found if len(batch) > 1):
        assert len(batch) <= adapter.file.cases_per_launch
        assert all(
            case.shareable and adapter.setups(case.verbs) == adapter.setups(batch[0].verbs) for case in batch
        )


def test_a_case_that_waits_out_retries_goes_before_a_plain_launch():
    cases = load_spec(bundled.SPEC).select(
        ["core.headless.exits-zero/no-calls", "core.stream.bounded-retries"]
    )
    assert batches(cases, load_adapter("minirig"))[-1][0].id == "core.headless.exits-zero/no-calls"


def test_an_idle_worker_takes_the_far_half_of_a_long_batch_only():
    schedule, long, short = Schedule([], load_adapter("minirig"), bool), Batch(range(9)), Batch(range(3))
    assert list(schedule.take([short, long])) == [5, 6, 7, 8]
    assert list(long) == [0, 1, 2, 3, 4]
    assert not schedule.take([short, long])


def spec_of(directory, commands, **keys):
    expect = {"result": {"contains": "42"}}
    steps = ([{"call": {"shell": f"{command}; expr 6 + 36"}, "expect": expect}] for command in commands)
    cases = [{"name": f"c{n}", "controls": False, "steps": each, **keys} for n, each in enumerate(steps)]
    rule = {"id": "own.a.b", "level": "must", "text": "A rule.", "source": "a test", "cases": cases}
    return write(directory / "own.yaml", json.dumps({"format": 1, "requirements": [rule]}))


def test_a_worker_that_dies_costs_only_its_case(tmp_path):
    # Above the shell stand the agent, its warden and the worker.
    worker = "import os, psutil; psutil.Process(int(os.environ['AGENT'])).parent().parent().kill()"
    spec = spec_of(tmp_path, [f'AGENT=$PPID {toy.COMMAND[0]} -c "{worker}"', "true", "true"])
    options = ("--spec", spec, "--adapter", toy.adapter(tmp_path), "--json", run := tmp_path / "run.json")
    done = rigcheck("run", *options, "-n", 2)
    assert list(toy.verdicts(run).values()) == ["error", "pass", "pass"]
    assert "its worker died" in done.stdout


@pytest.mark.parametrize(("listed", "attempts"), [("fail", 1), ("intermittent", 2)])
def test_a_failure_that_the_baseline_expects_is_tried_once(tmp_path, listed, attempts):
    spec = spec_of(tmp_path, [f"echo >> {tmp_path / 'tries'}; exit"])
    known = write(tmp_path / "known.yaml", f"format: 1\ncases: {{own.a.b/c0: {{verdict: {listed}}}}}")
    done = toy.cli("run", "--spec", spec, "--adapter", toy.adapter(tmp_path), "--baseline", known)
    assert (done.exit_code, (tmp_path / "tries").read_text().count("\n")) == (0, attempts)


def test_the_time_left_follows_the_effort_and_not_the_count():
    now = [0]
    pace = Pace(3, {"tiny": 0.1, "long": 29.9, "last": 10}, lambda: now[0])
    told = []
    for name, now[0] in (("tiny", 5), ("long", 60), ("last", 80)):
        pace.advance(name)
        told.append(pace.left())
    assert told == ["", "about 20 s left", ""]


def test_a_log_gets_one_line_of_progress_a_minute(monkeypatch, capsys):
    now = [0]
    monkeypatch.setattr(terminal, "Pace", lambda *given: Pace(*given, lambda: now[0]))
    shown = terminal.Terminal(Policy(), str)
    shown.begin(10)
    for now[0] in range(20, 201, 20):
        shown.advance(CaseResult(**toy.result("own.a.b/c")))
    shown.end()
    assert capsys.readouterr().out.splitlines() == [
        "3/10: 3 pass; about 2 min left",
        "6/10: 6 pass; about 80 s left",
        "9/10: 9 pass; about 20 s left",
    ]
