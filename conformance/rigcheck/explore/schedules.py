"""Interleavings of jobs, calls, reply ends, cancels and prompts, and when each exit must be told."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from hypothesis import strategies as st

from rigcheck.explore.scenario import Data, Scenario
from rigcheck.spec.hosts import Host
from rigcheck.spec.load import Spec


@dataclass(frozen=True)
class Tables:
    """What `rig.jobs` defines."""

    timings: Mapping[str, Mapping[str, str]]
    idle_hosts: Mapping[str, Mapping[str, bool]]
    continuations: int

    @classmethod
    def of(cls, spec: Spec) -> "Tables":
        defined, limit = spec.definitions("rig"), spec.value("rig", "continuations")
        if not defined.timing:  # a copy of the spec from before it had definitions
            return cls(spec.value("rig", "timings"), spec.value("rig", "idle_hosts"), limit)
        timings = {name: row.model_dump(exclude={"level"}) for name, row in defined.timing.items()}
        return cls(timings, {name: row.model_dump() for name, row in defined.hosts.items()}, limit)


@dataclass(frozen=True)
class Move:
    moment: str
    """A row of the timing table, or `cancel`."""
    exits: int
    """How many jobs exit at that moment."""
    idle_exits: int
    """How many exit afterwards, if the turn has ended."""
    times: int
    newest_first: bool


@dataclass(frozen=True)
class Schedule:
    host: Host
    moves: list[Move]


def _moves(tables: Tables) -> st.SearchStrategy[Move]:
    moments, exits = st.sampled_from([*tables.timings, "cancel"]), st.sampled_from([1, 1, 0, 2, 3])
    # A long run takes as long as several short schedules, so few are left to chance.
    times = st.sampled_from([*[1] * 8, 2, 2, 2, tables.continuations + 2])
    return st.builds(Move, moments, exits, st.integers(0, 2), times, st.booleans())


def schedules(tables: Tables, hosts: Sequence[Host]) -> st.SearchStrategy[Schedule]:
    mixed = st.builds(Schedule, st.sampled_from(hosts), st.lists(_moves(tables), min_size=1, max_size=4))
    return mixed | at_the_limit(tables, hosts)


def at_the_limit(tables: Tables, hosts: Sequence[Host]) -> st.SearchStrategy[Schedule]:
    """A run of continuations that reaches or passes their limit, perhaps with a move on either side."""
    counted = [moment for moment, row in tables.timings.items() if row["heard_in"] != "the result"]
    if not counted:
        return st.nothing()
    # Passing the limit also tries the step that reaches it.
    times = st.sampled_from([tables.continuations + more for more in (1, 1, 2, 0)])
    exits = st.sampled_from([1, 1, 2])
    runs = st.builds(Move, st.sampled_from(counted), exits, st.integers(0, 2), times, st.booleans())
    around = st.lists(_moves(tables), max_size=1)
    # The limit shows on the wire only where the host starts no turn of its own.
    showing = [host for host in hosts if not tables.idle_hosts[host]["starts_a_turn"]]
    return st.builds(
        Schedule,
        st.sampled_from([*showing, *showing, *hosts]),
        st.builds(lambda before, run, after: [*before, run, *after], around, runs, around),
    )


class NoticeModel:
    """Between moves the agent waits for a reply, and has told every exit."""

    def __init__(self, tables: Tables, schedule: Schedule) -> None:
        self._tables, self._schedule = tables, schedule
        self._starts_a_turn = tables.idle_hosts[schedule.host]["starts_a_turn"]
        self._scenario = Scenario(schedule.host)
        self._numbers = count(1)
        self._running: list[str] = []
        self._exited: list[str] = []
        self._continuations = 0
        self._topic = ""

    def scenario(self) -> Scenario:
        for move in self._schedule.moves:
            for _ in range(move.times):
                self._topic = move.moment
                # One to spare, or a headless run would end with its turn.
                self._start(move.exits + move.idle_exits + 1 - len(self._running))
                self._running.sort(key=lambda job: int(job[1:]), reverse=move.newest_first)
                if move.moment != "cancel":
                    self._reply(move, **self._tables.timings[move.moment])
                elif self._schedule.host != "headless":
                    self._cancel(move)
        self._add(call={"shell": "${{ act }} say=last"}, expect=self._told_once())
        return self._scenario

    def _add(self, **step: Any) -> None:
        self._scenario.add(self._topic, **step)

    def _start(self, number: int) -> None:
        jobs = [f"j{next(self._numbers)}" for _ in range(number)]
        self._running += jobs
        commands = [f"${{{{ act }}}} live={job} gate={job} say={job}" for job in jobs]
        if calls := [{"shell": {"command": command, "background": True}} for command in commands]:
            self._add(call=calls, expect={"alive": list(self._running), **self._told_once()})

    def _exit(self, number: int, *, quietly: bool = True) -> list[str]:
        jobs, self._running = self._running[:number], self._running[number:]
        self._exited += jobs
        if jobs:
            self._add(open=jobs, expect={"dead": jobs})
        if jobs and quietly:
            self._add(settle=True, expect={"requests": 0})
        return jobs

    def _reply(self, move: Move, exits_while: str, heard_in: str) -> None:
        go_on: Data = {"release": True}
        if exits_while == "a call runs":
            call = f"c{next(self._numbers)}"
            command = f"${{{{ act }}}} live={call} gate={call} say=own"
            self._add(call={"shell": command}, until="sent", expect={"alive": call})
            go_on = {"open": call}
        elif exits_while == "a call streams":
            self._add(call={"shell": "${{ act }} say=own"}, deliver={"hold": "middle"})
        else:
            self._add(say="I am done.", deliver={"hold": "middle"})
        jobs = self._exit(move.exits)
        if heard_in == "the result":
            self._add(**go_on, until="request", expect=self._told_once(in_result=jobs))
        elif jobs and (self._starts_a_turn or self._continuations < self._tables.continuations):
            # Past the cap such a host starts a turn of its own, which looks the same on the wire.
            self._continuations += 1
            self._add(**go_on, until="request", expect=self._told_once(in_prompt=jobs))
        else:
            until = "sent" if self._schedule.host == "headless" else "rest"
            self._add(**go_on, until=until, settle=True, expect={"requests": 0})
            self._between_turns(move, waiting=jobs)

    def _cancel(self, move: Move) -> None:
        call = f"c{next(self._numbers)}"
        self._add(call={"shell": f"${{{{ act }}}} live={call} hang"}, until="sent", expect={"alive": call})
        # The table does not say whether an exit from before a cancel starts a turn, or where it is told.
        self._exit(0 if self._starts_a_turn else move.exits)
        self._add(user="cancel", until="rest", expect={"dead": call, "alive": list(self._running)})
        self._between_turns(move, waiting=[])

    def _between_turns(self, move: Move, waiting: list[str]) -> None:
        self._topic, self._continuations = "between-turns", 0
        if self._starts_a_turn and (move.idle_exits or self._schedule.host == "headless"):
            # Just one: a second would race the turn that the first starts.
            jobs = self._exit(1, quietly=False)
            self._add(until="request", expect=self._told_once(in_prompt=jobs))
        else:
            jobs = waiting + self._exit(move.idle_exits)
            self._add(prompt="Go on.", until="request", expect=self._told_once(in_prompt=jobs))

    def _told_once(self, in_result: Sequence[str] = (), in_prompt: Sequence[str] = ()) -> Data:
        """A job's mark is its only output, so it stands in the conversation once for each notice."""
        counts = {_mark(job): int(job in self._exited) for job in self._exited + self._running}
        request: Data = {"conversation": {"count": counts or {"<background-job ": 0}}}
        request |= {"user": {"contains": list(map(_mark, in_prompt))}} if in_prompt else {}
        return {"request": request} | (
            {"result": {"contains": list(map(_mark, in_result))}} if in_result else {}
        )


def _mark(job: str) -> str:
    return f"${{{{ mark.{job} }}}}"
