"""Reads a Gemini request, whose JSON may spell a name in two ways, and give one item in place of a list."""

from functools import cache
from typing import Any

from pydantic.alias_generators import to_snake

from rigcheck.fields import as_list
from rigcheck.provider.neutral import Json

_in_snake_case = cache(to_snake)


def field(holder: Json, name: str) -> Any:
    """`name` is in camel case."""
    return holder.get(name, holder.get(_in_snake_case(name)))


def contents(body: Json) -> list[Json]:
    return as_list(body["contents"])


def parts_of(content: Json) -> list[Json]:
    return as_list(content.get("parts") or [])


def role_of(content: Json) -> str:
    return "model" if content.get("role") == "model" else "user"


def declarations(body: Json) -> list[Json]:
    tools = as_list(body.get("tools") or [])
    return [each for tool in tools for each in as_list(field(tool, "functionDeclarations") or [])]
