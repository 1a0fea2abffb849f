"""For each verb, the plainest use of it. A case says nothing about an agent that fails these."""

from rigcheck.errors import CannotTry
from rigcheck.run.session import Session
from rigcheck.spec.cases import Place
from rigcheck.spec.steps import Step
from rigcheck.spec.verbs import VERBS, delegate
from rigcheck.template import render


class ControlFailed(CannotTry):
    def __init__(self, verb: str, cause: str) -> None:
        hint = f"if core.{verb} fails too, compare the adapter's `verbs.{verb}` with the tool's schema"
        super().__init__(f"a plain {verb} did not work, so the case was not tried: {cause}", hint=hint)
        self.verb = verb


def control_steps(verb: str, place: Place) -> list[Step]:
    return [Step.model_validate(step) for step in render(VERBS[verb].control, place.names())]


def allow_for_an_early_return(step: Step, session: Session) -> None:
    """A control whose result lacked the sub-agent's answer either lost it or did not wait for it.

    Only the second brings the parent's request while a sub-agent is held, and that may take a while.
    """
    if delegate.WAITS in step.shows and delegate.ANSWER not in session.successes.get("delegate", ""):
        session.poll(lambda: session.main.pending, session.timing.step)
