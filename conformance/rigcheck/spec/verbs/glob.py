"""The verb `glob`."""

from rigcheck.spec.verbs.base import ABS_PATH, Arguments, VerbEntry
from rigcheck.spec.verbs.clues import DIRECTORY_PARAMETER, Clues


class Glob(Arguments):
    shorthand = "pattern"

    pattern: str
    path: str | None = None
    """The directory under which names are matched can be given apart from the pattern."""


VERB = VerbEntry(
    about="The model can list the files whose names match a pattern.",
    arguments=Glob,
    derived={"abs_path": ABS_PATH},
    optional=True,
    path_joins="pattern",
    control=[
        {"files": {"${{ mark.name }}.txt": "1st\n"}},
        {"call": {"glob": "*.txt"}, "expect": {"result": {"contains": "${{ mark.name }}"}}},
    ],
    clues=Clues(
        tool_words=("glob", "find", "search", "list"),
        parameters={"pattern": r"(^|_)(patterns?|globs?|query)$", "path": DIRECTORY_PARAMETER},
    ),
)
