"""Reads a tool's JSON Schema, which may be of any quality."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import Any

Route = tuple[str | int, ...]
"""The keys that lead to a value in a call's arguments. 0 stands for the one item of a list."""

DEEPEST = 3
MOST_LAYOUTS = 12
MOST_PARAMETERS = 60


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[^A-Za-z0-9]+", "_", name).lower()


def is_inert(value: Any) -> bool:
    """It can stand in an adapter without being taken for a template."""
    return "${{" not in str(value)


@dataclass(frozen=True)
class Parameter:
    name: str
    required: bool
    options: list[dict[str, Any]]
    """Its schema, and each alternative in it."""
    route: Route
    item_types: frozenset[str] = frozenset()
    children: tuple["Parameter", ...] = ()
    """Those of the object that it is, or that it lists."""

    def get(self, key: str, default: Any = None) -> Any:
        return next((option[key] for option in self.options if key in option), default)

    @property
    def types(self) -> frozenset[str]:
        return _types(self.options)

    @property
    def choices(self) -> list[Any]:
        """The only values that it takes, if it has such a list."""
        listed = (
            each for option in self.options for each in _as_list(option.get("enum", option.get("const")))
        )
        return [each for each in listed if each is not None and is_inert(each)]

    @property
    def description(self) -> str:
        return str(self.get("description") or "")

    def takes(self, kind: str) -> bool:
        if kind == "enum" or self.choices:
            return kind == "enum" and bool(self.choices)
        return kind in self.types or not (self.types or self.children)

    @property
    def lists_texts(self) -> bool:
        return "array" in self.types and not self.children and self.item_types <= {"string"}

    def is_named(self, pattern: str) -> bool:
        return bool(re.search(pattern, snake_case(self.name)))

    def speaks_of(self, pattern: str) -> bool:
        return self.is_named(pattern) or bool(re.search(pattern, self.description))


def layouts(schema: Any) -> list[list[Parameter]]:
    """The parameters of a tool, once for each choice among the kinds of object that it takes."""
    return list(islice(_layouts(_options(schema, _as_dict(schema)), _as_dict(schema), ()), MOST_LAYOUTS))


def parameters(schema: Any) -> list[Parameter]:
    return next(iter(layouts(schema)), [])


def every(offered: Iterable[Parameter]) -> Iterator[Parameter]:
    for parameter in offered:
        yield parameter
        yield from every(parameter.children)


def value_at(args: Any, route: Iterable[Any]) -> Any:
    """Raises LookupError if there is none."""
    for key in route:
        if not isinstance(args, list | dict) or isinstance(args, list) != isinstance(key, int):
            raise LookupError(key)
        args = args[key]
    return args


def with_value(args: Any, route: Route, value: Any) -> Any:
    """A copy of `args`."""
    if not route:
        return value
    if isinstance(route[0], int):
        return [with_value(args[0] if isinstance(args, list) and args else None, route[1:], value)]
    return _as_dict(args) | {route[0]: with_value(_as_dict(args).get(route[0]), route[1:], value)}


def _layouts(options: list[dict[str, Any]], root: dict[str, Any], at: Route) -> Iterator[list[Parameter]]:
    if not options or sum(isinstance(key, str) for key in at) >= DEEPEST:
        return
    shared, *alternatives = options
    for own in [each for each in alternatives if _as_dict(each.get("properties"))] or [{}]:
        properties = _as_dict(shared.get("properties")) | _as_dict(own.get("properties"))
        required = _as_list(shared.get("required")) + _as_list(own.get("required"))
        forms = [
            _forms(Parameter(name, name in required, _options(inner, root), (*at, name)), root)
            for name, inner in islice(properties.items(), MOST_PARAMETERS)
            if is_inert(name)
        ]
        yield from map(list, product(*forms)) if forms else ()


def _forms(parameter: Parameter, root: dict[str, Any]) -> list[Parameter]:
    items = _options(parameter.get("items"), root) if "array" in parameter.types else []
    parameter = replace(parameter, item_types=_types(items))
    inner = [
        *islice(_layouts(parameter.options, root, parameter.route), MOST_LAYOUTS),
        *islice(_layouts(items, root, (*parameter.route, 0)), MOST_LAYOUTS),
    ]
    plain = [parameter] if not inner or "string" in parameter.types | parameter.item_types else []
    return [*(replace(parameter, children=tuple(each)) for each in inner), *plain]


def _options(schema: Any, root: dict[str, Any]) -> list[dict[str, Any]]:
    schema = _resolved(schema, root)
    for part in (_resolved(each, root) for each in _as_list(schema.get("allOf"))):
        properties = _as_dict(schema.get("properties")) | _as_dict(part.get("properties"))
        required = _as_list(schema.get("required")) + _as_list(part.get("required"))
        schema = part | schema | {"properties": properties, "required": required}
    return [
        schema,
        *(_resolved(each, root) for key in ("anyOf", "oneOf") for each in _as_list(schema.get(key))),
    ]


def _resolved(schema: Any, root: dict[str, Any]) -> dict[str, Any]:
    if not (reference := _as_dict(schema).get("$ref")):
        return _as_dict(schema)
    for key in str(reference).split("/")[1:]:
        root = _as_dict(root.get(key))
    return root | _as_dict(schema)


def _types(options: list[dict[str, Any]]) -> frozenset[str]:
    names = {str(name).lower() for option in options for name in _as_list(option.get("type"))}
    names |= {"object" for option in options if option.get("properties")}
    names |= {"null" for option in options if option.get("nullable")}
    return frozenset("number" if name == "integer" else name for name in names)


def _as_dict(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
