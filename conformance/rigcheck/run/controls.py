"""For each verb, the plainest use of it. A case says nothing about an agent that fails these."""

from rigcheck.errors import CannotTry
from rigcheck.spec.cases import Place
from rigcheck.spec.steps import Step
from rigcheck.template import render

_TEXT = "1st\n${{ mark.old }}\n3rd\n"
_CONTROLS = {
    "read": [
        {"files": {"0.txt": _TEXT}},
        {"call": {"read": "0.txt"}, "expect": {"result": {"contains": "${{ mark.old }}"}}},
    ],
    "write": [
        {
            "call": {"write": {"path": "0.txt", "content": _TEXT}},
            "expect": {"files": {"0.txt": {"has": {"contains": "${{ mark.old }}"}}}},
        }
    ],
    "edit": [
        {"files": {"0.txt": _TEXT}},
        {
            "call": {"edit": {"path": "0.txt", "old": "${{ mark.old }}", "new": "${{ mark.new }}"}},
            "expect": {"files": {"0.txt": {"has": {"contains": "${{ mark.new }}"}}}},
        },
    ],
    "shell": [
        {"call": {"shell": "${{ act }} say=ran"}, "expect": {"result": {"contains": "${{ mark.ran }}"}}},
    ],
}


class ControlFailed(CannotTry):
    def __init__(self, verb: str, cause: str) -> None:
        hint = f"if core.{verb} fails too, compare the adapter's `verbs.{verb}` with the tool's schema"
        super().__init__(f"a plain {verb} did not work, so the case was not tried: {cause}", hint=hint)
        self.verb = verb


def control_steps(verb: str, place: Place) -> list[Step]:
    return [Step.model_validate(step) for step in render(_CONTROLS[verb], place.names())]
