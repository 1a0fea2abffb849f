"""A regular expression in plain words, for whoever reads a failure."""

import re
from collections.abc import Iterator
from itertools import product
from re import _parser  # type: ignore[attr-defined]
from typing import Any

from rigcheck.showing import show
from rigcheck.wording import listed

DESCRIPTION = re.compile(r"\(\?#([^)]*)\)")
"""A comment in a pattern is its author's own description of it."""
_MOST_SPELLINGS, _MOST_LISTED, _LONGEST = 12, 8, 300
_CATEGORIES = {
    "CATEGORY_DIGIT": ("a digit", "digits"),
    "CATEGORY_WORD": ("a letter or digit", "letters or digits"),
    "CATEGORY_SPACE": ("white space", "white space"),
    "CATEGORY_NOT_DIGIT": ("anything but a digit", "characters that are not digits"),
    "CATEGORY_NOT_WORD": ("a space or punctuation", "spaces or punctuation"),
    "CATEGORY_NOT_SPACE": ("a visible character", "visible characters"),
}
_ANYTHING = "anything"

Node = tuple[Any, Any]
Piece = list[str] | str
"""The few texts that a part can match, or else words for it."""


def in_words(pattern: str) -> str:
    """It says what to look for, and leaves out fine points such as word boundaries."""
    if described := " ".join(DESCRIPTION.findall(pattern)).strip():
        return described
    parsed = _parser.parse(pattern)
    anchors = {str(value) for kind, value in parsed if str(kind) == "AT"}
    by_line = bool(parsed.state.flags & re.MULTILINE)
    starts, ends = (any(word in anchor for anchor in anchors) for word in ("BEGINNING", "END"))
    whole = "a line" if by_line and any("STRING" not in anchor for anchor in anchors) else "the text"
    words = _words(_sequence(parsed))
    words = words if len(words) <= _LONGEST else f"{words[:_LONGEST].rpartition(', ')[0]}, and so on"
    if starts or ends:
        where = "as all" if starts and ends else "at the start" if starts else "at the end"
        words += f", {where} of {whole}"
    return words + ", in upper or lower case" * bool(parsed.state.flags & re.IGNORECASE)


def _words(piece: Piece, *, inner: bool = False) -> str:
    if isinstance(piece, str):
        return f"({piece})" if inner and ", then " in piece else piece
    if texts := [show(text) for text in dict.fromkeys(piece) if text]:
        return "perhaps " * ("" in piece) + _one_of(texts)
    return _ANYTHING


def _one_of(options: list[str]) -> str:
    return listed(options if len(options) <= _MOST_LISTED else [*options[:_MOST_LISTED], "the like"], "or")


def _sequence(nodes: Any) -> Piece:
    pieces: list[Piece] = []
    for piece in map(_piece, _flattened(nodes)):
        last = pieces[-1] if pieces else None
        if isinstance(last, list) and isinstance(piece, list) and len(last) * len(piece) <= _MOST_SPELLINGS:
            pieces[-1] = [first + second for first, second in product(last, piece)]
        elif piece != [""] and not (piece == last == _ANYTHING):
            pieces.append(piece)
    if len(pieces) <= 1:
        return pieces[0] if pieces else [""]
    return ", then ".join(_words(piece, inner=True) for piece in pieces)


def _flattened(nodes: Any) -> Iterator[Node]:
    for kind, value in nodes:
        if str(kind) in ("SUBPATTERN", "ATOMIC_GROUP"):
            yield from _flattened(value[-1] if str(kind) == "SUBPATTERN" else value)
        else:
            yield kind, value


def _piece(node: Node) -> Piece:
    kind, value = str(node[0]), node[1]
    if kind == "LITERAL":
        return [chr(value)]
    if kind in ("ANY", "IN", "NOT_LITERAL"):
        return _letters(node) or _characters(node)[0]
    if kind == "BRANCH":
        options = [_sequence(option) for option in value[1]]
        texts = [text for option in options if isinstance(option, list) for text in option]
        others = [_words(option, inner=True) for option in options if isinstance(option, str)]
        return _one_of([*map(show, filter(None, texts)), *others]) if others else texts
    if kind.endswith("_REPEAT"):
        return _repeated(*value)
    if kind == "ASSERT":
        return f"somewhere {_words(_sequence(value[1]), inner=True)}"
    if kind == "ASSERT_NOT" and value[1].getwidth()[0] > 1:
        return f"not {'after ' * (value[0] < 0)}{_words(_sequence(value[1]), inner=True)}"
    return "the same again" if kind.startswith("GROUPREF") else [""]


def _letters(node: Node) -> list[str]:
    """Those of a short class such as `[Kk]`, with one case standing for both."""
    members = node[1] if str(node[0]) == "IN" else []
    if len(members) > 3 or any(str(kind) != "LITERAL" for kind, _ in members):
        return []
    return list({chr(code).lower(): chr(code) for _, code in members}.values())


def _characters(node: Node) -> tuple[str, str]:
    """Words for one of them, and for several."""
    kind, value = str(node[0]), node[1]
    if kind == "ANY":
        return "any character", "characters"
    members = [("LITERAL", value)] if kind != "IN" else [(str(each), inner) for each, inner in value]
    names = [_member(*member) for member in members if member[0] != "NEGATE"]
    one, several = (listed([pair[place] for pair in names], "or") for place in (0, 1))
    if kind == "NOT_LITERAL" or members[0][0] == "NEGATE":
        return f"anything but {one}", f"characters other than {several}"
    return one, several


def _member(kind: str, value: Any) -> tuple[str, str]:
    if kind == "CATEGORY":
        return _CATEGORIES[str(value)]
    name = show(chr(value)) if kind == "LITERAL" else f"{show(chr(value[0]))} to {show(chr(value[1]))}"
    return name, name


def _repeated(least: int, most: int, nodes: Any) -> Piece:
    inner = _sequence(nodes)
    if most == 1:
        return (
            inner
            if least
            else ["", *inner]
            if isinstance(inner, list)
            else f"perhaps {_words(inner, inner=True)}"
        )
    endless = most == _parser.MAXREPEAT
    amount = f"{least:,}" if least == most else f"{least:,} or more" if endless else f"{least:,} to {most:,}"
    flat = list(_flattened(nodes))
    if len(flat) != 1 or str(flat[0][0]) not in ("ANY", "IN", "NOT_LITERAL"):
        return f"{_words(inner, inner=True)} {amount} times"
    several = _characters(flat[0])[1]
    if several.startswith("characters") and least <= 1:
        return _ANYTHING
    if several == "white space" and not least:
        return [""]
    return f"{'perhaps ' * (not least)}{several}" if endless and least <= 1 else f"{amount} {several}"
