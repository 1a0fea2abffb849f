"""What every host's driver offers."""

import signal
from abc import ABC, abstractmethod
from typing import Any

from rigcheck.drivers.process import AgentProcess, Start
from rigcheck.errors import CannotTry
from rigcheck.spec.steps import UserAnswer

__all__ = ["Driver", "Start"]


class Driver(ABC):
    """Starts the agent when it is made. Nothing here blocks: the runner calls `pump` while it waits."""

    process: AgentProcess

    @abstractmethod
    def __init__(self, start: Start) -> None: ...

    @abstractmethod
    def pump(self) -> None:
        """Take in whatever the agent has written, and notice its exit."""

    @abstractmethod
    def stdout(self) -> str: ...

    @abstractmethod
    def stderr(self) -> str: ...

    @abstractmethod
    def events(self) -> list[dict[str, Any]]:
        """The structured records that the host has sent."""

    @abstractmethod
    def close(self) -> None: ...

    def shown(self) -> str:
        """All that the user has been shown."""
        return self.stdout() + self.stderr()

    def diagnostics(self) -> str:
        """What to show beside a failure."""
        return self.stderr()

    def question(self) -> str | None:
        """The question that the agent waits to have answered."""
        return None

    def answer(self, answer: UserAnswer) -> None:
        raise CannotTry("this host asks no questions")

    def new_session(self) -> None:
        raise CannotTry("only the acp and embedded hosts can start a second session")

    def follow_up(self) -> None:
        raise CannotTry("only the embedded host can ask for a follow-up turn")

    def resting(self) -> bool:
        """The turn is over, as the user sees it."""
        return self.process.status is not None

    def cancel(self) -> None:
        self.process.signal(signal.SIGINT, group=True)

    def quit(self) -> None:
        self.process.signal(signal.SIGTERM, group=False)

    def prompt(self, text: str) -> None:
        raise CannotTry("this host takes one prompt only", hint="use `restart`, or another host")

    def terminal_changes(self) -> list[str]:
        """How the terminal differs from the one that the agent was given."""
        raise CannotTry("only the terminal host has a terminal to look at")

    def keys(self, text: str) -> None:
        raise CannotTry("only the terminal host takes keys")
