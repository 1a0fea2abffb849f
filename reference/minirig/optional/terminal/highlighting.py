"""Colours for code, from the terminal's own palette, so that they suit any background."""

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Generic, Keyword, Name, Number, String
from pygments.util import ClassNotFound

_STYLES = {
    Comment: "dim",
    Keyword: "magenta",
    String: "green",
    Number: "yellow",
    Name.Function: "blue",
    Name.Class: "blue",
    Name.Tag: "blue",
    Name.Builtin: "cyan",
    Generic.Inserted: "green",
    Generic.Deleted: "red",
    Generic.Subheading: "cyan",
}


def highlighted(code: str, language: str) -> list[tuple[str, str]]:
    try:
        tokens = get_lexer_by_name(language, stripnl=False).get_tokens(code)
    except ClassNotFound:
        return [(code, "")]
    pieces = [(text, next((_STYLES[k] for k in _STYLES if kind in k), "")) for kind, text in tokens if text]
    if pieces and not code.endswith("\n"):  # the lexer has added one
        pieces[-1] = (pieces[-1][0].removesuffix("\n"), pieces[-1][1])
    # Some lexers drop or change text that is not in their language.
    return pieces if "".join(text for text, _ in pieces) == code else [(code, "")]
