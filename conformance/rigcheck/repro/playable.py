"""The parts of a case that a script can play. Any other makes the case a `WhyNot`."""

import re

from rigcheck.repro.bundle import WhyNot
from rigcheck.spec.cases import Case
from rigcheck.spec.verbs import VERBS
from rigcheck.template import texts_in

SETUP_KEYS = {
    *("name", "each", "hosts", "host", "launch", "files", "mcp", "programs", "needs", "controls"),
    *("alone", "repeat", "slow", "wires", "in_workspace"),
}
STEP_KEYS = {
    *("call", "say", "think", "subagent", "deliver", "if_asked", "last_if_refused"),
    *("files", "open", "release", "signal", "user", "restart", "provider", "damage"),
    *("until", "within", "settle", "expect", "eventually", "capture", "remember", "shows"),
}
CALL_KEYS = {
    *VERBS,
    *("tool", "described", "args", "only_argument", "unknown", "raw", "cut_before", "override"),
    *("blind", "id", "think"),
}
FILE_KEYS = {
    *("text", "encoding", "hex", "times", "mode", "symlink", "hardlink", "directory", "fifo"),
    *("absent", "same_mtime"),
}


def require_plain_captures(case: Case) -> None:
    """A captured value is known only when the script runs, so no template may compute with it."""
    for text in texts_in(case.source.data, keys=True):
        others = re.sub(r"\$\{\{\s*got\.\w+\s*\}\}", "", text)
        if re.search(r"(?s)\$\{\{(?:(?!\}\}).)*\bgot\b", others):
            raise WhyNot("one of its templates computes with a captured value")
