"""`--quick`: its choice of cases, and what a quick run may claim."""

import json
from collections import Counter

import pytest

import toy
from choose_quick import BUDGETS, area_of, cost, first_to_catch
from faults import load_faults
from rigcheck import bundled
from rigcheck.spec.load import load_spec
from rigcheck.spec.quick import chosen, quick_cases
from support import write

AGAIN = "choose again with `nox -s quick`, or mend the name in rigcheck/spec/quick.yaml"
SPEC = load_spec(bundled.SPEC)


@pytest.fixture(scope="module")
def faults():
    return {str(fault): fault for fault in load_faults()}


def test_each_chosen_case_is_of_a_requirement_that_its_faults_break(faults):
    cases = {case.id: case for case in SPEC.cases}
    for name, caught in chosen().items():
        assert name in cases, AGAIN
        assert caught
        for fault in (faults.get(f"{area_of(cases[name])}:{each}") for each in caught):
            assert fault, f"{name}: {AGAIN}"
            assert cases[name].requirement.id in fault.breaks, AGAIN


def test_the_choice_touches_every_area_and_keeps_near_its_budget():
    cases = quick_cases(SPEC.cases)
    assert set(map(area_of, cases)) == set(map(area_of, SPEC.cases))
    spent = Counter()
    for case in (case for case in cases if not case.shareable):
        spent[case.id.partition(".")[0]] += cost(case)
    assert all(spent[profile] <= 1.5 * BUDGETS[profile] for profile in spent), AGAIN


@pytest.mark.quick
@pytest.mark.parametrize("name", chosen())
def test_a_chosen_case_catches_the_faults_that_it_claims(name, faults):
    area = name.partition("/")[0].rpartition(".")[0]
    assert [each for each in chosen()[name] if not first_to_catch(faults[f"{area}:{each}"], [name])] == []


def test_a_case_that_is_named_is_kept():
    cases = SPEC.select(["core.edit"])
    other = next(case for case in cases if case.id not in chosen())
    assert other.id in {case.id for case in quick_cases(cases, [other.id])} - chosen().keys()


def test_no_output_says_that_an_area_conforms_even_if_all_of_it_ran(tmp_path):
    run, junit, page = tmp_path / "run.json", tmp_path / "junit.xml", tmp_path / "page.md"
    done = toy.run(tmp_path, "--quick", "--json", run, "--junit", junit)
    toy.cli("report", run, "--markdown", page)
    report = json.loads(run.read_text())
    assert (done.exit_code, len(report["results"]), report["whole_profiles"]) == (0, 3, [])
    assert set(report["areas"].values()) == {"incomplete"}
    for text in (done.output, junit.read_text(), page.read_text()):
        assert "This is a quick run" in text
        assert "conforms" not in text.replace("It does not show that any area conforms", "")


def test_what_is_left_out_is_named_stays_in_the_baseline_and_is_no_loss_in_a_diff(tmp_path):
    second = toy.WARNS.replace("plain", "second")
    more = "          - {name: second, steps: [{call: {shell: 'true'}, expect: {requests: 1}}]}\n"
    spec = write(tmp_path / "own.yaml", toy.SPEC + more)
    known = write(tmp_path / "known.yaml", entry := f"format: 1\ncases:\n  {second}: {{verdict: fail}}\n")
    options = ("--spec", spec, "--adapter", toy.adapter(tmp_path), "--baseline", known, "--quick")
    done = toy.cli("run", *options, "--update-baseline", "--json", run := tmp_path / "run.json")
    assert "left out 1 case" in done.output
    assert json.loads(run.read_text())["quick"] == {"left_out": [second]}
    assert known.read_text() == entry
    whole = toy.saved(tmp_path / "whole.json", toy.result(second))
    assert toy.cli("diff", whole, run).exit_code == 0
