import pytest

import toy
from rigcheck.report.normalise import normalise
from rigcheck.snapshot import model_view
from rigcheck.snapshot.folding import common, folded
from support import spec_with, write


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


def test_a_snapshot_from_before_jobs_and_cut_output_still_holds(tmp_path):
    adapter = toy.adapter(tmp_path, without=["shell"])
    file = tmp_path / "shown.txt"
    file.write_text(model_view(adapter, basic=True))
    done = toy.cli("snapshot", file, "--adapter", adapter)
    assert (done.exit_code, "--update adds" in done.output) == (0, True)
    assert "=== cut/" not in file.read_text()


def test_a_projects_own_calls_are_in_it(tmp_path):
    steps = """
        steps:
          - call: {tool: save, args: {file: "${{ dir }}/a.txt", body: hi, why_reason: x}}
          - call: {tool: save, args: {file: "${{ dir }}/b.txt", body: ho, why_reason: x}}
            expect: {result: {contains: not this}}
    """
    spec, adapter = spec_with(tmp_path / "own", steps), toy.adapter(tmp_path, without=["shell", "read"])
    options = (tmp_path / "shown.txt", "--adapter", adapter, "--extra-spec", spec)
    assert toy.cli("snapshot", *options, "--update").exit_code == 0
    own = options[0].read_text().split("=== own.area.rule/only: result of save ")[1:]
    assert [section.split("\n")[1] for section in own] == ["saved", "saved"]
    assert "<case>/b.txt" in own[1]
    spec_with(tmp_path / "own", "steps: [{call: {read: a.txt}, expect: {requests: 1}}]")
    changed = toy.cli("snapshot", *options)
    assert (changed.exit_code, "+(unsupported: the adapter offers no read)" in changed.output) == (1, True)


@pytest.mark.parametrize("end", ["\n", "\\n"])
def test_a_long_result_keeps_its_counts_its_ends_and_a_remark_in_the_middle(end):
    lines = [f"{n:3}: a{end}" for n in (*range(1, 21), *range(91, 101))]
    text = "".join([*lines[:20], f"70 lines are cut{end}", *lines[20:], "x" * 5000])
    assert folded(text).replace(end, "\n").split("\n") == [
        *["  1: a", "  2: a", "[16 more such lines]", " 19: a", " 20: a", "70 lines are cut"],
        *[" 91: a", " 92: a", "[6 more such lines]", " 99: a", "100: a", "[x × 5,000]"],
    ]


def test_only_the_words_that_differ_between_two_launches_are_hidden():
    assert common("Job ab-c in /x/q_1.log", "Job z in /x/w.log") == "Job <varies> in /x/<varies>.log"
    assert common("Job 1 is done.", "Nothing") == "Job 1 is done."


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
