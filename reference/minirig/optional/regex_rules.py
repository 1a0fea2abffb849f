"""Allows or denies calls by regular expressions on their arguments."""

import json
import re
from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from minirig.context import Context
from minirig.errors import ToolError
from minirig.events import BeforeToolCall
from minirig.extensions import Proceed, Rig, extension
from minirig.jsonfile import Json
from minirig.messages import ToolResult
from minirig.optional.shared.guards import guard_setting


class Patterns(BaseModel, extra="forbid"):
    allow: list[re.Pattern[str]] = []
    deny: list[re.Pattern[str]] = []


def _parse(rules: list[Json]) -> list[tuple[str, dict[str, Patterns]]]:
    return [
        (rule["tool"], {name: Patterns.model_validate(each) for name, each in rule.items() if name != "tool"})
        for rule in rules
    ]


def _objections(call: BeforeToolCall, fields: dict[str, Patterns]) -> Iterator[str]:
    for name, patterns in fields.items():
        if (value := call.args.get(name)) is not None:
            text = value if isinstance(value, str) else json.dumps(value)
            for pattern in patterns.deny:
                if pattern.search(text):
                    yield f"'{call.tool}' field '{name}' matches deny rule /{pattern.pattern}/"
            if patterns.allow and not any(pattern.search(text) for pattern in patterns.allow):
                yield f"'{call.tool}' field '{name}' did not match any allow rule"


@extension("regex_rules")
def setup(rig: Rig) -> None:
    rules = _parse(guard_setting(rig, "rules", list[Json], [], _parse))
    default = guard_setting(rig, "default_action", Literal["allow", "deny"], "allow")

    @rig.wrap
    async def checked(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        own = [fields for tool, fields in rules if tool == call.tool]
        if not own and default == "deny":
            raise ToolError(f"Permission denied: no rules configured for tool '{call.tool}'", "blocked")
        for objection in (each for fields in own for each in _objections(call, fields)):
            raise ToolError(f"Permission denied: {objection}", "blocked")
        return await proceed()
