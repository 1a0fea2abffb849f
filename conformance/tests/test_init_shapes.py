"""What `adapter init` makes of tools of many shapes, and what it dares to call confirmed."""

import json
import re
import sys
from contextlib import closing
from pathlib import Path

import pytest

import toy
from rigcheck.adapter.load import load_adapter
from rigcheck.adapter.results import Results
from rigcheck.onboard.discover import discover
from rigcheck.onboard.draft import finished, launch_for
from rigcheck.onboard.experiments import Experimenter
from rigcheck.onboard.guess import answers, spellings
from rigcheck.onboard.keys import key_variable
from rigcheck.onboard.survey import Survey, take_survey
from rigcheck.provider.neutral import Request, ToolOffer
from support import write

AGENT = [sys.executable, "-IS", str(Path(__file__).with_name("shaped_agent.py"))]
TEXT = {"type": "string"}
NAMES = ("/h", "/w", "http://x", None)
EDIT = {"path": "a", "old": "1\n2", "new": "3"}
ENVELOPE = "*** Begin Patch\n*** Update File: a\n@@\n-1\n-2\n+3\n*** End Patch"


def found(directory, tools, *verbs, **env):
    """The last verb's finding, and the adapter as it is read back from its file."""
    launch = launch_for([*AGENT, tools, "responses"], "shaped", env, directory)
    adapter = load_adapter(str(write(directory / "launch.yaml", launch)))
    survey, findings = take_survey(adapter, 1), {}
    with closing(Experimenter(adapter, survey.marker_tools, 1)) as experimenter:
        for verb in verbs:
            known = {name: each.verb for name, each in findings.items() if each.verb}
            findings[verb] = discover(verb, survey.tools, experimenter, known)
    (directory / "made.yaml").write_text(finished(launch, {}, findings, Results()))
    made = load_adapter(str(directory / "made.yaml")) if findings[verb].verb else None
    assert not made or made.verbs[verb] == findings[verb].verb
    return findings[verb], made


def call(adapter, verb, **given):
    return adapter.arguments(verb, given, adapter.names(*NAMES))


@pytest.mark.parametrize(
    ("tool", "whole", "sliced"),
    [
        ("workbench", {"command": "view", "path": "/w/a", "security_risk": "LOW"}, {"view_range": [10, 11]}),
        (
            "read_files",
            {"files": [{"path": "a", "ranges": None}]},
            {"files": [{"path": "a", "ranges": [{"start": 9, "end": 10}]}]},
        ),
        ("read__span", {"where": "a"}, {"lines": "10-11"}),
        ("read__misnamed", {"path": "a"}, {"offset": 10, "limit": 11}),
        ("read__bytes", {"path": "a"}, {}),
    ],
)
def test_a_read_and_its_slice(tmp_path, tool, whole, sliced):
    _, adapter = found(tmp_path, tool, "read")
    assert call(adapter, "read", path="a") == whole
    assert call(adapter, "read", path="a", first_line=10, lines=2) == whole | sliced
    assert adapter.offers("read.lines") == bool(sliced)


@pytest.mark.parametrize(
    ("tool", "sent", "whole_lines"),
    [
        (
            "workbench",
            {
                "command": "str_replace",
                "path": "/w/a",
                "old_str": "1\n2",
                "new_str": "3",
                "security_risk": "LOW",
            },
            False,
        ),
        ("replace_in_file", {"path": "a", "diff": "------- FIND\n1\n2\n=======\n3\n+++++++ PUT"}, False),
        ("apply_diff", {"diff": "--- a/a\n+++ b/a\n@@ -1,2 +1,1 @@\n-1\n-2\n+3\n"}, True),
        ("apply_patch", {"patchText": ENVELOPE}, True),
        ("apply_patch__free", {"input": ENVELOPE}, True),
        ("shell__patches", {"command": ["bash", "-c", f"apply_patch <<'PATCH'\n{ENVELOPE}\nPATCH"]}, True),
    ],
)
def test_an_editor(tmp_path, tool, sent, whole_lines):
    _, adapter = found(tmp_path, tool, "shell", "edit")
    assert call(adapter, "edit", **EDIT) == sent
    assert adapter.verbs["edit"].whole_lines == whole_lines


def test_a_patch_also_writes_and_moves_and_the_shell_reads(tmp_path):
    _, adapter = found(tmp_path, "apply_patch__free,shell__patches", "shell", "read", "write", "move")
    tools = {name: verb.tool for name, verb in adapter.verbs.items()}
    assert tools == {"shell": "shell", "read": "shell", "write": "apply_patch", "move": "apply_patch"}
    assert "Add File: a\n+1\n+2\n*** End" in call(adapter, "write", path="a", content="1\n2\n")["input"]
    assert call(adapter, "read", path="a b", first_line=2, lines=2)["command"][2] == "sed -n 2,3p '/w/a b'"


@pytest.mark.parametrize(
    ("tool", "sent"),
    [
        ("StrReplaceFile", {"path": "a", "edit": {"old": "1\n2", "new": "3", "sweep": True}}),
        ("edit__opaque", {"path": "a", "needle": "1\n2", "thread": "3", "scope": "all"}),
    ],
)
def test_the_replace_all_flag_by_any_name(tmp_path, tool, sent):
    finding, adapter = found(tmp_path, tool, "edit")
    assert call(adapter, "edit", **EDIT, replace_all=True) == sent
    assert not re.search("sweep|scope", json.dumps(call(adapter, "edit", **EDIT)))
    assert (finding.proved, finding.guessed) == (["replace-all"], [])


def test_a_flag_that_changes_nothing_is_a_guess(tmp_path):
    finding, _ = found(tmp_path, "edit__greedy", "edit")
    assert finding.proved == []
    assert "# guess: replace_all replaces every match, but" in (tmp_path / "made.yaml").read_text()


def test_the_write_is_the_tool_that_replaces_a_file(tmp_path):
    finding, _ = found(tmp_path, "write__appends,create_file,save_document", "write")
    assert finding.verb.tool == "save_document"
    assert finding.guessed == ['"A test." for ticket is only a value that worked']
    assert found(tmp_path, "write__appends", "write")[0].verb is None
    assert "did not replace" in found(tmp_path, "create_file", "write")[0].guessed[0]


@pytest.mark.parametrize(
    ("tool", "sent", "proved"),
    [
        ("bash__floor", {"command": "c", "timeout": 7000}, ["timeout"]),
        ("bash__seconds", {"command": "c", "timeout": 7}, ["timeout"]),
        ("bash__modes", {"command": "c", "patience": 7000, "mode": "async"}, ["timeout", "background"]),
        ("bash__titled", {"command": "c", "run_in_background": True, "title": "A test."}, ["background"]),
        ("run_commands", {"commands": ["c"], "approval": False}, []),
    ],
)
def test_a_shell(tmp_path, tool, sent, proved):
    finding, adapter = found(tmp_path, tool, "shell")
    assert call(adapter, "shell", command="c", timeout_s=7, background=True) == sent
    assert finding.proved == proved


def test_arguments_that_an_agent_ignores_are_never_confirmed(tmp_path):
    finding, _ = found(tmp_path, "bash__deaf", "shell")
    assert finding.confirmed == []
    assert [guess.split()[0] for guess in finding.guessed] == ["timeout", "run_in_background"]


@pytest.mark.parametrize(
    ("tool", "status", "said"),
    [
        ("bash__floor", 1, '"${{ timeout_ms }}"'),
        ("bash__deaf", 0, "guess  shell"),
    ],
)
def test_check_tells_a_wrong_unit_from_one_that_it_cannot_prove(tmp_path, tool, status, said):
    shell = {"tool": "bash", "args": {"command": "${{ command }}", "timeout": "${{ timeout_s }}"}}
    hosts = {"headless": [*AGENT, tool, "responses", "${{ prompt }}"]}
    done = toy.cli("adapter", "check", toy.adapter(tmp_path, hosts=hosts, verbs={"shell": shell}))
    assert (done.exit_code, said in done.output) == (status, True)
    assert ("The agent spoke openai-responses" in done.output) == (not status)


def test_a_limit_on_steps_is_not_held_against_a_guess(tmp_path):
    _, adapter = found(tmp_path, "read__misnamed", "read", STEPS="3")
    assert call(adapter, "read", path="a", first_line=10, lines=2)["limit"] == 11


def test_a_launch_part_needs_no_wire_and_an_echo_is_ignored(tmp_path):
    launch = {
        "format": 1,
        "name": "x",
        "hosts": {"headless": [*AGENT, "run_commands", "gemini", "${{ prompt }}"]},
    }
    launch["env"] = {"GOOGLE_GEMINI_BASE_URL": "${{ origin }}", "MY_API_KEY": "dummy"}
    source, made = write(tmp_path / "launch.yaml", json.dumps(launch)), tmp_path / "made.yaml"
    assert toy.cli("adapter", "init", "--adapter", source, "-o", made).exit_code == 0
    adapter = load_adapter(str(made))
    assert (adapter.wire, adapter.file.facts) == ("gemini", {"key_variable": "MY_API_KEY"})
    result = json.dumps({"ran": 'echo "1"', "output": "2", "took_ms": 3})
    assert json.loads(adapter.decode(result, unwrap=False)) == {"output": "2"}


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("name: x\nenvv: {}\n", "launch.yaml:4: envv: unknown key"),
        ("", "launch.yaml: name: this key is required"),
    ],
)
def test_a_mistake_in_a_launch_part_is_reported_in_that_file(tmp_path, keys, said):
    source = write(tmp_path / "launch.yaml", "format: 1\nhosts: {headless: [x]}\n" + keys)
    done = toy.cli("adapter", "init", "--adapter", source, "-o", tmp_path / "made.yaml")
    assert (done.exit_code, said in done.stderr) == (2, True)


def test_tools_that_the_wire_defines_need_no_schema():
    tools = [{"type": "text_editor_20250728", "name": "str_replace_based_edit_tool"}]
    request = Request({"tools": tools}, [], {tools[0]["name"]: ToolOffer("", {})}, [])
    first = next(spellings("write", Survey(requests=[request]).tools))
    assert first.args == {"command": "create", "path": "${{ path }}", "file_text": "${{ content }}"}


def test_each_kind_in_a_union_is_a_tool_of_its_own():
    def kind(name, *texts):
        properties = {"op": {"const": name}} | dict.fromkeys(texts, TEXT)
        return {"properties": properties, "required": list(properties)}

    union = {"oneOf": [kind("delete", "path"), kind("put", "path", "data"), kind("show", "path")]}
    tools = {"fs": ToolOffer("", union)}
    assert {each.args["op"] for each in spellings("read", tools)} == {"show"}
    assert next(spellings("write", tools)).args == {
        "op": "put",
        "path": "${{ path }}",
        "data": "${{ content }}",
    }


@pytest.mark.parametrize(
    ("verb", "name", "properties"),
    [
        ("shell", "run_command", {"command": TEXT, "host": TEXT}),
        ("shell", "ssh_exec", {"command": TEXT}),
        ("read", "read_and_delete", {"path": TEXT}),
        ("read", "read", {"url": TEXT}),
        ("read", "open", {"path": TEXT, "action": {"enum": ["remove"]}}),
        ("read", "read", {"path": TEXT, "style": {"enum": ["${{ home }}"]}, "content": TEXT}),
    ],
)
def test_no_call_is_made_that_reaches_elsewhere_or_destroys(verb, name, properties):
    offer = ToolOffer("", {"properties": properties, "required": list(properties)})
    assert list(spellings(verb, {name: offer})) == []


@pytest.mark.parametrize(
    ("verb", "properties", "tried"),
    [
        ("write", {"path": TEXT, "content": TEXT}, True),
        ("read", {"path": TEXT, "start_line": {"type": "integer"}}, True),
        ("read", {"path": TEXT}, False),
        ("grep", {"pattern": TEXT}, False),
    ],
)
def test_a_tool_whose_name_says_nothing_needs_telling_parameters(verb, properties, tried):
    assert any(spellings(verb, {"t1": ToolOffer("", {"properties": properties})})) == tried


def test_the_call_that_hands_in_a_sub_agents_answer():
    result = {"properties": {"result": {"properties": {"note": TEXT, "response": TEXT}}}}
    tools = {"complete_task": ToolOffer("", result), "look": ToolOffer("", result)}
    assert [(each.tool, each.argument) for each in answers(tools)] == [("complete_task", "result.response")]


@pytest.mark.parametrize(
    ("variables", "wire", "key"),
    [
        (["OPENAI_API_KEY", "GEMINI_API_KEY"], "gemini", "GEMINI_API_KEY"),
        (["OPENAI_API_KEY", "MY_API_KEY", "NO_KEYRING"], "openai-chat", "MY_API_KEY"),
        ([], "openai-responses", "OPENAI_API_KEY"),
    ],
)
def test_the_guess_at_the_keys_variable(variables, wire, key):
    assert key_variable(variables, wire) == key
