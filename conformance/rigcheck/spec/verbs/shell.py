"""The verb `shell`."""

from pydantic import PositiveInt

from rigcheck.spec.verbs.base import Arguments, Clues, Derived, Reading, VerbEntry


class Shell(Arguments):
    shorthand = "command"

    command: str
    timeout_s: PositiveInt | None = None
    """A call can set a time limit for its command."""
    background: bool | None = None
    """A call can ask for its command to run in the background."""


_LIMIT = r"time_?out|time_limit|deadline"
# Seconds first: that guess fails at once if it is wrong, and the other only at the deadline.
_TIMEOUT = (
    Reading(_LIMIT, "number", "timeout_s", "is in seconds"),
    Reading(_LIMIT, "number", "timeout_ms", "is in milliseconds"),
)
_BACKGROUND = (Reading(r"background|detach", "boolean", "background", "returns while the command runs"),)

VERB = VerbEntry(
    about="The model can run a shell command.",
    arguments=Shell,
    derived={"timeout_ms": Derived("timeout_s", int, lambda seconds, _: seconds * 1000)},
    control=[
        {"call": {"shell": "${{ act }} say=ran"}, "expect": {"result": {"contains": "${{ mark.ran }}"}}}
    ],
    clues=Clues(
        tool_words=("bash", "shell", "sh", "exec", "execute", "command", "terminal", "run"),
        parameters={"command": r"(^|_)(command|cmd|script|command_?line)$"},
        extras={"timeout_s": {"timeout": (_TIMEOUT,)}, "background": {"background": (_BACKGROUND,)}},
    ),
)
