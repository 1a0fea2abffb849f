"""A number that a matcher expects: exactly this, or within bounds."""

from typing import Self

from pydantic import NonNegativeInt, model_validator

from rigcheck.errors import Breach
from rigcheck.fields import Model


class Bounds(Model):
    at_least: NonNegativeInt | None = None
    at_most: NonNegativeInt | None = None

    @model_validator(mode="after")
    def _bounds_something(self) -> Self:
        if not self.at_least and self.at_most is None:
            raise ValueError("this checks nothing")
        return self


Count = int | Bounds


def require_count(subject: str, wanted: Count, found: int) -> None:
    if isinstance(wanted, int):
        if found != wanted:
            raise Breach(subject, str(wanted), str(found))
    elif found < (wanted.at_least or 0):
        raise Breach(subject, f"at least {wanted.at_least}", str(found))
    elif wanted.at_most is not None and found > wanted.at_most:
        raise Breach(subject, f"at most {wanted.at_most}", str(found))
