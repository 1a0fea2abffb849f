"""What ties a matcher's field to its judge."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

from pydantic import model_validator

from rigcheck.fields import Model
from rigcheck.spec.traits import Trait


@dataclass(frozen=True)
class Guess:
    """What a judge returns when its pass is not certain."""

    what: str
    hint: str
    """What would make it certain."""


def first_guess(guesses: Iterable[Guess | None]) -> Guess | None:
    """Takes in all of them, since each may be a judge that has yet to run."""
    return next(filter(None, list(guesses)), None)


class Check(Model):
    """Every field `name` has a method `judge_name(value, seen)`, which returns or raises Breach.

    Fields are judged in the order in which the class lists them.
    """

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        super().__pydantic_init_subclass__(**options)
        for name in cls.model_fields:
            if not (cls._has(name, Trait.QUALIFIER) or callable(getattr(cls, f"judge_{name}", None))):
                raise TypeError(f"the matcher {cls.__name__}.{name} has no method judge_{name}")

    @classmethod
    def _has(cls, name: str, trait: Trait) -> bool:
        return trait in cls.model_fields[name].metadata

    @model_validator(mode="after")
    def _asserts_something(self) -> Self:
        if not self._checks_anything():
            raise ValueError("this checks nothing")
        return self

    def _checks_anything(self) -> bool:
        return any(getattr(self, name) not in ([], {}) for name in self._judged())

    def _judged(self) -> list[str]:
        return [name for name in self.given() if not self._has(name, Trait.QUALIFIER)]

    def judge(self, seen: Any) -> Guess | None:
        return first_guess(
            getattr(self, f"judge_{name}")(getattr(self, name), seen) for name in self._judged()
        )

    @property
    def sees_whole_launch(self) -> bool:
        return any(self._has(name, Trait.WHOLE_LAUNCH) for name in self.given())

    def processes(self) -> dict[str, list[str]]:
        """The helper processes that each field names."""
        return {name: getattr(self, name) for name in self.given() if self._has(name, Trait.NAMES_PROCESSES)}
