"""Makes the verbs' experiments, each with its own idea of the agent's verbs, in as few launches as it can."""

import copy
from collections.abc import Collection, Mapping
from functools import cache

from rigcheck.adapter.adapter import Adapter
from rigcheck.adapter.model import Verb
from rigcheck.errors import RigcheckError
from rigcheck.provider.neutral import Item
from rigcheck.run.launches import SharedLaunch
from rigcheck.run.result import Outcome
from rigcheck.run.steps import try_case
from rigcheck.spec.cases import Case
from rigcheck.spec.load import load_spec
from rigcheck.spec.verbs import experiments_file
from rigcheck.wording import clip


@cache
def experiments(verb: str, kind: str = "arguments") -> dict[str, Case]:
    """`kind` is `arguments`, `succeeds` or `fails`."""
    cases = load_spec(experiments_file(verb)).starting_with(f"experiment.{verb}.{kind}/")
    return {case.id.partition("/")[2]: case for case in cases}


class Experimenter:
    def __init__(self, adapter: Adapter, marker_tools: Collection[str], time_scale: float) -> None:
        self._adapter = copy.copy(adapter)
        self._adapter.tools = set(marker_tools)
        self._shared = SharedLaunch(self._adapter, time_scale)
        self.last_call: tuple[str, Item] | None = None
        """The arguments and the result of the last call in the latest experiment that passed."""

    def attempt(self, experiment: Case, verbs: Mapping[str, Verb]) -> Outcome:
        self._adapter.verbs = dict(verbs)
        session = self._shared.next_case(experiment.verbs)
        try:
            try_case(experiment, session)
        except RigcheckError as error:
            outcome = Outcome(
                verdict="fail",
                reason=clip(error.message),
                hint=error.hint,
                transcript=session.transcript.entries,
                stderr=clip(session.stderr()),
            )
            if not session.started or session.driver.process.status is not None:
                self.close()
            return outcome
        scripted = session.conversation.scripted
        self.last_call = (
            (scripted.calls[0][1], scripted.results[0]) if scripted and scripted.results else None
        )
        return Outcome(verdict="pass")

    def close(self) -> None:
        self._shared.close()
