"""Looks for one new cause at a time, and shrinks the example that shows it."""

import random
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from hypothesis import HealthCheck, Phase, find, settings
from hypothesis.errors import NoSuchExample
from hypothesis.strategies import SearchStrategy

from rigcheck.adapter.adapter import Adapter
from rigcheck.errors import CannotTry, DidNotStart, Unsupported
from rigcheck.explore.causes import Cause
from rigcheck.explore.core_model import CoreModel
from rigcheck.explore.dialects import dialects, single_dialects
from rigcheck.explore.examples import Example, examples, rare_examples
from rigcheck.explore.histories import histories, single_moves
from rigcheck.explore.lab import Failure, Lab
from rigcheck.explore.scenario import Scenario
from rigcheck.explore.schedules import NoticeModel, Schedule, Tables, at_the_limit, schedules
from rigcheck.run.controls import ControlFailed
from rigcheck.spec.load import Spec

LEAST_SHRINK_SECONDS = 12
LEAST_ROUNDS = 4
EXAMPLES_OF_A_RARE_SHAPE = 2


@dataclass(frozen=True)
class Field:
    """A kind of example."""

    name: str
    scenarios: SearchStrategy[Scenario]
    round_size: int
    share_of_time: int
    rare: Sequence[SearchStrategy[Scenario]] = ()
    """Shapes that are each tried before anything is left to chance."""


def fields_for(adapter: Adapter, spec: Spec) -> list[Field]:
    fields = []
    if adapter.verbs and "headless" in adapter.file.hosts:
        whole_lines = any(verb.whole_lines for verb in adapter.verbs.values())

        def calls(example: Example) -> Scenario:
            return CoreModel(adapter.features, whole_lines).scenario(example)

        rare = [each.map(calls) for each in rare_examples(adapter.verbs)]
        fields.append(Field("calls", examples(adapter.verbs).map(calls), 150, 2, rare))
        if {"shell", "write"} <= adapter.verbs.keys():
            rare = single_dialects(spec, adapter.wire)
            fields.append(Field("dialects", dialects(spec, adapter.wire), 60, 1, rare))
    if "rig" in adapter.file.profiles and "shell.background" in adapter.features:
        tables = Tables.of(spec)
        if hosts := [host for host in adapter.file.hosts if host in tables.idle_hosts]:

            def jobs(schedule: Schedule) -> Scenario:
                return NoticeModel(tables, schedule).scenario()

            rare = [at_the_limit(tables, hosts).map(jobs)]
            fields.append(Field("jobs", schedules(tables, hosts).map(jobs), 8, 1, rare))
    if "shell" in adapter.verbs and "headless" in adapter.file.hosts:
        fields.append(Field("histories", histories(adapter.features), 12, 1, single_moves()))
    return fields


class _Stop(BaseException):
    """Not an Exception, which Hypothesis would take for a failing example."""


class Search:
    def __init__(self, lab: Lab, seed: int, seconds: float, on_example: Callable[[], None]) -> None:
        self._lab, self._on_example = lab, on_example
        self._random = random.Random(seed)
        self._shrink_seconds = max(LEAST_SHRINK_SECONDS, seconds / 10)
        self._deadline = time.monotonic() + seconds
        self._round_seconds = seconds / LEAST_ROUNDS
        self._hopeless: CannotTry | None = None
        self.judged: Counter[str] = Counter()
        """Examples, by field."""
        self.skipped: Counter[str] = Counter()
        """Examples, by the reason why they could not be judged."""
        self.met: Counter[Cause] = Counter()
        self.settled: set[Cause] = set()
        """Causes that are no longer looked for. The caller adds to it."""

    def suspects(self, fields: list[Field]) -> Iterator[tuple[Cause, Scenario]]:
        spent = {field.name: 0.0 for field in fields}
        rare = {field.name: deque(field.rare) for field in fields}
        while (began := time.monotonic()) < self._deadline:
            # Those of the first field are the cheapest, and go before all else.
            turn = fields[:1] if rare[fields[0].name] else fields
            field = min(turn, key=lambda each: spent[each.name] / each.share_of_time)
            if waiting := rare[field.name]:
                yield from self._round(
                    replace(field, scenarios=waiting.popleft(), round_size=EXAMPLES_OF_A_RARE_SHAPE)
                )
            else:
                yield from self._round(field)
            spent[field.name] += time.monotonic() - began

    def _round(self, field: Field) -> Iterator[tuple[Cause, Scenario]]:
        target: Cause | None = None
        showing: list[Scenario] = []
        tried: dict[str, Failure | None] = {}
        deadline = min(self._deadline, time.monotonic() + self._round_seconds)

        def shows_a_new_cause(scenario: Scenario) -> bool:
            nonlocal target, deadline
            if time.monotonic() > deadline:
                raise _Stop
            if (key := repr(scenario)) not in tried:
                tried[key] = self._attempt(field, scenario)
            if not (failure := tried[key]):
                return False
            if not target and (new := failure.causes - self.settled):
                target, deadline = min(new), time.monotonic() + self._shrink_seconds
            if target in failure.causes:
                showing.append(failure.scenario)
            return target in failure.causes

        with suppress(NoSuchExample, _Stop):
            seeded = random.Random(self._random.getrandbits(64))
            find(field.scenarios, shows_a_new_cause, settings=_settings(field), random=seeded)
        if self._hopeless:
            raise self._hopeless
        if target:
            yield target, min(showing, key=lambda scenario: len(ascii(scenario)))

    def _attempt(self, field: Field, scenario: Scenario) -> Failure | None:
        try:
            failure = self._lab.attempt(scenario)
        except (Unsupported, CannotTry) as error:
            if isinstance(error, DidNotStart | ControlFailed) and not self.judged:
                self._hopeless = error
                raise _Stop from error
            self.skipped[error.message] += 1
            return None
        finally:
            self._on_example()
        self.judged[field.name] += 1
        self.met.update(failure.causes if failure else ())
        return failure


def _settings(field: Field) -> settings:
    return settings(
        max_examples=field.round_size,
        phases=[Phase.generate, Phase.shrink],
        suppress_health_check=list(HealthCheck),
        database=None,
        deadline=None,
    )
