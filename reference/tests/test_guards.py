"""Rules, roots and undo, whichever tool changes the file and whatever happens to the session."""

from pathlib import Path

import pytest

from doubles import Script, call, converse, results
from minirig.optional.tools.patch_apply import file_tag

TAG = file_tag(b"old\n")
PATCHES = [
    call("patch", patch=f"[locked/a.txt#{TAG}]\nPUT 1:\n+new"),
    call("patch", patch=f"[locked/a.txt#{TAG}]\nREM"),
    call("patch", patch=f"[locked/a.txt#{TAG}]\nMV b.txt"),
    call("patch", patch=f"[free.txt#{TAG}]\nMV locked/b.txt"),
]
OTHER_CHANGES = [
    call("write", file_path="link", content="new"),
    call("multi_edit", file_path="locked/a.txt", edits=[{"old_string": "old", "new_string": "new"}]),
    call("AppendFile", path="locked/../locked/a.txt", content="new"),
    call("CopyFile", source="free.txt", destination="locked/b.txt"),
    call("MoveFile", source="locked", destination="moved"),
    call("DeleteFile", path="locked"),
]


def options(*enabled, **settings):
    return {"settings": {"extensions": {"enabled": list(enabled)}, **settings}}


def tree():
    return {str(path): path.read_text() for path in Path().rglob("*.txt")}


def changes_anything(change, guard, settings):
    before = tree()
    tools = ("patch", "ra_files", "rubino_tools")
    converse(Script(change), **options(guard, *tools, **{guard: settings}))
    return tree() != before


@pytest.fixture
def files():
    Path("locked").mkdir()
    Path("locked/a.txt").write_text("old\n")
    Path("free.txt").write_text("old\n")
    Path("link").symlink_to("locked/a.txt")


@pytest.mark.parametrize("change", PATCHES + OTHER_CHANGES, ids=lambda each: each.name)
def test_a_rule_against_edits_stops_every_tool_that_changes_the_file(files, change):
    for rules in ({"deny": ["edit(locked/*)"]}, {"deny": ["Write(locked/*)"]}, {"ask": ["edit"]}):
        assert not changes_anything(change, "command_rules", rules)
    assert changes_anything(change, "command_rules", {"deny": ["edit(other/*)", "read(locked/*)"]})


@pytest.mark.parametrize("change", PATCHES, ids=lambda each: each.name)
def test_patterns_on_the_path_of_edit_hold_for_patch(files, change):
    def rules(**patterns):
        return {"rules": [{"tool": "edit", "path": patterns}]}

    assert not changes_anything(change, "regex_rules", rules(deny=["^locked/"]))
    assert not changes_anything(change, "regex_rules", rules(allow=["^free"]))
    assert changes_anything(change, "regex_rules", rules(deny=["^other/"]))


@pytest.mark.parametrize("resumed", [False, True], ids=["reload", "resume"])
def test_undo_history_outlasts(resumed):
    Path("a.txt").write_bytes(original := b"\xff old\r\n")
    Path("a.txt").chmod(0o751)
    changes = [call("write", path=name, content=text) for name, text in (("a.txt", "1"), ("a.txt", "2"))]
    script = Script(*changes, call("write", path="b.txt", content="3"), call("undo", path="a.txt"))
    if resumed:
        first = converse(script, save=True, **options("undo"))
        last = converse(Script(), "/rollback", resume=first.id, **options("undo"))
    else:
        last = converse(script, "Go.", "/reload", "/rollback", **options("undo"))
    assert last.host.notices == ""
    assert [(path.name, path.read_bytes()) for path in Path().iterdir()] == [("a.txt", original)]
    assert Path("a.txt").stat().st_mode & 0o777 == 0o751


def test_an_added_root_outlasts_a_reload_and_a_resume_but_not_its_session(tmp_path):
    def write(name):
        return Script(call("write", path=f"../extra/{name}", content=""))

    (tmp_path / "extra").mkdir()
    first = converse(
        write("reloaded"), "/add-dir ../extra", "/reload", "Go.", save=True, **options("sandbox")
    )
    converse(write("resumed"), resume=first.id, **options("sandbox"))
    converse(write("unrelated"), **options("sandbox"))
    assert sorted(path.name for path in (tmp_path / "extra").iterdir()) == ["reloaded", "resumed"]


def test_an_unsaved_session_leaves_no_notes_on_disk(home):
    converse(
        Script(call("write", path="a.txt", content="1")), "/add-dir .", "Go.", **options("undo", "sandbox")
    )
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(("preset", "shell"), [("rubino", "shell"), ("sirbone", "bash"), (None, "bash")])
def test_paths_and_commands_both_start_in_the_primary_root(tmp_path, preset, shell):
    (root := tmp_path / "root").mkdir()
    Path("AGENTS.md").write_text("Be brief.")
    script = Script(
        call("write", path="a.txt", file_path="a.txt", content="needle"),
        call("read", path="a.txt", file_path="a.txt"),
        call("grep", pattern="needle"),
        call(shell, command="cat a.txt"),
        call(shell, command="cp a.txt b.txt", run_in_background=True, background=True),
        call(shell, command="until test -s b.txt; do sleep 0.01; done", timeout=10, timeout_ms=10_000),
    )
    settings = options("sandbox", "search", sandbox={"root": "../root"}, approval={"mode": "skip"})
    runtime = converse(script, preset=preset, **settings)
    assert all("needle" in result for result in results(runtime)[1:4])
    assert sorted(path.name for path in root.iterdir()) == ["a.txt", "b.txt"]
    assert "Be brief." in script.requests[0].system
    assert script.requests[0].system.endswith(f"working directory: {root}")
