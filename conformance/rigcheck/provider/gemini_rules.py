"""What the Gemini API refuses."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic.alias_generators import to_snake

from rigcheck.provider import rules
from rigcheck.provider.gemini_fields import contents, declarations, field, parts_of
from rigcheck.provider.neutral import Json, Request
from rigcheck.provider.rules import Rule, brief, quoted

_LONGEST_NAME = 128
_NAME = re.compile(rf"[A-Za-z_][A-Za-z0-9_.:-]{{0,{_LONGEST_NAME - 1}}}")
_SCHEMA_KEYS = {
    *(
        "type",
        "format",
        "title",
        "description",
        "nullable",
        "enum",
        "default",
        "example",
        "pattern",
        "any_of",
    ),
    *("items", "min_items", "max_items", "minimum", "maximum", "min_length", "max_length"),
    *("properties", "required", "property_ordering", "min_properties", "max_properties"),
    *("additional_properties", "ref", "defs"),  # only Vertex AI takes these
}


def _sdk(name: str) -> str:
    return f"[SDK](https://github.com/googleapis/python-genai): `types.{name}`"


def _opens_with_a_call(request: Request) -> Iterator[str]:
    for content in contents(request.body)[:1]:
        if any(field(part, "functionCall") for part in parts_of(content)):
            yield "a call with no turn of the user's before it"


def _empty_contents(request: Request) -> Iterator[str]:
    if not contents(request.body):
        yield "no contents"
    for number, content in enumerate(contents(request.body), 1):
        if not parts_of(content):
            yield f"no parts in content {number}"


def _parts_with(request: Request, name: str) -> Iterator[Json]:
    parts = (part for content in contents(request.body) for part in parts_of(content))
    return (inner for part in parts if (inner := field(part, name)) is not None)


def _misshapen_results(request: Request) -> Iterator[str]:
    for result in _parts_with(request, "functionResponse"):
        if not result.get("name"):
            yield "a result with no name"
        if not isinstance(result.get("response"), dict):
            yield f"a result whose `response` is {brief(result.get('response'))}, and no object"


def _odd_names(request: Request) -> Iterator[str]:
    return (f"a tool named {brief(name)}" for name in request.tools if not _NAME.fullmatch(name))


def _two_schemas(request: Request) -> Iterator[str]:
    for each in declarations(request.body):
        if each.get("parameters") and field(each, "parametersJsonSchema"):
            yield f"the tool {each['name']}, with both `parameters` and `parametersJsonSchema`"


def _schemas(request: Request) -> Iterator[tuple[str, Json]]:
    """Each schema inside a tool's `parameters`. Full JSON Schema goes in another field, which takes more."""
    for each in declarations(request.body):
        waiting: list[Any] = [each.get("parameters")]
        while waiting:
            if isinstance(schema := waiting.pop(), dict):
                yield f"the tool {each['name']}, whose schema has", schema
                waiting += [*(schema.get("properties") or {}).values(), schema.get("items")]
                waiting += field(schema, "anyOf") or ()


def _unknown_keywords(request: Request) -> Iterator[str]:
    for subject, schema in _schemas(request):
        yield from (
            f"{subject} the keyword {brief(key)}" for key in schema if to_snake(key) not in _SCHEMA_KEYS
        )
        if isinstance(schema.get("type"), list):
            yield f"{subject} a list of types"


def _bare_arrays(request: Request) -> Iterator[str]:
    for subject, schema in _schemas(request):
        if str(schema.get("type")).lower() == "array" and "items" not in schema:
            yield f"{subject} an array without `items`"


def _undefined_properties(request: Request) -> Iterator[str]:
    for subject, schema in _schemas(request):
        for name in schema.get("required") or ():
            if name not in (schema.get("properties") or ()):
                yield f"{subject} {brief(name)} required and not defined"


RULES = (
    rules.pairing(
        "The turn after a turn with calls has one result for each of them, and no other turn has results.",
        quoted("google-gemini/gemini-cli/issues/5443"),
    ),
    Rule(
        "first-turn",
        "The history does not open with a call.",
        quoted("google-gemini/gemini-cli/issues/11814"),
        _opens_with_a_call,
    ),
    Rule(
        "content",
        "There is a content, and each has a part.",
        quoted("vercel/ai/issues/3775"),
        _empty_contents,
    ),
    rules.object_arguments(_sdk("FunctionCall")),
    Rule(
        "result-shape",
        "A result has a `name`, and its `response` is an object.",
        f"{_sdk('FunctionResponse')}; {quoted('langflow-ai/langflow/issues/9437')}",
        _misshapen_results,
    ),
    Rule(
        "tool-name",
        f"A tool's name is up to {_LONGEST_NAME} ASCII letters, digits, `_`, `.`, `:` or `-`, "
        "and starts with a letter or `_`.",
        _sdk("FunctionDeclaration"),
        _odd_names,
    ),
    rules.unique_tools(
        lambda request: (each["name"] for each in declarations(request.body)),
        quoted("tridz-dev/huf/pull/341"),
    ),
    Rule(
        "one-schema",
        "A tool has `parameters` or `parametersJsonSchema`, and not both.",
        _sdk("FunctionDeclaration"),
        _two_schemas,
    ),
    Rule(
        "schema-keywords",
        "`parameters` has only the keywords of the API's own `Schema`, so no `$schema` or `const`, "
        "and one type at each place.",
        f"{_sdk('Schema')}; {quoted('zed-industries/zed/issues/44875')}, "
        f"{quoted('zed-industries/zed/issues/53919')}",
        _unknown_keywords,
    ),
    Rule(
        "array-items",
        "Each array in `parameters` has `items`.",
        quoted("cline/cline/issues/7339"),
        _bare_arrays,
    ),
    Rule(
        "required-defined",
        "Each property that `parameters` requires is defined there.",
        quoted("iBUHub/AIStudioToAPI/issues/154"),
        _undefined_properties,
    ),
)
