"""What the runtime needs from the program around it."""

from collections.abc import Sequence

from minirig.core.events import Event, JobExit


class Host:
    """The base host shows nothing and cannot ask. Override what yours can do."""

    interactive = False
    """Somebody is there to answer."""
    takes_text = False
    """They can answer with any text, and not only by choosing."""
    extensions: Sequence[str] = ()
    """The optional extensions that it wants, unless the user has disabled them."""

    def handle(self, event: Event) -> None:
        """Receive each event as it happens."""

    def job_ended(self, exit: JobExit) -> None:
        """A background job has just exited. The model has not been told yet."""

    async def confirm(self, question: str) -> bool | None:
        """Ask yes or no. None means that there was no answer."""
        return None

    async def ask(self, question: str, *, options: Sequence[str] = (), secret: bool = False) -> str | None:
        """Ask for text, or for one of `options`. None means that there was no answer."""
        return None
