"""Allows or denies calls by regular expressions on their arguments."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Literal

from pydantic import BaseModel

from minirig.config.jsonfile import Json
from minirig.core.errors import ToolError
from minirig.core.events import BeforeToolCall
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.optional.shared.guards import guard_setting


class Patterns(BaseModel, extra="forbid"):
    allow: list[re.Pattern[str]] = []
    deny: list[re.Pattern[str]] = []


def _parse(rules: list[Json]) -> list[tuple[str, dict[str, Patterns]]]:
    return [
        (rule["tool"], {name: Patterns.model_validate(each) for name, each in rule.items() if name != "tool"})
        for rule in rules
    ]


def _as_edits(ctx: Context, call: BeforeToolCall) -> Iterator[BeforeToolCall]:
    """A tool that edits in another way, such as patch, is also held to the rules on edit's path."""
    tool = ctx.tool(call.tool)
    for path in tool.changed_paths(call.args) if tool.in_place else ():
        for name in ("edit", "Edit"):
            yield replace(call, tool=name, args={"path": path, "file_path": path})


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
        if default == "deny" and all(tool != call.tool for tool, _ in rules):
            raise ToolError(f"Permission denied: no rules configured for tool '{call.tool}'", "blocked")
        for seen, (tool, fields) in product([call, *_as_edits(ctx, call)], rules):
            if tool == seen.tool and (objection := next(_objections(seen, fields), None)):
                raise ToolError(f"Permission denied: {objection}", "blocked")
        return await proceed()
