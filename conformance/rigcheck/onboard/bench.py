"""Runs trials, each with its own idea of the agent's verbs, in as few launches as it can."""

import copy
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path

from rigcheck.adapter.adapter import Adapter
from rigcheck.adapter.model import Verb
from rigcheck.errors import RigcheckError
from rigcheck.run.result import Outcome, Transcript, clip
from rigcheck.run.session import Session
from rigcheck.run.trial import try_case
from rigcheck.spec.cases import Case
from rigcheck.spec.load import load_spec


@cache
def trials(verb: str) -> dict[str, Case]:
    cases = load_spec(Path(__file__).with_name("trials.yaml")).select([f"trial.verb.{verb}"])
    return {case.setup.name: case for case in cases}


class Bench:
    def __init__(self, adapter: Adapter, marker_tools: Collection[str], time_scale: float) -> None:
        self._adapter, self._time_scale = copy.copy(adapter), time_scale
        self._adapter.tools = set(marker_tools)
        self._session: Session | None = None

    def attempt(self, trial: Case, verbs: Mapping[str, Verb]) -> Outcome:
        self._adapter.verbs = dict(verbs)
        session = self._session = self._session or Session(self._adapter, self._time_scale)
        session.conversation.transcript = Transcript()
        try:
            try_case(trial, session)
        except RigcheckError as error:
            outcome = Outcome(
                verdict="fail",
                reason=clip(error.message),
                hint=error.hint,
                transcript=session.transcript.entries,
                stderr=clip(session.stderr()),
            )
            if not session.conversation.pending or session.driver.process.status is not None:
                self.close()
            return outcome
        return Outcome(verdict="pass")

    def close(self) -> None:
        if self._session:
            session, self._session = self._session, None
            session.close()
