"""Guesses, from names and schemas, how a verb might be spelt. The likeliest comes first."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import Any

from rigcheck.adapter.model import Answer, Verb
from rigcheck.onboard.fillers import ELSEWHERE, NULL, Args, completed
from rigcheck.onboard.parameters import Parameter, every, is_inert, layouts, parameters
from rigcheck.onboard.readings import additions as additions
from rigcheck.onboard.suspects import harmless, is_only_for, shaped_like, suspects, words_in
from rigcheck.provider.neutral import ToolOffer
from rigcheck.spec.verbs import VERBS
from rigcheck.spec.verbs.base import FREE_TEXT, PATH_ARGUMENTS
from rigcheck.spec.verbs.clues import PATH_PARAMETER, TextForm
from rigcheck.template import UNSET, names_in, rename, render

MOST_OF_A_KIND = 8
"""Guesses for one tool, in one form."""
MOST_SLOTS = 4

_PATCH_WORDS = ("patch", "diff", "apply")
_PATCH_PARAMETER = r"patch|diff|block|^(input|contents?|text|changes|edits?)$"
_ANSWER_WORDS = {"complete", "completion", "finish", "submit", "final", "answer", "done", "report", "yield"}
_ANSWER_PARAMETER = r"result|answer|response|summary|message|output"
_ABSOLUTE = re.compile(r"(?i)absolute")
_EITHER = re.compile(r"(?i)(?<!not )(?<!not a )(?<!never )relative")


@dataclass(frozen=True)
class Spelling:
    verb: Verb
    form: str = ""
    """What holds the arguments, if they are all in one text."""
    in_the_shell: bool = False


def spellings(verb: str, tools: Mapping[str, ToolOffer]) -> Iterator[Verb]:
    return (each.verb for each in guesses(verb, tools))


def guesses(
    verb: str, tools: Mapping[str, ToolOffer], shell: Verb | None = None, said: str = ""
) -> Iterator[Spelling]:
    """`shell` is that verb, if it is known, and `said` is what the model is told."""
    entry = VERBS[verb]
    tools = harmless(tools)
    likely = suspects(verb, tools)

    def apart(names: Iterable[str], *, by_name: bool) -> Iterator[Spelling]:
        for name in names:
            yield from islice(_apart(verb, name, tools[name], said, by_name=by_name), MOST_OF_A_KIND)

    yield from apart(likely, by_name=True)
    for name, tool in tools.items() if entry.changes_its_file else ():
        yield from _in_one_text(verb, name, tool, said)
    yield from apart((name for name in likely if is_only_for(verb, name)), by_name=False)
    others = (name for name in shaped_like(verb, tools) if name not in likely and not tools[name].free_text)
    yield from apart(others, by_name=True)
    for form in entry.clues.texts:
        if shell and form.shell:
            args = _with_command(shell.args, form.shell.replace("{}", form.template))
            yield Spelling(Verb(tool=shell.tool, args=args), f"{form.about} in the shell", in_the_shell=True)


def answers(tools: Mapping[str, ToolOffer]) -> Iterator[Answer]:
    """Calls with which a sub-agent might have to hand in its answer."""
    for name, tool in tools.items():
        if is_inert(name) and words_in(name) & _ANSWER_WORDS:
            for slot in _slots(_ANSWER_PARAMETER, parameters(tool.schema), by_name=False)[:1]:
                yield Answer(tool=name, argument=".".join(map(str, slot.route)))


def with_other_paths(verb: Verb) -> Verb:
    """Absolute paths in place of relative ones, or the reverse."""
    args, used = verb.args, names_in(verb.args)
    for name in PATH_ARGUMENTS:
        args = _renamed(args, name, f"abs_{name}") if name in used else _renamed(args, f"abs_{name}", name)
    return verb.model_copy(update={"args": args})


def _apart(verb: str, name: str, tool: ToolOffer, said: str, *, by_name: bool) -> Iterator[Spelling]:
    """With a parameter for each argument. Without `by_name`, the name of one at least says nothing."""
    entry = VERBS[verb]
    wanted = entry.clues.parameters
    if tool.free_text:
        if by_name and len(wanted) == 1:
            yield from (
                Spelling(Verb(tool=name, args={FREE_TEXT: each})) for each in _templates(min(wanted), "")
            )
        return
    for layout in layouts(tool.schema):
        slots = {argument: _slots(pattern, layout, by_name=by_name) for argument, pattern in wanted.items()}
        slots = {
            argument: found
            for argument, found in slots.items()
            if found or entry.arguments.model_fields[argument].is_required()
        }
        for chosen in _assignments(list(slots.values())):
            pairs = list(zip(slots, chosen, strict=True))
            if by_name == all(each.is_named(wanted[argument]) for argument, each in pairs):
                given = {each.route: _values(argument, each, tool) for argument, each in pairs}
                for args in completed(layout, given, entry.clues, f"{tool.description}\n{said}"):
                    yield Spelling(Verb(tool=name, args=args))


def _slots(pattern: str, layout: Sequence[Parameter], *, by_name: bool) -> list[Parameter]:
    """The parameters that might take a text."""
    found = [
        each
        for each in every(layout)
        if not each.children and (each.takes("string") or each.lists_texts)
        if each.is_named(pattern) or not (by_name or each.is_named(ELSEWHERE))
    ]
    found.sort(key=lambda each: (not each.is_named(pattern), not each.required, len(each.route)))
    return found[:MOST_SLOTS]


def _assignments(slots: list[list[Parameter]]) -> list[tuple[Parameter, ...]]:
    apart = [chosen for chosen in product(*slots) if len({each.route for each in chosen}) == len(chosen)]
    return sorted(apart, key=lambda chosen: sum(map(list.index, slots, chosen)))


def _values(argument: str, parameter: Parameter, tool: ToolOffer) -> list[Any]:
    texts = _templates(argument, f"{parameter.name} {parameter.description or tool.description}")
    if parameter.takes("string"):
        return texts
    lists = [[text] for text in texts]
    if argument != "command":
        return lists
    argv = [["bash", "-c", *texts]]
    return lists + argv if parameter.is_named(r"(command|cmd)s$") else argv + lists


def _templates(argument: str, about: str) -> list[str]:
    """Where both kinds of path work, the one to keep is the one that the model is asked for."""
    names = [argument, f"abs_{argument}"] if argument in PATH_ARGUMENTS else [argument]
    if _ABSOLUTE.search(about) and not _EITHER.search(about):
        names.reverse()
    return [f"${{{{ {name} }}}}" for name in names]


def _in_one_text(verb: str, name: str, tool: ToolOffer, said: str) -> Iterator[Spelling]:
    clues = VERBS[verb].clues
    offered = layouts(tool.schema)
    about = "\n".join([tool.description, *(each.description for layout in offered for each in every(layout))])
    is_a_patcher = any(word in name.lower() for word in _PATCH_WORDS)
    if verb == "edit":
        is_a_patcher |= not words_in(name).isdisjoint(clues.tool_words)
    for form in sorted(clues.texts, key=lambda each: not re.search(each.sign, about)):
        if is_a_patcher or re.search(form.sign, about):
            text = _in_its_markers(form, f"{about}\n{said}")
            calls = _holding(verb, text, tool, offered, said)
            yield from (Spelling(Verb(tool=name, args=args), form.about) for args in islice(calls, 2))


def _holding(
    verb: str, text: str, tool: ToolOffer, offered: list[list[Parameter]], said: str
) -> Iterator[Args]:
    has_path = "path" in names_in(text)
    texts = (
        [text, with_other_paths(Verb(tool="", args={FREE_TEXT: text})).args[FREE_TEXT]]
        if has_path
        else [text]
    )
    if tool.free_text and has_path:
        yield from ({FREE_TEXT: each} for each in texts)
    for layout in offered:
        holders = _slots(_PATCH_PARAMETER, layout, by_name=len(layout) > 1)
        paths = _slots(PATH_PARAMETER, layout, by_name=True)
        if has_path:
            paths = [each for each in paths if each.required]
        if holders and (paths or has_path):
            given = {each.route: _values("path", each, tool) for each in paths[:1]}
            given[holders[0].route] = texts if holders[0].takes("string") else [[each] for each in texts]
            yield from completed(layout, given, VERBS["edit" if verb == "move" else verb].clues, said)


def _in_its_markers(form: TextForm, about: str) -> str:
    text = form.template
    if sign := re.search(form.sign, about):
        for usual, own in zip(form.markers, sign.groups(), strict=True):
            text = text.replace(usual, own)
    return text


def _renamed(data: Any, name: str, other: str) -> Any:
    if isinstance(data, dict):
        return {key: _renamed(value, name, other) for key, value in data.items()}
    if isinstance(data, list):
        return [_renamed(each, name, other) for each in data]
    return rename(data, name, other) if isinstance(data, str) else data


def _with_command(data: Any, command: str) -> Any:
    """The shell's arguments for this command, as they are without a timeout or the like."""
    if isinstance(data, dict):
        filled = {key: _with_command(value, command) for key, value in data.items()}
        return {key: value for key, value in filled.items() if value is not UNSET}
    if isinstance(data, list):
        return [_with_command(each, command) for each in data]
    optional = dict.fromkeys(VERBS["shell"].template_names.keys() - {"command"}, UNSET)
    if names_in(data) and names_in(data).keys() <= optional.keys():
        return NULL if (value := render(data, optional)) is None else value
    return data.replace("${{ command }}", command) if isinstance(data, str) else data
