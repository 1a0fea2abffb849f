"""A request's JSON. Each request repeats the history, so only what is new in it is encoded."""

import json
from collections.abc import Sequence
from itertools import takewhile
from operator import eq
from typing import Any

from minirig.core.messages import Message

_HISTORY_KEYS = ("messages", "input")
_dumps = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class BodyEncoder:
    def __init__(self) -> None:
        self._messages: list[Message] = []
        self._history: list[Any] = []
        self._encoded: list[str] = []

    def encode(self, body: dict[str, Any], messages: Sequence[Message]) -> str:
        """`body` holds `messages` in a wire's format."""
        # Comparing the wire's form is not enough, since to Python `true` equals 1.
        if list(messages[: len(self._messages)]) != self._messages:
            self._encoded = []
        self._messages = list(messages)
        return "{" + ",".join(f"{_dumps(key)}:{self._value(key, value)}" for key, value in body.items()) + "}"

    def _value(self, key: str, value: Any) -> str:
        if key not in _HISTORY_KEYS or not isinstance(value, list):
            return _dumps(value)
        # A cache mark moves on, so the last few entries may have changed.
        del self._encoded[sum(takewhile(bool, map(eq, value, self._history))) :]
        self._history = list(value)
        self._encoded += map(_dumps, value[len(self._encoded) :])
        return "[" + ",".join(self._encoded) + "]"
