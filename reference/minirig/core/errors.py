"""Every error that minirig raises on purpose."""


class MinirigError(Exception):
    pass


class ConfigError(MinirigError):
    """A flag, variable or file is wrong."""


class MissingKeyError(ConfigError):
    """A secret is needed, and the user has given none."""


class BusyError(MinirigError):
    """A turn or a command is already running."""


class ProviderError(MinirigError):
    """The model could not be reached, or refused the request."""

    refused = False
    """What the request held is to blame."""
    overflow = False
    """It held more than the model's window does."""

    def __init__(self, message: str, *, transient: bool = False, retry_after: float = 0) -> None:
        super().__init__(message)
        self.transient = transient
        self.retry_after = retry_after


class ToolError(MinirigError):
    """A tool failed. The model reads the message."""

    def __init__(self, message: str, error_type: str = "execution_error") -> None:
        super().__init__(message)
        self.error_type = error_type
