"""The embedded host: a small program of the adapter's that exposes the embedding API as JSON Lines."""

from collections import deque
from typing import Literal

from pydantic import ConfigDict

from rigcheck.drivers.lines import Json, LinesDriver
from rigcheck.drivers.process import Start
from rigcheck.fields import Model


class Order(Model):
    """One line on the program's standard input. At the end of input it closes its runtimes and exits."""

    format: Literal[1]
    do: Literal["prompt", "cancel", "follow_up", "new_session"]
    text: str | None = None
    """For `prompt`: a prompt, or a slash command."""


class HostEvent(Model):
    """One line on its standard output: an event as `--json` prints it, or `ready`."""

    model_config = ConfigDict(extra="allow")

    type: str
    """`ready` comes at the start, and when each order but `cancel` is done."""


class EmbeddedDriver(LinesDriver):
    def __init__(self, start: Start) -> None:
        self._ready = False
        self._orders: deque[Order] = deque()
        super().__init__(start)
        if start.prompt is not None:
            self.prompt(start.prompt)

    def _receive(self, message: Json) -> None:
        if HostEvent.model_validate(message).type == "ready":
            self._ready = True
            self._give_next_order()
        else:
            self._record(message)

    def _order(self, order: Order) -> None:
        self._orders.append(order)
        self._give_next_order()

    def _give_next_order(self) -> None:
        if self._ready and self._orders:
            self._ready = False
            self._send(self._orders.popleft().model_dump(exclude_none=True))

    def stdout(self) -> str:
        return "".join(str(e.get("content", "")) for e in self.events() if e["type"] == "text_delta")

    def shown(self) -> str:
        remarks = (e.get("message", e.get("text", "")) for e in self.events())
        return "\n".join([self.stdout(), *map(str, filter(None, remarks))])

    def resting(self) -> bool:
        return super().resting() or self._ready

    def prompt(self, text: str) -> None:
        self._order(Order(format=1, do="prompt", text=text))

    def follow_up(self) -> None:
        self._order(Order(format=1, do="follow_up"))

    def new_session(self) -> None:
        self._order(Order(format=1, do="new_session"))

    def cancel(self) -> None:
        self._send(Order(format=1, do="cancel").model_dump(exclude_none=True))
