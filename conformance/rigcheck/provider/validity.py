"""What a strict provider checks before it accepts a request."""

import base64
import json
import re
from collections.abc import Iterator

from rigcheck.provider.neutral import Item, Request

_IMAGE_SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"GIF8", b"RIFF")


def pairing_faults(request: Request) -> Iterator[str]:
    """Each call has exactly one result, which comes straight after it."""
    waiting: dict[str, Item] = {}
    called: set[str] = set()
    for item in request.items:
        if item.kind == "result":
            if not waiting.pop(item.id, None):
                yield (
                    f"a second result for {item.id}"
                    if item.id in called
                    else f"a result without its call, {item.id}"
                )
            continue
        if item.kind == "user" and item.id:  # news of a running call may stand among the results
            continue
        if stranded := [call for call in waiting.values() if call.message != item.message]:
            yield f"no result straight after the call {stranded[0].id} to {stranded[0].name}"
        if item.kind == "call":
            if item.id in called:
                yield f"the call {item.id} twice"
            called.add(item.id)
            waiting[item.id] = item
    yield from (f"no result for the call {call.id} to {call.name}" for call in waiting.values())


def content_faults(request: Request) -> Iterator[str]:
    for item in request.items:
        try:
            item.text.encode()
        except UnicodeEncodeError as error:
            yield f"a {item.kind} with invalid UTF-8 or half a surrogate pair, at character {error.start}"
        if item.kind == "call" and not _is_object(item.text):
            yield f"a call to {item.name} whose arguments are not a JSON object: {item.text[:80]!r}"
    yield from (
        f"a tool named {name!r}" for name in request.tools if not re.fullmatch(r"[\w-]{1,64}", name, re.A)
    )
    yield from ("an image that does not decode" for image in request.images if not _is_image(image))


def _is_object(arguments: str) -> bool:
    try:
        return isinstance(json.loads(arguments or "{}"), dict)
    except ValueError:
        return False


def _is_image(encoded: str) -> bool:
    try:
        return base64.b64decode(encoded).startswith(_IMAGE_SIGNATURES)
    except ValueError:
        return False
