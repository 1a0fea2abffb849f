"""What adapters can express, the Python class, and the script that runs the real agents."""

import importlib.util
import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import toy
from rigcheck import bundled
from rigcheck.adapter.load import load_adapter
from rigcheck.adapter.model import AdapterFile, Results, Timing, Verb
from rigcheck.errors import InputError
from rigcheck.report.baseline import Baseline
from rigcheck.spec.load import load_spec
from support import rigcheck, spec_with, verdict_on, write

ROOT = Path(__file__).parents[2]
REFERENCE = (ROOT / "docs/adapters.md").read_text()
PINS = tomllib.loads((ROOT / "conformance/agents.toml").read_text())


def minirig_with(directory, **keys):
    adapter = {"format": 1, "name": "variant", "extends": "minirig", **keys}
    return write(directory / "variant.yaml", json.dumps(adapter))


def case_of(directory, **keys):
    return spec_with(directory, "\n".join(f"{key}: {json.dumps(value)}" for key, value in keys.items()))


def register(directory, name, target):
    """What installing a package with this entry point leaves on the path."""
    write(directory / "demo-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: demo\nVersion: 1\n")
    write(directory / "demo-1.dist-info/entry_points.txt", f"[rigcheck.adapters]\n{name} = {target}\n")


@pytest.fixture
def python_adapter(tmp_path, monkeypatch):
    def install(body, base="PythonAdapter", **keys):
        file = f"file = {str(minirig_with(tmp_path, **keys))!r}"
        source = f"from rigcheck.adapter import *\nclass Demo({base}):\n    {file}\n    {body}\n"
        write(tmp_path / "demo_adapter.py", source)
        register(tmp_path, "demo", "demo_adapter:Demo")
        monkeypatch.syspath_prepend(tmp_path)
        return "demo"

    yield install
    sys.modules.pop("demo_adapter", None)


@pytest.mark.parametrize(
    ("call", "verdict"),
    [
        ({"edit": {"path": "a.txt", "old": "one", "new": "x"}}, "pass"),
        ({"edit": {"path": "a.txt", "old": "two three\nfour", "new": "x"}}, "pass"),
        ({"edit": {"path": "a.txt", "old": "absent", "new": "x"}}, "pass"),
        ({"edit": {"path": "link", "old": "three", "new": "x"}}, "unsupported"),
        ({"edit": {"path": "a.txt", "old": "", "new": "x"}}, "unsupported"),
        ({"write": {"path": "b.txt", "content": "x\n"}}, "pass"),
        ({"write": {"path": "b.txt", "content": "x"}}, "unsupported"),
        ({"write": {"path": "b.txt", "content": "x\r\n"}}, "unsupported"),
    ],
)
def test_a_verb_on_whole_lines_is_not_sent_less(tmp_path, call, verdict):
    adapter = minirig_with(tmp_path, verbs={"edit": {"whole_lines": True}, "write": {"whole_lines": True}})
    files = {"a.txt": "\ufeffone\r\ntwo three\nfour", "link": {"symlink": "a.txt"}}
    steps = [{"call": call, "expect": {"result": {"matches": r"\w"}}}]
    assert verdict_on(case_of(tmp_path, files=files, steps=steps), adapter).verdict == verdict


@pytest.mark.parametrize(
    ("template", "verdict"), [("${{ content }}", "pass"), ("${{ content }}\n", "unsupported")]
)
def test_an_argument_inside_a_text_cannot_have_the_wrong_type(tmp_path, template, verdict):
    adapter = minirig_with(tmp_path, verbs={"write": {"args": {"content": template}}})
    call = {"write": {"path": "a.txt", "content": "x"}, "override": {"content": {"k": 1}}}
    spec = case_of(tmp_path, steps=[{"call": call, "expect": {"other_files": "unchanged"}}])
    assert verdict_on(spec, adapter).verdict == verdict


def test_a_verb_done_through_the_shell_has_no_tool_of_its_own():
    assert "read.own_tool" in load_adapter("pi").features
    assert {"read", "read.own_tool"} & load_adapter("codex").features == {"read"}


SAVE_ON_A_FULL_DISK = {
    "launch": {"max_file_bytes": 100_000},
    "files": {"a.txt": "old\n"},
    "steps": [
        {
            "call": {"write": {"path": "a.txt", "content": "${{ 'x' * 200000 }}"}},
            "until": "reaction",
            "expect": {"files": {"a.txt": {"unchanged": True}}},
        }
    ],
}
JOURNAL = """
import os, minirig

@minirig.extension("journal")
def journal(rig):
    @rig.wrap
    async def record(ctx, call, proceed):
        try:
            with open(os.path.expanduser("~/journal"), "a") as file:
                file.write(repr(call))
        except OSError:
            os._exit(1)
        return await proceed()
"""


def test_an_agent_whose_journal_fills_the_disk_does_not_pass_for_a_careful_one(tmp_path):
    spec = case_of(tmp_path, **SAVE_ON_A_FULL_DISK)
    assert verdict_on(spec).verdict == "pass"
    adapter = minirig_with(tmp_path, files={"${{ home }}/.minirig/rig.py": JOURNAL})
    assert verdict_on(spec, adapter).verdict == "unsupported"


# Only Linux can lower the limit once the agent is up.
AFTER_A_LARGE_START = "pass" if sys.platform == "linux" else "unsupported"


@pytest.mark.parametrize(
    ("first", "verdict"), [("head -c 200000 /dev/zero > db", AFTER_A_LARGE_START), ("false", "error")]
)
def test_the_size_limit_is_not_held_against_an_agents_start(tmp_path, first, verdict):
    command = ["sh", "-c", f'{first} && exec "$@"', "sh", *load_adapter("minirig").file.hosts["headless"]]
    adapter = minirig_with(tmp_path, hosts={"headless": command})
    assert verdict_on(case_of(tmp_path, **SAVE_ON_A_FULL_DISK), adapter).verdict == verdict


FIRST_CALL_ONLY = """
import dataclasses, minirig

@minirig.extension("first")
def first(rig):
    @rig.wrap_request
    async def keep(ctx, send, request, emit):
        reply = await send(dataclasses.replace(request, edit_body=lambda body: body | %r), emit)
        return dataclasses.replace(reply, calls=reply.calls[:1])
"""


@pytest.mark.parametrize(
    ("asks", "lacks", "verdict"),
    [
        ({}, [], "fail"),
        ({"parallel_tool_calls": False}, [], "unsupported"),
        ({}, ["several_calls"], "unsupported"),
    ],
)
def test_only_an_agent_that_says_so_may_drop_a_replys_later_calls(tmp_path, asks, lacks, verdict):
    spec = case_of(
        tmp_path, steps=[{"call": [{"shell": "true"}] * 2, "expect": {"result": {"error": False}}}]
    )
    files = {"${{ home }}/.minirig/rig.py": FIRST_CALL_ONLY % asks}
    assert verdict_on(spec, minirig_with(tmp_path, files=files, lacks=lacks)).verdict == verdict


def test_the_reference_names_every_key():
    keys = [key for model in (AdapterFile, Results, Timing, Verb) for key in model.model_fields]
    assert [key for key in keys if f"`{key}" not in REFERENCE] == []


def test_the_documented_python_adapter_runs(tmp_path):
    for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", REFERENCE, re.S):
        write(tmp_path / name, text)
    project = tomllib.loads((tmp_path / "pyproject.toml").read_text())["project"]
    ((name, target),) = project["entry-points"]["rigcheck.adapters"].items()
    register(tmp_path, name, target)

    def verdicts(adapter):
        cases = ["core.edit.empty-old/everywhere", "core.edit.replace-all/occurrences.on-one-line"]
        env = {**os.environ, "PYTHONPATH": str(tmp_path)}
        rigcheck("run", *cases, "--adapter", adapter, "--json", tmp_path / "run.json", env=env)
        return [result["verdict"] for result in json.loads((tmp_path / "run.json").read_text())["results"]]

    assert verdicts(name) == ["unsupported", "pass"]
    assert verdicts(tmp_path / "whole_file.yaml") == ["unsupported", "unsupported"]


@pytest.mark.parametrize(
    ("body", "verdict", "reason"),
    [
        ("pass", "fail", "HELLO"),
        ("def decode(self, result): return result.replace('hello', 'HELLO')", "pass", ""),
        ("def prepare(self, home, workspace, url): (workspace / 'a.txt').write_text('HELLO')", "pass", ""),
        ("def prepare(self, home, workspace, url): 1 / 0", "error", "prepare() failed: ZeroDivisionError"),
        ("def decode(self, result): pass", "error", "decode() failed: TypeError"),
        ("def arguments(self, *_): pass", "error", "arguments() failed: TypeError"),
        ("def arguments(self, *_): raise Unsupported('no way')", "unsupported", "no way"),
    ],
)
def test_the_methods_of_a_python_adapter(tmp_path, python_adapter, body, verdict, reason):
    steps = [{"call": {"read": "../a.txt"}, "expect": {"result": {"contains": "HELLO"}}}]
    result = verdict_on(case_of(tmp_path, files={"../a.txt": "hello"}, steps=steps), python_adapter(body))
    assert result.verdict == verdict
    assert reason in result.reason


@pytest.mark.parametrize(
    ("body", "base", "message"),
    [
        ("import no_such_module", "PythonAdapter", "ModuleNotFoundError"),
        ("file = None", "PythonAdapter", "set `file`"),
        ("pass", "object", "must subclass"),
    ],
)
def test_a_broken_python_adapter_is_bad_input(python_adapter, body, base, message):
    with pytest.raises(InputError, match=message):
        load_adapter(python_adapter(body, base))


def test_every_pinned_agent_has_an_adapter_and_a_baseline_of_real_cases():
    cases = {case.id for case in load_spec(bundled.SPEC).cases}
    for name in PINS:
        assert load_adapter(name).name == name
        known = Baseline.load(bundled.ADAPTERS / name / "baseline.yaml").cases
        assert known.keys() <= cases
        assert all(entry.reason for entry in known.values())


@pytest.fixture
def agents():
    spec = importlib.util.spec_from_file_location("agents", ROOT / "conformance/agents.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Puts a shell script on an otherwise empty PATH."""
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return lambda name, script: write(tmp_path / "bin" / name, f"#!/bin/sh\n{script}\n").chmod(0o755)


def test_an_agent_is_installed_once_for_each_pin_and_again_after_a_failure(tmp_path, agents, program):
    log = tmp_path / "log"
    program("node", "echo v20.1.0")
    program("npm", "exit 1")
    with pytest.raises(agents.CannotInstall):
        agents.install(agents.Agent("a", "pkg", "1.0", node="20"), tmp_path)
    program("npm", f'/bin/mkdir "$3" && echo "$@" >> {log}')
    for version in ("1.0", "1.0", "2.0"):
        agents.install(agents.Agent("a", "pkg", version, node="20"), tmp_path)
    assert re.findall(r"pkg@\S+", log.read_text()) == ["pkg@1.0", "pkg@2.0"]


def test_an_agent_from_conda_forge_gets_a_prefix_that_micromamba_makes(tmp_path, agents, program):
    write(tmp_path / "a" / "left-by-a-broken-install", "")
    program("micromamba", f'/bin/mkdir "$5" && echo "$@" > {tmp_path}/log')
    env = agents.install(agents.Agent("a", "pkg", "1.0", conda_forge=True), tmp_path)
    assert (tmp_path / "log").read_text().endswith("--channel conda-forge pkg==1.0\n")
    assert env["PATH"].startswith(str(tmp_path / "a" / "bin"))


def test_an_agent_that_no_registry_has_is_taken_from_path(tmp_path, agents, program):
    pin = agents.Agent("a", "owner/a", "1234abc", from_source=True)
    with pytest.raises(agents.CannotInstall, match="build owner/a at commit 1234abc"):
        agents.install(pin, tmp_path)
    program("a", "true")
    assert agents.install(pin, tmp_path)["PATH"] == os.environ["PATH"]


def test_another_node_version_needs_micromamba(tmp_path, agents, program, capsys):
    program("node", "echo v200.1.0")
    assert agents.main([str(tmp_path), "pi"]) == 1
    said = capsys.readouterr().err
    assert "it needs node 20: put that on PATH, or micromamba" in said
    assert "can reach the network" in said


def test_isolation_leaves_a_working_loopback_and_no_route_out(agents):
    if not (wrapper := agents.loopback_only()):
        pytest.skip("no network namespaces here")
    probe = """import socket
server = socket.create_server(("127.0.0.1", 0))
socket.create_connection(server.getsockname())
print(len(open("/proc/net/route").readlines()[1:]), "routes")"""
    assert subprocess.check_output([*wrapper, sys.executable, "-c", probe], text=True) == "0 routes\n"


def test_words_that_a_success_has_too_are_no_sign_of_failure(tmp_path, python_adapter):
    adapter = python_adapter(
        "def decode(self, result): return result if '_ran_' in result else f'cut, see file{id(result)}'",
        results=None,
    )
    case = "core.shell.reports-failure/ending.after-much-output"
    env = {**os.environ, "PYTHONPATH": str(tmp_path)}
    assert f"FAIL {case}" in rigcheck("run", case, "--adapter", adapter, env=env).stdout


def test_a_loop_makes_a_mapping_and_a_variable_may_hold_json(tmp_path):
    loop = {"for": "name", "in": "${{ value | list }}", "do": {"${{ name }}": "${{ value[name].command }}"}}
    settings = {"stdio_mcp_servers": {"env": {"SERVERS": loop}}}
    path = tmp_path / "adapter.yaml"
    path.write_text(json.dumps({"format": 1, "name": "a", "extends": "mistral-vibe", "settings": settings}))
    adapter = load_adapter(str(path))
    servers = {"stdio_mcp_servers": {"a": {"command": "x"}, "b": {"command": 'y "z"'}}}
    env = adapter.invocation([], adapter.names(tmp_path, tmp_path, "", ""), servers).env
    assert json.loads(env["SERVERS"]) == {"a": "x", "b": 'y "z"'}


@pytest.mark.parametrize(("flaws", "verdict"), [("late", "pass"), ("", "fail")])
def test_a_tool_that_is_offered_only_in_a_later_request_is_waited_for(tmp_path, flaws, verdict):
    call = {"described": "It comes late.", "args": {"cmd": "echo $((6 * 7))"}}
    spec = case_of(tmp_path, steps=[{"call": call, "expect": {"result": {"contains": "42"}}}], alone=True)
    assert verdict_on(spec, toy.adapter(tmp_path, flaws, timing={"settle": 0.01})).verdict == verdict
