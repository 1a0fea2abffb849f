"""Matchers on what the agent sent to the model."""

import json
import re
from typing import Any

from rigcheck.errors import Breach
from rigcheck.provider.neutral import Request, ToolOffer
from rigcheck.provider.validity import content_faults
from rigcheck.run.conversation import Play
from rigcheck.run.judge.text import judge_text, show
from rigcheck.spec.expect import ParameterCheck, RequestCheck, ToolCheck


def judge_request(check: RequestCheck, request: Request, plays: list[Play]) -> None:
    offered = sorted(request.tools)
    if check.tools is not None and offered != sorted(check.tools):
        raise Breach("the tools offered", str(sorted(check.tools)), str(offered))
    for name in (*check.offers, *check.tool, *check.withholds):
        if (name in offered) == (name in check.withholds):
            raise Breach("the tools offered", f"no {name}" if name in offered else name, str(offered))
    for name, tool in check.tool.items():
        _judge_tool(tool, name, request.tools[name])
    for text_check, subject, text in (
        (check.model, "the model's name", request.model),
        (check.system, "the system message", request.text("system")),
        (check.user, "the user message", request.latest_user_text()),
        (check.assistant, "the model's words in the history", request.text("assistant")),
        (check.conversation, "the conversation", request.text("user", "assistant", "call", "result")),
    ):
        if text_check:
            judge_text(text_check, subject, text)
    for fault in content_faults(request) if check.valid else ():
        raise Breach("the request", "one that a strict provider accepts", fault)
    if check.keeps_history:
        _judge_history(request, plays)


def _judge_tool(check: ToolCheck, name: str, tool: ToolOffer) -> None:
    if check.description:
        judge_text(check.description, f"the description of {name}", tool.description)
    if check.schema_text:
        judge_text(check.schema_text, f"the schema of {name}", json.dumps(tool.schema))
    properties = tool.schema.get("properties") or {}
    for parameter, expected in check.parameters.items():
        if not isinstance(properties.get(parameter), dict):
            raise Breach(f"the parameters of {name}", parameter, str(sorted(properties)))
        listed = parameter in (tool.schema.get("required") or ())
        _judge_parameter(expected, f"{name}'s parameter {parameter}", properties[parameter], listed)


def _judge_parameter(check: ParameterCheck, subject: str, schema: dict[str, Any], listed: bool) -> None:
    kinds = [option.get("type") for option in (schema, *schema.get("anyOf", ()))]
    types = {name for kind in kinds for name in (kind if isinstance(kind, list) else [kind])}
    if check.type and check.type not in types:
        raise Breach(subject, f"the type {check.type}", show(json.dumps(schema)))
    # A strict schema lists every parameter, and makes the optional ones nullable.
    required = listed and "null" not in types
    if check.required is not None and required != check.required:
        raise Breach(subject, *(("required", "optional") if check.required else ("optional", "required")))
    if check.default is not None:
        prose = re.sub(r"(?<=\d)[,_](?=\d)", "", str(schema.get("description")))
        in_prose = re.search(rf"\b{re.escape(json.dumps(check.default))}(?!\d)", prose)
        if not (schema["default"] == check.default if "default" in schema else in_prose):
            raise Breach(subject, f"the default {json.dumps(check.default)}", show(json.dumps(schema)))


def _judge_history(request: Request, plays: list[Play]) -> None:
    recorded = {item.id: item for item in request.items if item.kind == "call"}
    for play in plays:
        for call in play.attempts[-1].calls:
            if not (item := recorded.get(call.id)):
                raise Breach("the history", f"the earlier call to {call.name}", "no call with its id")
            if item.name != call.name or not is_subset(_parse(call.arguments), _parse(item.text)):
                raise Breach(
                    "the history", show(f"{call.name} {call.arguments}"), show(f"{item.name} {item.text}")
                )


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
