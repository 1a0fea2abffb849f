"""How an adapter tells a failed result from a success."""

import re

from rigcheck.fields import Model, Pattern
from rigcheck.spec.verbs import VerbName


class Results(Model):
    error: Pattern | None = None
    """Found in every failed result, and in no other."""
    partial: bool = False
    """`error` holds only the failures seen so far, so a result without it may have failed too."""
    success: dict[VerbName, Pattern] = {}
    """For a verb, found in each of its successes and in none of its failures."""
    flagged: bool = False
    """The agent sets the wire's error flag on every failed result that `error` does not match."""
    ignore: list[Pattern] = []
    """Parts to remove before judging, such as an echoed command."""

    @property
    def tells_every_error(self) -> bool:
        return bool(self.error or self.flagged) and not self.partial

    def failed(self, verb: str | None, result: str, *, flagged: bool) -> bool | None:
        """None where it cannot be told."""
        if flagged or (self.error and re.search(self.error, result)):
            return True
        if success := self.success.get(verb or ""):
            if re.search(success, result):
                return False
            # With both patterns given, a result that fits neither is one that the adapter's author never saw.
            return None if self.error or self.flagged else True
        return False if self.tells_every_error else None
