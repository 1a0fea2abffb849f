"""The typed events that hosts consume. `to_dict` gives the line that `--json` prints."""

from dataclasses import asdict, dataclass
from typing import Any, ClassVar, Literal

from minirig.messages import Finish, ToolResult, Usage

Level = Literal["info", "warning", "error"]
StopReason = Finish | Literal["max_steps", "interrupted"]


@dataclass(frozen=True)
class Event:
    type: ClassVar[str]

    def to_dict(self) -> dict[str, Any]:
        return {"type": self.type, **asdict(self)}


@dataclass(frozen=True)
class SessionStart(Event):
    type = "session_start"
    id: str
    reason: str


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
        return line


@dataclass(frozen=True)
class Notify(Event):
    """A message for the user. The model never sees it."""

    type = "notify"
    message: str
    level: Level = "info"


@dataclass(frozen=True)
class TurnEnd(Event):
    type = "turn_end"
    stop_reason: StopReason
    usage: Usage


@dataclass(frozen=True)
class Fatal(Event):
    type = "error"
    message: str
