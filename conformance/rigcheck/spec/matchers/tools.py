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

    @property
    def parameters(self) -> dict[str, "SeenParameter"]:
        listed = self.tool.schema.get("required") or ()
        return {
            name: SeenParameter(f"{self.name}'s parameter {name}", schema, name in listed)
            for name, schema in (self.tool.schema.get("properties") or {}).items()
            if isinstance(schema, dict)
        }


@dataclass(frozen=True)
class SeenParameter:
    subject: str
    schema: dict[str, Any]
    listed_as_required: bool

    @property
    def types(self) -> set[str]:
        kinds = [option.get("type") for option in (self.schema, *self.schema.get("anyOf", ()))]
        return {str(name) for kind in kinds for name in (kind if isinstance(kind, list) else [kind])}

    @property
    def required(self) -> bool:
        """A strict schema lists every parameter, and makes the optional ones nullable."""
        return self.listed_as_required and "null" not in self.types


class ParameterCheck(Check):
    type: str | None = None

    def judge_type(self, expected: str, seen: SeenParameter) -> None:
        if expected not in seen.types:
            raise Breach(seen.subject, f"the type {expected}", show(json.dumps(seen.schema)))

    required: bool | None = None

    def judge_required(self, expected: bool, seen: SeenParameter) -> None:
        if expected != seen.required:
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
        parameters = seen.parameters
        for name, check in checks.items():
            if name not in parameters:
                raise Breach(f"the parameters of {seen.name}", name, str(sorted(parameters)))
            check.judge(parameters[name])
