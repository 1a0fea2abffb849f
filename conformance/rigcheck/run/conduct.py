"""What the provider does of its own accord: it refuses requests, and knows one that wants a summary."""

import json
import re

from rigcheck.provider.neutral import Request
from rigcheck.provider.validity import content_faults, pairing_faults
from rigcheck.provider.wire import MODULES
from rigcheck.spec.replies import Conduct, Delivery

BYTES_IN_A_TOKEN = 4
_ASKS_FOR_A_SUMMARY = re.compile(r"(?i)summar|compact|compress|condens|hand.?off|checkpoint|snapshot")


def size_of(request: Request) -> int:
    return len(json.dumps(request.body, ensure_ascii=False).encode(errors="replace"))


def refusal(request: Request, conduct: Conduct, first: Request | None) -> Delivery | None:
    """`first` is the first main request of the launch, if it has come."""
    limits = [conduct.max_bytes, size_of(first) + conduct.room if conduct.room and first else None]
    if (limit := min(filter(None, limits), default=0)) and (size := size_of(request)) > limit:
        message, code = MODULES[request.wire].OVERFLOW
        tokens = {"sent": size // BYTES_IN_A_TOKEN + 1, "limit": limit // BYTES_IN_A_TOKEN}
        return Delivery(status=400, message=message.format(**tokens), code=code)
    for fault in (*pairing_faults(request), *content_faults(request)) if conduct.strict else ():
        return Delivery(status=400, message=f"invalid request: it has {fault}")
    return None


def asks_for_a_summary(text: str) -> bool:
    return bool(_ASKS_FOR_A_SUMMARY.search(text))
