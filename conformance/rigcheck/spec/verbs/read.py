"""The verb `read`."""

from rigcheck.spec.verbs.base import ABS_PATH, CONTROL_TEXT, Arguments, Derived, VerbEntry
from rigcheck.spec.verbs.clues import ANY, PATH_PARAMETER, START_PARAMETER, Clues, Reading, TextForm, Way


class Read(Arguments):
    shorthand = "path"

    path: str
    first_line: int | None = None
    """A read can start at a given line."""
    lines: int | None = None
    """A read can stop after a number of lines."""


_END = r"(^|_)(end|to|last|stop|until)(_|$)"
_COUNT = r"(^|_)(limit|count|lines|length|n|num|size)(_|$)"
_RANGE = r"range|lines|span|slice"
_FIRST = "first_line | default(1)"
_AFTER = f"{_FIRST} + lines"
_FIRST_LINE = (
    Reading(START_PARAMETER, "number", "first_line", "counts lines from 1, not 0", otherwise=ANY),
    Reading(START_PARAMETER, "number", "skip_lines", "counts lines from 0, not 1", otherwise=ANY),
)
_LINES = (
    Reading(_COUNT, "number", "lines", "is a number of lines, not an end", hint=_COUNT, otherwise=ANY),
    *(
        Reading(
            _END, "number", "lines", "is where the slice ends, not a count", end, hint=_END, otherwise=ANY
        )
        for end in (f"{_AFTER} - 1", f"{_AFTER} - 2", _AFTER)
    ),
)
_HEAD = (Reading(f"{_COUNT}|{_END}|head", "number", "lines", "stops after that many lines"),)
_PAIRS = {
    f"{_FIRST}, {_AFTER} - 1": "the first and the last line, from 1",
    f"{_FIRST} - 1, {_AFTER} - 1": "the first line and the one after the last, from 0",
    f"{_FIRST} - 1, {_AFTER} - 2": "the first and the last line, from 0",
    f"{_FIRST}, {_AFTER}": "the first line and the one after the last, from 1",
    f"{_FIRST}, lines + 0": "the first line, from 1, and a number of lines",
}
_LISTS = ("[{}]", "[[{}]]", "['%d-%d' % ({})]")
_TEXTS = ("'%d-%d' % ({})", "'%d:%d' % ({})", "'%d,%d' % ({})")
_RANGES = tuple(
    Reading(_RANGE, "array" if form in _LISTS else "string", "lines", f"holds {meaning}", form.format(pair))
    for pair, meaning in _PAIRS.items()
    for form in (*_LISTS, *_TEXTS)
)
_CAT_OR_SED = (
    "${{ 'cat' if first_line is undefined else 'sed -n %d,%dp' % (first_line, first_line + lines - 1) }} "
    "${{ abs_path | quote }}"
)

VERB = VerbEntry(
    about="The model can read a file.",
    arguments=Read,
    derived={"abs_path": ABS_PATH, "skip_lines": Derived("first_line", int, lambda first, _: first - 1)},
    control=[
        {"files": {"0.txt": CONTROL_TEXT}},
        {"call": {"read": "0.txt"}, "expect": {"result": {"contains": "${{ mark.old }}"}}},
    ],
    clues=Clues(
        tool_words=("read", "view", "cat", "open", "show", "get", "display", "content"),
        parameters={"path": PATH_PARAMETER},
        extras={
            "first_line and lines": (
                Way("slice", (_FIRST_LINE, _LINES)),
                Way("slice", (_RANGES,)),
                Way("first-line", (_FIRST_LINE,)),
                Way("lines", (_HEAD,)),
            )
        },
        texts=(TextForm("cat or sed", _CAT_OR_SED, shell="{}"),),
    ),
)
