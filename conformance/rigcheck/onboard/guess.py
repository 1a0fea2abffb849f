"""Guesses, from names and schemas, how a verb might be spelt. The likeliest comes first."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

from rigcheck.adapter.model import Verb
from rigcheck.onboard.parameters import Parameter, parameters, snake_case
from rigcheck.provider.neutral import ToolOffer

Args = dict[str, Any]

# Only a tool that speaks of the verb is ever called.
_TOOL_WORDS = {
    "read": ("read", "view", "cat", "open", "show"),
    "write": ("write", "create", "save", "put"),
    "edit": ("edit", "replace", "patch", "modify", "update", "change"),
    "shell": ("bash", "shell", "sh", "exec", "execute", "command", "terminal", "run"),
}
_PATH = r"(^|_)(path|file|filename|filepath|file_name)$"
_NEEDED = {
    "read": {"path": _PATH},
    "write": {"path": _PATH, "content": r"(^|_)(contents?|text|data|body)$"},
    "edit": {
        "path": _PATH,
        "old": r"(^|_)(old|search|find|original|before)(_|$)",
        "new": r"(^|_)(new|replace|replacement|after)(_|$)",
    },
    "shell": {"command": r"(^|_)(command|cmd|script|command_?line)$"},
}
_START = r"(^|_)(offset|start|from|first|skip|begin)(_|$)|^line(_number)?$"
_COUNT = r"(^|_)(limit|count|lines|length|end|to|last)(_|$)"
_END = r"(^|_)(end|to|last)(_|$)"
_REMARK = r"description|explanation|reason|instruction|title|summary|justification|thought|purpose"


@dataclass(frozen=True)
class Addition:
    """Further arguments for a verb that works."""

    args: Args
    meaning: str


def spellings(verb: str, tools: Mapping[str, ToolOffer]) -> Iterator[Verb]:
    """Ways to make the plainest call."""
    words = _TOOL_WORDS[verb]
    by_name = [name for word in words for name in tools if word in snake_case(name).split("_")]
    mention = re.compile(rf"\b({'|'.join(words)})s?\b", re.IGNORECASE)
    by_description = [name for name, tool in tools.items() if mention.search(tool.description[:80])]
    for name in dict.fromkeys(by_name + by_description):
        for args in _arguments(_NEEDED[verb], parameters(tools[name].schema), words):
            yield Verb(tool=name, args=args)


def _arguments(needed: Mapping[str, str], offered: list[Parameter], words: tuple[str, ...]) -> Iterator[Args]:
    missing = dict(needed)
    choices: dict[str, list[Any]] = {}
    for parameter in sorted(offered, key=lambda each: not each.required):
        if templates := _take(missing, parameter, words):
            choices[parameter.name] = templates
        elif parameter.required:
            choices[parameter.name] = _fillers(parameter, words)
    if not missing:
        names = [parameter.name for parameter in offered if parameter.name in choices]
        yield from (
            dict(zip(names, values, strict=True)) for values in product(*(choices[name] for name in names))
        )


def _take(missing: dict[str, str], parameter: Parameter, words: tuple[str, ...]) -> list[Any]:
    """Templates for the parameter, if it is one of the missing ones, which it then is no longer."""
    for name, pattern in missing.items():
        if parameter.matches(pattern, "string"):
            del missing[name]
            return [_template(name), _template("abs_path")] if name == "path" else [_template(name)]
        if name == "command" and parameter.matches(pattern, "array"):
            del missing[name]
            return [["bash", "-c", _template(name)]]
    # As in `edits: [{old, new}]`.
    inner = {name: pattern for name, pattern in missing.items() if name != "path"}
    items = list(_arguments(inner, parameter.item_parameters(), words)) if inner else []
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
        return [1, 0] if parameter.matches(_START, "number") else [parameter.get("maximum", 60_000)]
    if parameter.matches(r"^(cwd|work_?dir|(working_)?dir(ectory)?)$", "string"):
        return [_template("workspace")]
    return ["A test."] if parameter.matches(_REMARK, "string") else []


def additions(trial: str, verb: Verb, tool: ToolOffer) -> Iterator[Addition]:
    """Ways to pass the trial of this name."""
    offered = parameters(tool.schema)

    def named(pattern: str, kind: str, unless: str = "^$") -> list[Parameter]:
        return [each for each in offered if each.matches(pattern, kind) and not each.matches(unless, kind)]

    def addition(parameter: Parameter, name: str, meaning: str, expression: str = "") -> Addition:
        expression = expression or name
        if parameter.name in verb.args:  # it is required, so it keeps its filler when the case gives nothing
            expression += f" if {name} is defined else {verb.args[parameter.name]!r}"
        return Addition({parameter.name: _template(expression)}, f"{parameter.name} {meaning}")

    if trial == "slice":
        for start, count in product(additions("first-line", verb, tool), additions("lines", verb, tool)):
            yield Addition(start.args | count.args, f"{start.meaning}; {count.meaning}")
    for each in named(_START, "number") if trial == "first-line" else ():
        yield addition(each, "first_line", "counts lines from 1")
        yield addition(each, "skip_lines", "counts lines from 0")
    for each in named(_COUNT, "number", unless=_START) if trial == "lines" else ():
        if each.matches(_END, "number"):
            yield addition(each, "lines", "is where the slice ends", "first_line | default(1) + lines - 1")
            yield addition(each, "lines", "is where the slice ends", "first_line | default(1) + lines - 2")
        else:
            yield addition(each, "lines", "is a number of lines")
    for each in named(r"(^|_)(all|global|every)(_|$)", "boolean") if trial == "replace-all" else ():
        yield addition(each, "replace_all", "replaces every match")
    # Seconds first: that guess fails at once if it is wrong, and the other only at the deadline.
    for each in named(r"time_?out|time_limit|deadline", "number") if trial == "timeout" else ():
        yield addition(each, "timeout_s", "is in seconds")
        yield addition(each, "timeout_ms", "is in milliseconds")
    for each in named(r"background|detach", "boolean") if trial == "background" else ():
        yield addition(each, "background", "returns while the command runs")


def _template(expression: str) -> str:
    return f"${{{{ {expression} }}}}"
