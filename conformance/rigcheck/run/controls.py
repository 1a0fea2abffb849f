"""For each verb, the plainest use of it. A case says nothing about an agent that fails these."""

from rigcheck.errors import CannotTry
from rigcheck.spec.cases import Place
from rigcheck.spec.steps import Step
from rigcheck.spec.verbs import VERBS
from rigcheck.template import render


class ControlFailed(CannotTry):
    def __init__(self, verb: str, cause: str) -> None:
        hint = f"if core.{verb} fails too, compare the adapter's `verbs.{verb}` with the tool's schema"
        super().__init__(f"a plain {verb} did not work, so the case was not tried: {cause}", hint=hint)
        self.verb = verb


def control_steps(verb: str, place: Place) -> list[Step]:
    return [Step.model_validate(step) for step in render(VERBS[verb].control, place.names())]
