"""The verb `grep`."""

from rigcheck.spec.verbs.base import ABS_PATH, Arguments, VerbEntry
from rigcheck.spec.verbs.clues import DIRECTORY_PARAMETER, Clues


class Grep(Arguments):
    shorthand = "pattern"

    pattern: str
    path: str | None = None
    """A search for text can be aimed at one directory or file."""


VERB = VerbEntry(
    about="The model can find the files that hold some text.",
    arguments=Grep,
    derived={"abs_path": ABS_PATH},
    optional=True,
    control=[
        {"files": {"${{ mark.name }}.txt": "1st\n${{ mark.old }}\n"}},
        {"call": {"grep": "${{ mark.old }}"}, "expect": {"result": {"contains": "${{ mark.name }}"}}},
    ],
    clues=Clues(
        tool_words=("grep", "ripgrep", "rg", "search"),
        parameters={
            "pattern": r"(^|_)(patterns?|regexp?|query|queries|text|term|needle)$",
            "path": DIRECTORY_PARAMETER,
        },
    ),
)
