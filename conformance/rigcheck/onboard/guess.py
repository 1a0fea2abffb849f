"""Guesses, from names and schemas, how a verb might be spelt. The likeliest comes first."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

from rigcheck.adapter.model import Verb
from rigcheck.onboard.parameters import Parameter, parameters, snake_case
from rigcheck.provider.neutral import ToolOffer
from rigcheck.spec.verbs import VERBS
from rigcheck.spec.verbs.base import PATH_ARGUMENTS, START_PARAMETER, Clues, Readings

Args = dict[str, Any]

_WEB = re.compile(r"(?i)web|internet|online|google|remote|http")
_REMARK = r"description|explanation|reason|instruction|title|summary|justification|thought|purpose"


@dataclass(frozen=True)
class Addition:
    """Further arguments for a verb that works."""

    args: Args
    meaning: str


def spellings(verb: str, tools: Mapping[str, ToolOffer]) -> Iterator[Verb]:
    """Ways to make the plainest call."""
    clues = VERBS[verb].clues
    words = clues.tool_words
    by_name = [name for word in words for name in tools if word in snake_case(name).split("_")]
    mention = re.compile(rf"\b({'|'.join(words)})s?\b", re.IGNORECASE)
    by_description = [name for name, tool in tools.items() if mention.search(tool.description[:80])]
    # A search of the web takes the same arguments as one of files, so an optional verb's tool must be
    # named for it, and say nothing of the web.
    local = [name for name in by_name if not _WEB.search(f"{name} {tools[name].description[:200]}")]
    for name in dict.fromkeys(local if VERBS[verb].optional else by_name + by_description):
        offered = parameters(tools[name].schema)
        needed = dict(clues.parameters)
        for argument, field in VERBS[verb].arguments.model_fields.items():
            pattern = needed.get(argument)
            if pattern and not (field.is_required() or any(p.matches(pattern, "string") for p in offered)):
                del needed[argument]
        yield from (Verb(tool=name, args=args) for args in _arguments(needed, offered, clues))


def _arguments(needed: Mapping[str, str], offered: list[Parameter], clues: Clues) -> Iterator[Args]:
    missing = dict(needed)
    choices: dict[str, list[Any]] = {}
    for parameter in sorted(offered, key=lambda each: not each.required):
        if templates := _take(missing, parameter, clues):
            choices[parameter.name] = templates
        elif parameter.required:
            choices[parameter.name] = _fillers(parameter, clues.tool_words) or _fixed(parameter, clues)
        elif parameter.get("default") is True and (values := _fixed(parameter, clues)):
            choices[parameter.name] = values
    if not missing:
        names = [parameter.name for parameter in offered if parameter.name in choices]
        yield from (
            dict(zip(names, values, strict=True)) for values in product(*(choices[name] for name in names))
        )


def _fixed(parameter: Parameter, clues: Clues) -> list[Any]:
    name = snake_case(parameter.name)
    return [value for pattern, values in clues.fixed.items() if re.search(pattern, name) for value in values]


def _take(missing: dict[str, str], parameter: Parameter, clues: Clues) -> list[Any]:
    """Templates for the parameter, if it is one of the missing ones, which it then is no longer."""
    for name, pattern in missing.items():
        if parameter.matches(pattern, "string"):
            del missing[name]
            return (
                [_template(name), _template(f"abs_{name}")] if name in PATH_ARGUMENTS else [_template(name)]
            )
        if name == "command" and parameter.matches(pattern, "array"):
            del missing[name]
            return [["bash", "-c", _template(name)]]
    # As in `edits: [{old, new}]`.
    inner = {name: pattern for name, pattern in missing.items() if name != "path"}
    items = list(_arguments(inner, parameter.item_parameters(), clues)) if inner else []
    for name in inner if items else ():
        del missing[name]
    return [[item] for item in items]


def _fillers(parameter: Parameter, words: tuple[str, ...]) -> list[Any]:
    """Values for a required parameter that the verb has no word for. None at all rules the tool out."""
    if isinstance(values := parameter.get("enum"), list):
        named = [value for value in values if set(words) & set(snake_case(str(value)).split("_"))]
        return named or values[:1]
    if (default := parameter.get("default")) is not None or "null" in parameter.types:
        return [default]
    if "boolean" in parameter.types:
        return [False]
    if "number" in parameter.types:
        return [1, 0] if parameter.matches(START_PARAMETER, "number") else [parameter.get("maximum", 60_000)]
    if parameter.matches(r"^(cwd|work_?dir|(working_)?dir(ectory)?)$", "string"):
        return [_template("workspace")]
    return ["A test."] if parameter.matches(_REMARK, "string") else []


def additions(experiment: str, verb: Verb, tool: ToolOffer) -> Iterator[Addition]:
    """Ways to pass the experiment of this name."""
    extras = (ways for entry in VERBS.values() for ways in entry.clues.extras.values())
    parts = next(ways[experiment] for ways in extras if experiment in ways)
    for chosen in product(*(_readings(part, verb, tool) for part in parts)):
        args = {name: value for each in chosen for name, value in each.args.items()}
        yield Addition(args, "; ".join(each.meaning for each in chosen))


def _readings(readings: Readings, verb: Verb, tool: ToolOffer) -> Iterator[Addition]:
    for parameter, reading in product(parameters(tool.schema), readings):
        if parameter.matches(reading.parameter, reading.kind) and not parameter.matches(
            reading.unless, reading.kind
        ):
            expression = reading.expression or reading.name
            if (
                parameter.name in verb.args
            ):  # it is required, so it keeps its filler when the case gives nothing
                expression += f" if {reading.name} is defined else {verb.args[parameter.name]!r}"
            yield Addition({parameter.name: _template(expression)}, f"{parameter.name} {reading.meaning}")


def _template(expression: str) -> str:
    return f"${{{{ {expression} }}}}"
