"""The verb `shell`."""

from pydantic import PositiveInt

from rigcheck.spec.verbs.base import Arguments, Derived, VerbEntry
from rigcheck.spec.verbs.clues import ANY, Clues, Reading, Way


class Shell(Arguments):
    shorthand = "command"

    command: str
    timeout_s: PositiveInt | None = None
    """A call can set a time limit for its command."""
    background: bool | None = None
    """A call can ask for its command to run in the background."""


_LIMIT = (
    r"time_?out|time_limit|deadline|yield|max_(wait|time|duration|runtime|seconds)|(initial_wait|block_until)"
)
_MS = r"(?i)millis|(?<![a-z])ms(?![a-z])"
_SECONDS = r"(?i)(?<![a-z])(seconds?|secs?)(?![a-z])|_s\b"
_TIME = rf"{_MS}|time|wait|duration|(?<![a-z])sec|minute"
_TIMEOUT = (
    Reading(_LIMIT, "number", "timeout_ms", "is in milliseconds", hint=_MS, otherwise=_TIME),
    Reading(_LIMIT, "number", "timeout_s", "is in seconds", hint=_SECONDS, otherwise=_TIME),
    Reading("minute", "number", "timeout_s", "is in minutes", "timeout_s / 60", otherwise=r"(?i)in minutes"),
)
_APART = r"background|detach|(^|_)(async|bg)|daemon|no_?wait|non_?block"
_RETURNS = "returns while the command runs"
_BACKGROUND = (
    Reading(_APART, "boolean", "background", _RETURNS, otherwise=r"(?i)background"),
    Reading(r"^(wait|block|foreground|sync)", "boolean", "background", "waits for the end", "not background"),
    Reading(ANY, "enum", "background", f"has a value that {_RETURNS}", _APART),
)

VERB = VerbEntry(
    about="The model can run a shell command.",
    arguments=Shell,
    derived={"timeout_ms": Derived("timeout_s", int, lambda seconds, _: seconds * 1000)},
    control=[
        {"call": {"shell": "${{ act }} say=ran"}, "expect": {"result": {"contains": "${{ mark.ran }}"}}}
    ],
    clues=Clues(
        tool_words=("bash", "shell", "sh", "exec", "execute", "command", "cmd", "terminal", "run"),
        parameters={"command": r"(^|_)(commands?|cmds?|script|command_?line|argv)$"},
        extras={
            "timeout_s": (Way("timeout", (_TIMEOUT,), "no experiment told that from another unit, or none"),),
            "background": (Way("background", (_BACKGROUND,), "no experiment showed that it changes a call"),),
        },
        fixed={r"^(wait|block|foreground|sync)": (True,)},
        doubt="it runs a command in a shell and waits, although a pipe in a list did not work",
    ),
)
