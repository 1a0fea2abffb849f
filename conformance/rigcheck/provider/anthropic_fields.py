"""The parts of a request on Messages that both its reader and its rules look at."""

from collections.abc import Iterator
from itertools import groupby

from rigcheck.provider.neutral import Json


def blocks_in(messages: list[Json]) -> Iterator[tuple[int, str, Json]]:
    """The API reads neighbouring messages of one role as one."""
    for number, (role, group) in enumerate(groupby(messages, lambda message: message["role"])):
        for message in group:
            content = message.get("content", []) if role == "system" else message["content"]
            for block in [{"type": "text", "text": content}] if isinstance(content, str) else content:
                yield number, role, block
