"""The Jinja environment of templates, in which nothing can grow or spin without bound.

A call into C cannot be stopped half way, so each operation is priced, and paid for, before it runs.
The unit is one character, which stands for time as well as for memory.
"""

import json
import re
import shlex
from collections.abc import Callable, Iterator, Mapping, MappingView, Sequence
from contextvars import ContextVar
from functools import partial, wraps
from string import Formatter
from typing import Any, ParamSpec, TypeVar

from jinja2 import StrictUndefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

P = ParamSpec("P")
T = TypeVar("T")

LARGEST_VALUE = 20_000_000
ALLOWANCE = 200_000_000
"""For all the templates of one file."""
ITEM = 20
"""What a key, a value or an item of a list counts for."""
_OPERATION = 200
_LARGEST_NUMBER_BITS = 10_000

# Operations whose work is in proportion to their operands. Those in `_BY_ITEM` take a text apart.
_LINEAR = """abs attr capitalize casefold count d default dict e endswith escape filesizeformat find first
    float forceescape get index int isalnum isalpha isascii isdecimal isdigit islower isnumeric isspace
    isupper items keys last length lower partition quote random range removeprefix removesuffix reverse safe
    startswith string swapcase truncate upper values + - / // copy hex"""
_BY_ITEM = """dictsort groupby list map max min reject rejectattr rsplit select selectattr sort split
    splitlines title unique urlencode wordcount xmlattr"""
_SEARCHING = "lstrip rfind rindex rpartition rstrip strip trim"
_PADDING = "center ljust rjust zfill"

_left: ContextVar[int | None] = ContextVar("left", default=None)


def on_allowance(function: Callable[P, T]) -> Callable[P, T]:
    """All that a call of `function` spends comes from one allowance, which may be its caller's."""

    @wraps(function)
    def limited(*args: P.args, **kwargs: P.kwargs) -> T:
        if _left.get() is not None:
            return function(*args, **kwargs)
        token = _left.set(ALLOWANCE)
        try:
            return function(*args, **kwargs)
        finally:
            _left.reset(token)

    return limited


def spend(amount: int) -> None:
    if (left := _left.get()) is not None:
        if amount > left:
            raise SecurityError(f"a file's templates may handle {ALLOWANCE:,} characters at most, in all")
        _left.set(left - amount)


def size_of(value: Any) -> int:
    """Its length if it were written out, shared parts included. Counting stops past the limit."""
    if isinstance(value, str):
        return len(value)
    total, waiting = 0, [value]
    while waiting and total <= LARGEST_VALUE:
        value = waiting.pop()
        if isinstance(value, str | bytes):
            total += len(value)
        elif isinstance(value, int):
            total += value.bit_length() // 3
        elif isinstance(value, list | tuple | dict | set | range | MappingView):
            parts: Any = value
            total += ITEM * len(parts)
            waiting += [*value, *value.values()] if isinstance(value, dict) else parts
    return total


def paid_for(value: T) -> T:
    _pay(size_of(value))
    return value


def _pay(size: int) -> None:
    if size > LARGEST_VALUE:
        raise SecurityError(
            f"too large: a value may have {LARGEST_VALUE:,} characters at most, and an item counts as {ITEM}"
        )
    spend(_OPERATION + size)


def _widths(*values: Any) -> int:
    return sum(abs(value) for value in values if isinstance(value, int))


def _price(name: str, operands: Sequence[Any], options: Mapping[str, Any]) -> int:
    """The most that an operation can take or make. One that is not known here is taken to be quadratic."""
    subject, *rest = [*operands, *options.values()] or [None]
    size, others = size_of(subject), sum(map(size_of, rest))
    as_items = size * (ITEM if isinstance(subject, str | bytes) else 1)
    if name in _PRICED_AS["linear"] or (name in ("json", "tojson") and not rest):
        return max(size, others)
    if name in _PRICED_AS["by item"]:
        return as_items + others
    if name in _PRICED_AS["searching"]:
        return size * (1 + others // ITEM)
    if name in _PRICED_AS["padding"]:
        return max(size, _widths(*rest))
    if name in ("indent", "expandtabs", "json", "tojson"):
        text = subject if isinstance(subject, str) else repr(subject)
        places = len(text.splitlines()) + text.count("\t") if name in ("indent", "expandtabs") else len(text)
        return size + places * (others + _widths(*rest))
    if name == "*":
        numbers = all(isinstance(each, int | float) for each in operands)
        return size + others if numbers else max(size * _widths(*rest), others * _widths(subject))
    if name == "replace" and len(operands) >= 3 and all(isinstance(each, str) for each in operands[:2]):
        return size + int(subject.count(operands[1])) * len(str(operands[2]))
    if name == "join":
        return as_items + others * (as_items // ITEM)
    if name in ("%", "format", "format_map"):
        return size + others if isinstance(subject, int | float) else _formatted(name, str(subject), rest)
    if name == "sum" and not any(isinstance(each, list | tuple) for each in rest):
        return size
    return (size + others + _widths(*rest)) ** 2


_PRICED_AS = {
    kind: frozenset(names.split())
    for kind, names in {
        "linear": _LINEAR,
        "by item": _BY_ITEM,
        "searching": _SEARCHING,
        "padding": _PADDING,
    }.items()
}


def _formatted(name: str, pattern: str, values: Sequence[Any]) -> int:
    """Any field may take the largest value, and may be padded."""
    if name == "%":
        styles, from_a_value = re.findall(r"[%)][-+ #0]*+([\d.*]*+)[a-zA-Z]", pattern), "*"
    else:
        styles, from_a_value = (
            [style for *_, style, _ in Formatter().parse(pattern) if style is not None],
            "{",
        )
    if any(from_a_value in style for style in styles):
        raise SecurityError("a format's width must be written out; or use ljust, rjust or center")
    padding = sum(map(int, re.findall(r"\d+", " ".join(styles))))
    return len(pattern) + padding + len(styles) * max(map(_largest_field, values), default=0)


def _largest_field(value: Any) -> int:
    return max(map(size_of, value), default=0) if isinstance(value, tuple) else size_of(value)


def _run(name: str, operands: Sequence[Any], options: Mapping[str, Any], operation: Callable[[], Any]) -> Any:
    for operand in (*operands, *options.values()):
        paid_for(operand)
    _pay(_price(name, operands, options))
    result = operation()
    if isinstance(result, int) and result.bit_length() > _LARGEST_NUMBER_BITS:
        raise SecurityError(f"too large: a number may have {_LARGEST_NUMBER_BITS:,} bits at most")
    return list(result) if isinstance(result, Iterator) else result  # or it would hide its size


def _priced(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    first = int(hasattr(function, "jinja_pass_arg"))  # Jinja's own argument comes before the operands

    @wraps(function)
    def priced(*args: Any, **options: Any) -> Any:
        return _run(name, args[first:], options, partial(function, *args, **options))

    return priced


class _Generator(CodeGenerator):
    """Jinja has no hook for `~`, comparisons or slices, so their operands go through a filter that pays."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        def paid(operand: nodes.Expr) -> nodes.Expr:
            return nodes.Filter(operand, "_paid", [], [], None, None, environment=self.environment, lineno=1)

        for each in list(node.find_all(nodes.Node)):
            if isinstance(each, nodes.Concat):
                each.nodes = list(map(paid, each.nodes))
            elif isinstance(each, nodes.Compare | nodes.Operand):
                each.expr = paid(each.expr)
            elif isinstance(each, nodes.Getitem) and isinstance(each.arg, nodes.Slice):
                each.node = paid(each.node)
        super().visit_Template(node, frame)


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = _Generator
    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def __init__(self) -> None:
        super().__init__(undefined=StrictUndefined, optimized=False)
        self.globals = {name: self.globals[name] for name in ("range", "dict")}
        self.filters |= {
            "quote": lambda text: shlex.quote(str(text)),
            "json": partial(json.dumps, default=str),
        }
        self.filters = {
            name: _priced("%" if name == "format" else name, each) for name, each in self.filters.items()
        } | {"_paid": paid_for}
        tests: dict[str, Any] = self.tests
        self.tests = {name: _priced("find", each) for name, each in tests.items()}

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            raise SecurityError("** is not allowed; write the number out")
        return _run(operator, (left, right), {}, partial(super().call_binop, context, operator, left, right))

    def call(self, context: Context, function: Any, /, *args: Any, **options: Any) -> Any:
        operation = partial(super().call, context, function, *args, **options)
        if function in (self.globals["range"], dict):
            return _run("dict", args, options, operation)
        method = getattr(function, "__wrapped__", function)  # as the sandbox hands out `format`
        name, owner = getattr(method, "__name__", ""), getattr(method, "__self__", None)
        # The method has the separator first, and the filter has it last.
        return _run(name, (*args, owner) if name == "join" else (owner, *args), options, operation)

    def getattr(self, obj: Any, attribute: str) -> Any:
        # `row.items` and `row.values` mean the keys, not the methods of dict.
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)
