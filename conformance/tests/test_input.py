"""Files as people save them: the right value, or a message with the file, the line and the cause."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rigcheck import yamlsyntax
from rigcheck.adapter.load import load_adapter
from rigcheck.errors import InputError
from rigcheck.report.baseline import Baseline, Known
from rigcheck.spec.load import load_spec
from rigcheck.template import TemplateError, render
from rigcheck.yamlfile import Document
from support import spec_with, write

ADAPTER = "format: 1\nname: a\nwire: openai-chat\nhosts: {headless: [a]}\n"


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (b"env: {A: caf\xe9}", "not text in UTF-8"),
        (b"env: {A: '\x1b'}", r"control character U\+001B"),
        (b"env:\t{}", "spaces in place of tabs"),
        ("results: {error:\xa0[a]}".encode(), "no-break space"),
        (b'env: {A: "C:\\Users"}', "backslash"),
        (b"env: {A: {{ home }}}", r"a template is written"),
        (b"version: [${{ home }}]", "put quotes"),
        (b"env: {A: true}", "quotes around true"),
        (b"env: {A: }", "has no value"),
        (b"env: {A: !!bool secret}", "not a valid bool"),
        (b"env: {A: secret, A: secret}", "duplicate key 'A'"),
        (b"env: {<<: {B: b}, A: secret, A: secret}", "duplicate key 'A'"),
        (b"name: b", "duplicate key 'name', first on line 2"),
        (b"evn: {}", "evn: unknown key"),
    ],
)
def test_a_mistake_in_an_adapter(tmp_path, line, complaint):
    (path := tmp_path / "a.yaml").write_bytes(ADAPTER.encode() + line)
    with pytest.raises(InputError, match=rf"(?s)a\.yaml:5: .*{complaint}") as caught:
        load_adapter(str(path))
    assert "secret" not in str(caught.value).replace(str(tmp_path), "")


def test_a_mistake_in_an_inherited_adapter_is_told_in_its_own_file(tmp_path):
    write(tmp_path / "parent.yaml", ADAPTER + "timing:\n  setle: 1\n")
    child = write(tmp_path / "child.yaml", "extends: parent.yaml\ntiming: {step: 1}\n")
    with pytest.raises(InputError, match=r"parent\.yaml:6: timing\.setle: unknown key"):
        load_adapter(str(child))


@pytest.mark.parametrize("word", ["1.10", "007", "1e3", "0x1F", "1_000", "2024-13-01", "=", "on", "no"])
def test_an_unquoted_value_reaches_the_agent_as_it_was_written(tmp_path, word):
    text = f"env: {{A: {word}}}\nwires: {{openai-chat: {{args: [{word}]}}}}\ntiming: {{settle: 0.50}}"
    adapter = load_adapter(str(write(tmp_path / "a.yaml", ADAPTER + text)))
    invocation = adapter.invocation(["a"], adapter.names(Path(), Path(), "", None), {})
    assert (invocation.env["A"], invocation.extra_args, adapter.file.timing.settle) == (word, [word], 0.5)


def test_an_unquoted_number_is_sought_as_it_was_written(tmp_path):
    (case,) = load_spec(spec_with(tmp_path, "steps: [{say: Hi, expect: {stdout: {contains: 1.10}}}]")).cases
    assert case.steps[0].checks[0].stdout.contains == ["1.10"]


def test_aliases_cannot_multiply_a_long_text(tmp_path):
    with pytest.raises(InputError, match=r"a\.yaml:2: .*10,000,000 characters"):
        Document(write(tmp_path / "a.yaml", f"a: &a {'x' * 20_000}\nb: [{'*a, ' * 501}]"))


def test_too_many_values_are_refused_before_the_rest_is_parsed(tmp_path, monkeypatch):
    monkeypatch.setattr(yamlsyntax, "MOST_NODES", 10)
    with pytest.raises(InputError, match=r"a\.yaml:9: more than the limit"):
        Document(write(tmp_path / "a.yaml", "a:\n" + "- 1\n" * 20 + "\t]"))


PIECES = ["a", "1", ": ", "\n", "  ", "- ", "[", "]", "{", "}", "'", '"', "&a ", "*a", "<<", "? ", "|", "\t"]
PIECES += [
    "!!int ",
    "!!set ",
    "!!omap ",
    "%YAML 1.3\n",
    "---\n",
    "\\UFFFFFFFF",
    "\r",
    "\0",
    "\ufeff",
    "0_",
    ".",
]


@given(st.sampled_from(["", "k: "]), st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_text_is_a_mapping_or_is_refused_at_one_of_its_lines(start, text):
    try:
        outcome = yamlsyntax.parse((start + text).encode())[1]
    except yamlsyntax.BadYaml as error:
        outcome = error.line
    assert isinstance(outcome, dict) or 1 <= outcome <= len(text.splitlines()) + 1


BASELINE = """\
# Known faults.
format: 1
cases:
    # About a.
    a: {verdict: fail, reason: &why 2024-01-01}

    # About b.
    b:
        verdict: fail
        reason: >-
            See
            # 12
    # About d.
    d: {verdict: fail, reason: *why}  # since May
# The end.
"""


def update(path, **changes):
    cases = {name: known for name, known in (Baseline.load(path).cases | changes).items() if known}
    path.write_bytes(Baseline(format=1, cases=cases).to_yaml(path.read_bytes()).encode())
    assert Baseline.load(path).cases == cases
    return path.read_bytes().decode()


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_an_update_keeps_line_endings_and_each_comment_with_its_entry(tmp_path, encoding, newline):
    (path := tmp_path / "b.yaml").write_text(BASELINE, encoding=encoding, newline=newline)
    assert update(path) == BASELINE.replace("\n", newline)
    b = BASELINE[BASELINE.index("\n    # About b.") : BASELINE.index("    # About d.")]
    expected = BASELINE.replace(b, "    c:\n      verdict: fail\n      reason: no\n")
    assert update(path, b=None, c=Known(verdict="fail", reason="no")) == expected.replace("\n", newline)


REASONS = st.lists(st.sampled_from(["a", "é", " ", "\n", "\x85", "\x1b", ": ", "#", "'", "&", "*", "1.10"]))
KNOWN = st.none() | REASONS.map(lambda pieces: Known(verdict="fail", reason="".join(pieces)))
LAYOUTS = [BASELINE, "cases:\nformat: 1", "format: 1\ncases: {}\n...\n", '{"format": 1,\n"cases": {}\n}']
LAYOUTS += ["---\n format: 1\n cases: {\n  a: {verdict: fail}\n }", "format: 1\n...\n"]


@settings(max_examples=30)
@given(st.sampled_from(LAYOUTS), st.dictionaries(st.sampled_from("abcd"), KNOWN))
def test_an_updated_baseline_reads_back_and_a_second_update_changes_nothing(tmp_path_factory, text, changes):
    path = write(tmp_path_factory.getbasetemp() / "baseline.yaml", text)
    assert update(path, **changes) == update(path)


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("a ${{ text.upper }}", "not a text"),
        ("${{ [row.nope] }}", "nope"),
        ([{"for": "a", "in": [1] * 101, "do": [{"k": [{"for": "b", "in": [1] * 100, "do": []}]}]}], "10,000"),
        ("${{ '" * 50_001, "never closed|expected"),
        ("${{" * 100_000, "never closed"),
    ],
    ids=["method", "in-a-list", "nested-loops", "long-quotes", "long-openings"],
)
def test_a_mistake_in_a_template(template, message):
    with pytest.raises(TemplateError, match=message):
        render(template, {"text": "", "row": {}})


@given(*[st.lists(st.sampled_from(["}}", "{{", "${{", "'", '"', "\\", "\n", "é"])).map("".join)] * 2)
def test_a_quoted_text_in_an_expression_may_hold_anything(first, second):
    template = f"${{{{ {json.dumps(first)} }}}}|${{{{ {json.dumps(second)} }}}}"
    assert render(template, {}) == f"{first}|{second}"
