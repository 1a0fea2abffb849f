"""The verb `move`."""

from rigcheck.spec.verbs.base import ABS_PATH, Arguments, Derived, VerbEntry
from rigcheck.spec.verbs.clues import PATH_PARAMETER, Clues, envelope


class Move(Arguments):
    path: str
    destination: str


VERB = VerbEntry(
    about="The model can move a file, with a tool for that or by a patch.",
    arguments=Move,
    derived={"abs_path": ABS_PATH, "abs_destination": Derived("destination", str, ABS_PATH.convert)},
    optional=True,
    changes_its_file=True,
    control=[
        {"files": {"0.txt": "1\n"}},
        {
            "call": {"move": {"path": "0.txt", "destination": "1.txt"}},
            "expect": {"files": {"0.txt": {"absent": True}, "1.txt": "1\n"}},
        },
    ],
    clues=Clues(
        tool_words=("move", "rename", "mv"),
        parameters={
            "destination": r"(^|_)(destination|dest|dst|target|to|new)(_|$)",
            "path": rf"(^|_)(source|src|from|old)(_|$)|{PATH_PARAMETER}",
        },
        texts=(envelope("*** Update File: ${{ path }}\n*** Move to: ${{ destination }}\n@@\n-1\n+1"),),
    ),
)
