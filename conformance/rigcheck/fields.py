"""The base model and field types that every file format shares."""

import inspect
import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from rigcheck.wording import did_you_mean

T = TypeVar("T")


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
        defer_build=True,
    )

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        # To read the docstrings, pydantic asks which module a file is, and inspect would search them all.
        with suppress(TypeError, OSError):  # a class that has no file
            inspect.modulesbyfile[inspect.getabsfile(cls)] = cls.__module__

    def given(self, *names: str) -> list[str]:
        """Those of `names`, or of all fields, that were written with a value."""
        names = names or tuple(type(self).model_fields)
        return [name for name in names if name in self.model_fields_set and getattr(self, name) is not None]


class Shorthand(BeforeValidator):
    """Accepts a short spelling too, and says so in the JSON Schema."""

    def __init__(self, expand: Callable[[Any], Any], schema: Callable[[JsonSchemaValue], JsonSchemaValue]):
        super().__init__(expand)
        object.__setattr__(self, "schema", schema)

    schema: Callable[[JsonSchemaValue], JsonSchemaValue]

    def __get_pydantic_json_schema__(
        self, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        full = handler(core)
        return {"anyOf": [full, self.schema(full)]}


def text_means(key: str) -> Shorthand:
    """A bare string stands for a mapping with this one key."""
    return Shorthand(
        lambda value: {key: value} if isinstance(value, str) else value, lambda _: {"type": "string"}
    )


class OneOf(AfterValidator):
    """A name from a table, which the JSON Schema lists."""

    names: Collection[str]

    def __init__(self, names: Collection[str], kind: str) -> None:
        def known(name: str) -> str:
            if name not in names:
                choices = f"the {kind}s are {', '.join(names)}"
                raise ValueError(f"there is no {kind} {name!r}; {did_you_mean(name, names, choices)}")
            return name

        super().__init__(known)
        object.__setattr__(self, "names", names)

    def __get_pydantic_json_schema__(
        self, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return {"type": "string", "enum": list(self.names)}


def compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from error
    return pattern


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


OneOrMore = Annotated[list[T], Shorthand(as_list, lambda full: full["items"])]
Pattern = Annotated[str, AfterValidator(compiles)]
JsonType = Literal["string", "integer", "number", "boolean", "array", "object", "null"]

PYTHON_TYPES: dict[JsonType, tuple[type, ...]] = {
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "array": (list,),
    "object": (dict,),
    "null": (type(None),),
}


def has_type(value: object, types: Iterable[JsonType]) -> bool:
    """As JSON sees it, where `true` is no number."""
    if isinstance(value, bool):
        return "boolean" in types
    return any(isinstance(value, PYTHON_TYPES[each]) for each in types)
