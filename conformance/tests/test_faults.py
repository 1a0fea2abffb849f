import os
import random
from contextlib import closing

import pytest

from faults import load_faults
from rigcheck import bundled
from rigcheck.run.runner import Runner
from rigcheck.spec.load import load_spec

FAULTS = list(load_faults())
# `nox -s faults` runs them all. The default run takes a sample, seeded by the commit.
SAMPLE_SIZE = min(int(os.getenv("FAULT_SAMPLE", len(FAULTS))), len(FAULTS))
SAMPLE = random.Random(os.getenv("FAULT_SEED", "")).sample(FAULTS, SAMPLE_SIZE)


@pytest.fixture(scope="module")
def requirements():
    return {requirement.id: requirement for requirement in load_spec(bundled.SPEC).requirements}


def verdict(requirement, runner):
    """`fail` at the first case that fails; otherwise `pass`, or what kept a case from passing."""
    found = "pass"
    for case in requirement.cases:
        if not case.setup.slow:
            result = runner.run(case)
            if result.verdict == "fail":
                return "fail"
            if result.verdict == "error":
                found = f"error in {case.id}: {result.reason}"
    return found


def test_every_requirement_has_a_fault(requirements):
    assert {name for fault in FAULTS for name in fault.breaks} == set(requirements)


def test_every_fault_still_applies():
    assert len(set(map(str, FAULTS))) == len(FAULTS)
    for fault in FAULTS:
        compile(fault.patched()[1], str(fault), "exec")


@pytest.mark.fault
@pytest.mark.parametrize("fault", sorted(SAMPLE, key=str), ids=str)
def test_the_named_requirements_fail(fault, requirements, tmp_path):
    with closing(Runner(fault.adapter(tmp_path))) as runner:
        seen = {name: verdict(requirements[name], runner) for name in fault.breaks}
    assert seen == dict.fromkeys(fault.breaks, "fail")


@pytest.mark.fault_area
@pytest.mark.parametrize("fault", FAULTS, ids=str)
def test_exactly_the_named_requirements_fail(fault, requirements, tmp_path):
    area = [each for name, each in requirements.items() if name.startswith(f"{fault.area}.")]
    with closing(Runner(fault.adapter(tmp_path))) as runner:
        seen = {each.id: found for each in area if (found := verdict(each, runner)) != "pass"}
    if seen != dict.fromkeys(fault.breaks, "fail"):
        pytest.fail(f"{fault} names {fault.entry.breaks}, but gave {seen}", pytrace=False)
