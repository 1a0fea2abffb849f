import os
import random
import shutil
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
SPEC = load_spec(bundled.SPEC)


def under(prefix):
    return {case.requirement.id: case.requirement for case in SPEC.starting_with(prefix)}


def verdict(requirement, runner):
    """`fail` at the first case that fails; otherwise `pass`, or what kept a case from passing."""
    found = "pass"
    for program in (program for case in requirement.cases for program in case.setup.programs):
        if not shutil.which(program):
            return f"needs {program}"
    for case in requirement.cases:
        if not case.setup.slow:
            result = runner.run(case)
            if result.verdict == "fail":
                return "fail"
            if result.verdict == "error":
                found = f"error in {case.id}: {result.reason}"
    return found


def test_every_requirement_has_a_fault():
    assert {name for fault in FAULTS for name in fault.breaks} == set(under(""))


def test_every_fault_still_applies():
    assert len(set(map(str, FAULTS))) == len(FAULTS)
    for fault in FAULTS:
        compile(fault.patched()[1], str(fault), "exec")


@pytest.mark.fault
@pytest.mark.parametrize("fault", sorted(SAMPLE, key=str), ids=str)
def test_the_named_requirements_fail(fault, tmp_path):
    with closing(Runner(fault.adapter(tmp_path))) as runner:
        seen = {name: verdict(under(name)[name], runner) for name in fault.breaks}
    if any(each.startswith("needs") for each in seen.values()):
        pytest.skip(str(seen))
    assert seen == dict.fromkeys(fault.breaks, "fail")


@pytest.mark.fault_area
@pytest.mark.parametrize("fault", FAULTS, ids=str)
def test_exactly_the_named_requirements_fail(fault, tmp_path):
    area = under(f"{fault.area}.").values()
    with closing(Runner(fault.adapter(tmp_path))) as runner:
        seen = {each.id: found for each in area if (found := verdict(each, runner)) != "pass"}
    untried = {name for name, found in seen.items() if found.startswith("needs")}
    seen = {name: found for name, found in seen.items() if name not in untried}
    if seen != dict.fromkeys(set(fault.breaks) - untried, "fail"):
        pytest.fail(f"{fault} names {fault.entry.breaks}, but gave {seen}", pytrace=False)
