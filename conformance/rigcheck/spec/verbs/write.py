"""The verb `write`."""

from rigcheck.spec.verbs.base import ABS_PATH, CONTROL_TEXT, Arguments, VerbEntry
from rigcheck.spec.verbs.clues import PATH_PARAMETER, Clues, each_line, envelope, unified_diffs


class Write(Arguments):
    path: str
    content: str

    def in_whole_lines(self, content: str) -> bool:
        return self.content.endswith("\n") and "\r" not in self.content


_ADDED = each_line("+", "content[:-1]")

VERB = VerbEntry(
    about="The model can create a file, or replace all of one.",
    arguments=Write,
    derived={"abs_path": ABS_PATH},
    changes_its_file=True,
    control=[
        {
            "call": {"write": {"path": "0.txt", "content": CONTROL_TEXT}},
            "expect": {"files": {"0.txt": {"has": {"contains": "${{ mark.old }}"}}}},
        }
    ],
    clues=Clues(
        tool_words=("write", "overwrite", "create", "save", "put"),
        parameters={"path": PATH_PARAMETER, "content": r"^(?!old).*(^|_)(contents?|text|data|body|code)$"},
        texts=(
            envelope("*** Add File: ${{ path }}\n" + _ADDED),
            *unified_diffs("/dev/null", "@@ -0,0 +1,${{ content.count('\\n') }} @@\n" + _ADDED),
        ),
        doubt="this is the tool for whole files, although it did not replace one that was there",
    ),
)
