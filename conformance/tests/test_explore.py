import json
from itertools import permutations

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import toy
from faults import Entry, Fault, load_faults
from rigcheck.adapter.load import load_adapter
from rigcheck.explore.causes import differences, nearest
from rigcheck.explore.core_model import CoreModel
from rigcheck.explore.examples import Call, Edit, Example, File, Line, Name, Text
from rigcheck.explore.search import fields_for
from rigcheck.plan import load_specs
from rigcheck.spec.load import load_spec
from support import rigcheck, write


@pytest.mark.parametrize(
    ("expected", "seen", "kinds"),
    [
        (b"a\r\nb\n", b"a\nb\n", ["line-endings"]),
        (b"\xef\xbb\xbfa", b"a", ["bom"]),
        (b"a", b"a\n", ["final-newline"]),
        (b"a \nb", b"a\nb", ["white-space"]),
        (b"caf\xe9", "caf\ufffd".encode(), ["bytes"]),
        ("“q”".encode(), b'"q"', ["characters"]),
        (b"\xe9\r\nb\n", "\ufffd\nb\n".encode(), ["line-endings", "bytes"]),
        (b"abc", b"ab", ["cut-short"]),
        (b"abc", b"xbc", ["content"]),
        ("a\r\nb\n".encode("utf-16"), "a\nb\n".encode("utf-16"), ["line-endings"]),
        ("\ufeffa\r\nb\n".encode("utf-16-be"), "\ufeffa\r\nb\r\n".encode("utf-16-be"), ["line-endings"]),
        ("\ufeffa\n".encode("utf-16-le"), "a\n".encode("utf-16-le"), ["bom"]),
        ("a".encode("utf-16"), "a\n".encode("utf-16"), ["final-newline"]),
        ("aé\n".encode("utf-16"), "a?\n".encode("utf-16"), ["bytes"]),
        ("a\n".encode("utf-16"), b"a\n", ["bytes"]),
        ("ab\n".encode("utf-16"), b"ab\n", ["bytes"]),
    ],
)
def test_damage_is_named_by_its_kinds(expected, seen, kinds):
    assert differences(expected, seen) == kinds


@pytest.mark.parametrize("allowed", list(permutations([b"a\r\n", b"a\r\n\n", b"b"])))
def test_a_changed_ending_on_a_blank_last_line_is_no_added_newline(allowed):
    assert nearest(set(differences(each, b"a\r\n\r\n")) for each in allowed) == {"line-endings"}


@pytest.mark.parametrize(
    ("whole_lines", "allowed"),
    [(False, ["<1>\r\nnew\n"]), (True, ["<1>\r\nnew\n", "<1>\r\nnew\r\n"])],
)
def test_only_a_patch_may_pick_the_ending_of_the_line_that_it_replaces(whole_lines, allowed):
    mixed = File(Text([Line("", "", "\r\n")], "\n", False, ""), "utf-8", Name(None, ""), "644", None)
    example = Example([mixed], [Call(Edit(1, "line", ["new"], False), 0, {})])
    ((_, step),) = CoreModel((), whole_lines).scenario(example).steps
    expect = step["expect"]
    assert [each["files"]["3.txt"]["text"] for each in expect.get("any_of", [expect])] == allowed


@pytest.mark.parametrize(("before", "allowed"), [("", ["\n<2>\n", "<2>\n"]), ("a", ["a\n<2>\n"])])
def test_a_deletion_may_take_the_newline_only_of_a_line_that_it_empties(before, allowed):
    file = File(Text([Line(before, "", None)], "\n", False, ""), "utf-8", Name(None, ""), "644", None)
    example = Example([file], [Call(Edit(0, "mark", [], False), 0, {})])
    ((_, step),) = CoreModel((), False).scenario(example).steps
    expect = step["expect"]
    assert [each["files"]["3.txt"]["text"] for each in expect.get("any_of", [expect])] == allowed


@pytest.fixture(scope="module")
def fields():
    return {field.name: field for field in fields_for(load_adapter("minirig"), load_specs(None, ()))}


@pytest.mark.parametrize(("name", "examples"), [("calls", 60), ("dialects", 20), ("jobs", 10)])
def test_a_scenario_reads_back_from_its_yaml_unchanged(tmp_path, fields, name, examples):
    @settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.data())
    def check(data):
        scenario = data.draw(fields[name].scenarios)
        text = scenario.as_spec({"id": "found.a.b", "level": "must", "text": "A rule.", "source": "a test"})
        (case,) = load_spec(write(tmp_path / "found.yaml", text)).cases
        assert (case.host, len(case.steps)) == (scenario.host, len(scenario.steps))
        for path, file in scenario.files.items():
            if "text" in file:
                assert case.setup.files[path].data() == file["text"].encode(file.get("encoding", "utf-8"))

    check()


_ONCE = {"in": "bundled/edit.py:replace_text", "find": "new), data)", "replace": "new), data, 1)"}
REPLACES_ONCE = Fault("core.edit", Entry(name="replaces-once", breaks="replace-all", **_ONCE))


def explore_fault(directory, name, *options):
    (fault,) = (each for each in (*load_faults(), REPLACES_ONCE) if str(each) == name)
    fault.adapter(directory)
    adapter, out = directory / "adapter.yaml", directory / "found"
    search = rigcheck("explore", "--adapter", adapter, "--seed", 1, "--out", out, *options)
    assert search.returncode == 1, search.stdout
    for agent, verdict in ((adapter, "fail"), ("minirig", "pass")):
        rigcheck("run", "--adapter", agent, "--spec", out, "--json", directory / "run.json")
        assert set(toy.verdicts(directory / "run.json").values()) == {verdict}
    return {path.stem: load_spec(path).cases[0] for path in out.iterdir()}


@pytest.mark.explore
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("core.edit:decodes-lossily", "edit.bytes"),
        ("core.edit:normalises-mixed-endings", "edit.line-endings"),
        ("core.edit:drops-the-bom", "edit.bom"),
        ("core.edit:replaces-once", "edit.content"),
        ("core.edit:replaces-a-hundred-at-most", "edit.content"),
        ("core.write:resets-the-mode", "write.mode"),
        ("core.write:replaces-the-link", "write.link"),
        ("core.shell:drops-stderr", "shell.result"),
        ("core.stream:drops-blank-fragments", "calls.stream"),
    ],
)
def test_a_fault_is_found_shrunk_and_replayed(tmp_path, fault, cause):
    found = explore_fault(tmp_path, fault, "--only", "calls", "--seconds", 30)
    assert len(found[cause].steps) <= 2


@pytest.mark.explore
def test_a_fault_in_a_dialect_is_found_and_named(tmp_path):
    found = explore_fault(tmp_path, "core.dialects:needs-a-delta", "--only", "dialects", "--seconds", 20)
    assert set(found) == {"dialects.filter-reports"}


@pytest.mark.explore
def test_a_fault_in_job_notices_is_found(tmp_path):
    found = explore_fault(tmp_path, "rig.jobs:six-continuations", "--only", "jobs", "--seconds", 120)
    assert {name.partition(".")[0] for name in found} == {"jobs"}


@pytest.mark.explore
@pytest.mark.parametrize(
    ("fault", "cause"), [("replays-any-name", "call-name"), ("keeps-a-doubled-id", "doubled-id")]
)
def test_a_fault_in_histories_is_found(tmp_path, fault, cause):
    found = explore_fault(tmp_path, f"core.history:{fault}", "--only", "histories", "--seconds", 30)
    assert set(found) == {f"history.{cause}"}


def test_a_finding_replays_and_an_earlier_one_is_kept(tmp_path):
    adapter, out = toy.adapter(tmp_path, "stderr patient", without=("read", "write")), tmp_path / "found"
    earlier = write(out / "shell.result.yaml", "format: 1\n")
    result = toy.cli("explore", "--adapter", adapter, "--seed", 1, "--seconds", 3, "--out", out)
    assert result.exit_code == 1, result.output
    assert earlier.read_text() == "format: 1\n"
    toy.cli(
        "run", "--adapter", adapter, "--spec", out / "shell.result-2.yaml", "--json", tmp_path / "run.json"
    )
    (replayed,) = json.loads((tmp_path / "run.json").read_text())["results"]
    assert (replayed["id"], replayed["verdict"]) == ("found.shell.result-2/shrunk", "fail")


def test_an_agent_that_does_not_start_is_not_called_clean(tmp_path):
    adapter = toy.adapter(tmp_path, hosts={"headless": ["true", "${{ prompt }}"]})
    result = toy.cli("explore", "--adapter", adapter, "--out", tmp_path / "found")
    assert result.exit_code == 1
    assert "Nothing could be tried" in result.output
    assert "Nothing found" not in result.output
    assert not (tmp_path / "found").exists()
