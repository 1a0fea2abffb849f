"""Patterns for the records of a log."""

import pytest
from pydantic import ValidationError

from rigcheck.errors import Breach
from rigcheck.spec.matchers.records import LogCheck, fits


@pytest.mark.parametrize(
    ("check", "fitting", "others"),
    [
        ({"contains": "7"}, ["a7", {"n": 7}], ["8", None]),
        ({"matches": "^a.c$"}, ["abc"], ["abcd", None]),
        ({"of_type": "number"}, [1, 0.5], [True, "1", None]),
        ({"of_type": ["string", "null"]}, ["", None], [0, []]),
        ({"at_least": 1, "at_most": 2}, [1, 1.5, 2], [0.9, 3, True, "1", None]),
    ],
)
def test_a_check_stands_in_place_of_a_value(check, fitting, others):
    assert [value for value in fitting + others if fits({"key": check}, {"key": value})] == fitting


@pytest.mark.parametrize("check", [{"matches": "("}, {"of_type": "text"}, {"at_least": "many"}])
def test_a_wrong_check_is_refused_when_it_is_read(check):
    with pytest.raises(ValidationError, match=next(iter(check))):
        LogCheck(has=[{"result": {"content": check}}])


def test_counts_are_exact_in_any_order():
    check = LogCheck(counts=[{"like": {"type": "a"}, "times": 2}])
    check.judge([{"type": "a"}, {"type": "b"}, {"type": "a"}])
    for times in (1, 3):
        with pytest.raises(Breach):
            check.judge([{"type": "a"}] * times)
