"""What led up to a failure, in words, from its transcript."""

import json
import re
from collections.abc import Sequence
from typing import Any

from rigcheck.run.result import Entry
from rigcheck.showing import shorten, show, without_noise
from rigcheck.wording import listed

_MOST_CALLS = 3
_HELPER_WORDS = {
    "say": "prints <{}>",
    "warn": "prints <{}> on stderr",
    "bare": "prints <{}> with no newline",
    "emit": "prints that many characters",
    "stream": "sends what follows to stream {}",
    "cwd": "prints where it runs",
    "env": "prints the variable {}",
    "stdin": "reads its input to the end",
    "append": "adds a line to a file",
    "live": "names this process '{}'",
    "await": "waits for the process '{}'",
    "gate": "waits until the suite opens the gate {}",
    "sleep": "waits {} s",
    "hang": "waits for ever",
    "chatter": "prints for ever",
    "ignore": "ignores SIG{}",
    "raise": "dies of SIG{}",
    "setsid": "leaves its session",
    "mcp": "serves an MCP tool",
    "exit": "exits with status {}",
    "hurry": "exits without a pause",
}


def what_the_model_did(transcript: Sequence[Entry]) -> str:
    """Its last reply, how that travelled, and what the user did after it."""
    ends = [place for place, entry in enumerate(transcript) if entry.who == "model" or _is_delivery(entry)]
    if not ends:
        return ""
    start = end = ends[-1]
    while start - 1 in ends and not _is_delivery(transcript[start]):
        start -= 1
    reply = transcript[start : end + 1]
    deeds = [_deed(entry.text) for entry in reply if entry.who == "model"]
    if len(deeds) > _MOST_CALLS:
        deeds[_MOST_CALLS - 1 :] = [f"made {len(deeds) - _MOST_CALLS + 1} more calls"]
    lines = [listed(deeds) or "answered with an error"]
    lines += [f"({_how_sent(entry.text)})" for entry in reply if _is_delivery(entry)]
    later = list(dict.fromkeys(_users_deed(entry.text) for entry in transcript[end:] if entry.who == "user"))
    return " ".join(lines) + (f"; then the user {listed(later)}" if later else "")


def _is_delivery(entry: Entry) -> bool:
    return entry.who == "suite" and entry.text.startswith("delivery: ")


def _how_sent(delivery: str) -> str:
    """The transcript has a rewrite's edits in full."""
    return shorten(
        re.sub(r"(?s)rewrite \[.*\]", "events rewritten as another server sends them", delivery), 160
    )


def _deed(text: str) -> str:
    if text.startswith("(thinks) "):
        return f"thought {show(text.removeprefix('(thinks) '))}"
    call = re.fullmatch(r"(?s)([\w.:-]+) ([{\[].*|)", text) or re.fullmatch(
        r'(.{1,80}?) (\{(?:".*)?\})', text
    )
    if not call:
        return f"said {show(text)}"
    try:
        arguments = _arguments(json.loads(call[2]))
    except (ValueError, RecursionError):  # damaged on purpose, or too long for the transcript
        arguments = shorten(call[2], 160).replace("\n", r"\n")
    return f"called {shorten(call[1], 80)} with {arguments or 'no arguments'}"


def _arguments(value: Any) -> str:
    if isinstance(value, dict):
        nested = (dict, list)
        return ", ".join(
            _arguments(inner)
            if inner and isinstance(inner, nested)
            else f"{name} {_arguments(inner) or inner}"
            for name, inner in value.items()
        )
    if isinstance(value, list):
        return "; ".join(map(_arguments, value))
    return show(shorten(value, 160)) if isinstance(value, str) else json.dumps(value)


def _users_deed(text: str) -> str:
    if text.startswith("$ "):
        return "started the agent again"
    if re.fullmatch(r"SIG[A-Z]+", text):
        return f"sent {text}"
    usual = {"(cancel)": "cancelled", "(quit)": "quit", "(new_session)": "began a new session"}
    return usual.get(text) or (f"chose {text[1:-1]}" if text.startswith("(") else f"typed {show(text)}")


def helper_words(transcript: Sequence[Entry]) -> str:
    """What the words that the model gave to `act` mean."""
    calls = " ; ".join(without_noise(entry.text) for entry in transcript if entry.who == "model")
    commands = re.findall(r"\bact((?: +[a-z]+(?:=[\w.:-]+)?)+)", calls)
    meanings = []
    for word in dict.fromkeys(" ".join(commands).split()):
        name, _, argument = word.partition("=")
        if name in _HELPER_WORDS:
            meanings.append(f"{word} {_HELPER_WORDS[name].format(argument)}")
    return f"act is the suite's own program: {'; '.join(meanings[:12])}" if meanings else ""
