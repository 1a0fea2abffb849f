import pytest

import toy
from rigcheck import bundled
from rigcheck.report.baseline import Baseline, Known, Policy
from rigcheck.run.result import CaseResult
from support import spec_with, write
from toy import READS, WARNS, WRITES

CASE = "steps: [{say: Done., expect: {exit: 0}}]"


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "SPEC", spec_with(tmp_path / "bundled", CASE))  # quicker to load
    return tmp_path / "baseline.yaml"


def listing(file, **verdicts):
    entries = "".join(
        f"  {name}: {{verdict: {verdict}, reason: Ours.}}\n" for name, verdict in verdicts.items()
    )
    return write(file, f"format: 1\ncases:\n{entries}")


def test_an_update_lists_each_case_with_a_reason_and_the_next_run_passes(tmp_path, file):
    agent = {"flaws": "write", "without": ["read"]}
    assert toy.run(tmp_path, "--baseline", file, "--update-baseline", **agent).exit_code == 0
    cases = Baseline.load(file).cases
    assert {name: known.verdict for name, known in cases.items()} == {WRITES: "fail", READS: "unsupported"}
    assert "<text>" in cases[WRITES].reason
    again = toy.run(tmp_path, "--baseline", file, "--strict", **agent)
    assert again.exit_code == 0
    assert "Every verdict is as the baseline says" in again.output
    assert "toy does not conform" in again.output


@pytest.mark.parametrize(
    ("listed", "agent", "complaint"),
    [
        ({}, {"flaws": "write"}, f"{WRITES}: new failure"),
        ({}, {"flaws": "stderr"}, f"{WARNS}: new failure"),
        ({}, {"without": ["read"]}, f"{READS}: newly unsupported"),
        ({WRITES: "fail"}, {}, f"{WRITES}: stale entry"),
        ({READS: "fail"}, {"without": ["read"]}, f"{READS}: stale entry"),
        ({WRITES: "fail", READS: "fail", WARNS: "fail"}, {"flaws": "crash"}, "could not be tried"),
    ],
)
def test_a_departure_from_the_baseline_fails_the_run(tmp_path, file, listed, agent, complaint):
    before = listing(file, **listed).read_text()
    done = toy.run(tmp_path, "--baseline", file, **agent)
    assert done.exit_code == 1
    assert complaint in done.output
    assert "Every verdict is as" not in done.output
    assert file.read_text() == before


def test_an_entry_for_a_case_that_is_gone_fails_the_run(tmp_path, file):
    listing(file, **{"own.files.gone/plain": "fail", "own.area.rule/only": "fail"})
    done = toy.run(tmp_path, "--baseline", file)
    assert done.exit_code == 1
    assert "own.files.gone/plain is not in the spec" in done.output
    assert "own.area.rule" not in done.output  # --spec only hides it


def test_an_update_keeps_reasons_comments_and_cases_that_did_not_run(tmp_path, file):
    kept = f"""\
        # Known faults.
        format: 1
        cases:
          {WRITES}:
            verdict: fail
            reason: "Ticket 12: café."  # due in May
          {WARNS}: {{verdict: fail, reason: Not run this time.}}
    """
    before = write(file, kept).read_text()
    file.write_text(f"{before}  {READS}: {{verdict: fail}}\n")
    assert (
        toy.run(tmp_path, "own.files", "--baseline", file, "--update-baseline", flaws="write").exit_code == 0
    )
    assert file.read_text() == before


def test_an_update_drops_a_case_that_is_gone_but_not_one_of_a_spec_that_was_left_out(tmp_path, file):
    listing(file, **{"own.files.gone/plain": "fail", "acme.files.rule/plain": "fail"})
    done = toy.run(tmp_path, READS, "--baseline", file, "--update-baseline")
    assert "Dropped own.files.gone/plain" in done.output
    assert list(Baseline.load(file).cases) == ["acme.files.rule/plain"]


def test_an_error_is_never_written_and_costs_no_entry(tmp_path, file):
    before = listing(file, **{WRITES: "fail"}).read_text()
    assert toy.run(tmp_path, "--baseline", file, "--update-baseline", flaws="crash").exit_code == 1
    assert file.read_text() == before


@pytest.mark.parametrize(
    "text", [f"format: 1\ncases:\n  {READS}: {{verdict: error}}\n", "cases: [", "my notes"]
)
def test_a_bad_baseline_is_refused_and_not_overwritten(tmp_path, file, text):
    done = toy.run(tmp_path, "--baseline", write(file, text), "--update-baseline")
    assert (done.exit_code, file.read_text()) == (2, text)
    assert f"{file}:" in done.stderr


def test_the_baseline_cannot_be_an_output(tmp_path, file):
    before = listing(file).read_text()
    assert toy.run(tmp_path, "--baseline", file, "--json", file).exit_code == 2
    assert file.read_text() == before


def case(verdict, **keys):
    return CaseResult.model_validate(toy.result(READS, verdict, **keys))


def test_an_intermittent_case_is_listed_apart_and_may_then_pass_or_fail():
    baseline = Baseline(format=1).updated([case("pass", intermittent={"verdict": "fail", "reason": "lost"})])
    assert baseline.cases == {READS: Known(verdict="intermittent", reason="lost")}
    objections = [Policy(baseline=baseline).objection(case(each)) for each in ("pass", "fail", "unsupported")]
    assert list(map(bool, objections)) == [False, False, True]
    assert baseline.updated([case("pass")]) == baseline


def test_a_reason_outlives_a_change_of_verdict():
    baseline = Baseline(format=1, cases={READS: Known(verdict="unsupported", reason="Ours.")})
    assert baseline.updated([case("fail")]).cases[READS].reason == "why (was unsupported: Ours.)"
