"""The verb `write`."""

from rigcheck.spec.verbs.base import ABS_PATH, CONTROL_TEXT, PATH_PARAMETER, Arguments, Clues, VerbEntry


class Write(Arguments):
    path: str
    content: str

    def in_whole_lines(self, content: str) -> bool:
        return self.content.endswith("\n") and "\r" not in self.content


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
        tool_words=("write", "create", "save", "put"),
        parameters={"path": PATH_PARAMETER, "content": r"(^|_)(contents?|text|data|body)$"},
    ),
)
