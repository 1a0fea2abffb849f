"""A typed function as a tool: its schema, its argument checks and its call."""

import asyncio
import inspect
import json
import re
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from pydantic import ConfigDict, Field, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema

from minirig.core.errors import ToolError
from minirig.core.threads import in_thread


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: dict[str, Any]
    run: Callable[[Any, dict[str, Any]], Awaitable[object]]
    """Takes `ctx` and the call's arguments."""
    verbatim: bool = False
    """Its results are never altered, not even where they imitate a job's notice."""
    outside_allowlist: bool = False
    risk: Literal["low", "medium", "high"] = "low"
    config_key: str | None = None
    """The setting that gates it, where that is not its name."""
    reads: str | None = None
    """The argument that names the file which it shows."""
    changes: Sequence[str] | Callable[[dict[str, Any]], Iterable[str]] = ()
    """The arguments that name what it changes, or a function that finds those paths."""
    in_place: bool = False
    """Its change builds on what the file holds."""

    def changed_paths(self, args: dict[str, Any]) -> list[str]:
        paths = self.changes(args) if callable(self.changes) else map(args.get, self.changes)
        return [path for path in paths if isinstance(path, str)]

    @classmethod
    def of(cls, function: Callable[..., Any], name: str | None = None, **traits: Any) -> "Tool":
        """`function(ctx, ...)` as a tool. Its docstring is the description."""
        plain = function.func if isinstance(function, partial) else function  # a partial changes defaults
        name = name or plain.__name__
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name):
            raise ValueError(f"a tool's name is up to 64 letters, digits, _ and -; got {name!r}")
        typed = _TypedFunction(function, name)
        return cls(name, " ".join((inspect.getdoc(plain) or "").split()), typed.schema, typed.run, **traits)


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False


class _TypedFunction:
    def __init__(self, function: Callable[..., Any], name: str) -> None:
        self.function = function
        _, *parameters = inspect.signature(function, eval_str=True).parameters.values()
        # Aliases let a parameter have a name that pydantic keeps for itself, such as `json`.
        fields: dict[str, Any] = {
            f"p_{p.name}": (
                Any if p.annotation is p.empty else p.annotation,
                Field(... if p.default is p.empty else p.default, alias=p.name),
            )
            for p in parameters
        }
        self._parameters = create_model(name, __config__=ConfigDict(extra="ignore"), **fields)
        self.schema = self._parameters.model_json_schema(schema_generator=_Untitled)
        del self.schema["title"]

    async def run(self, ctx: object, args: dict[str, Any]) -> object:
        checked = self._validate(args)
        if inspect.iscoroutinefunction(self.function):
            return await self.function(ctx, **checked)
        # A thread cannot be interrupted, so on cancel let it finish and report what it did.
        work = in_thread(partial(self.function, ctx, **checked))
        try:
            return await asyncio.shield(work)
        except asyncio.CancelledError:
            return await work

    def _validate(self, args: dict[str, Any]) -> dict[str, Any]:
        given = {name: value for name, value in args.items() if value is not None}
        try:
            parsed = self._parameters.model_validate_json(json.dumps(given), strict=True)
        except ValidationError as error:
            faults = (self._describe(fault["loc"], fault["type"], fault["msg"]) for fault in error.errors())
            raise ToolError("; ".join(faults), "validation_error") from None
        return {field.removeprefix("p_"): value for field, value in parsed}

    def _describe(self, place: tuple[int | str, ...], kind: str, message: str) -> str:
        name = ".".join(map(str, place))
        expected = self.schema["properties"].get(name, {}).get("type")
        if kind == "missing":
            return f"{name} is required"
        if expected and kind.endswith("_type"):
            return f"{name} must be {'an' if expected[0] in 'aio' else 'a'} {expected}"
        return f"{name}: {message}"
