"""One launch of the agent that many cases use in turn."""

from collections.abc import Collection

from rigcheck.adapter.adapter import Adapter
from rigcheck.run.result import Transcript
from rigcheck.run.session import Session


class SharedLaunch:
    def __init__(self, adapter: Adapter, time_scale: float) -> None:
        self._adapter, self._time_scale = adapter, time_scale
        self._session: Session | None = None
        self.launches = 0

    def next_case(self, verbs: Collection[str] = ()) -> Session:
        """The live session with a clean transcript, or a new one if that can take no more."""
        setups = self._adapter.setups
        if not (self._session and self._session.has_room and setups(self._session.verbs) == setups(verbs)):
            self.close()
            self._session = Session(self._adapter, self._time_scale)
            self._session.verbs = verbs
            self.launches += 1
        self._session.conversation.transcript = Transcript()
        self._session.cases += 1
        return self._session

    def close(self) -> None:
        """Also for a launch whose state is in doubt. The next case gets a new one."""
        if self._session:
            session, self._session = self._session, None
            session.close()
