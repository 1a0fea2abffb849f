"""The score of `adapter init` may skip only those cases whose verdict cannot differ."""

import json

import pytest

import toy
from init_score import launch_part, may_differ
from rigcheck.adapter.load import load_adapter
from rigcheck.run.result import CaseResult
from rigcheck.spec.load import load_spec
from support import spec_with

STEPS = [{"call": {"read": "a.txt"}, "expect": {"result": {"error": True}}}]
RESULTS = {"error": r"\Afailed"}


@pytest.mark.parametrize(
    ("result", "change", "differs"),
    [
        ("failed: no", {}, False),
        ("failed: no", {"results": {"error": "failed: "}}, False),
        ("failed: no", {"results": {"error": "oops"}}, True),
        ("failed: no", {"results": RESULTS | {"ignore": [": no"]}}, True),
        ("failed: no […9,000 characters…] end", {"results": {"error": "failed: "}}, True),
        ("failed: no", {"verbs": {"read": {"tool": "view", "args": {"targetFile": "${{ path }}"}}}}, True),
        ("failed: no", {"verbs": {}}, True),
        ("failed: no", {"wire": "anthropic"}, True),
    ],
)
def test_a_case_is_run_if_its_calls_or_their_readings_differ(tmp_path, result, change, differs):
    (case,) = load_spec(spec_with(tmp_path / "spec", f"steps: {json.dumps(STEPS)}")).cases
    known = CaseResult.of(
        case, verdict="pass", transcript=[{"who": "agent", "text": f"result of view: {result}"}]
    )
    shipped = load_adapter(str(toy.adapter(tmp_path / "1", results=RESULTS)))
    made = load_adapter(str(toy.adapter(tmp_path / "2", **{"results": RESULTS} | change)))
    assert may_differ(case, known, shipped, made) == differs


def test_the_launch_part_gives_nothing_away():
    text = launch_part(load_adapter("codex"))
    assert "config.toml" in text
    assert not any(f"\n{key}:" in text for key in ("wire", "verbs", "results", "facts", "lacks"))
