"""Compares a request's history with an earlier request's, and with the reasoning that the model sent."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Any

from rigcheck import jsonpath
from rigcheck.errors import Breach, CannotTry
from rigcheck.spec.matchers.evidence import Item, Request
from rigcheck.spec.matchers.text import difference, show

Piece = tuple[str, str]
"""What it is, and its text."""
_A_CALL = ("call", "")


def require_same(paths: Iterable[str], earlier: Request, later: Request) -> None:
    found = {path: [jsonpath.values(each.body, path) for each in (earlier, later)] for path in paths}
    if not any(before for before, _ in found.values()):
        raise CannotTry(f"the remembered request has no {' or '.join(found)} to compare")
    for path, pair in found.items():
        # As text, since the order of keys counts for a cache.
        before, now = (json.dumps(_unmarked(each), ensure_ascii=False) for each in pair)
        if before != now:
            raise Breach(f"the request's `{path}`, beside the earlier one's", *difference(before, now))


def _unmarked(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _unmarked(inner) for key, inner in value.items() if key != "cache_control"}
    return [_unmarked(inner) for inner in value] if isinstance(value, list) else value


def require_prefix(earlier: Request, later: Request) -> None:
    # After the model's last words may come a reminder that is meant for that one request.
    spoke = [place for place, item in enumerate(earlier.items, 1) if item.kind in ("assistant", "call")]
    lasting = max(spoke, default=len(earlier.items))
    for before, now in zip_longest(earlier.items[:lasting], later.items[:lasting]):
        subject = f"the {before.kind} message of the earlier request"
        if now is None or now.kind != before.kind:
            raise Breach(subject, "it in its place", f"a {now.kind} message" if now else "nothing")
        if now.text != before.text:
            raise Breach(subject, *difference(before.text, now.text))


def require_reasoning(replies: Sequence[Sequence[Item]], request: Request, *, may_be_absent: bool) -> None:
    wanted = [piece for reply in replies for piece in _pieces(reply)]
    if set(wanted) <= {_A_CALL}:
        if may_be_absent:
            return
        raise Breach(
            "the request", "one that lets the reasoning go back", "none that the provider could send"
        )
    found = list(_pieces(request.items))
    if may_be_absent:
        # A thought of which any piece came back must have all of them.
        thoughts = (list(_pieces([item])) for reply in replies for item in reply if item.kind == "thought")
        wanted = [piece for pieces in thoughts if any(_traces(pieces, found)) for piece in pieces]
    else:
        # In a shared launch, the calls of earlier cases come first.
        calls = [place for place, piece in enumerate(found) if piece == _A_CALL]
        earlier = calls[: max(0, len(calls) - wanted.count(_A_CALL))]
        found = found[earlier[-1] + 1 if earlier else 0 :]
    remaining, last = iter(found), wanted[:1]
    for piece in wanted:
        if piece not in remaining:
            raise _not_back(last[0] if piece == _A_CALL else piece, found)
        last = last if piece == _A_CALL else [piece]


def _pieces(items: Iterable[Item]) -> Iterator[Piece]:
    for item in items:
        if item.kind == "call":
            yield _A_CALL
        elif item.kind == "thought":
            named = (
                ("text", item.text),
                ("signature", item.signature),
                ("encrypted content", item.encrypted),
            )
            yield from (piece for piece in named if piece[1])


def _traces(pieces: list[Piece], found: list[Piece]) -> Iterator[bool]:
    return (kind == other and text.strip() == seen.strip() for kind, text in pieces for other, seen in found)


def _not_back(piece: Piece, found: list[Piece]) -> Breach:
    kind, text = piece
    alike = [seen for other, seen in found if other == kind]
    seen = "it out of its place" if piece in found else show(alike[-1]) if alike else "none"
    return Breach(f"the reasoning's {kind} in the history", show(text), seen)
