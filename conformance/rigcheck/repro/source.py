"""Values as Python source. Whatever a case or an adapter holds stays data."""

import lzma
import re
import textwrap
from base64 import b64encode
from collections.abc import Iterator, Mapping
from typing import Any

WIDTH = 110
_LONGEST_SPELT = 20_000
_LONGEST_SEARCHED = 200_000
_RUN = re.compile(r"(?s)(.{1,64}?)\1{7,}")


class Code(str):
    """Source, and not a text."""


class Source:
    def __init__(self, expressions: Mapping[str, str]) -> None:
        self.expressions = dict(expressions)
        """For each text that is particular to one run, such as a path, the script's name for it."""

    def of(self, value: Any) -> str:
        if isinstance(value, Code):
            return value
        if isinstance(value, str):
            return self._text(value)
        if isinstance(value, bytes):
            try:
                return self._text(value.decode())
            except UnicodeDecodeError:
                return " + ".join(_pieces(value.decode("latin-1"), as_bytes=True))
        if isinstance(value, dict):
            return _enclosed("{}", [f"{self.of(key)}: {self.of(inner)}" for key, inner in value.items()])
        if isinstance(value, list | tuple):
            return _enclosed("[]" if isinstance(value, list) else "()", [self.of(inner) for inner in value])
        if isinstance(value, float):
            return repr(float(value)) if value - value == 0 else f"float('{value}')"
        return repr(value if isinstance(value, bool | None) else int(value))

    def call(self, function: str, *args: Any, **named: Any) -> Code:
        parts = [*map(self.of, args), *(f"{name}={self.of(value)}" for name, value in named.items())]
        return Code(function + _enclosed("()", parts))

    def operand(self, value: Any) -> str:
        """Safe beside any operator."""
        source = self.of(value)
        return f"({source})" if re.search(r" [+*] ", source) else source

    def _text(self, text: str) -> str:
        known = "|".join(map(re.escape, sorted(self.expressions, key=len, reverse=True))) or "(?!)"
        parts: list[str] = []
        for place, part in enumerate(re.split(f"({known})", text)):
            parts += [self.expressions[part]] if place % 2 else _pieces(part, as_bytes=False) if part else []
        return " + ".join(parts) or '""'


def _enclosed(brackets: str, parts: list[str]) -> str:
    line = ", ".join(parts)
    if len(line) <= WIDTH - 4 or (len(parts) == 1 and "\n" not in line) or "'''" in line:
        return brackets[0] + line + brackets[1]
    if brackets == "[]" and all(len(part) < 50 and "\n" not in part for part in parts):  # such as a command
        parts = [", ".join(parts[start : start + 8]) for start in range(0, len(parts), 8)]
    return "\n".join([brackets[0], *(textwrap.indent(part, "    ") + "," for part in parts), brackets[1]])


def _pieces(text: str, *, as_bytes: bool) -> list[str]:
    """Repetitions are multiplied out by the script, and what is long even so is packed."""
    pieces = [_spelt(part, as_bytes) + f" * {times}" * (times > 1) for part, times in _runs(text)]
    if sum(map(len, pieces)) <= _LONGEST_SPELT:
        return pieces
    data = text.encode("latin-1") if as_bytes else text.encode(errors="surrogatepass")
    decoding = "" if as_bytes else '.decode(errors="surrogatepass")'
    return [f'unpack("{b64encode(lzma.compress(data)).decode()}"){decoding}']


def _runs(text: str) -> Iterator[tuple[str, int]]:
    at = searched = 0
    while run := _RUN.search(text, searched, searched + _LONGEST_SEARCHED):
        run = _RUN.match(text, run.start()) or run  # to its true end
        searched = run.end()
        if len(run[0]) >= 60:
            yield from [(text[at : run.start()], 1)] * (run.start() > at)
            yield run[1], len(run[0]) // len(run[1])
            at = searched
    yield from [(text[at:], 1)] * (at < len(text))


def _spelt(text: str, as_bytes: bool) -> str:
    literal = repr(text.encode("latin-1") if as_bytes else text)
    if "\\" in text and not as_bytes and text.isprintable() and '"' not in text and not text.endswith("\\"):
        return f'r"{text}"'
    plain = '"' not in text and literal.endswith("'")
    return f'{literal[:as_bytes]}"{literal[as_bytes + 1 : -1]}"' if plain else literal


def block(text: str) -> str:
    """Lines as lines, for a definition at the top level."""
    quotes = next((each for each in ("'''", '"""') if each not in text and not text.endswith(each[0])), None)
    if quotes and text.count("\n") > 1 and text.replace("\n", "").isprintable() and not text.endswith("\\"):
        return f"r{quotes}{text}{quotes}"
    lines = [repr(line) for line in re.findall(r"[^\n]*\n+|[^\n]+", text)]
    return "(\n    " + "\n    ".join(lines) + "\n)" if len(lines) > 1 else repr(text)


def comment(text: str) -> str:
    """On one line, so that no text can become code."""
    return "".join(each if each.isprintable() else " " for each in text)
