"""Every error that minirig raises on purpose.

MinirigError
    ConfigError      a flag, variable or file is wrong
    BusyError        a turn or a command is already running
    ProviderError    the model could not be reached, or refused the request
    ToolError        a tool failed; the model reads the message
"""


class MinirigError(Exception):
    pass


class ConfigError(MinirigError):
    pass


class BusyError(MinirigError):
    pass


class ProviderError(MinirigError):
    refused = False
    """What the request held is to blame."""
    overflow = False
    """It held more than the model's window does."""

    def __init__(self, message: str, *, transient: bool = False, retry_after: float = 0) -> None:
        super().__init__(message)
        self.transient = transient
        self.retry_after = retry_after


class ToolError(MinirigError):
    def __init__(self, message: str, error_type: str = "execution_error") -> None:
        super().__init__(message)
        self.error_type = error_type
