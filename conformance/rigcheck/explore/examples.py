"""Workspaces and sequences of calls, as Hypothesis draws them. In each choice the plainest comes first."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal

from hypothesis import strategies as st

from rigcheck.explore.scenario import Data

REPEATED = "n=1"
# None of these can form `<digits>`, which marks a line, or `${{`, which starts a template.
_PIECES = (
    *(REPEATED, "é", " ", "\t", "語", "🙂", "ü", "“q”", "–", "\u00a0", "e\u0301", "ﬁ", "\u200b", "\u2028"),
    *("\f", "$&", "$1", "$$", "$'", "\\", "\\n", "\\1", "%s", "{0}", ".*", "[", "'", '"', "`", "&amp;"),
)
# Code is full of these, and whatever trims or tidies a text loses them first.
_BLANKS = (" ", "    ", "\t")
_NAME_PIECES = (" ", "é", "語🙂", "e\u0301", "\u00a0", "[x]", "%20", "..", *"$;&'\"(*#@~-\\")
_LONG = ("~" * 3000, "🙂" * 9000, "~" * 70_000)


@dataclass(frozen=True)
class Line:
    before: str
    after: str
    ending: str | None
    """None is the usual one of its text."""


@dataclass(frozen=True)
class Text:
    lines: list[Line]
    ending: str
    unended: bool
    long_last_line: str


@dataclass(frozen=True)
class Name:
    directory: str | None
    stem: str


@dataclass(frozen=True)
class File:
    text: Text
    encoding: str
    name: Name
    mode: str
    link: Literal["symbolic", "hard"] | None


@dataclass(frozen=True)
class Read:
    part: tuple[int, int] | None


@dataclass(frozen=True)
class Write:
    text: Text
    new_name: Name | None


@dataclass(frozen=True)
class Edit:
    line: int
    span: Literal["mark", "line", "lines", "repeated", "absent"]
    new: list[str]
    everywhere: bool


@dataclass(frozen=True)
class Shell:
    output: tuple[int, bytes] | None
    fails: bool
    appends: bool


@dataclass(frozen=True)
class Call:
    action: Read | Write | Edit | Shell
    file: int
    delivery: Data


@dataclass(frozen=True)
class Example:
    files: list[File]
    calls: list[Call]


def _mostly(usual: object, *others: object) -> st.SearchStrategy[object]:
    """Half the time the usual, so that one oddity is seldom hidden behind another."""
    return st.sampled_from([usual] * len(others) + list(others))


_words = st.lists(st.sampled_from(_PIECES + _BLANKS * 4), max_size=2).map("".join)
_odd_words = st.lists(st.sampled_from(_NAME_PIECES), max_size=2).map("".join)
_names = st.just(Name(None, "")) | st.builds(Name, st.none() | _odd_words, _odd_words)
_texts = st.builds(
    Text,
    st.lists(st.builds(Line, _words, _words, _mostly(None, None, None, "\r\n", "\n", "\r")), max_size=5),
    _mostly("\n", "\r\n"),
    _mostly(False, False, True),
    _mostly("", *[""] * 9, *_LONG),
)
_files = st.builds(
    File,
    _texts,
    _mostly("utf-8", "latin-1", "utf-8-sig", "latin-1", "cp1252", "shift_jis", "utf-16"),
    _names,
    _mostly("644", "755", "600", "664", "444"),
    _mostly(None, None, "symbolic", "hard"),
)
_units = st.sampled_from([b"~", b"~~\n", "語".encode(), "🙂".encode(), b"\xff", b"\0", b"\r", b"\x1b[1m"])
_ACTIONS = {
    "edit": st.builds(
        Edit,
        st.integers(0, 5),
        _mostly("mark", "line", "line", "lines", "repeated", "absent"),
        st.lists(_words, max_size=2),
        st.booleans(),
    ),
    "write": st.builds(Write, _texts, st.none() | _names),
    "read": st.builds(Read, st.none() | st.tuples(st.integers(0, 5), st.integers(1, 4))),
    "shell": st.builds(
        Shell, st.none() | st.tuples(st.integers(1, 20_000), _units), st.booleans(), st.booleans()
    ),
}
_SPLITS: dict[str, st.SearchStrategy[object]] = {
    # Fragments of one character try every boundary at once.
    "fragment": _mostly(1, 2, 3, None).flatmap(lambda size: st.just(size) if size else st.integers(4, 30)),
    "split_bytes": st.integers(5, 300),
    "framing": st.sampled_from(["crlf", "comments", "no-space"]),
}
_deliveries = _mostly(None, "fragment", "fragment", "fragment", "split_bytes", "framing").flatmap(
    lambda kind: st.fixed_dictionaries({kind: _SPLITS[str(kind)]} if kind else {})
)


def examples(verbs: Collection[str]) -> st.SearchStrategy[Example]:
    # Edits have the most ways to go wrong.
    weighted = [verb for verb in ("edit", "edit", "edit", "write", "write", "read", "shell") if verb in verbs]
    actions = st.sampled_from(weighted).flatmap(_ACTIONS.__getitem__)
    calls = st.lists(st.builds(Call, actions, st.integers(0, 1), _deliveries), min_size=1, max_size=4)
    return st.builds(Example, st.lists(_files, min_size=1, max_size=2), calls) | st.one_of(
        rare_examples(verbs)
    )


_LINE = Line("é", " ", None)
_TEXT = Text([_LINE, _LINE], "\n", False, "")
_FILE = File(_TEXT, "utf-8", Name(None, ""), "644", None)
_ODD_FILES = (
    *(replace(_FILE, encoding=each) for each in ("latin-1", "utf-8-sig", "utf-16")),
    *(replace(_FILE, text=replace(_TEXT, lines=[replace(_LINE, ending=e), _LINE])) for e in ("\r\n", "\r")),
    replace(_FILE, text=replace(_TEXT, ending="\r\n")),
    replace(_FILE, text=replace(_TEXT, unended=True)),
    replace(_FILE, text=replace(_TEXT, long_last_line=_LONG[-1])),
)
_ODD_PLACES = (
    replace(_FILE, mode="755"),
    replace(_FILE, link="symbolic"),
    replace(_FILE, link="hard"),
    replace(_FILE, name=Name(" ", "\u00a0")),
)
# On two lines, twice on one, and more often than a cautious loop would go round.
_REPEATS = (
    [Line(REPEATED, "", None)] * 2,
    [Line(REPEATED, REPEATED, None)],
    [Line(f"{REPEATED} " * 300, "", None)],
)


def rare_examples(verbs: Collection[str]) -> list[st.SearchStrategy[Example]]:
    """Each shows one thing that needs a file and a call to fit, which chance seldom brings about."""
    new = st.lists(_words, max_size=2).map(lambda drawn: ["new", *drawn])
    edits = st.builds(Edit, st.integers(0, 2), st.sampled_from(["mark", "line"]), new, st.just(False))
    writes = st.builds(Write, _texts, st.none())
    repeating = [replace(_FILE, text=replace(_TEXT, lines=lines)) for lines in _REPEATS]
    spaced = replace(_TEXT, lines=[Line("\t", "  \\n🙂 ", None)])
    shapes: list[tuple[str, File, st.SearchStrategy[Read | Write | Edit | Shell], Data]] = [
        *(
            ("edit", file, st.builds(Edit, st.just(0), st.just("repeated"), new, st.just(True)), {})
            for file in repeating
        ),
        ("edit", repeating[0], st.just(Edit(0, "repeated", ["new"], False)), {}),
        *(("edit", file, edits, {}) for file in (*_ODD_FILES, *_ODD_PLACES)),
        ("edit", _FILE, st.just(Edit(0, "mark", ["$& $1 $$ \\1 \\n {0} %s"], False)), {}),
        *(("write", file, writes, {}) for file in _ODD_PLACES),
        ("write", _FILE, st.just(Write(spaced, None)), {"fragment": 1}),
        ("read", _FILE, st.just(Read((1, 1))), {}),
        ("shell", _FILE, st.just(Shell(None, True, False)), {}),
        ("shell", _FILE, st.just(Shell((20_000, "🙂".encode()), False, False)), {}),
    ]
    return [
        st.builds(_one_call, st.just(file), actions, st.just(delivery))
        for verb, file, actions, delivery in shapes
        if verb in verbs
    ]


def _one_call(file: File, action: Read | Write | Edit | Shell, delivery: Data) -> Example:
    return Example([file], [Call(action, 0, delivery)])
