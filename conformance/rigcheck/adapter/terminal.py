"""How an adapter describes its agent's terminal."""

from pydantic import NonNegativeFloat

from rigcheck.fields import Model, Pattern


class Terminal(Model):
    ready: Pattern
    """Found on the screen, with its trailing blanks removed, only while the agent waits for a prompt."""
    pause_s: NonNegativeFloat = 0
    """From when typed text shows to the Enter, for an agent that loses an Enter which comes sooner."""
    cancel: str = "\x03"
    """The keys that stop a turn."""
    quit: str = "\x04"
    confirms_quit: Pattern | None = None
    """On the screen while the agent asks whether the user really means to quit. The answer is `yes`."""
    yes: str = "y\r"
    no: str = "n\r"
    dismiss: str = "\x03"
    """The keys that leave a question unanswered."""
