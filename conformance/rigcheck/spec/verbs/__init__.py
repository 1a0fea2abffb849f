"""The verbs: tool calls in no agent's spelling.

A verb is NAME.py here, with the experiments that `adapter init` and `adapter check` make in NAME.yaml.
"""

from pathlib import Path
from typing import Annotated

from rigcheck.fields import OneOf
from rigcheck.spec.verbs import delegate, edit, glob, grep, move, read, shell, write

VERBS = {
    "read": read.VERB,
    "write": write.VERB,
    "edit": edit.VERB,
    "shell": shell.VERB,
    "grep": grep.VERB,
    "glob": glob.VERB,
    "move": move.VERB,
    "delegate": delegate.VERB,
}
VerbName = Annotated[str, OneOf(VERBS, "verb")]


def experiments_file(verb: str) -> Path:
    return Path(__file__).with_name(f"{verb}.yaml")
