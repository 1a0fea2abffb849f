"""What a case can say about a piece of text."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from rigcheck.fields import Model, OneOrMore, Pattern

Needle = Annotated[str, Field(min_length=1)]


class Check(Model):
    @model_validator(mode="after")
    def _asserts_something(self) -> Self:
        if all(getattr(self, name) in ([], {}) for name in self.given() if name != "call"):
            raise ValueError("this checks nothing")
        return self


class Text(Check):
    equals: str | None = None
    contains: OneOrMore[Needle] = []
    lacks: OneOrMore[Needle] = []
    matches: OneOrMore[Pattern] = []
    """Python regular expressions, each found somewhere."""
    never_matches: OneOrMore[Pattern] = []
    in_order: list[Needle] = []
    count: dict[Needle, int] = {}
    """How often each string occurs."""
    match_count: dict[Pattern, int] = {}
    """How often each pattern matches."""
    max_bytes: int | None = None
