"""Makes the verbs' experiments, each with its own idea of the agent's verbs, in as few launches as it can."""

import copy
from collections.abc import Collection, Mapping
from functools import cache

from rigcheck.adapter.adapter import Adapter
from rigcheck.adapter.model import Verb
from rigcheck.errors import RigcheckError
from rigcheck.provider.neutral import Item, ToolOffer
from rigcheck.run.launches import SharedLaunch
from rigcheck.run.result import Outcome
from rigcheck.run.session import Session
from rigcheck.run.steps import try_case
from rigcheck.spec.cases import Case
from rigcheck.spec.load import load_spec
from rigcheck.spec.verbs import experiments_file
from rigcheck.wording import clip


@cache
def experiments(verb: str, kind: str = "arguments") -> dict[str, Case]:
    """`kind` is `arguments`, `proves`, `succeeds` or `fails`."""
    cases = load_spec(experiments_file(verb)).starting_with(f"experiment.{verb}.{kind}/")
    return {case.id.partition("/")[2]: case for case in cases}


class Experimenter:
    def __init__(self, adapter: Adapter, marker_tools: Collection[str], time_scale: float) -> None:
        self._adapter = copy.copy(adapter)
        self._adapter.tools = set(marker_tools)
        self._shared = SharedLaunch(self._adapter, time_scale)
        self.last_call: tuple[str, Item] | None = None
        """The arguments and the result of the last call in the latest experiment that passed."""
        self.subagent_tools: dict[str, ToolOffer] = {}
        """Those that only the sub-agent of the latest experiment was offered."""

    def attempt(self, experiment: Case, verbs: Mapping[str, Verb]) -> Outcome:
        self._adapter.verbs = dict(verbs)
        session = self._shared.next_case(experiment.verbs)
        outcome = self._in_session(experiment, session)
        if session.started or session.cases == 1:
            return outcome
        # It may have ended at a limit on its steps or its errors, which says nothing of this call.
        return self._in_session(experiment, self._shared.next_case(experiment.verbs))

    def _in_session(self, experiment: Case, session: Session) -> Outcome:
        try:
            try_case(experiment, session)
        except RigcheckError as error:
            own = session.main.first.tools if session.main.first else {}
            requests = (each.first for each in session.main.subagents.values() if each.first)
            self.subagent_tools = {
                name: tool for request in requests for name, tool in request.tools.items() if name not in own
            }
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
