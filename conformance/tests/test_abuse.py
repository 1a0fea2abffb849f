"""An unruly agent gets a `fail` and a report of modest size, and leaves nothing behind."""

import resource
import sys
import tempfile
from pathlib import Path

import pytest

import toy
from support import spec_with, verdict_on
from watched import Watched, leftovers

AGENT = [sys.executable, "-IS", str(Path(__file__).with_name("unruly_agent.py"))]
HOSTS = ("headless", "terminal", "acp", "embedded", "json")
MOST_MEMORY = 500_000 * (1024 if sys.platform == "darwin" else 1)
CASE = "hosts: [%s]\ncontrols: false\nsteps: [{call: {shell: 'true'}, expect: {result: {lacks: x}}}]"


def unruly(directory, vice, hosts, step):
    commands = {host: [*AGENT, vice, host, *["${{ prompt }}"] * (host == "headless")] for host in hosts}
    adapter = toy.adapter(directory, hosts=commands, terminal={"ready": r"ready>\Z"}, timing={"step": step})
    return spec_with(directory, CASE % ", ".join(hosts)), adapter


@pytest.mark.parametrize(
    ("vice", "step"),
    [
        *((vice, 60) for vice in ("detaches", "hops", "kills_its_parent", "terminates_its_parent")),
        *((vice, 60) for vice in ("is_killed", "litters", "sends_garbage")),
        *((vice, 0.3) for vice in ("hangs", "stops_its_parent", "floods_lines", "floods_requests")),
    ],
)
def test_an_unruly_agent(tmp_path, monkeypatch, capfd, vice, step):
    (temp := tmp_path / "temp dir").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temp))
    result = verdict_on(*unruly(tmp_path, vice, ["headless"], step), share=False)
    assert (result.verdict, leftovers(temp), capfd.readouterr().err) == ("fail", [], "")
    assert "Traceback" not in result.stderr
    assert len(result.transcript) < 50


@pytest.mark.abuse
@pytest.mark.parametrize(
    "vice",
    [
        *("hangs", "stops", "is_killed", "detaches", "hops", "kills_its_parent", "sends_garbage"),
        *("floods_lines", "floods_one_line", "floods_noise", "floods_events", "floods_questions"),
        *("floods_requests", "hoards_connections"),
    ],
)
def test_an_unruly_agent_in_every_host(tmp_path, vice):
    spec, adapter = unruly(tmp_path / "spec", vice, HOSTS, 1.5)
    run = Watched(tmp_path, "run", "--spec", spec, "--adapter", adapter, "--json", "run.json")
    assert run.finish() == 1
    assert resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss < MOST_MEMORY
    assert [result["verdict"] for result in run.report["results"]] == ["fail"] * len(HOSTS), run.output
    assert "Traceback" not in run.output
    assert len(str(run.report)) < 200_000
