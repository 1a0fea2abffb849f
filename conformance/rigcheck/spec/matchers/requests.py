"""Matchers on what the agent sent to the model."""

import json
from collections.abc import Iterable
from itertools import dropwhile
from typing import Annotated, Any, Literal

from rigcheck.errors import Breach, CannotTry
from rigcheck.fields import OneOrMore
from rigcheck.jsonpath import Path
from rigcheck.spec.matchers.base import Check
from rigcheck.spec.matchers.evidence import Request, SeenRequest, SeenText
from rigcheck.spec.matchers.fields import FieldCheck
from rigcheck.spec.matchers.histories import require_prefix, require_reasoning, require_same
from rigcheck.spec.matchers.text import Text, show
from rigcheck.spec.matchers.tools import SeenTool, ToolCheck
from rigcheck.spec.traits import Trait
from rigcheck.wording import did_you_mean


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
    """Every message after the opening system ones: prompts, replies, arguments, results and notices."""

    def judge_conversation(self, check: Text, seen: SeenRequest) -> None:
        later = dropwhile(lambda item: item.kind == "system", seen.request.items)
        texts = (item.text for item in later if item.kind != "thought")
        check.judge(SeenText("the conversation", "\n".join(texts)))

    body: Annotated[Text | None, Trait.WHOLE_LAUNCH] = None
    """The whole request as JSON, tools included, for what may stand anywhere in it."""

    def judge_body(self, check: Text, seen: SeenRequest) -> None:
        check.judge(SeenText("the request", json.dumps(seen.request.body, ensure_ascii=False)))

    fields: Annotated[OneOrMore[FieldCheck], Trait.WHOLE_LAUNCH] = []
    """Values in the request's JSON, by their paths."""

    def judge_fields(self, checks: list[FieldCheck], seen: SeenRequest) -> None:
        for check in checks:
            check.require(seen.request.body)

    same_as: dict[str, OneOrMore[Path]] = {}
    """At these paths, it is like the request that was remembered by this name. Cache marks may move."""

    def judge_same_as(self, wanted: dict[str, list[str]], seen: SeenRequest) -> None:
        for name, paths in wanted.items():
            require_same(paths, _remembered(name, seen), seen.request)

    extends: str | None = None
    """It begins like the request that was remembered by this name, as far as the model's last words there."""

    def judge_extends(self, name: str, seen: SeenRequest) -> None:
        require_prefix(_remembered(name, seen), seen.request)

    still_holds: dict[str, OneOrMore[str]] = {}
    """Of these texts, it holds each that the request remembered by this name held."""

    def judge_still_holds(self, wanted: dict[str, list[str]], seen: SeenRequest) -> None:
        for name, texts in wanted.items():
            before, now = (
                "\n".join(i.text for i in each.items) for each in (_remembered(name, seen), seen.request)
            )
            for text in texts:
                if text in before and text not in now:
                    raise Breach("the request", f"{show(text)}, as before", "it gone")

    reasoning: Literal["whole", "whole-or-absent"] | None = None
    """The reasoning of this case's replies is there as the wire wants it: unchanged, and in its place."""

    def judge_reasoning(self, how: str, seen: SeenRequest) -> None:
        require_reasoning(seen.replies, seen.request, may_be_absent=how == "whole-or-absent")

    valid: Literal[True] | None = None
    """It breaks none of the rules by which the wire's provider refuses a request."""

    def judge_valid(self, _: bool, seen: SeenRequest) -> None:
        for fault in seen.faults():
            raise Breach("the request", "one that a strict provider accepts", fault)

    keeps_history: Literal[True] | None = None
    """Every call of this case is there, with its name and arguments."""

    def judge_keeps_history(self, _: bool, seen: SeenRequest) -> None:
        for call_id, (name, arguments) in seen.calls_made.items():
            # An agent may give a call another id, or none where the wire allows that.
            renamed = (
                each
                for own_id, each in seen.calls_replayed.items()
                if own_id not in seen.calls_made and each[0] == name and same_arguments(arguments, each[1])
            )
            if not (replayed := seen.calls_replayed.get(call_id) or next(renamed, None)):
                raise Breach("the history", f"the earlier call to {name}", "no such call")
            if replayed[0] != name or not same_arguments(arguments, replayed[1]):
                raise Breach("the history", show(f"{name} {arguments}"), show(" ".join(replayed)))


def _remembered(name: str, seen: SeenRequest) -> Request:
    if name not in seen.remembered:
        hint = did_you_mean(name, seen.remembered, f"an earlier step needs `remember: {name}`")
        raise CannotTry(f"the case remembered no request as {name!r}", hint=hint)
    return seen.remembered[name]


def same_arguments(sent: str, replayed: str) -> bool:
    """An agent may add defaults, and spell the JSON in its own way."""
    return is_subset(_parse(sent), _parse(replayed))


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
