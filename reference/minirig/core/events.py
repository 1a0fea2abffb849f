"""The typed events that hosts and hooks consume. `to_dict` gives the line that `--json` prints."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass
from typing import Any, ClassVar, Literal

from minirig.core.messages import AssistantMessage, Finish, Message, SystemMessage, ToolResult, Usage

Level = Literal["info", "warning", "error"]
StopReason = Finish | Literal["max_steps", "interrupted", "guardrail_blocked"]


@dataclass(frozen=True)
class Event:
    type: ClassVar[str]

    def to_dict(self) -> dict[str, Any]:
        return {"type": self.type, **asdict(self)}


Emit = Callable[[Event], Awaitable[None]]


@dataclass(frozen=True)
class SessionStart(Event):
    type = "session_start"
    id: str
    reason: str


@dataclass(frozen=True)
class SessionEnd(Event):
    type = "session_end"
    reason: str


@dataclass(frozen=True)
class BeforePrompt(Event):
    type = "before_prompt"
    text: str


@dataclass(frozen=True)
class BeforeRequest(Event):
    type = "before_request"
    messages: tuple[SystemMessage | Message, ...]


@dataclass(frozen=True)
class AfterResponse(Event):
    type = "after_response"
    message: AssistantMessage


@dataclass(frozen=True)
class BeforeStop(Event):
    type = "before_stop"
    continued: bool
    """A hook has already kept this turn going."""


@dataclass(frozen=True)
class TextDelta(Event):
    type = "text_delta"
    content: str


@dataclass(frozen=True)
class TextDone(Event):
    type = "text_done"
    content: str


@dataclass(frozen=True)
class ToolCallDelta(Event):
    type = "tool_call_delta"
    item_id: str
    name: str
    arguments_delta: str


@dataclass(frozen=True)
class ToolCallDone(Event):
    type = "tool_call_done"
    item_id: str
    call_id: str
    name: str
    arguments: str


@dataclass(frozen=True)
class TokenUsageDone(Event):
    type = "token_usage_done"
    token_usage: Usage


@dataclass(frozen=True)
class BeforeToolCall(Event):
    type = "before_tool_call"
    call_id: str
    tool: str
    args: dict[str, Any]
    at: float


@dataclass(frozen=True)
class ToolOutput(Event):
    type = "tool_output"
    text: str


@dataclass(frozen=True)
class AfterToolCall(Event):
    type = "after_tool_call"
    call_id: str
    tool: str
    args: dict[str, Any]
    at: float
    result: ToolResult
    duration: float

    def to_dict(self) -> dict[str, Any]:
        line = super().to_dict()
        line["result"]["error"] = self.result.content if self.result.error_type else None
        del line["result"]["images"]
        return line


@dataclass(frozen=True)
class Notify(Event):
    """A message for the user. The model never sees it."""

    type = "notify"
    message: str
    level: Level = "info"


@dataclass(frozen=True)
class Retry(Notify):
    """The reply so far is void, and the provider is asked again."""


@dataclass(frozen=True)
class CommandOutput(Event):
    type = "command_output"
    text: str


@dataclass(frozen=True)
class JobExit(Event):
    """Sent when the model is told. `Host.job_ended` gets it earlier, at the exit."""

    type = "job_exit"
    job_id: str
    command: str
    exit_status: int | None
    signal: str | None
    duration: float
    output_path: str

    def __str__(self) -> str:
        ending = (
            f"was killed by SIG{self.signal}" if self.signal else f"exited with status {self.exit_status}"
        )
        return f"Background job {self.job_id} {ending}: {self.command}"


@dataclass(frozen=True)
class TurnEnd(Event):
    type = "turn_end"
    stop_reason: StopReason
    usage: Usage

    @property
    def cost(self) -> float | None:
        return self.usage.cost


@dataclass(frozen=True)
class Fatal(Event):
    type = "error"
    message: str
