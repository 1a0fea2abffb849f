"""Tools that take free text. Inside the suite, their text is the one argument `input`."""

import json
from contextlib import suppress

from rigcheck.spec.verbs.base import FREE_TEXT

_OPENING = f'{{"{FREE_TEXT}": "'


def as_arguments(text: str) -> str:
    """Free text must not be judged as broken JSON."""
    return json.dumps({FREE_TEXT: text}, ensure_ascii=False)


def as_free_text(arguments: str) -> str:
    """Arguments that were cut short give the text so far. Other damaged ones go as they are."""
    for ending in ("", '"}') if arguments.startswith(_OPENING) else ():
        with suppress(ValueError):
            return str(json.loads(arguments + ending)[FREE_TEXT])
    return arguments
