"""What the matchers may look at. The runner supplies it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from rigcheck.filestate import FileState

Records = Sequence[dict[str, Any]]


class Directory(Protocol):
    path: Path
    before: dict[Path, FileState]

    def locate(self, name: str) -> Path: ...

    def changes(self) -> list[Path]: ...


class Processes(Protocol):
    def started(self, name: str) -> bool: ...

    def alive(self, name: str) -> bool: ...


class Tool(Protocol):
    @property
    def description(self) -> str: ...

    @property
    def schema(self) -> dict[str, Any]: ...


class Item(Protocol):
    """One message, call, result or thought of a history."""

    @property
    def kind(self) -> str: ...

    text: str
    signature: str
    encrypted: str


class Request(Protocol):
    @property
    def items(self) -> Sequence[Item]: ...

    @property
    def body(self) -> dict[str, Any]: ...

    @property
    def model(self) -> str: ...

    @property
    def tools(self) -> Mapping[str, Tool]: ...

    def text(self, *kinds: str) -> str: ...

    def latest_user_text(self) -> str: ...


Calls = Mapping[str, tuple[str, str]]
"""The name and the arguments of each call, by its id."""


@dataclass(frozen=True)
class SeenRequest:
    request: Request
    faults: Callable[[], Iterator[str]]
    """Why the wire's provider would refuse it."""
    calls_made: Calls
    calls_replayed: Calls
    replies: Sequence[Sequence[Item]] = ()
    """The thoughts and calls of each of the case's replies, as the wire wants them back."""
    remembered: Mapping[str, Request] = field(default_factory=dict)


@dataclass(frozen=True)
class SeenText:
    subject: str
    text: str


@dataclass(frozen=True)
class SeenResult(SeenText):
    failed: bool | None
    """None when neither the wire nor the adapter can tell."""
    arguments: str
    usual: str
    """An ordinary success of the same verb, where a control has shown one."""
    job_pattern: str | None
    directory: Directory
    flagged: bool = False
    """The wire marks it as an error."""


class Evidence(Protocol):
    @property
    def directory(self) -> Directory: ...

    @property
    def helpers(self) -> Processes: ...

    @property
    def new_helpers(self) -> set[str]: ...

    @property
    def new_requests(self) -> int: ...

    @property
    def retry_pauses(self) -> Sequence[float]:
        """The seconds before each retry of the newest reply."""

    @property
    def refusals(self) -> int: ...

    @property
    def summaries(self) -> int: ...

    @property
    def memory_growth(self) -> int: ...

    @property
    def exit_status(self) -> int | None: ...

    @property
    def grace(self) -> float: ...

    def wait(self, done: Callable[[], object], seconds: float | None = None) -> bool:
        """Keep the agent going until `done`. The default is the time for one step."""

    def result(self, place: int) -> SeenResult: ...

    def request(self, *, retried: bool) -> SeenRequest: ...

    def summary_request(self) -> SeenRequest: ...
    def terminal_changes(self) -> list[str]: ...

    def stdout(self) -> str: ...

    def stderr(self) -> str: ...

    def shown(self) -> str: ...

    def events(self) -> Records: ...

    def log(self) -> Records: ...
