"""What a wire's module holds, and the module of each wire in `rigcheck.spec.wires`."""

from collections.abc import Iterator
from importlib import import_module
from typing import Protocol, cast

from rigcheck.provider.dialects import Dialect
from rigcheck.provider.neutral import Frame, Item, Json, Reply, Request
from rigcheck.provider.rules import Rule
from rigcheck.spec.replies import Delivery
from rigcheck.spec.wires import WIRES


class Wire(Protocol):
    PATH: str | tuple[str, ...]
    """How the paths of its requests end."""
    UNSERVED: tuple[Dialect, ...]
    """What `parse` turns away."""
    RULES: tuple[Rule, ...]
    """What its providers refuse."""
    OVERFLOW: tuple[str, str | None]
    """The message, with `{sent}` and `{limit}` in tokens, and the code for a context that is too long."""

    def parse(self, body: Json, stored: dict[str, list[Item]], path: str = "") -> Request:
        """Raises `Unserved` for a legal request that the scripted model cannot follow."""

    def remember(self, request: Request, reply: Reply) -> dict[str, list[Item]]:
        """What later requests find in `stored`."""

    def whole(self, request: Request, reply: Reply, delivery: Delivery) -> Json: ...

    def stream(self, request: Request, reply: Reply, delivery: Delivery) -> Iterator[Frame]: ...

    def replayed(self, request: Request, reply: Reply) -> list[Item]:
        """The reply's thoughts and calls, as the provider wants them back."""

    def error(self, status: int, message: str, code: str | None = None) -> Json: ...

    def error_frame(self, message: str, position: int, code: str | None = None) -> Frame: ...


MODULES = {name: cast(Wire, import_module(entry.module)) for name, entry in WIRES.items()}


def wire_at(path: str) -> Wire | None:
    return next((wire for wire in MODULES.values() if path.endswith(wire.PATH)), None)
