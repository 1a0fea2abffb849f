"""Matchers on what the agent sent to the model."""

import json
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from rigcheck.errors import Breach
from rigcheck.fields import OneOrMore
from rigcheck.spec.matchers.base import Check
from rigcheck.spec.matchers.evidence import SeenRequest, SeenText
from rigcheck.spec.matchers.text import Text, show
from rigcheck.spec.matchers.tools import SeenTool, ToolCheck
from rigcheck.spec.traits import Trait


class RequestCheck(Check):
    """Checks on the newest request of the main conversation."""

    tools: list[str] | None = None
    """Exactly these tools are offered."""

    def judge_tools(self, names: list[str], seen: SeenRequest) -> None:
        if sorted(names) != (offered := sorted(seen.request.tools)):
            raise Breach("the tools offered", str(sorted(names)), str(offered))

    offers: OneOrMore[str] = []

    def judge_offers(self, names: Iterable[str], seen: SeenRequest) -> None:
        for name in names:
            if name not in seen.request.tools:
                raise Breach("the tools offered", name, str(sorted(seen.request.tools)))

    withholds: OneOrMore[str] = []

    def judge_withholds(self, names: list[str], seen: SeenRequest) -> None:
        for name in names:
            if name in seen.request.tools:
                raise Breach("the tools offered", f"no {name}", str(sorted(seen.request.tools)))

    tool: dict[str, ToolCheck] = {}

    def judge_tool(self, checks: dict[str, ToolCheck], seen: SeenRequest) -> None:
        self.judge_offers(checks, seen)
        for name, check in checks.items():
            check.judge(SeenTool(name, seen.request.tools[name]))

    model: Text | None = None

    def judge_model(self, check: Text, seen: SeenRequest) -> None:
        check.judge(SeenText("the model's name", seen.request.model))

    system: Text | None = None

    def judge_system(self, check: Text, seen: SeenRequest) -> None:
        check.judge(SeenText("the system message", seen.request.text("system")))

    user: Annotated[Text | None, Trait.WHOLE_LAUNCH] = None
    """The user text since the model last spoke."""

    def judge_user(self, check: Text, seen: SeenRequest) -> None:
        check.judge(SeenText("the user message", seen.request.latest_user_text()))

    assistant: Annotated[Text | None, Trait.WHOLE_LAUNCH] = None
    """All that the model is recorded as having said."""

    def judge_assistant(self, check: Text, seen: SeenRequest) -> None:
        check.judge(SeenText("the model's words in the history", seen.request.text("assistant")))

    conversation: Annotated[Text | None, Trait.WHOLE_LAUNCH] = None
    """Every message but the system's: prompts, replies, arguments and results."""

    def judge_conversation(self, check: Text, seen: SeenRequest) -> None:
        check.judge(SeenText("the conversation", seen.request.text("user", "assistant", "call", "result")))

    body: Annotated[Text | None, Trait.WHOLE_LAUNCH] = None
    """The whole request as JSON, tools included, for what may stand anywhere in it."""

    def judge_body(self, check: Text, seen: SeenRequest) -> None:
        check.judge(SeenText("the request", json.dumps(seen.request.body, ensure_ascii=False)))

    valid: Literal[True] | None = None
    """It breaks none of the rules by which the wire's provider refuses a request."""

    def judge_valid(self, _: bool, seen: SeenRequest) -> None:
        for fault in seen.faults():
            raise Breach("the request", "one that a strict provider accepts", fault)

    keeps_history: Literal[True] | None = None
    """Every call of this case is there, with its name and arguments."""

    def judge_keeps_history(self, _: bool, seen: SeenRequest) -> None:
        for call_id, (name, arguments) in seen.calls_made.items():
            if not (replayed := seen.calls_replayed.get(call_id)):
                raise Breach("the history", f"the earlier call to {name}", "no call with its id")
            if replayed[0] != name or not is_subset(_parse(arguments), _parse(replayed[1])):
                raise Breach("the history", show(f"{name} {arguments}"), show(" ".join(replayed)))


def _parse(arguments: str) -> Any:
    try:
        return json.loads(arguments)
    except ValueError:
        return arguments


def is_subset(part: Any, whole: Any) -> bool:
    if isinstance(part, dict):
        return isinstance(whole, dict) and all(
            is_subset(value, whole.get(key)) for key, value in part.items()
        )
    return bool(part == whole)
