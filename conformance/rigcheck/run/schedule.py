"""The order in which workers take cases: those that share a launch together, and the longest first."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable

from rigcheck.adapter.adapter import Adapter
from rigcheck.spec.cases import Case
from rigcheck.spec.steps import Step

SHARED_CASE = 0.1
"""What a case takes in a shared launch. The unit of effort is one launch."""
# Half of fewer would not repay another launch.
FEWEST_TO_SPLIT = 8

Batch = deque[Case]


def effort(case: Case, *, shared: bool) -> float:
    """A guess at its time, from what it does. It decides the order and the time left, and no verdict."""
    return SHARED_CASE if shared else len(case.launches) + sum(map(_waiting, case.steps))


def _waiting(step: Step) -> float:
    retries = 4 if step.waits_for == "gives-up" else any(each.broken for each in step.deliver)
    return retries + bool(step.given("user", "signal")) + step.settle / 2


class Schedule:
    """Each worker keeps to its batch, which is one case, or as many as can share one launch."""

    def __init__(self, cases: Iterable[Case], adapter: Adapter, shares: Callable[[Case], bool]) -> None:
        batches: list[tuple[float, list[Case]]] = []
        by_setup: dict[str, list[Case]] = defaultdict(list)
        for case in cases:
            if not adapter.can_try(case):
                batches.append((0, [case]))
            elif shares(case):
                by_setup[repr(adapter.setups(case.verbs))].append(case)
            else:
                batches.append((effort(case, shared=False), [case]))
        size = adapter.file.cases_per_launch
        for group in by_setup.values():
            parts = (group[start : start + size] for start in range(0, len(group), size))
            batches += ((1 + SHARED_CASE * len(part), part) for part in parts)
        batches.sort(key=lambda pair: -pair[0])
        self._waiting = deque(Batch(batch) for _, batch in batches)

    def give_back(self, batch: Batch) -> None:
        if batch:
            self._waiting.appendleft(batch.copy())
            batch.clear()

    def take(self, begun: Iterable[Batch]) -> Batch:
        """The next batch. Once there is none, the far half of the longest that has been begun."""
        if self._waiting:
            return self._waiting.popleft()
        longest = max(begun, key=len, default=Batch())
        half = len(longest) // 2 if len(longest) >= FEWEST_TO_SPLIT else 0
        return Batch(reversed([longest.pop() for _ in range(half)]))
