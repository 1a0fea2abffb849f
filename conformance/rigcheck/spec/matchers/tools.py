"""Matchers on a tool as the agent advertises it."""

import json
import re
from dataclasses import dataclass
from typing import Any

from rigcheck.errors import Breach
from rigcheck.spec.matchers.base import Check
from rigcheck.spec.matchers.evidence import SeenText, Tool
from rigcheck.spec.matchers.text import Text, show


@dataclass(frozen=True)
class SeenTool:
    name: str
    tool: Tool


@dataclass(frozen=True)
class SeenParameter:
    subject: str
    schema: dict[str, Any]
    listed_as_required: bool

    @property
    def types(self) -> set[str]:
        kinds = [option.get("type") for option in (self.schema, *self.schema.get("anyOf", ()))]
        return {str(name) for kind in kinds for name in (kind if isinstance(kind, list) else [kind])}


class ParameterCheck(Check):
    type: str | None = None

    def judge_type(self, expected: str, seen: SeenParameter) -> None:
        if expected not in seen.types:
            raise Breach(seen.subject, f"the type {expected}", show(json.dumps(seen.schema)))

    required: bool | None = None

    def judge_required(self, expected: bool, seen: SeenParameter) -> None:
        # A strict schema lists every parameter, and makes the optional ones nullable.
        if expected != (seen.listed_as_required and "null" not in seen.types):
            raise Breach(seen.subject, *(("required", "optional") if expected else ("optional", "required")))

    default: Any = None
    """Stated as the schema's `default`, or in the parameter's description."""

    def judge_default(self, expected: Any, seen: SeenParameter) -> None:
        prose = re.sub(r"(?<=\d)[,_](?=\d)", "", str(seen.schema.get("description")))
        in_prose = re.search(rf"\b{re.escape(json.dumps(expected))}(?!\d)", prose)
        if not (seen.schema["default"] == expected if "default" in seen.schema else in_prose):
            raise Breach(seen.subject, f"the default {json.dumps(expected)}", show(json.dumps(seen.schema)))


class ToolCheck(Check):
    description: Text | None = None

    def judge_description(self, check: Text, seen: SeenTool) -> None:
        check.judge(SeenText(f"the description of {seen.name}", seen.tool.description))

    schema_text: Text | None = None
    """Checks on its schema as JSON."""

    def judge_schema_text(self, check: Text, seen: SeenTool) -> None:
        check.judge(SeenText(f"the schema of {seen.name}", json.dumps(seen.tool.schema)))

    parameters: dict[str, ParameterCheck] = {}

    def judge_parameters(self, checks: dict[str, ParameterCheck], seen: SeenTool) -> None:
        properties = seen.tool.schema.get("properties") or {}
        for name, check in checks.items():
            if not isinstance(properties.get(name), dict):
                raise Breach(f"the parameters of {seen.name}", name, str(sorted(properties)))
            listed = name in (seen.tool.schema.get("required") or ())
            check.judge(SeenParameter(f"{seen.name}'s parameter {name}", properties[name], listed))
