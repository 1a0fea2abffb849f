"""An agent's own names for the parameters of a tool that a case calls by its name."""

import pytest

import toy
from rigcheck.run.parameters import _renamed
from support import verdict_on, write

SPEC = """\
    format: 1
    definitions:
      tools:
        terminal:
          about: Runs a command.
          parameters: {command: {type: string, about: The command., level: LEVEL}}
    requirements:
      - id: own.area.rule
        level: must
        text: A command runs.
        source: a test
        cases:
          - name: only
            steps:
              - call: {tool: terminal, args: {command: "${{ act }} say=out"}}
                expect: {result: {contains: "${{ mark.out }}"}}
"""


@pytest.mark.parametrize(
    ("level", "own", "verdict"),
    [
        ("should", {"command": "cmd"}, "pass"),
        ("should", {}, "unsupported"),
        ("should", {"command": "line"}, "unsupported"),
        ("must", {}, "fail"),
    ],
)
def test_only_a_promised_name_is_demanded(tmp_path, level, own, verdict):
    spec = write(tmp_path / "spec/own/area.yaml", SPEC.replace("LEVEL", level)).parents[1]
    assert verdict_on(spec, toy.adapter(tmp_path, parameters={"terminal": own})).verdict == verdict


def test_keys_inside_an_argument_are_renamed_and_values_are_not():
    assert _renamed([{"task": "task", "n": 1}], {"task": "prompt"}) == [{"prompt": "task", "n": 1}]
