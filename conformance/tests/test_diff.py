import json

import pytest

import toy
from toy import READS, WARNS, WRITES, result, saved

FLAKY = {"intermittent": {"verdict": "fail", "reason": "lost"}}


def diff(tmp_path, old, new, *args, **keys):
    steady = result("own.a.steady/one")
    before, after = saved(tmp_path / "a.json", steady, *old), saved(tmp_path / "b.json", steady, *new, **keys)
    return toy.cli("diff", before, after, *args)


def test_two_real_runs(tmp_path):
    toy.run(tmp_path, "--json", old := tmp_path / "old.json", flaws="stderr")
    toy.run(tmp_path, "--json", new := tmp_path / "new.json", flaws="write")
    done = toy.cli("diff", old, new)
    broken, fixed = done.output.split("Broken (1):")[1].split("Fixed (1):")
    assert f"{WRITES} (must): pass -> fail" in broken
    assert "A write is saved." in broken
    assert f"{WARNS} (should): fail -> pass" in fixed
    assert f"repeat: rigcheck run {WRITES} --adapter {tmp_path}/toy.yaml --spec {tmp_path}/spec\n" in broken
    assert READS not in done.output
    assert f"run on {json.loads(new.read_text())['started'][:10]}" in done.output.splitlines()[1]
    assert done.exit_code == 1
    assert toy.cli("diff", new, new).exit_code == 0


@pytest.mark.parametrize(
    ("old", "new", "heading", "status"),
    [
        (result(READS), result(READS, "fail"), "Broken", 1),
        (result(READS), result(READS, "unsupported"), "No longer tried", 1),
        (result(READS), result(READS, "error"), "No longer tried", 1),
        (result(READS, "fail"), result(READS, "error"), "No longer tried", 1),
        (result(READS, "fail"), result(READS, "unsupported"), "No longer tried", 0),
        (result(READS, "error"), result(READS), "Newly tried, and passing", 0),
        (result(READS, "unsupported"), result(READS), "Newly tried, and passing", 0),
        (result(READS, "error"), result(READS, "fail"), "Newly tried, and failing", 0),
        (result(READS, "unsupported"), result(READS, "fail"), "Newly tried, and failing", 1),
        (result(READS, "error"), result(READS, "unsupported"), "Still not passing", 0),
        (result(READS, "unsupported"), result(READS, "error"), "Still not passing", 1),
        (result(READS, **FLAKY), result(READS, "fail"), "Broken", 1),
        (result(READS, "fail"), result(READS), "Fixed", 0),
        (result(READS, "fail"), result(READS, **FLAKY), "Intermittent", 0),
        (result(READS), result(READS, **FLAKY), "Intermittent", 0),
        (result(READS), result(READS, "fail", case_hash="2"), "The case changed", 0),
        (result(READS, "fail"), result(READS, case_hash="2"), "The case changed", 0),
        (None, result(READS, "fail"), "New", 0),
        (result(READS), None, "No longer run", 1),
        (result(READS, "fail"), None, "No longer run", 0),
    ],
)
def test_each_change_has_one_heading(tmp_path, old, new, heading, status):
    done = diff(tmp_path, filter(None, [old]), filter(None, [new]))
    (shown,) = [line for line in done.output.splitlines() if line.endswith("(1):")]
    assert shown.startswith(heading)
    assert READS in done.output
    assert done.exit_code == status


@pytest.mark.parametrize(
    ("selectors", "shown", "status"),
    [
        (["own.files"], [READS], 1),
        (["own.shell", "own.a"], [WARNS], 0),
        (["own.fil"], [READS, "own.filesystem.x/y"], 1),
        ([READS], [READS], 1),
        (["own.a"], [], 0),
        (["own.shell", "own.flies"], [], 2),
    ],
)
def test_selectors_narrow_the_account_and_the_exit_code(tmp_path, selectors, shown, status):
    old = [result(READS), result("own.filesystem.x/y"), result(WARNS, "fail")]
    done = diff(tmp_path, old, [result(READS, "fail"), result(WARNS)], *selectors)
    assert [each["id"] for each in old if f"{each['id']} (must)" in done.output] == shown
    assert done.exit_code == status
    assert ("did you mean own.files?" in done.output) == (status == 2)


def test_markdown(tmp_path, snapshot):
    release = {"implementation": {"name": "toy", "version": "2.0"}, "started": "2031-03-04T05:06:07Z"}
    old = [result(READS), result(WRITES, "error"), result(WARNS, "fail")]
    new = [result(READS, "fail"), result(WRITES), result(WARNS)]
    assert diff(tmp_path, old, new, "--markdown", file := tmp_path / "diff.md", **release).exit_code == 1
    assert file.read_text() == snapshot
    assert diff(tmp_path, old, new, "--markdown", tmp_path / "a.json").exit_code == 2


def test_a_partial_or_empty_run_is_never_good_news(tmp_path):
    done = diff(tmp_path, [], [], partial=True)
    assert (done.exit_code, "partial" in done.output) == (1, True)
    empty = saved(tmp_path / "empty.json")
    assert toy.cli("diff", empty, empty).exit_code == 1


def test_agent_output_cannot_steer_the_terminal(tmp_path):
    done = toy.cli("diff", saved(tmp_path / "a.json"), toy.hostile_run(tmp_path / "b.json"))
    assert r"\x1b[2J" in done.output
    assert not {"\x1b", "\x00", "\u202e"} & set(done.output)
    assert "\n# heading" not in done.output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_run_with_a_bom_is_read(tmp_path, encoding):
    run = saved(tmp_path / "a.json", result(READS))
    run.write_text(run.read_text(), encoding=encoding)
    assert toy.cli("diff", run, run).exit_code == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not JSON"),
        (b'{"format": 1,\n', ":2: not JSON"),
        (b"\x89PNG\xff", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[]", "no `format` key"),
        (b'{"format": 2}', "its format is 2"),
        (b'{"format": 1}', "suite_version"),
        ({"results": [result(READS, "maybe")]}, "results.0.verdict"),
        ({"results": [result(READS), result(READS, "fail")]}, f"2 results for {READS}"),
        (None, "No such file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, content, cause):
    good, bad = saved(tmp_path / "good.json"), tmp_path / "bad.json"
    if isinstance(content, dict):
        content = json.dumps(json.loads(good.read_text()) | content).encode()
    if content is not None:
        bad.write_bytes(content)
    for done in (toy.cli("diff", good, bad), toy.cli("report", bad, "--html", tmp_path / "out.html")):
        assert done.exit_code == 2
        assert str(bad) in done.stderr
        assert cause in done.stderr
    assert not (tmp_path / "out.html").exists()
