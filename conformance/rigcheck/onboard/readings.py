"""Guesses which further parameters carry a verb's optional arguments, and in what unit."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from rigcheck.adapter.model import Verb
from rigcheck.onboard.fillers import NULL, REMARK, Args
from rigcheck.onboard.parameters import Parameter, Route, every, layouts, snake_case, value_at, with_value
from rigcheck.provider.neutral import ToolOffer
from rigcheck.spec.verbs import VERBS
from rigcheck.spec.verbs.clues import Reading, Readings, Way
from rigcheck.template import names_in

MOST_OF_A_PART = 30
_WEAKENS_A_GUARD = r"danger|unsafe|sandbox|sudo|privilege|escalat|approv|force"
_ABSENT: Any = object()


@dataclass(frozen=True)
class Addition:
    """Further arguments for a verb that works."""

    args: Args
    meaning: str
    suggested: bool
    """The parameters' names speak for it, and so it is worth keeping as a guess."""


@dataclass(frozen=True)
class _Use:
    parameter: Parameter
    reading: Reading
    expression: str

    @property
    def suggested(self) -> bool:
        return self.parameter.is_named(self.reading.parameter)

    @property
    def doubt(self) -> int:
        return 2 * (not self.suggested) - self.parameter.speaks_of(self.reading.hint)


class _Code(str):
    """An expression, which stands in the `repr` of a list or a mapping without quotes."""

    __repr__ = str.__str__


def additions(experiment: str, verb: Verb, tool: ToolOffer) -> Iterator[Addition]:
    """Ways to pass the experiment of this name."""
    extras = (ways for entry in VERBS.values() for ways in entry.clues.extras.values())
    for way in (way for ways in extras for way in ways if way.experiment == experiment):
        yield from additions_by(way, verb, tool)


def additions_by(way: Way, verb: Verb, tool: ToolOffer) -> Iterator[Addition]:
    """The likeliest comes first."""
    layout = max(layouts(tool.schema), key=lambda each: _fit(each, verb), default=[])
    free = [each for each in every(layout) if _is_free(each, verb)]
    combinations = product(*(list(_uses(part, free))[:MOST_OF_A_PART] for part in way.parts))
    for uses in sorted(combinations, key=lambda uses: sum(use.doubt for use in uses)):
        if len({use.parameter.route for use in uses}) == len(uses):
            args = _with(uses, verb.args | _needed_beside(uses, free, verb))
            yield Addition(
                {name: value for name, value in args.items() if verb.args.get(name, _ABSENT) != value},
                "; ".join(f"{use.parameter.name} {use.reading.meaning}" for use in uses),
                all(use.suggested for use in uses),
            )


def _needed_beside(uses: Sequence[_Use], free: Sequence[Parameter], verb: Verb) -> Args:
    """A schema seldom says that one parameter needs another, as a job may need a title. Its words do."""
    names = "|".join(re.escape(snake_case(use.parameter.name).split("_")[-1]) for use in uses)
    return {
        each.name: REMARK
        for each in free
        if each.route == (each.name,) and each.name not in verb.args and each.takes("string")
        if re.search(rf"(?i)(?<!not )\b(required|needed|mandatory)\b[^.]*({names})", each.description)
    }


def _fit(layout: Sequence[Parameter], verb: Verb) -> int:
    given = [(each, value) for each in every(layout) if (value := _at(verb.args, each.route)) is not _ABSENT]
    return sum(value in each.choices or not each.choices for each, value in given)


def _is_free(parameter: Parameter, verb: Verb) -> bool:
    taken = names_in(_at(verb.args, parameter.route))
    return not (parameter.children or taken or parameter.is_named(_WEAKENS_A_GUARD))


def _uses(readings: Readings, free: Sequence[Parameter]) -> Iterator[_Use]:
    for parameter, reading in product(free, readings):
        named = parameter.is_named(reading.parameter)
        if parameter.is_named(reading.unless) or not (named or parameter.speaks_of(reading.otherwise)):
            continue
        expression = reading.expression or reading.name
        if reading.kind == "enum":
            values = (each for each in parameter.choices if re.search(expression, snake_case(str(each))))
            yield from (_Use(parameter, reading, repr(value)) for value in values)
        elif parameter.takes(reading.kind):
            yield _Use(parameter, reading, expression)
        elif named and reading.kind in ("number", "boolean") and _spells_it_out(parameter):
            yield _Use(parameter, reading, f"({expression}) | string | lower")


def _spells_it_out(parameter: Parameter) -> bool:
    return parameter.takes("string") or "true" in parameter.choices


def _with(uses: Sequence[_Use], args: Args) -> Args:
    """An object that the plain call lacks becomes one expression, so that such a call still lacks it."""
    groups: dict[Route, list[_Use]] = {}
    for use in uses:
        groups.setdefault(_first_gap(args, use.parameter.route), []).append(use)
    for route, inside in groups.items():
        value = None
        for use in inside:
            value = with_value(value, use.parameter.route[len(route) :], _Code(use.expression))
        args = with_value(args, route, f"${{{{ {_guarded(repr(value), inside[0], _at(args, route))} }}}}")
    return args


def _guarded(expression: str, use: _Use, filler: Any) -> str:
    """A required parameter keeps its filler when the case gives nothing."""
    name, is_fixed = use.reading.name, use.reading.kind == "enum"
    test = f"{name} | default(false)" if is_fixed else f"{name} is defined"
    if filler is _ABSENT:
        return f"{expression} if {test}" if is_fixed or expression.endswith(("}", "}]")) else expression
    expression = f"({expression})" if " if " in expression else expression
    return f"{expression} if {test} else {'none' if filler == NULL else repr(filler)}"


def _first_gap(args: Args, route: Route) -> Route:
    starts = (route[:length] for length in range(1, len(route)))
    return next((start for start in starts if _at(args, start) in (_ABSENT, NULL, [])), route)


def _at(args: Args, route: Route) -> Any:
    try:
        return value_at(args, route)
    except LookupError:
        return _ABSENT
