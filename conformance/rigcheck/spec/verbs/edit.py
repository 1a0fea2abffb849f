"""The verb `edit`."""

import re

from rigcheck.spec.verbs.base import (
    ABS_PATH,
    CONTROL_TEXT,
    PATH_PARAMETER,
    Arguments,
    Clues,
    Reading,
    VerbEntry,
)


class Edit(Arguments):
    path: str
    old: str
    new: str
    replace_all: bool | None = None
    """An edit can replace every match."""

    def in_whole_lines(self, content: str) -> bool:
        as_lines = re.search(rf"(?m)^{re.escape(self.old)}\r?$", content)
        # Text that is not there at all can be asked for as lines just as well.
        return bool(self.old) and (bool(as_lines) or self.old not in content)


_EVERY_MATCH = (Reading(r"(^|_)(all|global|every)(_|$)", "boolean", "replace_all", "replaces every match"),)

VERB = VerbEntry(
    about="The model can replace some text in a file.",
    arguments=Edit,
    derived={"abs_path": ABS_PATH},
    changes_its_file=True,
    control=[
        {"files": {"0.txt": CONTROL_TEXT}},
        {
            "call": {"edit": {"path": "0.txt", "old": "${{ mark.old }}", "new": "${{ mark.new }}"}},
            "expect": {"files": {"0.txt": {"has": {"contains": "${{ mark.new }}"}}}},
        },
    ],
    clues=Clues(
        tool_words=("edit", "replace", "patch", "modify", "update", "change"),
        parameters={
            "path": PATH_PARAMETER,
            "old": r"(^|_)(old|search|find|original|before)(_|$)",
            "new": r"(^|_)(new|replace|replacement|after)(_|$)",
        },
        extras={"replace_all": {"replace-all": (_EVERY_MATCH,)}},
    ),
)
