import json

import jsonschema
import pytest

from rigcheck import bundled
from rigcheck.errors import InputError
from rigcheck.schemas import schemas
from rigcheck.spec.load import load_spec
from rigcheck.yamlfile import Document
from support import rigcheck, spec_with, write

STEPS = "steps: [{say: Hi, expect: {exit: 0}}]\n"


@pytest.mark.parametrize(
    ("case", "complaint"),
    [
        ("steps:\n  - say: Hi\n    expct: {exit: 0}", r":11: .*expct: unknown key"),
        ("steps:\n  - say: Hi", r":9: .*cannot fail"),
        ("steps:\n  - say: Hi\n    expect: {stdout: {}}", r":11: .*checks nothing"),
        ("steps:\n  - say: Hi\n    expect: {stdout: {contains: ''}}", r":11: .*at least 1 character"),
        ("steps:\n  - say: Hi\n    expect: {or_refused: true}", r":11: .*checks nothing"),
        ("steps:\n  - {say: Hi, signal: INT}", r":10: .*one thing"),
        ("steps:\n  - say: ${{ values.nope }}", r":10: .*nope"),
        ("steps:\n  - {say: ${{ dir }}}", r"(?s):10: .*put quotes"),
        ("steps:\n  - expect: {stdout: {matches: '('}}", r":10: .*not a regular expression"),
        (STEPS + STEPS, r":10: .*duplicate key"),
        ("steps:\n\t- say: Hi", r":10: "),
        ("alone: true", r"needs a list of steps"),
    ],
)
def test_a_mistake_is_told_with_its_file_line_and_cause(tmp_path, case, complaint):
    with pytest.raises(InputError, match=complaint) as caught:
        load_spec(spec_with(tmp_path, case))
    assert "area.yaml" in str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_means_the_same(tmp_path, encoding):
    path = spec_with(tmp_path, "files:\n  a.txt: |\n    é\n    no\n" + STEPS)
    (clean,) = load_spec(path).cases
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert load_spec(path).cases[0].hash == clean.hash


def test_on_and_no_are_words(tmp_path):
    assert Document(write(tmp_path / "a.yaml", "on: no")).data == {"on": "no"}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (
            "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25)),
            "limit",
        ),
        ("a: " + "[" * 500 + "]" * 500, "deep"),
        ("a: &a [*a]", "deep"),
        ("a: " + "x" * 2_000_000, "limit"),
        ("", "expected a mapping"),
    ],
    ids=["aliases", "nesting", "circle", "size", "empty"],
)
def test_input_past_a_limit_is_refused(tmp_path, text, complaint):
    with pytest.raises(InputError, match=complaint):
        Document(write(tmp_path / "a.yaml", text))


def test_rows_and_hosts_show_in_the_name(tmp_path):
    spec = load_spec(spec_with(tmp_path, "each: {a: {}, b: {}}\nhosts: [headless, acp]\n" + STEPS))
    names = [case.id.removeprefix("own.area.rule/only.") for case in spec.cases]
    assert names == ["a.headless", "a.acp", "b.headless", "b.acp"]
    assert len(spec.select(["own.area.rule/only.a"])) == 2
    with pytest.raises(InputError, match=r"did you mean own\.area"):
        spec.select(["own.arae"])


def test_the_hash_follows_the_case_and_not_its_layout(tmp_path):
    cases = [STEPS, "# note\nsteps:\n  - say: Hi\n    expect: {exit: 0}", STEPS.replace("0", "1")]
    first, relaid, changed = (load_spec(spec_with(tmp_path, case)).cases[0].hash for case in cases)
    assert first == relaid != changed


def test_the_schemas_are_current():
    on_disk = {path.name: path.read_text() for path in (bundled.SPEC / "schema").iterdir()}
    assert on_disk == schemas(), "run `nox -s generate`"


@pytest.mark.parametrize(
    ("name", "root", "pattern"),
    [
        ("spec", bundled.SPEC, "*/*.yaml"),
        ("adapter", bundled.ADAPTERS, "*/adapter.yaml"),
        ("script", bundled.FIXTURES, "scripts/*.yaml"),
    ],
)
def test_the_schemas_accept_our_files_and_refuse_a_misspelt_key(name, root, pattern):
    validator = jsonschema.Draft202012Validator(json.loads(schemas()[f"{name}.schema.json"]))
    documents = [json.loads(json.dumps(Document(path).data)) for path in root.glob(pattern)]
    for data in documents:
        validator.validate(data)
    assert not validator.is_valid({**documents[0], "fromat": 1})


def test_list_and_show():
    (row,) = json.loads(rigcheck("list", "core.edit.keeps-bytes", "--json").stdout)
    assert row.keys() == {"id", "level", "text", "source", "cases"}
    assert "core.edit.keeps-bytes/latin-1" in row["cases"]
    shown = rigcheck("show", "rig.limits.output-cap").stdout
    assert "cut at 30000 bytes" in shown


def test_lint(tmp_path):
    assert rigcheck("lint").stdout.endswith("No problems.\n")
    path = spec_with(tmp_path, "steps: [{call: {shell: '${{ act }} sya=x'}, expect: {exit: 0}}]")
    linted = rigcheck("lint", path)
    assert linted.returncode == 2
    assert f"{path}:9:" in linted.stderr
    assert "act has no word 'sya'" in linted.stderr


def test_each_bundled_file_holds_the_area_of_its_name():
    for file in load_spec(bundled.SPEC).files:
        areas = {each.id.rpartition(".")[0] for each in file.requirements}
        assert areas == (set() if file.path.stem == "overview" else {file.area})


def test_an_id_or_a_value_stands_once(tmp_path):
    first = spec_with(tmp_path, STEPS)
    second = write(tmp_path / "own/other.yaml", first.read_text())
    with pytest.raises(InputError, match=r":3: .*own\.area\.rule is defined twice"):
        load_spec(tmp_path)
    first.write_text(first.read_text() + "values: {n: 1}\n")
    second.write_text("format: 1\nvalues: {n: 2}\n")
    with pytest.raises(InputError, match=r"other\.yaml has this value too"):
        load_spec(tmp_path)
