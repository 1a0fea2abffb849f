"""Tries scenarios on a live agent, many to a launch."""

from contextlib import closing
from dataclasses import dataclass

from rigcheck.adapter.adapter import Adapter
from rigcheck.errors import Breach
from rigcheck.explore.causes import STREAM, Cause, causes_of
from rigcheck.explore.scenario import Scenario
from rigcheck.run.result import Transcript
from rigcheck.run.scene import Scene
from rigcheck.run.session import Session
from rigcheck.run.trial import perform, set_up
from rigcheck.spec.model import Setup
from rigcheck.spec.steps import VERBS, Step
from rigcheck.template import render


@dataclass(frozen=True)
class Failure:
    causes: set[Cause]
    scenario: Scenario
    """As far as the step that failed."""


class Lab:
    def __init__(self, adapter: Adapter, time_scale: float) -> None:
        self._adapter, self._time_scale = adapter, time_scale
        self._shared: Session | None = None
        self.launches = 0

    def attempt(self, scenario: Scenario) -> Failure | None:
        """Raises Unsupported or CannotTry when the scenario could not be judged."""
        if not all(topic in VERBS for topic, _ in scenario.steps):
            with closing(self._launch(scenario)) as session:
                return _play(scenario, session)
        failure = self._in_shared_launch(scenario)
        if not failure or (plain := failure.scenario.plainly_delivered()) == failure.scenario:
            return failure
        return self._in_shared_launch(plain) or Failure({STREAM}, failure.scenario)

    def _launch(self, scenario: Scenario) -> Session:
        self.launches += 1
        return Session(self._adapter, self._time_scale, scenario.host)

    def _in_shared_launch(self, scenario: Scenario) -> Failure | None:
        session = self._shared = self._shared or self._launch(scenario)
        session.conversation.transcript = Transcript()
        session.cases += 1
        try:
            failure = _play(scenario, session)
        finally:
            if not session.has_room:
                self.close()
        # A damaged file leaves the conversation sound, and known defects are met again and again.
        if failure and any(cause.symptom == "no-result" for cause in failure.causes):
            self.close()
        return failure

    def close(self) -> None:
        if self._shared:
            session, self._shared = self._shared, None
            session.close()


def _play(scenario: Scenario, session: Session) -> Failure | None:
    with closing(Scene(session)) as scene:
        steps = [Step.model_validate(render(step, scene.place.names())) for _, step in scenario.steps]
        verbs = {call.verb for step in steps for call in step.call if call.verb}
        set_up(Setup.model_validate({"name": "generated", "files": scenario.files}), sorted(verbs), scene)
        for place, step in enumerate(steps):
            try:
                if not perform(step, scene):
                    break
            except Breach as breach:
                causes = causes_of(breach, scenario.steps[place][0], step, scene.directory)
                return Failure(causes, scenario.up_to(place))
    return None
