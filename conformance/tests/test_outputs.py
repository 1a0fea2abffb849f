"""Results are never lost, no input is overwritten, and an agent's words never command a CI runner."""

import errno
import json
import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import toy
from rigcheck.adapter.load import find_adapter
from rigcheck.errors import InputError
from rigcheck.outputs import check_outputs, save
from rigcheck.report.baseline import Baseline
from rigcheck.report.text import printable
from support import spec_with, write
from toy import WRITES

NOBODY = 65534
FULL = Path("/dev/full")
needs_a_full_disk = pytest.mark.skipif(not FULL.exists(), reason="there is no /dev/full")


@pytest.fixture(autouse=True)
def _private_temp(tmp_path_factory, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.mktemp("temp")))


def spare_copy(output):
    return Path(re.search(r"its content is in (.*)", output)[1])


@needs_a_full_disk
def test_one_output_that_fails_costs_no_other(tmp_path):
    junit, known = tmp_path / "junit.xml", tmp_path / "known.yaml"
    options = ("--json", FULL, "--junit", junit, "--baseline", known, "--update-baseline")
    done = toy.run(tmp_path, WRITES, *options, flaws="write")
    assert done.exit_code == 1
    assert "1 case in" in done.stdout
    assert "cannot write /dev/full: No space left on device" in done.stderr
    assert WRITES in junit.read_text()
    assert list(Baseline.load(known).cases) == [WRITES]
    assert toy.verdicts(spare_copy(done.stderr)) == {WRITES: "fail"}


@needs_a_full_disk
def test_report_and_diff_try_every_output(tmp_path):
    run, notes = toy.saved(tmp_path / "run.json", toy.result(WRITES)), tmp_path / "notes.md"
    assert toy.cli("report", run, "--html", FULL, "--markdown", notes).exit_code == 2
    assert "toy" in notes.read_text()
    done = toy.cli("diff", run, run, "--markdown", FULL)
    assert (done.exit_code, done.stdout) == (2, toy.cli("diff", run, run).stdout)


@needs_a_full_disk
def test_a_script_that_cannot_be_written_is_kept_and_its_note_is_written(tmp_path):
    (out := tmp_path / "out").mkdir()
    (out / "repro.py").symlink_to(FULL)
    done = toy.cli(
        "repro", WRITES, "--spec", toy.spec(tmp_path), "--adapter", toy.adapter(tmp_path), "--out", out
    )
    assert (done.exit_code, "Wrote" in done.output, (out / "repro.md").exists()) == (1, False, True)
    assert "def scenario" in spare_copy(done.stderr).read_text()


def test_a_baseline_that_is_damaged_during_the_run_is_left_alone(tmp_path):
    known = write(tmp_path / "known.yaml", "format: 1\n")
    step = {"call": {"shell": f"echo ======= >> '{known}'"}, "expect": {"result": {"contains": "absent"}}}
    spec = spec_with(tmp_path, f"controls: false\nalone: true\nsteps: [{json.dumps(step)}]")
    done = toy.cli(
        "run", "--spec", spec, "--adapter", toy.adapter(tmp_path), "--baseline", known, "--update-baseline"
    )
    assert (done.exit_code, known.read_text()) == (1, "format: 1\n=======\n")
    assert "known.yaml:2: a merge-conflict marker" in done.stderr
    assert list(Baseline.load(spare_copy(done.stderr)).cases) == ["own.area.rule/only"]


@pytest.mark.skipif(sys.platform == "darwin", reason="its file names are all UTF-8")
def test_a_folder_whose_name_is_not_utf_8(tmp_path):
    odd, run = tmp_path / os.fsdecode(b"\xff"), tmp_path / "run.json"
    options = ("--json", run, "--keep", odd, "--baseline", odd / "known.yaml", "--update-baseline")
    assert toy.run(odd, WRITES, *options, flaws="write").exit_code == 0
    assert toy.verdicts(run) == {WRITES: "fail"}


def launched(*args, stdout):
    command = [sys.executable, "-m", "rigcheck", *map(str, args)]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True, timeout=300)


def test_a_reader_that_leaves_early_changes_nothing(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    known, agent = tmp_path / "known.yaml", toy.adapter(tmp_path, "write")
    options = ("-v", "--baseline", known, "--update-baseline", "--json", "/dev/stdout")
    done = launched("run", WRITES, "--spec", toy.spec(tmp_path), "--adapter", agent, *options, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr, list(Baseline.load(known).cases)) == (0, "", [WRITES])


@needs_a_full_disk
def test_standard_output_on_a_full_disk_is_reported(tmp_path):
    run = toy.saved(tmp_path / "run.json", toy.result(WRITES))
    with FULL.open("w") as full:
        done = launched("diff", run, run, stdout=full)
    assert (done.returncode, done.stderr) == (
        2,
        "rigcheck: cannot write the output: No space left on device\n",
    )


def test_standard_output_as_a_file_keeps_its_order(capfd):
    print("before")
    save(Path("/dev/stdout"), "saved\n")
    print("after")
    assert capfd.readouterr().out == "before\nsaved\nafter\n"


@pytest.mark.parametrize("link", [None, os.link, os.symlink])
@pytest.mark.parametrize("name", ["child.yaml", "toy.yaml", "agent.py", "spec/own/all.yaml", "known.yaml"])
def test_no_input_of_a_run_is_overwritten(tmp_path, name, link):
    toy.adapter(tmp_path, version=["python", "${{ adapter_dir }}/agent.py"])
    options = ("--spec", toy.spec(tmp_path), "--baseline", write(tmp_path / "known.yaml", "format: 1"))
    child, _ = write(tmp_path / "child.yaml", "extends: toy.yaml"), write(tmp_path / "agent.py", "pass")
    before = (output := tmp_path / name).read_text()
    if link:
        link(output, output := tmp_path / "other-name")
    done = toy.cli("run", "--adapter", child, *options, "--junit", output)
    assert (done.exit_code, output.read_text()) == (2, before)
    assert "is named twice" in done.stderr


def test_no_input_of_another_command_is_overwritten(tmp_path):
    run, agent = toy.saved(tmp_path / "run.json"), toy.adapter(tmp_path)
    script = write(tmp_path / "agent.py", "pass")
    os.link(run, notes := tmp_path / "notes.md")
    (tmp_path / "repro.md").symlink_to(agent)
    for command in (
        ("report", run, "--markdown", notes),
        ("diff", run, run, "--markdown", notes),
        ("repro", WRITES, "--spec", toy.spec(tmp_path), "--adapter", agent, "--out", tmp_path),
        ("adapter", "init", "--force", "-o", script, "--", sys.executable, script),
        ("snapshot", agent, "--adapter", agent, "--update"),
    ):
        done = toy.cli(*command)
        assert done.exit_code == 2
        assert re.search("is named twice|is not a snapshot", done.stderr)


@pytest.mark.parametrize("names", [["loop"], ["a", "a/b"], ["x" * 300], ["dangling", "target"]])
def test_an_output_that_cannot_be_is_refused_first(tmp_path, names):
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "dangling").symlink_to("target")
    with pytest.raises(InputError):
        check_outputs(tmp_path / name for name in names)


@pytest.mark.parametrize("link", [None, os.link, os.symlink])
@pytest.mark.parametrize("text", ["short", "longer than it was"])
def test_a_saved_file_keeps_its_mode_owner_and_names(tmp_path, link, text):
    path = name = write(tmp_path / ("x" * 255), "as it was")
    path.chmod(0o640)
    if os.geteuid() == 0:
        os.chown(path, NOBODY, NOBODY)
    before = path.stat()
    if link:
        link(path, name := tmp_path / "other-name")
    save(name, text)
    after = path.stat()
    assert (path.read_text(), after.st_mode, after.st_uid) == (text, before.st_mode, before.st_uid)
    assert set(tmp_path.iterdir()) == {path, name}


def test_a_mount_point_is_written_in_place(tmp_path, monkeypatch):
    def busy(*_):
        raise OSError(errno.EBUSY, "Device or resource busy")

    monkeypatch.setattr(Path, "replace", busy)
    save(path := write(tmp_path / "run.json", "old"), "new")
    assert [each.read_text() for each in tmp_path.iterdir()] == [path.read_text()] == ["new"]


def test_a_full_disk_leaves_the_old_file_whole(tmp_path):
    alone, linked = write(tmp_path / "alone", "old"), write(tmp_path / "linked", "old")
    os.link(linked, tmp_path / "other-name")
    program = """if True:
        import pathlib, sys, rigcheck.outputs
        for name in sys.argv[1:]:
            try: rigcheck.outputs.save(pathlib.Path(name), "new" * 100)
            except rigcheck.errors.InputError as error: print(error)"""
    printed = subprocess.check_output(
        [sys.executable, "-B", "-c", program, alone, linked],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
    )
    assert printed.count(b"File too large") == 2
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"] * 3


def test_permissions_as_an_ordinary_user(tmp_path):
    """Root may write anywhere, so a child gives up that right. It loads the commands first."""
    write(tmp_path / "read-only/notes.md", "old").chmod(0o666)
    write(tmp_path / "spec/shut/more.yaml", "format: 1")
    toy.spec(tmp_path), toy.saved(tmp_path / "run.json", toy.result(WRITES))
    modes = {"read-only": 0o555, "spec/shut": 0, ".": 0o755}
    commands = {
        "diff run.json run.json --markdown read-only/notes.md": "",
        "diff run.json run.json --markdown read-only/new.md": "cannot write read-only/new.md",
        "report run.json --markdown spec/shut/new.md": "cannot write spec/shut/new.md",
        "snapshot spec/shut/view.txt --update": "spec/shut/view.txt",
        "adapter init -o spec/shut/a.yaml -- true": "spec/shut/a.yaml",
        "run --adapter spec/shut/a.yaml": "spec/shut/a.yaml",
        "list --spec spec": "spec/shut",
    }
    program = f"""if True:
        import json, os, sys, toy
        for line in sys.argv[1:]:
            toy.cli(line.split()[0], "--help")
        if os.geteuid() == 0:
            os.setuid({NOBODY})
        print(json.dumps([toy.cli(*line.split()).stderr for line in sys.argv[1:]]))"""
    # The user must be able to reach it by its full path.
    with tempfile.TemporaryDirectory(dir="/tmp") as directory:
        shutil.copytree(tmp_path, directory, dirs_exist_ok=True)
        for name, mode in modes.items():
            Path(directory, name).chmod(mode)
        env = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        printed = subprocess.check_output([sys.executable, "-c", program, *commands], cwd=directory, env=env)
        assert "toy" in Path(directory, "read-only/notes.md").read_text()
    assert json.loads(printed) == [
        each and f"rigcheck: {each}: Permission denied\n" for each in commands.values()
    ]


COMMANDS = (
    "::error::a\n \xa0::add-mask::b\nc ##[error]d ###vso[task.complete]e ##teamcity[buildProblem]\r::f::"
)
OBEYED = re.compile(r"^\s*::|##(vso|teamcity)?\[", re.M)


def test_an_agent_cannot_command_a_ci_runner(tmp_path):
    agent = toy.adapter(
        tmp_path, hosts={"headless": [sys.executable, "-c", f"exit({COMMANDS!r})", "${{ prompt }}"]}
    )
    old, run = toy.saved(tmp_path / "old.json", toy.result(WRITES)), tmp_path / "run.json"
    files = {kind: tmp_path / f"report.{kind}" for kind in ("markdown", "junit")}
    spec = ("--spec", toy.spec(tmp_path), "--adapter", agent)
    texts = [
        toy.cli("run", WRITES, *spec, "-v", "--json", run).output,
        toy.cli("adapter", "check", agent).output,
        toy.cli("diff", old, run).output,
        toy.cli("report", run, *(f"--{kind}={path}" for kind, path in files.items())).output,
        *(path.read_text() for path in (run, *files.values())),
    ]
    assert all("add-mask" in text for text in texts[:2])
    assert not [text for text in texts if OBEYED.search(text)]
    assert "c ##[error]d" in json.loads(run.read_text())["results"][0]["stderr"]


def test_text_that_only_looks_like_a_command_stays():
    text = "std::vector\n## Title [link]\n: a"
    assert printable(text) == text
    assert printable(printable(COMMANDS)) == printable(COMMANDS)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_merge_conflict_is_named(tmp_path, newline):
    lines = ["format: 1", "cases:", "<<<<<<< HEAD", "  a: {verdict: fail}", "=======", ">>>>>>> topic"]
    (path := tmp_path / "known.yaml").write_text(newline.join(lines))
    with pytest.raises(InputError, match=r"known\.yaml:3: a merge-conflict marker"):
        Baseline.load(path)
    assert "known.yaml:3: a merge-conflict marker" in toy.cli("diff", path, path).stderr


def test_a_folder_may_hold_adapter_yml(tmp_path):
    with pytest.raises(InputError, match=r"that folder has no adapter\.yaml"):
        find_adapter(str(tmp_path))
    path = write(tmp_path / "adapter.yml", "")
    assert find_adapter(str(tmp_path)) == path
