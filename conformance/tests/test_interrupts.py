"""Ctrl-C, SIGTERM and SIGHUP: nothing is left, nobody is blamed, and the report says that it is partial."""

import time
from signal import SIGHUP, SIGINT, SIGTERM

import psutil
import pytest

import toy
from support import write
from watched import Watched, leftovers, until

DETACH = "${{ act }} setsid ignore=TERM live=a hang > /dev/null 2>&1 & ${{ act }} await=a"


def options(directory, commands):
    """For a spec with a case for each command. Every other one has a launch to itself."""
    head = "format: 1\nrequirements:\n- {id: own.a.b, level: must, text: A rule., source: a test, cases: [\n"
    cases = (
        f"{{name: c{number}, alone: {number % 2 == 1}, controls: false, steps: [{{within: 600, "
        f"call: {{shell: '{DETACH}; {command}; expr 6 + 36'}}, expect: {{result: {{contains: '42'}}}}}}]}},"
        for number, command in enumerate(commands)
    )
    spec = write(directory / "spec" / "own" / "a.yaml", head + "\n".join(cases) + "]}").parents[1]
    adapter = toy.adapter(directory, "patient", version=[*toy.COMMAND, "--version"])
    return {"spec": spec, "adapter": adapter}


def start(directory, commands, *args):
    flags = [f"--{name}={value}" for name, value in options(directory, commands).items()]
    return Watched(directory, "run", *flags, "--json", "run.json", *args)


def blocks(directory):
    return f"touch {directory}/ready; sleep 600"


def assert_partial(run):
    assert run.report["partial"], run.output
    assert {result["verdict"] for result in run.report["results"]} <= {"pass"}
    assert "partial" in run.output
    assert "Traceback" not in run.output


@pytest.mark.parametrize(
    ("number", "group", "workers"), [(SIGHUP, True, 0), (SIGTERM, False, 2)], ids=["hangup", "term-workers"]
)
def test_a_signal_in_mid_case(tmp_path, number, group, workers):
    run = start(tmp_path, ["true", blocks(tmp_path), "true", blocks(tmp_path)], "-n", workers)
    run.reach((tmp_path / "ready").exists)
    run.send(number, group=group)
    assert run.finish() == 1
    assert_partial(run)


def test_ctrl_c_held_down_through_the_clean_up(tmp_path):
    run = start(tmp_path, ["true", f"seq 500 | xargs mkdir; {blocks(tmp_path)}"])
    run.reach((tmp_path / "ready").exists)
    assert run.finish(repeating=SIGINT) != 0
    assert_partial(run)
    assert len(run.report["results"]) == 1


def test_ctrl_c_while_the_workers_start(tmp_path):
    run = start(tmp_path, [blocks(tmp_path)] * 2, "-n", 2)
    family = psutil.Process(run.process.pid)
    run.reach(family.children)
    run.send(SIGINT, group=True)
    assert run.finish() == 1
    assert_partial(run)


@pytest.mark.abuse
@pytest.mark.parametrize("workers", [0, 2])
@pytest.mark.parametrize("number", [SIGINT, SIGTERM], ids=["int", "term"])
def test_under_plain_pytest(tmp_path, number, workers):
    flags = [f"--rigcheck-{k}={v}" for k, v in options(tmp_path, ["true", blocks(tmp_path)]).items()]
    run = Watched(tmp_path, "--rigcheck", *flags, "-n", workers, "--basetemp=base", module="pytest")
    run.reach((tmp_path / "ready").exists)
    run.send(number, group=True)
    if workers and number == SIGTERM:  # pytest's own first process dies at once, before its workers tidy up
        until(lambda: not leftovers(run.temp))
    assert run.finish() != 0


@pytest.fixture(scope="module", params=[0, 2], ids=["alone", "workers"])
def whole_run(request, tmp_path_factory):
    """The number of workers, and how long a run takes with them."""
    began = time.monotonic()
    assert start(tmp_path_factory.mktemp("whole"), ["true"] * 8, "-n", request.param).finish() == 0
    return request.param, time.monotonic() - began


MOMENTS = 48
WAYS = [
    (number, group, again) for again in (None, SIGINT) for group in (0, 1) for number in (SIGINT, SIGTERM)
]


@pytest.mark.abuse
@pytest.mark.parametrize("moment", range(MOMENTS))
def test_a_signal_at_any_moment(tmp_path, whole_run, moment):
    (workers, seconds), (number, group, again) = whole_run, WAYS[moment % len(WAYS)]
    run = start(tmp_path, ["true"] * 8, "-n", workers)
    time.sleep(seconds * moment / MOMENTS)
    run.send(number, group=group)
    status = run.finish(repeating=again)
    if not run.report:  # Python itself was still starting
        assert status != 0
        assert "rigcheck 0" not in run.output
    elif len(run.report["results"]) < 8:
        assert status != 0
        assert_partial(run)
    else:
        assert {result["verdict"] for result in run.report["results"]} == {"pass"}
        assert "Traceback" not in run.output
