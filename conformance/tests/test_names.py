"""A wrong name never passes, and never accuses."""

import json
import sys
from pathlib import Path

import pytest

import toy
from rigcheck.adapter.load import load_adapter
from rigcheck.errors import CannotTry
from rigcheck.reference_catalogue import page
from rigcheck.spec.matchers.base import Check
from support import spec_with, verdict_on, write

ENDS = "steps: [{say: Done., expect: {exit: 0}}]"
STARTS = "steps:\n  - call: {shell: '${{ act }} live=child gate=start say=begun'}\n"


def test_the_catalogues_page_is_current():
    assert (Path(__file__).parents[2] / "docs/catalogue.md").read_text() == page()


def test_a_matcher_cannot_have_a_field_without_a_judge():
    with pytest.raises(TypeError, match="no method judge_colour"):

        class Unjudged(Check):
            colour: str


@pytest.mark.parametrize(
    ("case", "line", "right"),
    [
        (f"{ENDS}\nneeds: [read, shell.timout_s]", 10, "shell.timeout_s"),
        (f"{ENDS}\nlaunch:\n  settings:\n    max_stpes: 2", 12, "max_steps"),
        (f"{ENDS}\nlaunch:\n  settings:\n    shell_rules:\n      denny: [rm]", 13, "deny"),
        (
            "steps:\n  - say: x\n  - restart: {settings: {contnue: true}}\n    expect: {exit: 0}",
            11,
            "continue",
        ),
        ("steps:\n  - say: x\n    expect: {stdout: {matches: '${{ agent.job_notise }}'}}", 11, "job_notice"),
        (f"{STARTS}    expect:\n      dead: chlid", 12, "child"),
        (f"{STARTS}    expect:\n      any_of:\n        - never_started: [child, chidl]", 13, "child"),
        (f"{STARTS}  - open: strat\n    expect: {{exit: 0}}", 11, "start"),
        (STARTS + "    expect:\n      result: {lacks: '${{ mark.begnu }}'}", 12, "begun"),
        (
            f"files: {{notes.txt: x}}\n{STARTS}    expect:\n      files: {{nots.txt: {{unchanged: true}}}}",
            13,
            "notes.txt",
        ),
        (
            f"{ENDS}\nlaunch:\n  probes: {{home: {{extensions: [{{name: a, hooks: [{{on: turn_edn}}]}}]}}}}",
            11,
            "turn_end",
        ),
        ("steps:\n  - say: x\n    expect: {log: {lacks: [{type: mcp_cal}]}}", 11, "mcp_call"),
        ("steps:\n  - say: x\n    expect: {stdout: {contians: x}}", 11, "contains"),
        (f"{ENDS}\nhosts: [termnal]", 10, "terminal"),
        ("steps: [{call: {shell: '${{ act }} raise=TREM'}, expect: {exit: 0}}]", 9, "TERM"),
        (
            "files: {sub/a.txt: x}\nsteps: [{say: x, expect: {files: {sbu/a.txt: {unchanged: true}}}}]",
            10,
            "sub/a.txt",
        ),
    ],
)
def test_lint_gives_the_line_and_the_nearest_name(tmp_path, case, line, right):
    done = toy.cli("lint", path := spec_with(tmp_path, case))
    assert done.exit_code == 2
    assert f"{path}:{line}: " in done.output
    assert f"did you mean {right}?" in done.output


@pytest.mark.parametrize(
    ("case", "said"),
    [
        (f"{ENDS}\nlaunch: {{settings: {{max_steps: two}}}}", "should be of the type integer"),
        (f"{ENDS}\nneeds: time-travel", "`declares`"),
        (
            "files: {f.txt: x}\nsteps: [{call: {shell: cat f.txt}, expect: {exit: 0}}]",
            "write ${{ dir }}/f.txt",
        ),
    ],
)
def test_lint_explains(tmp_path, case, said):
    done = toy.cli("lint", spec_with(tmp_path, case))
    assert done.exit_code == (0 if "warning: " in done.output else 2)
    assert said in done.output


def test_a_command_that_misses_the_cases_file_accuses_nobody(tmp_path):
    case = "files: {Makefile: hi}\nsteps: [{call: {shell: %s ./Makefile}, expect: {result: {contains: %s}}}]"
    for words, verdict in ((("cat", "hi"), "error"), (("echo", "Makefile"), "pass")):
        assert verdict_on(spec_with(tmp_path, case % words), toy.adapter(tmp_path)).verdict == verdict


@pytest.mark.parametrize(("tool", "verdict"), [("view", "pass"), ("teleport", "unsupported")])
def test_a_case_can_need_a_tool(tmp_path, tool, verdict):
    assert (
        verdict_on(spec_with(tmp_path, f"{ENDS}\nneeds: tools.{tool}"), toy.adapter(tmp_path)).verdict
        == verdict
    )


@pytest.mark.parametrize(
    "keys",
    [{"lacks": ["results.error"]}, {"features": ["edit.replace_all"]}, {"results": {"error": "Oops|"}}],
)
def test_an_adapter_cannot_claim_its_way_to_a_verdict(tmp_path, keys):
    assert toy.cli("lint", toy.adapter(tmp_path, **keys)).exit_code == 2


@pytest.mark.parametrize(
    ("keys", "right"),
    [
        ({"settings": {"max_stpes": {}}}, "max_steps"),
        ({"facts": {"serach_tool": "grep"}}, "search_tool"),
        ({"lacks": ["edit.replaceall"]}, "edit.replace_all"),
        ({"probe": {"supports": ["on.before_tool_call.blokc"]}}, "on.before_tool_call.block"),
        ({"verbs": {"raed": {"tool": "x", "args": {"p": "${{ path }}"}}}}, "read"),
        ({"results": {"success": {"edti": "x"}}}, "edit"),
    ],
)
def test_lint_of_an_adapter(tmp_path, keys, right):
    done = toy.cli("lint", path := toy.adapter(tmp_path, **keys))
    assert done.exit_code == 2
    assert f"{path}:" in done.output
    assert f"did you mean {right}?" in done.output


def test_a_spec_or_an_adapter_declares_names_of_its_own(tmp_path):
    spec = spec_with(tmp_path / "spec", f"{ENDS}\nneeds: checkpoints\nlaunch: {{settings: {{max_stops: 1}}}}")
    features = {"features": {"checkpoints": {"about": "It saves."}}}
    adapter = toy.adapter(tmp_path, settings={"max_stops": {}}, declares=features, features=["checkpoints"])
    assert [toy.cli("lint", *paths).exit_code for paths in ([spec], [spec, adapter])] == [2, 0]
    assert verdict_on(spec, adapter).verdict == "pass"
    declared = features | {"settings": {"max_stops": {"type": "integer", "about": "It stops."}}}
    spec.write_text(f"{spec.read_text()}\ndeclares: {json.dumps(declared)}\n")
    assert toy.cli("lint", spec).exit_code == 0
    assert verdict_on(spec, toy.adapter(tmp_path)).verdict == "unsupported"


@pytest.mark.parametrize(
    "case",
    [
        f"{ENDS}\nneeds: shell.timout_s",
        f"{ENDS}\nlaunch: {{settings: {{max_stpes: 2}}}}",
        "steps: [{call: {shell: '${{ act }} live=child'}, expect: {never_started: chlid}}]",
    ],
)
def test_a_typo_in_a_run_is_an_error(tmp_path, case):
    result = verdict_on(spec_with(tmp_path, case), toy.adapter(tmp_path))
    assert (result.verdict, result.hint.startswith("did you mean")) == ("error", True)


@pytest.mark.parametrize(
    ("call", "verdict"),
    [
        ("{tool: svae}", "unsupported"),
        ("{tool: svae, unknown: true}", "pass"),
        ("{tool: no_such_tool}", "pass"),
    ],
)
def test_a_tool_that_is_not_advertised(tmp_path, call, verdict):
    spec = spec_with(tmp_path, f"steps: [{{call: {call}, expect: {{other_files: unchanged}}}}]")
    assert verdict_on(spec, toy.adapter(tmp_path)).verdict == verdict


def test_a_raw_path_means_the_cases_own_file_and_other_arguments_stay(tmp_path):
    case = """
        files: {f.txt: hello, ../g.txt: ""}
        steps:
          - call: {tool: view_metadata, args: {path: f.txt}}
            expect: {result: {equals: 5 bytes}}
          - call: {tool: view_metadata, args: {path: g.txt}}
            expect: {result: {equals: 0 bytes}}
          - call: {tool: save, args: {file: new.txt, body: f.txt, why_reason: "${{ mark.why }}"}}
            expect: {files: {new.txt: f.txt}}
    """
    assert verdict_on(spec_with(tmp_path, case), toy.adapter(tmp_path)).verdict == "pass"


def invocation(adapter, **settings):
    return adapter.invocation([], adapter.names(Path("/h"), Path("/w"), "http://x", "hi"), settings)


def test_two_settings_for_one_key_are_joined():
    files = invocation(load_adapter("minirig-sirbone"), patch_tool=True, workspace_only=True).files
    assert json.loads(files["/h/.minirig/settings.json"])["extensions"]["enabled"] == ["patch", "sandbox"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"env": {"MODE": "a"}}, {"env": {"MODE": "b"}}),
        (
            {"files": {"c.json": {"x": {"mode": 1}}}},
            {"files": {"${{ workspace }}/c.json": {"x": {"mode": 2}}}},
        ),
        ({"files": {"c.toml": "a = 1"}}, {"files": {"c.toml": "b = 1"}}),
    ],
)
def test_two_settings_that_clash_are_refused(tmp_path, first, second):
    adapter = load_adapter(str(toy.adapter(tmp_path, settings={"one": first, "two": second})))
    with pytest.raises(CannotTry, match=r"settings\.one and settings\.two"):
        invocation(adapter, one=True, two=True)


@pytest.mark.parametrize(
    ("later", "verdict", "cause"),
    [
        ("dict(messages=said, functions=[dict(name='view')])", "error", "legacy `functions`"),
        ("dict(messages=7)", "fail", "an unreadable request"),
    ],
)
def test_a_dialect_that_is_not_served_is_an_error_in_mid_conversation_too(tmp_path, later, verdict, cause):
    code = f"""
        import json, sys, urllib.request
        said, tools = [dict(role="user", content=sys.argv[1])], [dict(function=dict(name="view"))]
        for body in (dict(messages=said, tools=tools), {later}):
            urllib.request.urlopen(sys.argv[2] + "/chat/completions", json.dumps(body).encode()).read()
    """
    command = [sys.executable, str(write(tmp_path / "agent.py", code)), "${{ prompt }}", "${{ base_url }}"]
    spec = spec_with(
        tmp_path, "controls: false\nsteps: [{call: {read: a.txt}, expect: {other_files: unchanged}}]"
    )
    result = verdict_on(spec, toy.adapter(tmp_path, hosts={"headless": command}), share=False)
    assert (result.verdict, cause in result.reason) == (verdict, True)
