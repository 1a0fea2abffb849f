"""The verb `edit`."""

import re

from rigcheck.spec.verbs.base import ABS_PATH, CONTROL_TEXT, Arguments, VerbEntry
from rigcheck.spec.verbs.clues import (
    ANY,
    PATH_PARAMETER,
    Clues,
    Reading,
    TextForm,
    Way,
    each_line,
    envelope,
    unified_diffs,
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


_ALL = r"(^|_)(all|global|globally|every|multiple|many)(_|$)"
_ONE = r"first|once|unique|single"
_HOW_MANY = r"count|limit|max|replacements|occurrences?"
_EVERY_MATCH = (
    Reading(_ALL, "boolean", "replace_all", "replaces every match", unless=_ONE, otherwise=ANY),
    Reading(_ONE, "boolean", "replace_all", "keeps to one match", "not replace_all"),
    Reading(ANY, "enum", "replace_all", "can ask for every match", _ALL),
    Reading(_HOW_MANY, "number", "replace_all", "replaces every match if 0", "0 if replace_all else 1"),
    Reading(_HOW_MANY, "number", "replace_all", "replaces every match if -1", "-1 if replace_all else 1"),
)
_HUNK = f"{each_line('-', 'old')}\n{each_line('+', 'new')}"
_SPANS = r"@@ -1,${{ old.count('\n') + 1 }} +1,${{ new.count('\n') + 1 }} @@"
_MARKERS = ("<<<<<<< SEARCH", "=======", ">>>>>>> REPLACE")
_BLOCK = "\n".join([_MARKERS[0], "${{ old }}", _MARKERS[1], "${{ new }}", _MARKERS[2]])
_BLOCK_SIGN = r"(?s)([<-]{4,} ?[A-Z]{3,})\b.{0,400}?(={4,}).{0,400}?([>+]{4,} ?[A-Z]{3,})"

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
        tool_words=("edit", "editor", "replace", "patch", "modify", "update", "change", "substitute"),
        parameters={
            "path": PATH_PARAMETER,
            "old": r"(^|_)(old|search|find|original|before|existing|from)(_|$)|^target_(content|text)$",
            "new": r"(^|_)(new|replace|replacement|after|updated|to|with)(_|$)",
        },
        extras={
            "replace_all": (
                Way(
                    "replace-all",
                    (_EVERY_MATCH,),
                    "no experiment told it from a flag that does something else",
                ),
            )
        },
        texts=(
            envelope("*** Update File: ${{ path }}\n@@\n" + _HUNK),
            TextForm("a search/replace block", _BLOCK, _BLOCK_SIGN, _MARKERS),
            TextForm("a path and a search/replace block", "${{ path }}\n" + _BLOCK, _BLOCK_SIGN, _MARKERS),
            *unified_diffs("a/${{ path }}", f"{_SPANS}\n{_HUNK}"),
        ),
        doubt="it takes the old text as it is, although two lines with brackets were not replaced",
    ),
)
