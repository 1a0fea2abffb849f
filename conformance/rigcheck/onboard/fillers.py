"""Completes a call: values for the parameters that a tool needs, and that the verb has no word for."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import islice, product
from typing import Any

from rigcheck.onboard.parameters import Parameter, Route, every, is_inert, snake_case, with_value
from rigcheck.spec.verbs import VERBS
from rigcheck.spec.verbs.clues import ALL_OF_IT, PATH_PARAMETER, START_PARAMETER, Clues

Args = dict[str, Any]
Choices = Mapping[Route, Sequence[Any]]

REMARK = "A test."
NULL = "${{ none }}"
"""A plain null would remove the key wherever the adapter is extended."""
LARGE = 60_000
MOST_COMBINATIONS = 500
DESTRUCTIVE = r"(^|_)(delete|remove|rm|kill|drop|undo|reset|revert|clear|stop)(_|$)"
ELSEWHERE = r"(^|_)(url|uri|host|hostname|server|address|endpoint|repo|repository|owner|database|bucket)(_|$)"

_HARMLESS = r"^(false|no|none|low|default|auto|normal|sync|general.*|utf_?8|text|lines?)$"
_WORKING_DIRECTORY = r"^(cwd|work_?dir|(working_)?dir(ectory)?|dir_path|(project_|workspace_)?root)$"
_SWITCH = r"^(sub_?)?(command|cmd|action|operation|op|mode|type|kind)$"
_OF_A_VERB = r"^(old|new)(_|$)|^(contents?|file_text|patch|diff|pattern|regex|query|prompt|task)$"


def completed(offered: Sequence[Parameter], given: Choices, clues: Clues, said: str) -> Iterator[Args]:
    """Calls with a value from each of `given`, the likeliest first. `said` is what the model is told."""
    choices = dict(_choices(offered, given, clues, said))
    picks = islice(product(*(range(len(values)) for values in choices.values())), MOST_COMBINATIONS)
    for pick in sorted(picks, key=sum):
        chosen = [(route, values[n]) for (route, values), n in zip(choices.items(), pick, strict=True)]
        yield reduce(lambda args, pair: with_value(args, *pair), chosen, Args())


def _choices(
    offered: Sequence[Parameter], given: Choices, clues: Clues, said: str
) -> Iterator[tuple[Route, Sequence[Any]]]:
    switched = any(switch_values(each, clues) for each in offered)
    for parameter in offered:
        if parameter.route in given:
            yield parameter.route, given[parameter.route]
        elif any(each.route in given for each in every(parameter.children)):
            yield from _choices(parameter.children, given, clues, said)
        elif parameter.required and parameter.children and not parameter.types & {"array", "null"}:
            yield parameter.route, [{}]
            yield from _choices(parameter.children, given, clues, said)
        elif parameter.required:
            yield parameter.route, _fillers(parameter, clues, said, switched=switched)
        elif (values := switch_values(parameter, clues)) and parameter.get("default") not in values:
            yield parameter.route, values
        elif parameter.get("default") is not False and False in _fixed(parameter, clues, said):
            yield parameter.route, [False]


def switch_values(parameter: Parameter, clues: Clues) -> list[Any]:
    """Those that would make a tool with several commands carry out this verb."""
    if not parameter.is_named(_SWITCH):
        return []
    values = parameter.choices
    if not values and parameter.takes("string") and "command" not in clues.parameters:
        values = re.findall(r"[`'\"](\w+)[`'\"]", parameter.description) or re.findall(
            r"\w+(?=,| or )|(?<=, )\w+|(?<= or )\w+", parameter.description
        )
    return list(dict.fromkeys(value for value in _safe(values) if _names(value, clues.tool_words)))


def _fillers(parameter: Parameter, clues: Clues, said: str, *, switched: bool) -> list[Any]:
    """None at all rules the tool out."""
    if values := switch_values(parameter, clues):
        return values
    if parameter.choices:
        others = {word for verb in VERBS.values() for word in verb.clues.tool_words} - {*clues.tool_words}
        values = [each for each in _safe(parameter.choices) if not _names(each, others)]
        default = parameter.get("default")
        return sorted(values, key=lambda each: (each != default, not re.search(_HARMLESS, _word(each))))
    if values := _fixed(parameter, clues, said):
        return values
    if (default := parameter.get("default")) is not None and is_inert(default):
        return [default]
    if "null" in parameter.types:
        return [NULL]
    if "boolean" in parameter.types:
        return [False, True]
    if "number" in parameter.types:
        return _numbers(parameter)
    if parameter.types & {"array", "object"} and "string" not in parameter.types:
        return [[] if "array" in parameter.types else {}]
    return _texts(parameter, switched=switched)


def _numbers(parameter: Parameter) -> list[Any]:
    if parameter.is_named(START_PARAMETER):
        return [0, 1]
    most = parameter.get("maximum")
    large = [min(most, LARGE)] if isinstance(most, int | float) else [LARGE, 120]
    return large if parameter.is_named(ALL_OF_IT) else [1, 0]


def _texts(parameter: Parameter, *, switched: bool) -> list[Any]:
    if parameter.is_named(_WORKING_DIRECTORY):
        return ["${{ workspace }}"]
    if parameter.is_named(f"{_OF_A_VERB}|{PATH_PARAMETER}|{_SWITCH}"):  # the tool is another verb's
        return [""] if switched else []
    if parameter.is_named(ELSEWHERE):
        return []
    if parameter.is_named(r"encoding|charset"):
        return ["utf-8"]
    return ["test"] if parameter.is_named(r"(^|_)(id|name|session)$") else [REMARK]


def _fixed(parameter: Parameter, clues: Clues, said: str) -> list[Any]:
    """Those first that the model is shown as names."""
    values = [
        each for pattern, values in clues.fixed.items() if parameter.is_named(pattern) for each in values
    ]
    values = [each for each in values if parameter.takes("boolean" if isinstance(each, bool) else "string")]
    shown = f"{parameter.description}\n{said}"
    return sorted(values, key=lambda each: not re.search(rf"(- |[>`'\"*]){each}[:<`'\"*]", shown))


def _safe(values: Iterable[Any]) -> list[Any]:
    return [each for each in values if not re.search(DESTRUCTIVE, _word(each))]


def _names(value: Any, words: Iterable[str]) -> bool:
    return not set(words).isdisjoint(_word(value).split("_"))


def _word(value: Any) -> str:
    return snake_case(str(value))
