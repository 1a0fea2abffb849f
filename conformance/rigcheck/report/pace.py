"""How far a run has come, and how long it still has to go."""

import math
import time
from collections.abc import Callable, Mapping

# Before this share of the work is done, the time so far says too little.
ENOUGH_TO_TELL = 0.05


class Pace:
    def __init__(
        self, total: int, efforts: Mapping[str, float], clock: Callable[[], float] = time.monotonic
    ) -> None:
        """Without `efforts`, by case id, every case counts the same."""
        self.total, self.done = total, 0
        self._efforts, self._all, self._spent = efforts, sum(efforts.values()), 0.0
        self._clock, self._began = clock, clock()

    def advance(self, case: str) -> None:
        self.done += 1
        self._spent += self._efforts.get(case, 0)

    @property
    def elapsed(self) -> float:
        return self._clock() - self._began

    @property
    def share(self) -> float:
        return self._spent / self._all if self._all else self.done / max(self.total, 1)

    def left(self) -> str:
        if self.share < ENOUGH_TO_TELL or self.done >= self.total:
            return ""
        seconds = max(self.elapsed * (1 - self.share) / self.share, 1)
        amount = f"{round(seconds / 60)} min" if seconds >= 90 else f"{math.ceil(seconds / 5) * 5} s"
        return f"about {amount} left"
