"""What the runtime needs from the program around it."""

from minirig.events import Event


class Host:
    """The base host shows nothing and cannot ask. Override what yours can do."""

    def handle(self, event: Event) -> None:
        """Receive each event as it happens."""

    async def confirm(self, question: str) -> bool:
        """Ask yes or no. With nobody to ask, the answer is no."""
        return False
