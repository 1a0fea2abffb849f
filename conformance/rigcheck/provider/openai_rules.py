"""The rules that OpenAI applies on more than one wire."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from rigcheck.provider import rules
from rigcheck.provider.neutral import Json, Request
from rigcheck.provider.rules import Rule, brief, quoted

SAMPLING: dict[str, tuple[float, float]] = {"temperature": (0, 2), "top_p": (0, 1), "top_logprobs": (0, 20)}
UNICODE = rules.whole_characters(quoted("microsoft/vscode/issues/335404", "Copilot's OpenAI models"))
# OpenAI's own reference asks only for a string.
ARGUMENTS = rules.object_arguments(quoted("vllm-project/vllm/issues/47761", "vLLM 0.24"))
_NOT_AT_THE_ROOT = ("anyOf", "oneOf", "allOf", "enum", "not")
_IMAGE_URL = re.compile(r"https?://|data:image/[^,]*;base64,", re.I)

Functions = Callable[[Request], Iterable[Json]]


def reference(*schemas: str) -> str:
    names = ", ".join(f"`{schema}`" for schema in schemas)
    return f"[OpenAPI](https://github.com/openai/openai-openapi): {names}"


def schema_roots(functions: Functions, source: str) -> Rule:
    def faults(request: Request) -> Iterator[str]:
        for function in functions(request):
            schema, subject = function.get("parameters") or {}, f"the tool {function.get('name')}"
            # A root with `properties` and no `type` is taken for an object.
            if schema and schema.get("type", "object" if "properties" in schema else None) != "object":
                yield f"{subject}, whose schema has the type {brief(schema.get('type'))}"
            yield from (
                f"{subject}, with `{key}` at its schema's root" for key in _NOT_AT_THE_ROOT if key in schema
            )

    keys = ", ".join(f"`{key}`" for key in _NOT_AT_THE_ROOT)
    text = f"A function's schema, if it has one, is an object with none of {keys} at its root."
    return Rule("schema-root", text, source, faults)


def array_items(functions: Functions, source: str) -> Rule:
    def faults(request: Request) -> Iterator[str]:
        for function in functions(request):
            for schema in _schemas_of_type("array", function.get("parameters")):
                if not schema.keys() & {"items", "prefixItems"}:
                    yield f"the tool {function.get('name')}, whose schema has an array without `items`"

    return Rule("array-items", "Each array in a function's schema has `items`.", source, faults)


def strict_schemas(functions: Functions, source: str) -> Rule:
    def faults(request: Request) -> Iterator[str]:
        for function in (each for each in functions(request) if each.get("strict")):
            subject = f"the strict tool {function.get('name')}"
            for schema in _schemas_of_type("object", function.get("parameters")):
                if schema.get("additionalProperties") is not False:
                    yield f"{subject}, with an object that lacks `additionalProperties: false`"
                for name in schema.get("properties") or ():
                    if name not in (schema.get("required") or ()):
                        yield f"{subject}, which does not require its property {brief(name)}"

    text = (
        "With `strict: true`, each object requires all its properties and has `additionalProperties: false`."
    )
    return Rule("strict-schema", text, source, faults)


def image_urls(urls: Callable[[Request], Iterable[Any]], source: str) -> Rule:
    def faults(request: Request) -> Iterator[str]:
        for url in urls(request):
            if not (isinstance(url, str) and _IMAGE_URL.match(url)):
                yield f"an image at {brief(url)}, which is neither a web address nor `data:image/...;base64,`"

    text = "An image's URL is a web address, or a base64 `data:` URL with an image's media type."
    return Rule("image-url", text, source, faults)


def _schemas_of_type(kind: str, schema: Any) -> Iterator[Json]:
    if not isinstance(schema, dict):
        return
    declared = schema.get("type")
    if kind in (declared if isinstance(declared, list) else [declared]):
        yield schema
    named = [inner for key in ("properties", "$defs") for inner in (schema.get(key) or {}).values()]
    for inner in (*named, schema.get("items"), *(schema.get("anyOf") or ())):
        yield from _schemas_of_type(kind, inner)
