"""`${{ }}` expressions in YAML data, and `for` and `if` in its lists."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, reduce
from typing import Any, NoReturn

from jinja2 import StrictUndefined, Undefined, nodes
from jinja2.exceptions import SecurityError

from rigcheck.sandbox import LARGEST_VALUE, Sandbox, on_allowance, paid_for, size_of, spend

Names = Mapping[str, Any]
KeyPath = tuple[str | int, ...]

LONGEST_REPEAT = LARGEST_VALUE
LONGEST_LOOP = 10_000
_FILLING_IN = 4
"""How many times a piece of a file is handled, when it is filled in and checked."""
_NO_VALUE = "a name in it has no value here"
UNSET = StrictUndefined(hint=_NO_VALUE)
# Quoted strings are skipped over, so that they may hold braces.
_EXPRESSION = re.compile(r"""\$\{\{((?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^"'])*?)\}\}|\$\{\{""", re.S)


class TemplateError(Exception):
    def __init__(self, message: str, path: KeyPath, *, unset: bool = False) -> None:
        super().__init__(message)
        self.path = path
        self.unset = unset


_SANDBOX = Sandbox()
_DOTTED_NAME = re.compile(r" *[a-z]\w*(\.[a-z]\w*)* *", re.ASCII)
_NOT_NAMES = {"true", "false", "none", "not", *_SANDBOX.globals}


@cache
def _compile(source: str) -> tuple[Callable[..., Any], frozenset[str]]:
    if _DOTTED_NAME.fullmatch(source):  # most are, and compiling one takes a millisecond
        name, *keys = source.strip().split(".")
        if name not in _NOT_NAMES:
            return lambda names: reduce(_SANDBOX.getattr, keys, names[name]), frozenset([name])
    evaluate = _SANDBOX.compile_expression(source, undefined_to_none=False)
    used = {node.name for node in _SANDBOX.parse(f"{{{{ {source} }}}}").find_all(nodes.Name)}
    return evaluate, frozenset(used - _SANDBOX.globals.keys())


def _expressions(text: str, path: KeyPath) -> Iterator[re.Match[str]]:
    for match in _EXPRESSION.finditer(text):
        if match[1] is None:
            raise TemplateError("${{ is never closed", path)
        yield match


def names_in(data: Any, path: KeyPath = ()) -> dict[str, KeyPath]:
    """Every name that the expressions in `data` use, with a place where it stands."""
    if isinstance(data, str):
        try:
            return {name: path for match in _expressions(data, path) for name in _compile(match[1])[1]}
        except Exception as error:
            raise TemplateError(str(error), path) from error
    pairs = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    found: dict[str, KeyPath] = {}
    for key, value in pairs:
        found |= names_in(key, (*path, key)) | names_in(value, (*path, key))
    if _is_loop(data):
        found.pop(data["for"], None)
    return found


def texts_in(data: Any, *, keys: bool = False) -> Iterator[str]:
    """Every string in nested lists and mappings."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        parts = [*(data if keys else ()), *data.values()] if isinstance(data, dict) else data
        for part in parts:
            yield from texts_in(part, keys=keys)


def rename(text: str, name: str, expression: str) -> str:
    """Put `expression` in place of `name`, inside the expressions of `text` only."""
    return _EXPRESSION.sub(lambda match: re.sub(rf"\b{name}\b", lambda _: expression, match[0]), text)


@on_allowance
def render(data: Any, names: Names, path: KeyPath = (), rounds: int = 1) -> Any:
    """Fill in `data`. A value that is exactly one expression keeps its type; an unset one is dropped.

    `rounds` is how often the loops around `data` repeat it.
    """
    if isinstance(data, str):
        return _render_text(data, names, path)
    if _is_loop(data) and isinstance(data["do"], dict):
        parts = render_each([{**data, "do": [data["do"]]}], names, path, rounds)
        return {key: value for part, _ in parts for key, value in part.items()}
    if isinstance(data, dict):
        pairs = (
            (render(k, names, (*path, k)), render(v, names, (*path, k), rounds)) for k, v in data.items()
        )
        return {str(key): value for key, value in pairs if key is not UNSET and value is not UNSET}
    if isinstance(data, list):
        return [item for item, _ in render_each(data, names, path, rounds)]
    return data


def render_each(
    items: list[Any], names: Names, path: KeyPath = (), rounds: int = 1
) -> Iterator[tuple[Any, KeyPath]]:
    """Render a list lazily, unrolling `{for: NAME, in: LIST, do: ITEMS}` and `{if: TEST, do: ITEMS}`."""
    for index, item in enumerate(items):
        here = (*path, index)
        if _is_condition(item):
            if not isinstance(holds := render(item["if"], names, (*here, "if")), bool):
                raise TemplateError("`if` must be true or false", here)
            yield from render_each(item["do"] if holds else [], names, (*here, "do"), rounds)
            continue
        if not _is_loop(item):
            if (rendered := render(item, names, here, rounds)) is not UNSET:
                yield rendered, here
            continue
        values = render(item["in"], names, (*here, "in"))
        if not isinstance(values, list) or not isinstance(item["do"], list):
            raise TemplateError("`in` and `do` must be lists", here)
        if (inner := rounds * len(values)) > LONGEST_LOOP:
            raise TemplateError(
                f"a loop, times those around it, may have {LONGEST_LOOP:,} items at most", here
            )
        pay_for_repeating(item["do"], len(values), here)
        for value in values:
            yield from render_each(item["do"], {**names, item["for"]: value}, (*here, "do"), inner)


def pay_for_repeating(data: Any, times: int, path: KeyPath) -> None:
    try:
        spend(size_of(data) * times * _FILLING_IN)
    except SecurityError as error:
        raise TemplateError(f"repeated {times:,} times, this is too large: {error}", path) from error


def _is_condition(item: Any) -> bool:
    return isinstance(item, dict) and item.keys() == {"if", "do"} and isinstance(item["do"], list)


def _is_loop(item: Any) -> bool:
    return isinstance(item, dict) and item.keys() == {"for", "in", "do"} and isinstance(item["for"], str)


def _render_text(text: str, names: Names, path: KeyPath) -> Any:
    matches = list(_expressions(text, path))
    if len(matches) == 1 and matches[0][0] == text:
        return _evaluate(matches[0][1], names, path)

    def substitute(match: re.Match[str]) -> str:
        value = _evaluate(match[1], names, path)
        if value is UNSET:
            raise TemplateError(
                f"{match[1].strip()} is unset, so it cannot be part of a text", path, unset=True
            )
        return value if isinstance(value, str) else json.dumps(value)

    return _EXPRESSION.sub(substitute, text)


def _evaluate(source: str, names: Names, path: KeyPath) -> Any:
    try:
        evaluate, used = _compile(source)
        if unknown := used - names.keys():
            raise NameError(f"unknown name {min(unknown)!r}; known here: {', '.join(sorted(names))}")
        value = evaluate({name: names[name] for name in used})
        if isinstance(value, Undefined):
            # `x if condition` may give nothing. A misspelt key is an error.
            if not isinstance(value, StrictUndefined):
                return UNSET
            value._fail_with_undefined_error()
        value = paid_for(value)
        value = list(value) if isinstance(value, range | Iterator | tuple) else value
        if not isinstance(value, str):
            json.dumps(value, default=_not_data)
        return value
    except Exception as error:
        if str(error) == _NO_VALUE:  # as in `first_line - 1`
            return UNSET
        cause = "it ran out of memory" if isinstance(error, MemoryError) else error
        raise TemplateError(f"in ${{{{{source}}}}}: {cause}", path) from error


def _not_data(value: object) -> NoReturn:
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    raise TypeError("it is not a text, a number, a list or a mapping; is a `.name` or a `()` missing?")
