"""The verbs that an agent may not have: how they are guessed, spelt and turned on."""

import json
import sys
from pathlib import Path

import pytest

import toy
from faults import Entry, Fault
from rigcheck import bundled
from rigcheck.adapter.load import load_adapter
from rigcheck.errors import InputError, Unsupported
from rigcheck.onboard.experiments import experiments
from rigcheck.onboard.guess import spellings
from rigcheck.provider.neutral import ToolOffer
from rigcheck.repro.proof import reproduce
from rigcheck.spec.load import load_spec
from rigcheck.spec.steps import Step
from rigcheck.spec.verbs import VERBS

TEXT = {"type": "string"}
PATTERN = {"pattern": "${{ pattern }}"}


def guesses(verb, name, properties, required=(), about=""):
    schema = {"type": "object", "properties": properties, "required": list(required)}
    return [each.args for each in spellings(verb, {name: ToolOffer(about, schema)})]


def adapter(directory, **verbs):
    return load_adapter(str(toy.adapter(directory, verbs=verbs)))


def names(loaded):
    return loaded.names(Path("/h"), Path("/w"), "http://x", "hi")


def test_a_search_is_guessed_with_or_without_a_path():
    assert guesses("glob", "Glob", {"pattern": TEXT}) == [PATTERN]
    assert guesses("grep", "grep_search", {"pattern": TEXT, "dir_path": TEXT}) == [
        PATTERN | {"dir_path": "${{ path }}"},
        PATTERN | {"dir_path": "${{ abs_path }}"},
    ]


@pytest.mark.parametrize(("name", "about"), [("web_search", ""), ("search", "Search the internet.")])
def test_a_search_of_the_web_is_never_tried(name, about):
    assert guesses("grep", name, {"query": TEXT}, about=about) == []


@pytest.mark.parametrize(("name", "tried"), [("file_op", True), ("ticket_op", False)])
def test_a_move_may_be_one_command_of_a_tool_for_files(name, tried):
    properties = {"operation": {"enum": ["delete", "move", "copy"]}, "path": TEXT, "destination": TEXT}
    move = {"operation": "move", "path": "${{ path }}", "destination": "${{ destination }}"}
    assert guesses("move", name, properties, ["operation", "path"])[:1] == [move] * tried


def test_a_sub_agent_is_asked_for_in_the_foreground_and_of_a_general_kind():
    properties = {"prompt": TEXT, "subagent_type": TEXT, "background": {"type": "boolean", "default": True}}
    first, *_ = guesses("delegate", "task", properties, ["prompt", "subagent_type"])
    assert first == {"prompt": "${{ task }}", "subagent_type": "general", "background": False}


@pytest.mark.parametrize(("pattern", "sent"), [("*.md", "d1/*.md"), ("/w/d1/*.md", "/w/d1/*.md")])
def test_a_glob_without_a_path_gets_the_directory_in_its_pattern(tmp_path, pattern, sent):
    loaded = adapter(tmp_path, glob={"tool": "glob", "args": PATTERN})
    assert loaded.arguments("glob", {"pattern": pattern, "path": "d1"}, names(loaded)) == {"pattern": sent}


def test_a_setup_is_added_once_and_only_for_its_verbs(tmp_path):
    search = {"tool": "search", "args": PATTERN, "setup": {"args": ["--search"]}}
    loaded = adapter(tmp_path, grep=search, glob=search, shell=toy.VERBS["shell"])
    for verbs, added in ((["shell"], []), (["shell", "grep", "glob"], ["--search"])):
        assert loaded.invocation(["a"], names(loaded), {}, verbs=verbs).extra_args == added


def test_a_verb_whose_program_is_missing_is_unsupported(tmp_path):
    loaded = adapter(tmp_path, grep={"tool": "grep", "args": PATTERN, "programs": ["no-such-program-1"]})
    (case,) = load_spec(bundled.SPEC).select(["core.search.finds-text/tree"])
    with pytest.raises(Unsupported, match="no-such-program-1 is not on PATH"):
        loaded.require(case)


@pytest.mark.parametrize("verb", VERBS)
def test_every_verb_has_its_plain_experiment(verb):
    assert experiments(verb)["plain"].verbs[-1] == verb


HANDS_IN = {"tool": "task", "args": {"t": "${{ task }}"}, "answer": {"tool": "done", "argument": "a.b"}}


def test_only_the_last_words_of_a_subagent_become_the_call_that_hands_them_in(tmp_path):
    agent = adapter(tmp_path, delegate=HANDS_IN)
    last = agent.own_form_of(Step(subagent="task", say="Found."))
    assert [(call.tool, call.args) for call in last.call] == [("done", {"a": {"b": "Found."}})]
    assert (last.say, last.waits_for) == (None, "rest")
    for step in (Step(say="Done."), Step(subagent="task", say="First.", call={"shell": "ls"})):
        assert agent.own_form_of(step) is step


@pytest.mark.parametrize(("times", "verdict"), [(2, "pass"), (99, "fail")])
def test_an_agent_may_ask_its_sub_agent_for_more_but_not_for_ever(tmp_path, times, verdict):
    asks = "reason = (await child.ask(task)).stop_reason"
    change = {"find": asks, "replace": f"{asks}\nfor _ in range({times}): await child.ask('More.')"}
    entry = Entry(name="more", breaks="-", **change, **{"in": "optional/tools/subagents.py:setup"})
    (case,) = load_spec(bundled.SPEC).select(["core.subagents.task-and-answer/awkward-text"])
    # This also holds the case's script to the suite's verdict.
    assert reproduce(case, Fault("core.subagents", entry).adapter(tmp_path)).result.verdict == verdict


def test_no_other_verb_takes_an_answer(tmp_path):
    with pytest.raises(InputError, match="only the verb delegate"):
        adapter(tmp_path, grep={**HANDS_IN, "args": PATTERN})


def with_a_job_tool(directory, tool):
    """minirig, whose `bash` starts jobs only through the second template."""
    job = {"tool": tool, "args": {"command": "${{ command }}", "run_in_background": True}}
    shell = {"args": {"run_in_background": None}, "background": job}
    path = directory / "jobs.yaml"
    path.write_text(
        json.dumps({"format": 1, "name": "jobs", "extends": "minirig", "verbs": {"shell": shell}})
    )
    return path


def test_a_job_is_started_by_the_call_under_background(tmp_path):
    run = toy.cli(
        "run", "core.jobs.in-the-background", "--strict", "--adapter", with_a_job_tool(tmp_path, "bash")
    )
    assert (run.exit_code, ": 1 pass" in run.output) == (0, True), run.output


def test_a_job_tool_that_is_not_offered_is_the_adapters_mistake(tmp_path):
    path = with_a_job_tool(tmp_path, "start_process")
    run = toy.cli("run", "core.jobs.in-the-background", "--adapter", path)
    assert ": 1 error" in run.output
    assert "'start_process', which the agent does not offer" in " ".join(run.output.split())
    assert "Set verbs.shell.background.tool" in " ".join(toy.cli("adapter", "check", path).output.split())


def test_no_other_verb_takes_a_background_call(tmp_path):
    with pytest.raises(InputError, match="only the verb shell"):
        adapter(tmp_path, grep={"tool": "t", "args": PATTERN, "background": {"tool": "u", "args": PATTERN}})


def test_init_finds_the_optional_verbs_and_check_tries_them(tmp_path):
    command = [sys.executable, "-m", "minirig", "--preset", "ra", "--model", "anthropic/fake-model", "-p"]
    assert toy.cli("adapter", "init", "-o", tmp_path / "a.yaml", "--", *command).exit_code == 0
    found, by_hand = (load_adapter(name).verbs for name in (str(tmp_path / "a.yaml"), "minirig-ra"))
    checked = toy.cli("adapter", "check", tmp_path / "a.yaml")
    assert checked.exit_code == 0
    for verb in ("grep", "glob", "move", "delegate"):
        assert found[verb] == by_hand[verb]
        assert f"{found[verb].tool} works" in checked.output
