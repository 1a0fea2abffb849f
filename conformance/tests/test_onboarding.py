import shutil
import sys

import pytest

import toy
from rigcheck.adapter.load import load_adapter
from rigcheck.onboard.guess import additions, spellings
from rigcheck.provider.neutral import ToolOffer
from support import write


@pytest.fixture(autouse=True)
def _in_a_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def verbs(file="adapter.yaml"):
    return {name: (verb.tool, verb.args) for name, verb in load_adapter(file).verbs.items()}


def test_init_writes_an_adapter_for_minirig_that_passes_check(tmp_path):
    command = [sys.executable, "-m", "minirig", "--model", "anthropic/fake-model", "-p"]
    done = toy.cli("adapter", "init", "--", *command)
    assert done.exit_code == 0
    assert "may call its vendor" in done.output
    adapter = load_adapter("adapter.yaml")
    assert (adapter.name, adapter.wire) == ("minirig", "anthropic")
    assert adapter.file.version == [*command, "--version"]
    by_hand = verbs("minirig")
    for name, (tool, args) in verbs().items():
        assert tool == by_hand[name][0]
        assert args.items() <= by_hand[name][1].items()
    assert {
        "read.first_line",
        "read.lines",
        "write",
        "edit.replace_all",
        "shell.timeout_s",
    } <= adapter.features
    checked = toy.cli("adapter", "check", "adapter.yaml")
    assert checked.exit_code == 0
    steps = [line[7:27].strip() for line in checked.output.splitlines() if line.startswith("ok")]
    assert steps == ["start", "reach the provider", "tools advertised", *verbs(), "results", "clean exit"]


def test_init_writes_only_what_it_confirmed_for_unfamiliar_tools(tmp_path):
    shutil.copy(toy.COMMAND[-1], "my agent.py")
    variables = ["--env", "TOY_FLAWS=title", "--env", f"TOY_ALARM={tmp_path / 'alarm'}"]
    done = toy.cli("adapter", "init", "-o", "ci/toy.yaml", *variables, "--", *toy.COMMAND[:2], "my agent.py")
    assert done.exit_code == 0
    slice_end = "${{ first_line | default(1) + lines - 1 }}"
    assert verbs("ci/toy.yaml") == {
        "read": (
            "view",
            {"targetFile": "${{ abs_path }}", "startLine": "${{ skip_lines }}", "endLine": slice_end},
        ),
        "write": ("save", {"file": "${{ path }}", "body": "${{ content }}", "why_reason": "A test."}),
        "edit": (
            "modify",
            {"file": "${{ path }}", "changes": [{"search": "${{ old }}", "replacement": "${{ new }}"}]},
        ),
        "shell": ("terminal", {"cmd": "${{ command }}", "timeout": "${{ timeout_ms }}"}),
    }
    text = (tmp_path / "ci/toy.yaml").read_text()
    assert "# found no argument that works as replace_all" in text
    assert "${{ adapter_dir }}/../my agent.py" in text
    assert not (tmp_path / "alarm").exists()
    assert [path.name for path in (tmp_path / "ci").iterdir()] == ["toy.yaml"]


def test_init_completes_a_launch_part_and_leaves_out_verbs_that_do_not_work(tmp_path):
    launch = toy.adapter(tmp_path, "approval write", verbs={})
    launch.write_text("# Mine.\n" + launch.read_text())
    before = launch.read_text()
    assert toy.cli("adapter", "init", "--adapter", launch).exit_code == 0
    assert list(verbs()) == ["read", "edit"]
    text = (tmp_path / "adapter.yaml").read_text()
    assert text.startswith("# Mine.")
    assert (
        "# shell is left out: terminal was tried: result of terminal: failed: the user has not approved"
        in text
    )
    assert launch.read_text() == before


def test_init_overwrites_nothing_unasked_and_writes_nothing_for_a_dead_agent(tmp_path):
    file = write(tmp_path / "adapter.yaml", "mine")
    refused = toy.cli("adapter", "init", "--", *toy.COMMAND)
    assert (refused.exit_code, "--force" in refused.stderr) == (2, True)
    dead = toy.cli("adapter", "init", "--force", "--env", "TOY_FLAWS=crash", "--", *toy.COMMAND)
    assert (dead.exit_code, "no licence" in dead.output) == (1, True)
    assert file.read_text() == "mine"


@pytest.mark.parametrize(
    "args", [[], ["--env", "A", "--", "x"], ["--adapter", "minirig"], ["--", "x", "${{ promt }}"]], ids=str
)
def test_init_refuses_bad_usage(tmp_path, args):
    assert toy.cli("adapter", "init", *args).exit_code == 2
    assert list(tmp_path.iterdir()) == []


def read_with(**args):
    return {"verbs": {"read": {"tool": "view", "args": {"targetFile": "${{ abs_path }}", **args}}}}


@pytest.mark.parametrize(
    ("agent", "step", "seen", "change"),
    [
        ({"hosts": {"headless": ["no-such-agent"]}}, "start", "cannot run 'no-such-agent'", "on PATH"),
        ({"flaws": "crash"}, "reach the provider", "no licence", "${{ base_url }}"),
        (
            {"hosts": {"headless": [*toy.COMMAND, "hi"]}},
            "reach the provider",
            "side request",
            "${{ prompt }}",
        ),
        ({"flaws": "no-tools"}, "tools advertised", "no request offered any tool", "natively"),
        ({"verbs": {"read": {"tool": "veiw", "args": {}}}}, "read", "does not offer 'veiw'", "perhaps view"),
        (read_with(targetFile="${{ path }}"), "read", "must be absolute", 'targetFile: "${{ abs_path }}"'),
        (
            read_with(startLine="${{ first_line }}"),
            "read (first-line)",
            "asked for first_line 4",
            "${{ skip_lines }}",
        ),
        ({"flaws": "approval"}, "shell", "has not approved", "the flag that allows them"),
        ({"flaws": "exit"}, "clean exit", "exited with status 3", "after the answer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_check_stops_at_the_first_broken_step(tmp_path, agent, step, seen, change):
    done = toy.cli("adapter", "check", "--adapter", toy.adapter(tmp_path, **agent))
    assert done.exit_code == 1
    heading, _, explanation = done.output.split("BROKEN ")[1].partition("\n")
    assert heading == step
    assert seen in explanation.split(" change  ")[0]
    assert change in explanation.split(" change  ")[1]
    assert "\nok" not in explanation


def tool(required, **properties):
    return ToolOffer("", {"properties": properties, "required": required.split()})


def test_guesses_for_one_tool_with_many_commands_and_for_a_command_as_a_list():
    text = {"type": "string"}
    editor = tool("command path", command={"enum": ["view", "create"]}, path=text, file_text=text)
    tools = {
        "editor": ToolOffer("View and create files.", editor.schema),
        "sh": tool("cmd", cmd={"type": "array"}),
    }
    assert next(spellings("read", tools)).args == {"command": "view", "path": "${{ path }}"}
    assert next(spellings("write", tools)).args["command"] == "create"
    assert next(spellings("shell", tools)).args == {"cmd": ["bash", "-c", "${{ command }}"]}


def test_a_required_argument_keeps_a_value_when_the_case_gives_none():
    shell = tool("cmd background", cmd={"type": "string"}, background={"type": "boolean"})
    (addition,) = additions("background", next(spellings("shell", {"sh": shell})), shell)
    assert addition.args == {"background": "${{ background if background is defined else False }}"}


@pytest.mark.parametrize(
    "schema",
    [
        {},
        {"properties": [1]},
        {"properties": {"a": 1, "b": {"$ref": "#/no"}}, "required": 3},
        {"properties": {"again": {"type": "array", "items": {"$ref": "#"}}}},
    ],
)
def test_a_malformed_or_endless_schema_gives_no_guess(schema):
    assert list(spellings("edit", {"edit": ToolOffer("", schema)})) == []
