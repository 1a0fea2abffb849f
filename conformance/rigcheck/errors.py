"""Every error that rigcheck raises on purpose.

RigcheckError
    InputError       a spec, adapter, baseline or flag is wrong; nothing has run
    Unsupported      the adapter offers no way to try the case
    CannotTry        the case could not be tried
        DidNotStart  the agent never reached the provider
    Breach           the agent was seen to break the requirement
"""

from collections.abc import Sequence


class RigcheckError(Exception):
    def __init__(self, message: str, *, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.message}\nhint: {self.hint}" if self.hint else self.message


class InputError(RigcheckError):
    pass


class Unsupported(RigcheckError):
    def __init__(self, message: str, *, hint: str = "", needs: Sequence[str] = ()) -> None:
        super().__init__(message, hint=hint)
        self.needs = needs
        """The features that are missing."""


class CannotTry(RigcheckError):
    pass


class DidNotStart(CannotTry):
    def __init__(self, message: str, *, hint: str = "", hung: bool = False) -> None:
        super().__init__(message, hint=hint)
        self.hung = hung


class Breach(RigcheckError):
    def __init__(
        self,
        subject: str,
        expected: str,
        seen: str,
        diff: str = "",
        *,
        inferred: bool = False,
        hint: str = "",
    ) -> None:
        super().__init__(f"{subject}: expected {expected}; saw {seen}", hint=hint)
        self.inferred = inferred
        self.subject = subject
        self.expected = expected
        self.seen = seen
        self.diff = diff
