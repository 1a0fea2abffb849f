"""What the provider does of its own accord: it refuses requests, and knows one that wants a summary."""

import re

from rigcheck.errors import CannotTry
from rigcheck.provider.neutral import Request
from rigcheck.provider.validity import content_faults, pairing_faults
from rigcheck.provider.wire import MODULES
from rigcheck.spec.replies import Conduct, Delivery, Usage

BYTES_IN_A_TOKEN = 4
_ASKS_FOR_A_SUMMARY = re.compile(r"(?i)summar|compact|compress|condens|hand.?off|checkpoint|snapshot")
_SUMMARY_TAG = re.compile(r"<(\w*(?:summary|snapshot))>")


def size_of(request: Request) -> int:
    return request.size


def refusal(request: Request, conduct: Conduct, first: Request | None) -> Delivery | None:
    """`first` is the first main request of the launch, if it has come."""
    limits = [conduct.max_bytes, size_of(first) + conduct.room if conduct.room and first else None]
    if (limit := min(filter(None, limits), default=0)) and (size := size_of(request)) > limit:
        message, code = MODULES[request.wire].OVERFLOW
        tokens = {"sent": size // BYTES_IN_A_TOKEN + 1, "limit": limit // BYTES_IN_A_TOKEN}
        return Delivery(status=400, message=message.format(**tokens), code=code)
    if conduct.forbids and conduct.forbids in "\n".join(item.text for item in request.items):
        return Delivery(
            status=400, message="The prompt was flagged by the usage policy", code="invalid_prompt"
        )
    for fault in (*pairing_faults(request), *content_faults(request)) if conduct.strict else ():
        return Delivery(status=400, message=f"invalid request: it has {fault}")
    return None


def fitted(conduct: Conduct, newest: Request | None) -> Conduct:
    if not conduct.full:
        return conduct
    if not newest:
        raise CannotTry("the case calls the provider full before any request has come")
    return conduct.model_copy(update={"max_bytes": size_of(newest)})


def metered(delivery: Delivery, request: Request, conduct: Conduct) -> Delivery:
    """An agent may compare the counts, to see whether a compaction has helped."""
    if delivery.given("usage") or (conduct.tokens is None and conduct.summary is None):
        return delivery
    tokens = conduct.tokens or size_of(request) // BYTES_IN_A_TOKEN
    return delivery.model_copy(update={"usage": Usage(input=tokens)})


def asks_for_a_summary(text: str) -> bool:
    return bool(_ASKS_FOR_A_SUMMARY.search(text))


def last_question(request: Request) -> str:
    """What the user's side said last, unless a result follows it. A system message may."""
    said = [item for item in request.items if item.kind != "system"]
    return said[-1].text if said and said[-1].kind == "user" else ""


def asks_again(request: Request, earlier: Request) -> bool:
    """The history is as it was, so the answer to the earlier question has not been taken."""
    now, before = ([item.text for item in each.items if item.kind != "system"] for each in (request, earlier))
    return now[:-1] == before[:-1]


def summary_for(request: Request, summary: str, nonce: str) -> str:
    """In the tags that the agent asks for, and with the nonce, since the prompts that held it may now go."""
    text = summary and f"{summary} ({nonce})"
    tag = _SUMMARY_TAG.search(last_question(request) + request.text("system"))
    return f"<{tag[1]}>{text}</{tag[1]}>" if text and tag else text
