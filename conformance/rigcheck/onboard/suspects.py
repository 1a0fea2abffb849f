"""Which of an agent's tools may be called to try a verb. One that may destroy or reach outside never is."""

import re
from collections.abc import Mapping

from rigcheck.onboard.fillers import DESTRUCTIVE, switch_values
from rigcheck.onboard.parameters import every, is_inert, layouts, snake_case
from rigcheck.provider.neutral import ToolOffer
from rigcheck.spec.verbs import VERBS
from rigcheck.spec.verbs.clues import START_PARAMETER

Tools = Mapping[str, ToolOffer]

_WEB = re.compile(r"(?i)web|internet|online|google|remote|http")
_OUTSIDE = "web|http|browser|remote|ssh|sql|upload|download|publish|deploy|send|post|push|commit"
_OTHER_WORK = "image|notebook|todos?|memory|skills?|goal|plan|tool_search|tool_functions|extensions"
_FILE_WORDS = {"file", "fs", "filesystem"}
_NEUTRAL_WORDS = {"file", "text", "str", "string", "fs", "to", "in", "tool", "content"}


def harmless(tools: Tools) -> Tools:
    barred = re.compile(rf"{DESTRUCTIVE}|(^|_)({_OUTSIDE}|{_OTHER_WORK})(_|$)")
    return {
        name: tool for name, tool in tools.items() if is_inert(name) and not barred.search(snake_case(name))
    }


def suspects(verb: str, tools: Tools) -> list[str]:
    """Those that are named for the verb or have it as a command, and then those that only speak of it."""
    words = VERBS[verb].clues.tool_words

    def distance(name: str) -> tuple[int, int]:
        return len(_foreign_words(verb, name)), min(map(words.index, words_in(name) & {*words}))

    named = sorted((name for name in tools if words_in(name) & {*words}), key=distance)
    if VERBS[verb].optional:
        # A search of the web takes the same arguments as one of files, so this must be named for the verb
        # or for files, and say nothing of the web.
        for_files = (name for name in tools if words_in(name) & _FILE_WORDS and name not in named)
        named += [name for name in for_files if _has_it_as_a_command(verb, tools[name])]
        return [name for name in named if not _WEB.search(f"{name} {tools[name].description[:200]}")]
    long = "|".join(word for word in words if word[3:])
    joined = re.compile(rf"(?i)^({long})|({long})$")  # as in `readfile` or `multiedit`
    mention = re.compile(rf"(?i)\b({'|'.join(word.removesuffix('e') for word in words)})(e?s?|ing)\b")
    named += [name for name, tool in tools.items() if joined.search(name) or _has_it_as_a_command(verb, tool)]
    described = [name for name, tool in tools.items() if mention.search(tool.description[:400])]
    return list(dict.fromkeys([*named, *described]))


def _has_it_as_a_command(verb: str, tool: ToolOffer) -> bool:
    offered = (each for layout in layouts(tool.schema) for each in every(layout))
    return any(switch_values(each, VERBS[verb].clues) for each in offered)


def shaped_like(verb: str, tools: Tools) -> list[str]:
    """Those of which only the parameters could speak for the verb. A path alone says too little for that."""
    if VERBS[verb].optional:
        return []
    return [
        name
        for name, tool in tools.items()
        if VERBS[verb].clues.parameters.keys() != {"path"}
        or any(each.is_named(START_PARAMETER) for layout in layouts(tool.schema) for each in every(layout))
    ]


def is_only_for(verb: str, name: str) -> bool:
    """Such a tool is tried even where its parameters' names say nothing."""
    return not (VERBS[verb].optional or _foreign_words(verb, name))


def words_in(name: str) -> set[str]:
    """In the singular."""
    return {re.sub(r"(?<=...)s$", "", word) for word in snake_case(name).strip("_").split("_")}


def _foreign_words(verb: str, name: str) -> set[str]:
    return words_in(name) - {*VERBS[verb].clues.tool_words, *_NEUTRAL_WORDS}
