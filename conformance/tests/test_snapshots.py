import pytest

import toy
from rigcheck.report.normalise import normalise
from rigcheck.snapshot import model_view
from support import write


def test_what_minirig_shows_the_model(snapshot):
    assert model_view("minirig") == snapshot


def test_a_change_that_no_requirement_covers_is_caught_from_the_command_line(tmp_path):
    def snapshot(*args, flaws=""):
        return toy.cli("snapshot", file, "--adapter", toy.adapter(tmp_path, flaws, without=["shell"]), *args)

    file = tmp_path / "shown.txt"
    assert snapshot().exit_code == 2
    assert snapshot("--update").exit_code == 0
    before = file.read_text()
    assert "You work in <workspace>, as pid <id>." in before
    assert "=== tool modify" in before
    assert snapshot().exit_code == 0
    changed = snapshot(flaws="wording")
    assert changed.exit_code == 1
    assert "-saved\n+stored" in changed.output
    dead = snapshot("--update", flaws="crash")
    assert (dead.exit_code, "no licence" in dead.output) == (1, True)
    assert file.read_text() == before


def test_a_file_that_is_no_snapshot_is_not_overwritten(tmp_path):
    file = write(tmp_path / "notes.txt", "mine")
    assert toy.cli("snapshot", file, "--update").exit_code == 2
    assert file.read_text() == "mine"


@pytest.mark.parametrize(
    ("text", "steady"),
    [
        ("in /var/x_y/T/rigcheck-a_b12345/workspace/c01a2b3c/a.txt", "in <workspace>/<case>/a.txt"),
        ("see /opt/n/node_modules/agent/README.md", "see <prefix>/node_modules/agent/README.md"),
        ("http://127.0.0.1:40123/v1", "http://127.0.0.1:<port>/v1"),
        ("0b9e6c1a-1f2e-4c3d-8a7b-0123456789ab call_9fK2mQ81xZ", "<id> call_<id>"),
        ("Chunk ID: 4f2a1c\nWall time: 0.0512 seconds", "Chunk ID: <id>\nWall time: <duration> seconds"),
        ('{"pid": 812, "duration_ms": 41}', '{"pid": <id>, "duration_ms": <duration>}'),
        ("2031-03-04T05:06:07.123Z, 2031-03-04 (Tuesday)", "<date>, <date>"),
        ("Tuesday, March 4, 2031; Tue Mar 04 2031; 4 May 2031 5:06:07 PM", "<date>; <date>; <date> <time>"),
    ],
)
def test_ids_paths_and_times_are_normalised(text, steady):
    assert normalise(text) == steady


def test_limits_and_names_are_kept():
    text = (
        "At most 120000 ms, 2000 lines or 30 s. Use replace_all, not run_shell_command, in src/node_modules/."
    )
    assert normalise(text) == text
