"""The verb `read`."""

from rigcheck.spec.verbs.base import (
    ABS_PATH,
    CONTROL_TEXT,
    PATH_PARAMETER,
    START_PARAMETER,
    Arguments,
    Clues,
    Derived,
    Reading,
    VerbEntry,
)


class Read(Arguments):
    shorthand = "path"

    path: str
    first_line: int | None = None
    """A read can start at a given line."""
    lines: int | None = None
    """A read can stop after a number of lines."""


_END = r"(^|_)(end|to|last)(_|$)"
_COUNT = r"(^|_)(limit|count|lines|length)(_|$)"
_LAST_LINE = "first_line | default(1) + lines"
_FIRST_LINE = (
    Reading(START_PARAMETER, "number", "first_line", "counts lines from 1"),
    Reading(START_PARAMETER, "number", "skip_lines", "counts lines from 0"),
)
_LINES = (
    Reading(_END, "number", "lines", "is where the slice ends", f"{_LAST_LINE} - 1", unless=START_PARAMETER),
    Reading(_END, "number", "lines", "is where the slice ends", f"{_LAST_LINE} - 2", unless=START_PARAMETER),
    Reading(_COUNT, "number", "lines", "is a number of lines", unless=f"{START_PARAMETER}|{_END}"),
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
        tool_words=("read", "view", "cat", "open", "show"),
        parameters={"path": PATH_PARAMETER},
        extras={
            "first_line and lines": {
                "slice": (_FIRST_LINE, _LINES),
                "first-line": (_FIRST_LINE,),
                "lines": (_LINES,),
            }
        },
    ),
)
