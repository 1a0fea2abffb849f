"""All that a turn knows of the session that runs it."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Protocol

from minirig.core.events import Emit, Event, JobExit
from minirig.core.messages import AssistantMessage, Message
from minirig.core.seams import Seams


class JobsView(Protocol):
    @property
    def exits(self) -> Sequence[JobExit]:
        """Those that the model has not been told of."""

    def take_notices(self) -> str:
        """Those exits, as text for the model."""

    def defuse(self, text: str) -> str:
        """`text`, changed so that no part of it can pass for a notice."""


class SessionView(Protocol):
    cancelled: bool
    max_steps: int | None

    @property
    def workdir(self) -> Path: ...
    @property
    def history(self) -> Sequence[Message]: ...
    @property
    def registry(self) -> Seams: ...
    @property
    def jobs(self) -> JobsView: ...

    @property
    def context(self) -> object:
        """The `ctx` that extensions are given."""

    def emit(self, event: Event) -> None:
        """Pass an event to the host."""

    def record(self, message: Message) -> None:
        """Add to the history."""

    def rewrite(self, messages: Iterable[Message]) -> None:
        """Replace the history."""

    async def complete(self, system: str, emit: Emit) -> AssistantMessage:
        """Send the history and the tools to the model."""
