"""The verb `delegate`."""

from rigcheck.spec.verbs.base import Arguments, VerbEntry
from rigcheck.spec.verbs.clues import Clues

WAITS = "delegate.waits"
ANSWER = "Finished7"
"""What the control's sub-agent says."""


class Delegate(Arguments):
    shorthand = "task"

    task: str


VERB = VerbEntry(
    about="The model can hand a task to a sub-agent.",
    arguments=Delegate,
    optional=True,
    control=[
        {"call": {"delegate": "Report on ${{ mark.task }}."}, "until": "sent"},
        {"subagent": "task", "say": ANSWER, "until": "sent"},
        {"until": "result"},
    ],
    clues=Clues(
        tool_words=("agent", "subagent", "delegate", "task", "spawn"),
        parameters={"task": r"^(?!system).*(^|_)(tasks?|prompt|message|instructions?|goal|objective)$"},
        fixed={
            r"background|async": (False,),
            r"agent(_type|_name|_id)?$": ("general", "general-purpose", "generalist", "coder", "default"),
        },
    ),
)
