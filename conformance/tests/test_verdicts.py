"""Whole runs against agents that are dead, wrong or unruly."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time

import psutil
import pytest

from rigcheck import bundled
from support import rigcheck, spec_with, verdict_on, write


def adapter_with(directory, **keys):
    keys = {"format": 1, "name": "other", "extends": "minirig", **keys}
    return write(directory / "adapter.yaml", json.dumps(keys))


def test_the_numbers_in_the_spec_are_what_is_checked(tmp_path):
    limits = shutil.copytree(bundled.SPEC / "rig", tmp_path / "rig") / "limits.yaml"
    limits.write_text(limits.read_text().replace("30000", "30001"))
    run = rigcheck("run", "--spec", tmp_path, "rig.limits.output-cap/bytes.at-the-limit")
    assert run.returncode == 1
    for part in ("cut at 30001 bytes", "30001 times", "30000 times", "transcript", "rigcheck run rig.limits"):
        assert part in run.stdout


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["true"], "exited with status 0, without a request"),
        (["no-such-agent-1"], "cannot run 'no-such-agent-1'"),
        (["sleep", "600"], "still silent"),
        (["yes"], "still silent"),
    ],
)
def test_a_dead_agent_passes_nothing_and_is_told_once(tmp_path, command, cause):
    launches = tmp_path / "launches"
    counted = ["sh", "-c", f'echo >> "{launches}"; exec "$@"', "sh"] if shutil.which(command[0]) else []
    launches.touch()
    adapter = adapter_with(tmp_path, hosts={"headless": counted + command}, timing={"startup": 1})
    areas = ("core.calls", "core.acp")  # shared launches, lone ones and another host
    run = rigcheck("run", *areas, "--adapter", adapter, "--json", tmp_path / "run.json", "-n", 1)
    assert run.returncode == 1
    assert run.stdout.count(cause) == 1
    verdicts = {result["verdict"] for result in json.loads((tmp_path / "run.json").read_text())["results"]}
    assert verdicts - {"unsupported"} == {"error"}
    assert len(launches.read_text()) <= 2


@pytest.mark.parametrize(
    ("request_made", "cause"),
    [
        ("chat.completions.create(messages=said, functions=[read], model='m')", "legacy `functions`"),
        ("responses.create(input=said, tools=[read], conversation='conv_1')", "no `conversation`"),
        ("conversations.create()", "/v1/conversations, which is not served"),
    ],
)
def test_a_legal_request_that_the_provider_cannot_serve_is_an_error(tmp_path, request_made, cause):
    code = f"""
        import openai, sys
        said, read = [dict(role="user", content=sys.argv[1])], dict(type="function", name="read")
        try:
            openai.OpenAI(base_url=sys.argv[2], api_key="dummy").{request_made}
        except openai.APIStatusError:
            sys.exit(1)
    """
    command = [sys.executable, str(write(tmp_path / "agent.py", code)), "${{ prompt }}", "${{ base_url }}"]
    spec = spec_with(tmp_path / "spec", "steps: [{call: {read: a.txt}, expect: {other_files: unchanged}}]")
    result = verdict_on(spec, adapter_with(tmp_path, hosts={"headless": command}))
    assert result.verdict == "error"
    assert cause in result.reason


def test_a_wrong_verb_is_an_error_and_a_missing_one_unsupported(tmp_path):
    spec = spec_with(tmp_path, "steps: [{call: {read: a.txt}, expect: {other_files: unchanged}}]")
    wrong = adapter_with(tmp_path, verbs={"read": {"args": {"path": None, "file": "${{ path }}"}}})
    assert verdict_on(spec, wrong, share=False).reason.startswith("a plain read did not work")
    assert verdict_on(spec, adapter_with(tmp_path, verbs={"read": None})).verdict == "unsupported"


def test_a_crash_after_the_first_request_is_a_failure(tmp_path):
    spec = spec_with(tmp_path, "steps: [{call: {shell: kill -9 $PPID}, expect: {result: {lacks: x}}}]")
    result = verdict_on(spec, share=False)
    assert (result.verdict, result.mismatch.seen) == ("fail", "an exit with status -9")


def test_a_failure_only_in_the_shared_launch_is_intermittent(tmp_path):
    once = f"mkdir {tmp_path / 'once'} 2> /dev/null || echo 7"
    spec = spec_with(tmp_path, f"steps: [{{call: {{shell: '{once}'}}, expect: {{result: {{equals: '7'}}}}}}]")
    result = verdict_on(spec)
    assert (result.verdict, result.intermittent.verdict) == ("pass", "fail")


def test_the_callers_keys_never_reach_the_agent(tmp_path, monkeypatch):
    monkeypatch.setenv("VENDOR_KEY", "secret")
    case = "steps: [{call: {shell: env}, expect: {result: {contains: PATH=, lacks: VENDOR_KEY}}}]"
    assert verdict_on(spec_with(tmp_path, case)).verdict == "pass"


def test_a_captured_value_reaches_a_later_call(tmp_path):
    case = """
        steps:
          - {call: {shell: echo id=$((6 * 7))}, capture: {id: 'id=(\\d+)'}}
          - {call: {shell: "echo $((${{ got.id }} + 1))"}, expect: {result: {equals: "43"}}}
    """
    assert verdict_on(spec_with(tmp_path, case)).verdict == "pass"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_nothing_survives_a_stopped_run(tmp_path, number):
    ready, scratch, report = tmp_path / "ready", tmp_path / "scratch", tmp_path / "run.json"
    scratch.mkdir()
    command = (
        f"${{{{ act }}}} setsid ignore=TERM live=a hang & ${{{{ act }}}} await=a; touch {ready}; sleep 600"
    )
    spec = spec_with(tmp_path, f"steps: [{{call: {{shell: '{command}'}}, within: 99, expect: {{exit: 0}}}}]")
    run = subprocess.Popen(
        [sys.executable, "-m", "rigcheck", "run", "--spec", spec, "--json", report],
        env={**os.environ, "TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not ready.exists() and run.poll() is None:
        time.sleep(0.02)
    family = psutil.Process(run.pid).children(recursive=True)
    run.send_signal(number)
    assert run.wait(30) != 0
    assert len(family) >= 4
    _, alive = psutil.wait_procs(family, 0 if number != signal.SIGKILL else 5)
    assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []
    assert not list(scratch.glob("*/workspace"))
    if number != signal.SIGKILL:
        assert not list(scratch.iterdir())
        assert json.loads(report.read_text())["partial"]


@pytest.mark.parametrize("model", ["openai_compatible/m", "openai/m", "anthropic/m"])
def test_the_demo_needs_no_key(tmp_path, model):
    agent = [sys.executable, "-m", "minirig", "--model", model, "-p", "Show me around"]
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
    run = rigcheck("serve", "demo", "--", *agent, cwd=tmp_path, env=environment, stdin=subprocess.DEVNULL)
    assert run.returncode == 0
    assert "now says hello" in run.stdout
    assert "Hello from" in (tmp_path / "rigcheck-demo" / "greet.sh").read_text()
