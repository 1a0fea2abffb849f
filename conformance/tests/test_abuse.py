"""An unruly agent gets a `fail` and a report of modest size, and leaves nothing behind."""

import json
import resource
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from signal import SIGHUP, SIGINT, SIGKILL, SIGTERM

import pytest

import toy
from rigcheck.drivers.warden import kill_by_session, remove_tree
from rigcheck.provider.neutral import Reply, ToolCall
from rigcheck.provider.server import PLAIN, Server
from rigcheck.spec.load import load_spec
from support import spec_with, verdict_on
from watched import Watched, leftovers

AGENT = [sys.executable, "-IS", str(Path(__file__).with_name("unruly_agent.py"))]
HOSTS = ("headless", "terminal", "acp", "embedded", "json")
MOST_MEMORY = 500_000 * (1024 if sys.platform == "darwin" else 1)
CASE = "hosts: [%s]\ncontrols: false\nsteps: [{call: {shell: 'true'}, expect: {result: {lacks: x}}}]"


def unruly(directory, vice, hosts, step, wire="openai-chat"):
    commands = {host: [*AGENT, vice, host, *["${{ prompt }}"] * (host == "headless")] for host in hosts}
    adapter = toy.adapter(
        directory,
        hosts=commands,
        terminal={"ready": r"ready>\Z"},
        timing={"step": step},
        wire=wire,
        env={"OPENAI_BASE_URL": "${{ base_url }}", "WIRE": wire},
    )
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


VICES = (
    "hangs",
    "is_killed",
    "detaches",
    "hops",
    "litters",
    "sends_garbage",
    "floods_noise",
    "floods_requests",
)
# A script cannot read a request that is not JSON, so `repro` refuses to write it.
NO_SCRIPT = ("sends_garbage",)
PLAIN_TEMP = "temp"  # a script refuses a temporary directory whose name has a space


def finished(run):
    """The exit status of a command that has left nothing behind, and has neither crashed nor swollen."""
    status = run.finish()
    assert "Traceback" not in run.output
    assert len(run.output) < 200_000
    assert resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss < MOST_MEMORY
    return status


@contextmanager
def upstream(*commands):
    """A provider that has the toy agent run these commands, one in each reply."""

    def play(exchange):
        done = json.dumps(exchange.request.body).count('"tool_call_id"')
        calls = tuple(ToolCall("terminal", json.dumps({"cmd": each})) for each in commands[done : done + 1])
        exchange.answer(Reply("" if calls else "Done.", calls), PLAIN)

    with closing(Server(play, lambda _: None)) as server:
        yield f"{server.origin}/v1"


@pytest.mark.abuse
@pytest.mark.parametrize("wire", ["openai-chat", "gemini"])
@pytest.mark.parametrize("vice", VICES)
def test_the_files_of_an_unruly_agent_are_kept(tmp_path, request, vice, wire):
    request.addfinalizer(lambda: remove_tree(str(tmp_path)))  # it may be too deep for pytest's own clean-up
    spec, adapter = unruly(tmp_path / "spec", vice, ["headless"], 1.5, wire)
    run = Watched(
        tmp_path, "run", "--spec", spec, "--adapter", adapter, "--json", "run.json", "--keep", "kept"
    )
    assert finished(run) == 1
    (result,) = run.report["results"]
    assert result["verdict"] == "fail", run.output
    first = json.loads((tmp_path / result["kept"] / "wire.jsonl").read_text().partition("\n")[0])
    assert ("contents" in first["request"]) == (wire == "gemini")


@pytest.mark.abuse
@pytest.mark.parametrize(
    ("vice", "wire"),
    [*((vice, "openai-chat") for vice in VICES if vice not in NO_SCRIPT), ("detaches", "gemini")],
)
def test_an_unruly_agent_gets_a_script(tmp_path, vice, wire):
    spec, adapter = unruly(tmp_path / "spec", vice, ["headless"], 1.5, wire)
    run = Watched(
        tmp_path, "repro", "own", "--spec", spec, "--adapter", adapter, "--out", "out", temp=PLAIN_TEMP
    )
    assert (finished(run), (tmp_path / "out/repro.py").exists()) == (0, True), run.output
    assert "FAULT" in run.output


@pytest.mark.abuse
@pytest.mark.parametrize(
    ("vice", "wire"), [*((vice, "openai-chat") for vice in VICES), ("sends_garbage", "gemini")]
)
def test_a_recording_of_an_unruly_agent_stops_short(tmp_path, vice, wire):
    _, adapter = unruly(tmp_path / "spec", vice, ["headless"], 1.5, wire)
    with upstream("true") as url:
        run = Watched(
            tmp_path,
            "record",
            "Go",
            "--adapter",
            adapter,
            "--upstream",
            url,
            "--out",
            "out",
            "--time-scale",
            0.5,
        )
        if vice.startswith(("hangs", "floods")):  # a real session may take any time, so the user ends it
            run.reach(lambda: "step 1" in run.output)
            run.send(SIGINT, group=True)
        assert finished(run) == 1
    assert "Stopped short" in run.output


@pytest.mark.abuse
@pytest.mark.parametrize(
    ("number", "group"), [(SIGINT, True), (SIGTERM, False), (SIGHUP, True)], ids=["int", "term", "hup"]
)
@pytest.mark.parametrize(
    ("command", "launch"),
    [("repro", 1), ("repro", 2), ("record", 1), ("record", 2), ("record", 3), ("run", 2)],
)
def test_a_signal_in_each_launch_of_a_command(tmp_path, command, launch, number, group):
    """`repro` runs a case and then its script, `record` a session and two replays, `run` a failure again."""
    ledger, ready = tmp_path / "ledger", tmp_path / "ready"
    shell = f"echo >> {ledger}; [ $(grep -c '' {ledger}) -lt {launch} ] || {{ touch {ready}; sleep 600; }}"
    step = {"call": {"shell": shell}, "within": 600, "expect": {"result": {"contains": "absent"}}}
    spec = ("--spec", spec_with(tmp_path / "spec", f"controls: false\nsteps: [{json.dumps(step)}]"))
    with upstream("echo first", shell) as url:
        options = {
            "repro": ("own", *spec, "--out", "out"),
            "record": ("Go", "--upstream", url, "--out", "out"),
            "run": (*spec, "--keep", "out", "--json", "run.json"),
        }
        run = Watched(
            tmp_path,
            command,
            *options[command],
            "--adapter",
            toy.adapter(tmp_path, "patient"),
            temp=PLAIN_TEMP,
        )
        run.reach(ready.exists)
        run.send(number, group=group)
        assert finished(run) == 1
    if command == "record":
        assert load_spec(tmp_path / "out").cases
    elif command == "repro":
        assert not list((tmp_path / "out").iterdir())
    else:
        assert run.report["partial"]


def test_without_a_subreaper_a_family_is_found_by_its_sessions():
    """As on macOS: an orphan in the agent's session, a child in its own, and that child's orphan."""
    orphan = "(sleep 600 & echo $!); echo $$; exec sleep 600"
    program = f"""if True:
        import subprocess
        subprocess.run("sleep 600 & echo $!", shell=True)
        subprocess.run({orphan!r}, shell=True, start_new_session=True)"""
    command = [sys.executable, "-IS", "-c", program]
    with (
        subprocess.Popen(["sleep", "600"]) as bystander,
        subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as agent,
    ):
        assert all(agent.stdout.readline() for _ in range(3))
        kill_by_session(agent.pid)
        # Each of them holds the pipe open.
        assert (agent.communicate(timeout=120)[0], agent.returncode) == (b"", -SIGKILL)
        assert bystander.poll() is None
        bystander.kill()
