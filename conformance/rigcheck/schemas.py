"""JSON Schemas of the file formats, for editors. `python -m rigcheck.schemas DIR` writes them."""

import copy
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from rigcheck.adapter.model import AdapterFile
from rigcheck.drivers.embedded import HostEvent, Order
from rigcheck.provider.script import ScriptFile
from rigcheck.report.baseline import Baseline
from rigcheck.report.saved import Run
from rigcheck.spec.catalogue import Typed, bundled_catalogue
from rigcheck.spec.model import SpecFile
from rigcheck.spec.probe import LogRecord, PlanFile
from rigcheck.spec.shapes import json_schema

_MODELS: dict[str, type[BaseModel]] = {
    "spec": SpecFile,
    "adapter": AdapterFile,
    "baseline": Baseline,
    "script": ScriptFile,
    "report": Run,
    "probe-plan": PlanFile,
    "probe-log": LogRecord,
    "embedded-order": Order,
    "embedded-event": HostEvent,
}
_TEMPLATE = {"type": "string", "pattern": r"\$\{\{"}
_LOOP = {"type": "object", "anyOf": [{"required": ["for", "in", "do"]}, {"required": ["if", "do"]}]}
_NOT_TEMPLATED = ("RequirementEntry", "Unspecified")


def schemas() -> dict[str, str]:
    """The text of each schema, by file name."""
    made = {name: model.model_json_schema() for name, model in _MODELS.items()}
    _name_the_catalogue(made["spec"]["$defs"], made["adapter"])
    definitions = made["spec"]["$defs"]
    for name in definitions.keys() - _NOT_TEMPLATED:
        _allow_templates(definitions[name])
    _allow_templates(definitions["RequirementEntry"]["properties"]["cases"]["items"])
    definitions |= {"Template": _TEMPLATE, "Loop": _LOOP}
    # With `extends`, any key may come from the parent, and `null` removes one.
    for each in (made["adapter"], *made["adapter"]["$defs"].values()):
        _allow_null(each)
    whole_verb, whole_text_calls = (
        {"required": made["adapter"]["$defs"][name].pop("required")} for name in ("Verb", "TextCalls")
    )
    whole = {
        "required": made["adapter"].pop("required"),
        "properties": {"verbs": {"additionalProperties": whole_verb}, "text_calls": whole_text_calls},
    }
    made["adapter"] |= {"required": ["format"], "anyOf": [{"required": ["extends"]}, whole]}
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {f"{name}.schema.json": json.dumps(dialect | each, indent=1) + "\n" for name, each in made.items()}


def _name_the_catalogue(spec: dict[str, Any], adapter: dict[str, Any]) -> None:
    """For completion, and the types of values. Other names stay legal, since a project can declare them."""
    catalogue = bundled_catalogue()

    def described(entries: dict[str, Typed], schema: Callable[[Typed], dict[str, Any]]) -> dict[str, Any]:
        return {name: {**schema(entry), "description": entry.about} for name, entry in entries.items()}

    for launch in ("Launch", "Restart"):
        values = described(catalogue.settings, lambda entry: json_schema(entry.type))
        spec[launch]["properties"]["settings"]["properties"] = values
    keys = adapter["properties"]
    keys["settings"]["properties"] = described(
        catalogue.settings, lambda _: keys["settings"]["additionalProperties"]
    )
    keys["facts"]["properties"] = described(catalogue.facts, lambda entry: json_schema(entry.type))
    feature = {"anyOf": [{"enum": sorted(catalogue.feature_names())}, {"type": "string"}]}
    keys["lacks"]["items"] = feature
    spec["RequirementEntry"]["properties"]["cases"]["items"]["properties"]["needs"]["anyOf"].insert(
        0, feature["anyOf"][0]
    )


def _allow_null(schema: dict[str, Any]) -> None:
    named = schema.get("properties", {})
    for holder, key in (*((named, name) for name in named), (schema, "additionalProperties")):
        if isinstance(inner := holder.get(key), dict):
            _allow_null(inner := copy.deepcopy(inner))
            described = {"description": inner.pop("description")} if "description" in inner else {}
            holder[key] = {"anyOf": [inner, {"type": "null"}], **described}


def _allow_templates(schema: dict[str, Any]) -> None:
    """Inside a case, an expression may stand for any key or value, and a loop for any items of a list."""
    for option in schema.get("anyOf", ()):
        _allow_templates(option)
    for named in (schema.get("properties", {}), schema.get("patternProperties", {})):
        named |= {name: _or(inner, "Template") for name, inner in named.items()}
    if "properties" in schema:
        schema["patternProperties"] = {_TEMPLATE["pattern"]: {}}
    for key in ("additionalProperties", "propertyNames", "items"):
        if isinstance(schema.get(key), dict):
            schema[key] = _or(schema[key], "Template", *(["Loop"] if key == "items" else []))


def _or(schema: dict[str, Any], *names: str) -> dict[str, Any]:
    _allow_templates(schema)
    notes: dict[str, Any] = {key: schema.pop(key) for key in ("description", "default") if key in schema}
    schema.pop("title", None)
    return {
        **notes,
        "anyOf": [*schema.get("anyOf", [schema]), *({"$ref": f"#/$defs/{name}"} for name in names)],
    }


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    for file, text in schemas().items():
        Path(sys.argv[1], file).write_text(text)
