"""Agents whose calls are text in the reply, and agents that want a call to end each turn."""

import json
import sys
from pathlib import Path

import pytest

import toy
from rigcheck.adapter.load import load_adapter
from rigcheck.adapter.text_calls import TextCalls
from rigcheck.errors import InputError, Unsupported
from rigcheck.provider.neutral import Item, Request
from rigcheck.run.text_calls import WrittenCalls
from support import spec_with, verdict_on

FORM = {
    "marker": "between <call> tags",
    "call": "<call ${{ tool }} ${{ args.path | default('') }}>\n${{ args.body | default('') }}</call>",
    "result": "(?s)<result>(.*)</result>",
    "cannot_hold": "</call>",
}
AGENT = {
    "hosts": {
        "headless": [
            sys.executable,
            "-IS",
            str(Path(__file__).with_name("tagging_agent.py")),
            "${{ prompt }}",
        ]
    },
    "verbs": {
        "read": {"tool": "view", "args": {"path": "${{ path }}"}},
        "write": {"tool": "save", "args": {"path": "${{ path }}", "body": "${{ content }}"}},
        "shell": {"tool": "run", "args": {"body": "${{ command }}", "limit": "${{ timeout_s }}"}},
    },
    "text_calls": FORM,
    "finish": {"reminder": "You made no call", "tool": "done", "args": {"body": "${{ answer }}"}},
}
WRITE = {"write": {"path": "a.txt", "content": "one two\n"}}
TWICE = {"call": {"shell": "echo ran >> ${{ dir }}/ledger; wc -l < ${{ dir }}/ledger"}}
WHOLE_TURN = [
    {"call": WRITE, "expect": {"files": {"a.txt": "one two\n"}}},
    {"say": "Now I look.", "call": {"read": "a.txt"}, "expect": {"result": {"equals": "one two\n"}}},
    {**TWICE, "deliver": {"fragment": 1}},
    {
        **TWICE,
        "expect": {"result": {"matches": r"\A *2\n\Z"}, "request": {"keeps_history": True, "valid": True}},
    },
    {"say": "It is done.", "expect": {"exit": 0, "stdout": {"equals": "It is done.\n"}, "requests": 0}},
]
CUT_OFF = [
    {
        "call": {**WRITE, "cut_before": "two"},
        "until": "reaction",
        "expect": {"files": {"a.txt": {"absent": True}}},
    }
]


def adapter(directory, flaws="", **keys):
    env = {"OPENAI_BASE_URL": "${{ base_url }}", "TAGGING_FLAWS": flaws}
    return toy.adapter(directory, **AGENT | {"env": env} | keys)


def judge(directory, steps, flaws=""):
    spec = spec_with(directory, f"controls: false\nsteps: {json.dumps(steps)}")
    return verdict_on(spec, adapter(directory, flaws), share=False)


@pytest.mark.parametrize(
    ("steps", "flaws", "verdict"),
    [
        (WHOLE_TURN, "", "pass"),
        (WHOLE_TURN, "shouts", "fail"),
        (CUT_OFF, "", "pass"),
        (CUT_OFF, "unclosed", "fail"),
    ],
)
def test_such_an_agent_is_judged_by_what_it_does(tmp_path, steps, flaws, verdict):
    result = judge(tmp_path, steps, flaws)
    assert result.verdict == verdict, result.reason


@pytest.mark.parametrize(
    "step",
    [
        {"call": [WRITE, WRITE]},
        {"call": {**WRITE, "id": "call_1"}},
        {"call": {**WRITE, "raw": "{"}},
        {"call": {"tool": "nothing", "unknown": True}},
        {"call": {"described": "a tool"}},
        {"call": WRITE, "deliver": {"packed": "call"}},
        {"until": "request", "expect": {"request": {"withholds": "save"}}},
        {"call": {"write": {"path": "a.txt", "content": "a </call> b"}}},
        {"call": {"shell": {"command": "true", "timeout_s": 5}}},
    ],
)
def test_what_text_cannot_say_is_unsupported_and_lacked(tmp_path, step):
    result = judge(tmp_path, [{"expect": {"other_files": "unchanged"}} | step])
    assert (result.verdict, result.lacked) == ("unsupported", ["native_calls"])


def test_a_template_may_write_json_or_be_one_of_several():
    hermes = TextCalls(marker="x", call='${{ {"name": tool, "arguments": args} | json }}')
    assert json.loads(hermes.write("run", {"n": 1})) == {"name": "run", "arguments": {"n": 1}}
    by_tool = TextCalls(marker="x", call={"run": "$ ${{ args.command }}"})
    assert by_tool.write("run", {"command": "ls"}) == "$ ls"
    with pytest.raises(Unsupported, match="no text for a call to view"):
        by_tool.write("view", {})


def test_without_a_pattern_the_result_is_all_that_follows_but_a_prompt():
    written = WrittenCalls(TextCalls(marker="tools", call=""), ["run"], "ref-1")
    written.note("run", "{}", "$ " + "x" * 300)
    said = [
        ("system", "tools"),
        ("assistant", "So: $ " + "x" * 250),
        ("system", "out"),
        ("user", "Stop (ref-1)"),
    ]
    read = written.read(Request({}, [Item(*each) for each in said], {}, []))
    assert [(item.kind, item.text) for item in read.items[1:]] == [
        ("assistant", "So:"),
        ("call", "{}"),
        ("result", "out"),
        ("user", "Stop (ref-1)"),
    ]


def test_calls_may_be_text_in_some_hosts_only(tmp_path):
    agent = load_adapter(str(adapter(tmp_path, text_calls=FORM | {"hosts": ["acp"]})))
    assert (agent.text_calls_in("headless"), agent.text_calls_in("acp")) == (None, agent.file.text_calls)


def test_a_misspelt_name_in_a_template_is_bad_input(tmp_path):
    with pytest.raises(InputError, match="unknown name 'arg'"):
        load_adapter(str(adapter(tmp_path, text_calls=FORM | {"call": "${{ arg.path }}"})))


def test_repro_and_record_say_that_they_cannot_serve_it(tmp_path):
    agent, out = adapter(tmp_path), tmp_path / "out"
    repro = toy.cli("repro", toy.WRITES, "--spec", toy.spec(tmp_path), "--adapter", agent, "--out", out)
    record = toy.cli(
        "record", "--adapter", agent, "--upstream", "http://127.0.0.1:9/v1", "--out", out, "Hello"
    )
    assert (repro.exit_code, record.exit_code) == (2, 2)
    assert "calls as text" in repro.output
    assert "can read only native ones" in record.output
