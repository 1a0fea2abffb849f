"""Tries scenarios on a live agent, many to a launch."""

from contextlib import closing, suppress
from dataclasses import dataclass

from rigcheck.adapter.adapter import Adapter
from rigcheck.errors import Breach, Unsupported
from rigcheck.explore.causes import DIALECTS, STREAM, Cause, causes_of
from rigcheck.explore.scenario import Scenario
from rigcheck.run.caserun import CaseRun
from rigcheck.run.launches import SharedLaunch
from rigcheck.run.session import Session
from rigcheck.run.steps import perform, set_up
from rigcheck.spec.model import Setup
from rigcheck.spec.steps import Step
from rigcheck.spec.verbs import VERBS
from rigcheck.template import render


@dataclass(frozen=True)
class Failure:
    causes: set[Cause]
    scenario: Scenario
    """As far as the step that failed."""


class Lab:
    def __init__(self, adapter: Adapter, time_scale: float) -> None:
        self._adapter, self._time_scale = adapter, time_scale
        self._shared = SharedLaunch(adapter, time_scale)
        self._lone_launches = 0
        self._guilty: dict[Cause, bool] = {}

    @property
    def launches(self) -> int:
        return self._lone_launches + self._shared.launches

    def attempt(self, scenario: Scenario) -> Failure | None:
        """Raises Unsupported or CannotTry when the scenario could not be judged."""
        if not all(topic in VERBS for topic, _ in scenario.steps):
            self._lone_launches += 1
            with closing(Session(self._adapter, self._time_scale, scenario.host)) as session:
                return _carry_out(scenario, session)
        failure = self._in_shared_launch(scenario)
        if not failure or (plain := failure.scenario.plainly_delivered()) == failure.scenario:
            return failure
        return self._in_shared_launch(plain) or Failure(self._blame(scenario), failure.scenario)

    def _blame(self, scenario: Scenario) -> set[Cause]:
        """For a failure that the delivery brought about."""
        if not scenario.suspects:
            return {STREAM}
        for cause in scenario.suspects.keys() - self._guilty.keys():
            self._guilty[cause] = False
            with suppress(Unsupported):  # alone, it changes nothing
                self._guilty[cause] = bool(self._in_shared_launch(scenario.suspects[cause]))
        return {cause for cause in scenario.suspects if self._guilty[cause]} or {Cause(DIALECTS, "several")}

    def _in_shared_launch(self, scenario: Scenario) -> Failure | None:
        failure = _carry_out(scenario, self._shared.next_case())
        # A damaged file leaves the conversation sound, and known defects are met again and again.
        if failure and any(cause.symptom == "no-result" for cause in failure.causes):
            self.close()
        return failure

    def close(self) -> None:
        self._shared.close()


def _carry_out(scenario: Scenario, session: Session) -> Failure | None:
    with closing(CaseRun(session)) as run:
        steps = [Step.model_validate(render(step, run.place.names())) for _, step in scenario.steps]
        verbs = {call.verb for step in steps for call in step.call if call.verb}
        set_up(Setup.model_validate({"name": "generated", "files": scenario.files}), sorted(verbs), run)
        for place, step in enumerate(steps):
            try:
                if not perform(step, run):
                    break
            except Breach as breach:
                causes = causes_of(breach, scenario.steps[place][0], step, run.directory)
                return Failure(causes, scenario.up_to(place))
    return None
