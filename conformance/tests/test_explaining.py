"""A failure reads at a glance."""

import json
import random

import pytest

from rigcheck import bundled
from rigcheck.report.story import helper_words, what_the_model_did
from rigcheck.report.text import as_text, fold
from rigcheck.run.result import CaseResult, Entry, Mismatch
from rigcheck.showing import compare, show, without_noise
from rigcheck.spec.load import load_spec
from rigcheck.spec.matchers.patterns import in_words
from support import rigcheck, spec_with, verdict_on


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        (r"(?<![\w.])(137|9|SIGKILL|[Kk]illed)(?!\w|\.\d)", "'137', '9', 'SIGKILL' or 'killed'"),
        (r"(?i)time[d]? out", "'time out' or 'timed out', in upper or lower case"),
        (r"\Aid=\d+.*!\Z", "'id=', then digits, then anything, then '!', as all of the text"),
        (r"(?m)^~{2000}", "'~' 2,000 times, at the start of a line"),
        (r"[^~\s]", "anything but '~' or white space"),
        (r"(?#an exit status)(?i)status \d+", "an exit status"),
    ],
)
def test_a_pattern_is_put_into_words(pattern, words):
    assert in_words(pattern) == words


@pytest.mark.parametrize(
    "pattern", ["", "|", r"(a)?(?(1)b|c)", r"(?>a+)b*+x{0}", r"(?!)", r"(?P<x>.)(?P=x)", r"[^\W\d]"]
)
def test_any_pattern_has_words(pattern):
    assert in_words(pattern)


def test_a_description_does_not_change_a_case(tmp_path):
    def hash_of(pattern):
        spec_with(tmp_path, f"steps: [{{say: x, expect: {{stdout: {{matches: '{pattern}'}}}}}}]")
        return load_spec(tmp_path).cases[0].hash

    assert hash_of("(?#words)a+") == hash_of("a+") != hash_of("b+")


@pytest.mark.parametrize(
    ("expected", "seen", "words", "diff"),
    [
        (
            b"a\r\nb\n",
            b"a\nb\n",
            ("a CRLF line ending at line 1, column 2 (byte 2)", "a line feed"),
            "- a\\r\\n\n+ a\\n",
        ),
        (
            b"x\n\xfc\n",
            "x\n\ufffd\n".encode(),
            ("the byte 0xFC at line 2", "the replacement"),
            "- \\xfc\\n\n+ \\ufffd\\n",
        ),
        (
            b"\xef\xbb\xbfa",
            b"a",
            ("a byte order mark at line 1", "'a'; it has 1 byte, not 4"),
            "- \\ufeffa\n+ a",
        ),
        (b"a", b"a ", ("nothing more at line 1, column 2", "a space"), "- a\n+ a\\x20"),
        ("a\u00a0b".encode(), b"a b", ("U+00A0 NO-BREAK SPACE at", "a space"), "- a\\u00a0b\n+ a b"),
        (bytes(range(128, 228)), bytes(range(128, 133)), ("the byte 0x85", "nothing more"), "+ 81 82 83 84"),
    ],
)
def test_a_difference_names_its_place_and_spells_what_is_invisible(expected, seen, words, diff):
    found = compare(expected, seen)
    assert found.expected.startswith(words[0])
    assert found.seen.startswith(words[1])
    assert diff in found.diff


def test_a_diff_is_small_and_shows_the_change_wherever_it_is():
    chance = random.Random(1)
    for width in (5, 80, 30_000):
        lines = [chance.randbytes(width).hex() + "\n" for _ in range(300_000 // width)]
        old = "".join(lines)
        at = chance.randrange(len(old))
        diff = compare(old.encode(), f"{old[:at]}CHANGE{old[at:]}".encode()).diff
        assert len(diff) < 1000
        assert [line for line in diff.splitlines() if "CHANGE" in line and line.startswith("+")]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("c0bfac0d_out_c0bfac0d\n", r"'<out>\n'"),
        ("~" * 30_001, "'[~ × 30,001]'"),
        ("a long word".encode("utf-16-le"), "'[a long word, with a NUL after each character]'"),
        (
            bytes(range(128, 256)),
            r"binary data (128 bytes) that starts '\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8a\x8b'",
        ),
        ("\x1b[2J\u202e\ud83d", r"'\x1b[2J\u202e\ud83d'"),
    ],
)
def test_a_text_is_shown_readably(text, shown):
    assert show(text) == shown


def test_a_helper_in_a_directory_with_spaces_is_still_act():
    command = "'/my env/python' -IS '/my env/helpers/act.py' /tmp/rigcheck-abcdefgh/workspace/c0abcdef say=x"
    assert without_noise(f"exec {command}") == "exec act say=x"


def test_the_story_has_the_last_reply_and_what_the_user_did():
    told = [
        ("model", 'read {"path": "a"}'),
        ("agent", "result of read: 1"),
        ("model", 'bash {"command": "act live=child hang"}'),
        ("user", "SIGTERM"),
    ]
    transcript = [Entry(who=who, text=text) for who, text in told]
    assert (
        what_the_model_did(transcript)
        == "called bash with command 'act live=child hang'; then the user sent SIGTERM"
    )
    assert "hang waits for ever" in helper_words(transcript)


def test_rows_fold_only_when_the_same_kind_of_thing_came():
    def failure(name, seen):
        requirement = name.partition("/")[0]
        mismatch = Mismatch(subject="a.txt", expected="x", seen=seen)
        about = {"requirement": requirement, "level": "must", "seconds": 0, "case_hash": "0"}
        return CaseResult(id=name, verdict="fail", mismatch=mismatch, **about)

    results = [
        failure("a.b.c/1", "the byte 0xFC; it has 3 bytes, not 4"),
        failure("a.b.c/2", "no file"),
        failure("a.b.c/3", "the byte 0x93"),
        failure("a.b.d/1", "no file"),
    ]
    assert [[each.id for each in group] for group in fold(results)] == [
        ["a.b.c/1", "a.b.c/3"],
        ["a.b.c/2"],
        ["a.b.d/1"],
    ]


def test_a_users_own_failure_has_no_noise(tmp_path):
    spec_with(
        tmp_path,
        "steps: [{call: {shell: '${{ act }} say=out'}, expect: {result: {matches: '(yes|no)\\d+'}}}]",
    )
    result = verdict_on(tmp_path, share=False)
    assert result.reason.startswith("the result: expected it to hold 'yes' or 'no', then digits; saw '<out>")
    text = as_text(result)
    assert "called bash with command 'act say=out'" in text
    assert not [noise for noise in ("ref-", "rigcheck-", str(bundled.FIXTURES), "\\d") if noise in text]


def test_keep_saves_each_failed_launch_and_overwrites_nothing(tmp_path):
    spec_with(
        tmp_path / "spec",
        """
        alone: true
        controls: false
        each: {good: {want: new}, bad: {want: other}, worse: {want: more}}
        files: {pipe: {fifo: true}}
        steps: [{call: {write: {path: a.txt, content: new}}, expect: {files: {a.txt: "${{ row.want }}"}}}]
        """,
    )
    earlier = tmp_path / "kept/own.area.rule/only.bad"
    earlier.mkdir(parents=True)
    run = rigcheck("run", "own", "--spec", "spec", "--keep", "kept", cwd=tmp_path)
    assert "FAIL own.area.rule/only.bad (and 1 more like it)" in run.stdout
    assert "repeat     rigcheck run own.area.rule/only.bad --spec spec" in run.stdout
    assert sorted(path.name for path in earlier.parent.iterdir()) == ["only.bad", "only.bad~2", "only.worse"]
    kept = earlier.with_name("only.bad~2")
    assert [path.read_text() for path in kept.glob("workspace/*/a.txt")] == ["new"]
    assert {"home", "stdout.txt", "stderr.txt", "transcript.txt"} < {path.name for path in kept.iterdir()}
    first, second = map(json.loads, (kept / "wire.jsonl").read_text().splitlines())
    assert '"write"' in first["response"]
    assert second["request"]["messages"][-1]["role"] == "tool"
