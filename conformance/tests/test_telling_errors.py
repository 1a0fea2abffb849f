"""How a failed result is told from a success, and what is marked as a guess."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

import toy
from rigcheck.adapter.load import load_adapter
from rigcheck.adapter.results import Results
from rigcheck.bundled import ADAPTERS
from rigcheck.onboard.learn import learn_results
from rigcheck.onboard.samples import Sample
from rigcheck.spec.matchers.evidence import SeenResult
from rigcheck.spec.matchers.guesses import seems_an_error, seems_to_name_a_job, words_of
from support import spec_with, verdict_on

TRUE = {"error": r"\Afailed: "}


@pytest.mark.parametrize(
    ("results", "text", "flagged", "failed"),
    [
        ({}, "Oops", False, None),
        ({}, "Done", True, True),
        ({"error": "^Oops"}, "Oops", False, True),
        ({"error": "^Oops"}, "(no matches)", False, False),
        ({"error": "^Oops", "partial": True}, "Alas", False, None),
        ({"success": {"edit": "^Done"}}, "Alas", False, True),
        ({"success": {"edit": "^Done"}}, "Done", False, False),
        ({"success": {"read": "^Done"}}, "Alas", False, None),
        ({"success": {"edit": "^Done"}, "error": "^Oops"}, "Alas", False, None),
        ({"flagged": True}, "Alas", False, False),
    ],
)
def test_what_an_adapter_can_tell(results, text, flagged, failed):
    assert Results(**results).failed("edit", text, flagged=flagged) is failed


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("Edited a.txt: 2 replacements", False),
        ("Edited a.txt: 1 replacement, reformatted", False),
        ("Edited a.txt: 1 replacement failed", True),
        ("Datei fehlt", True),
    ],
)
def test_the_guess(text, error):
    directory = SimpleNamespace(before={}, path=Path("/w"))
    seen = SeenResult("", text, None, '{"path": "a.txt"}', "Edited c0/0.txt: 1 replacement", None, directory)
    assert seems_an_error(seen) == error


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Process running with session ID 42", True),
        ("Moved to the background as job bg_1.", True),
        ("still running as #3", True),
        ("Timed out after 2000ms. Run it in the background if it needs 5 minutes.", False),
        ("Killed process 311 after 2 s\nProcess Group PGID: 311", False),
    ],
)
def test_what_reads_as_a_jobs_id(text, names):
    assert seems_to_name_a_job(text) == names


MISSING = {"call": {"read": "none.txt"}}
REFUSED = {"call": {"write": {"path": "no/such/a.txt", "content": "1"}}}
SAVED = {"call": {"write": {"path": "a.txt", "content": "1"}}}
AN_ERROR = {"result": {"error": True}}


@pytest.mark.parametrize(
    ("step", "expect", "results", "verdict", "inferred"),
    [
        (MISSING, AN_ERROR, {}, "pass", True),
        (MISSING, AN_ERROR, TRUE, "pass", False),
        (SAVED, AN_ERROR, {}, "fail", True),
        (SAVED, AN_ERROR, TRUE, "fail", False),
        ({"call": {"shell": "printf '(no %s)' matches | tr m n"}}, AN_ERROR, TRUE, "fail", False),
        (SAVED, {"files": {"a.txt": "1"}, "or_refused": True}, {}, "pass", False),
        (SAVED, {"files": {"a.txt": "2"}, "or_refused": True}, {}, "fail", False),
        (REFUSED, {"files": {"no/such/a.txt": "1"}, "or_refused": True}, {}, "pass", True),
        (MISSING, {"any_of": [AN_ERROR, {"other_files": "unchanged"}]}, {}, "pass", False),
        (MISSING, {"any_of": [AN_ERROR, {"exit": 3}]}, {}, "pass", True),
        (MISSING, {"all_of": [AN_ERROR, {"exit": 3}]}, {}, "fail", False),
        (MISSING, {"result": {"remarks": True}}, TRUE, "pass", True),
    ],
)
def test_only_a_verdict_that_rests_on_the_guess_is_inferred(
    tmp_path, step, expect, results, verdict, inferred
):
    spec = spec_with(tmp_path, f"steps: [{json.dumps(step | {'expect': expect})}]")
    result = verdict_on(spec, toy.adapter(tmp_path, results=results), share=False)
    assert (result.verdict, result.inferred) == (verdict, inferred)


@pytest.mark.parametrize("path", sorted(ADAPTERS.glob("*/adapter.yaml")), ids=lambda path: path.parent.name)
def test_every_shipped_adapter_tells_errors(path):
    assert load_adapter(str(path)).file.results.tells_every_error


def test_no_part_of_a_sessions_id_is_a_word():
    assert words_of("session 01a2c55b-face-7a20-adef-fc76965107b9") == {"session"}


def samples(failures, successes, flagged=False):
    return [
        Sample(
            "write" if failed and place == 1 else "edit",
            "",
            failed,
            text,
            flagged and failed,
            frozenset(words_of(text)),
        )
        for failed, texts in ((True, failures), (False, successes))
        for place, text in enumerate(texts)
    ]


@pytest.mark.parametrize(
    ("failures", "successes", "unseen_failure", "unseen_success"),
    [
        (["Error: no file", "Error: two matches"], ["Edited\n Error: x"], "Error: full", "No errors"),
        (["✗ no file", "✗ two matches"], ["✓ edited"], "✗ full", "✓ 2 replacements"),
        (
            ['{"n": 0, "ok": false}', '{"why": [], "ok": false}'],
            ['{"n": 1, "ok": true}'],
            '{"ok": false}',
            "{}",
        ),
        (["<problem>no file</problem>", "<problem>two</problem>"], ["<done/>"], "<problem>full", "<done>2"),
    ],
)
def test_a_common_mark_is_learnt_as_a_rule(failures, successes, unseen_failure, unseen_success):
    results = learn_results(samples(failures, successes), Results())
    assert results.failed("edit", unseen_failure, flagged=False) is True
    assert results.failed("shell", unseen_success, flagged=False) is False


def test_a_list_of_messages_is_never_taken_for_all_of_them():
    results = learn_results(
        samples(["The file is gone", "The text is absent", "Found 2 places, must be 1"], ["Edited a.txt"]),
        Results(),
    )
    told = [
        results.failed("edit", text, flagged=False)
        for text in ("Found 7 places, must be 1", "Edited b", "Disk full")
    ]
    assert told == [True, False, None]
    assert not results.failed("shell", "The end", flagged=False)


def test_a_failure_that_is_passed_off_as_a_success_is_not_learnt():
    results = learn_results(
        samples(["Error: a", "Error: b c", "All is up to date"], ["Edited a.txt"]), Results()
    )
    assert results.failed("edit", "All is up to date", flagged=False) is None


def test_a_refusal_in_new_words_is_a_guess_even_beside_a_rule():
    results = learn_results(samples(["Error: no file", "Error: twice"], ["Edited a.txt"]), Results())
    assert results.failed("edit", "Too large to edit", flagged=False) is None


def test_a_success_that_gives_its_status_is_learnt_with_that_status():
    known = Results(ignore=[r"\ATook: .*"])
    results = learn_results(samples(["Error: a"], ["Took: 1 s\nExit code: 0"]), known)
    told = [results.failed("edit", f"Took: 2 s\nExit code: {status}", flagged=False) for status in (0, 1)]
    assert told == [False, None]


def test_a_flag_tells_nothing_on_a_wire_that_has_none(tmp_path):
    spec = spec_with(tmp_path, f"steps: [{json.dumps(MISSING | {'expect': AN_ERROR})}]")
    result = verdict_on(spec, toy.adapter(tmp_path, results={"flagged": True}))
    assert (result.verdict, result.inferred) == ("pass", True)


def test_the_wires_flag_is_learnt():
    results = learn_results(samples(["gone", "twice"], ["done"], flagged=True), Results())
    assert (results.flagged, results.error, results.partial) == (True, None, False)


def test_init_learns_a_true_pattern(tmp_path):
    launch = toy.adapter(tmp_path, verbs={})
    made = tmp_path / "made.yaml"
    assert toy.cli("adapter", "init", "--adapter", launch, "-o", made).exit_code == 0
    results = load_adapter(str(made)).file.results
    assert results.failed("read", "failed: SomethingNew", flagged=False) is True
    assert results.failed("shell", "(no matches)", flagged=False) is False


@pytest.mark.parametrize(
    ("results", "status", "said"),
    [
        (TRUE, 0, "read as errors"),
        ({}, 0, "will be guessed"),
        ({"error": "(?i)error"}, 1, "a read that worked (file.about-errors) reads as an error"),
        ({"error": "FileNotFound"}, 1, "a read that failed (call.through-a-file) reads as a success"),
    ],
)
def test_check_tries_the_pattern_both_ways(tmp_path, results, status, said):
    done = toy.cli("adapter", "check", toy.adapter(tmp_path, results=results, without=["write", "shell"]))
    assert done.exit_code == status
    assert said in done.output
    assert (r"error: '\A\s*failed:'" in done.output) == (results != TRUE)
