"""The steps of a case: what the model says and what the user does."""

from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import PositiveFloat, PositiveInt, create_model, model_validator

from rigcheck.fields import Model, OneOrMore, Pattern, text_means
from rigcheck.spec.expect import Expect
from rigcheck.spec.files import Files
from rigcheck.spec.hosts import Host
from rigcheck.spec.probe import Plan, ProbePlace
from rigcheck.spec.replies import Conduct, Thoughts
from rigcheck.spec.replies import Delivery as Delivery
from rigcheck.spec.replies import Point as Point
from rigcheck.spec.verbs import VERBS
from rigcheck.spec.verbs.base import Arguments

ACTIONS = (
    "call",
    "say",
    "files",
    "open",
    "release",
    "signal",
    "keys",
    "user",
    "answer",
    "prompt",
    "probes",
    "restart",
    "provider",
    "damage",
)
Until = Literal["sent", "result", "request", "reaction", "question", "rest", "exit", "gives-up"]


def _verb_field(arguments: type[Arguments]) -> Any:
    short = [text_means(arguments.shorthand)] if arguments.shorthand else []
    return (Annotated[arguments, *short] if short else arguments) | None, None


if TYPE_CHECKING:
    _Verbs = Model
else:
    _Verbs = create_model(
        "_Verbs", __base__=Model, **{name: _verb_field(verb.arguments) for name, verb in VERBS.items()}
    )


class Call(_Verbs):
    """One tool call: a neutral verb that the adapter translates, or a tool by its own name."""

    tool: str | None = None
    described: str | None = None
    """Call the tool whose description holds this text, whatever the agent has named it."""
    args: dict[str, Any] = {}
    """The arguments of `tool` or `described`."""
    only_argument: str | None = None
    """In place of `args`: the value of the tool's one required parameter, whatever its schema names it."""
    unknown: bool = False
    """Call the tool although the agent does not advertise it. Without this, the case is then unsupported."""
    raw: str | None = None
    """Send this text in place of the arguments."""
    cut_before: str | None = None
    """Stop the arguments' text where this string begins."""
    override: dict[str, Any] = {}
    """Give a verb's argument a value of the wrong type, or leave it out with null."""
    blind: bool = False
    """Skip the read that goes before a change to an existing file."""
    id: str | None = None
    """The call's id. By default each attempt at the reply has fresh ones."""
    think: Thoughts = []
    """Reasoning that comes just before this call."""

    @model_validator(mode="after")
    def _one_target(self) -> Self:
        if len(self.given(*VERBS, "tool", "described")) != 1:
            raise ValueError(f"a call needs exactly one of {', '.join(VERBS)}, tool or described")
        if self.args and self.verb:
            raise ValueError("args goes with tool; a verb holds its own arguments")
        if self.only_argument is not None and (self.args or self.unknown or not self.tool):
            raise ValueError("only_argument goes with a tool that is advertised, in place of args")
        if self.unknown and self.described:
            raise ValueError("unknown goes with tool or a verb")
        if unknown := self.override.keys() - (VERBS[self.verb].arguments.model_fields if self.verb else ()):
            raise ValueError(f"there is no verb argument {min(unknown)!r} to override")
        return self

    @property
    def verb(self) -> str | None:
        return next(iter(self.given(*VERBS)), None)

    @property
    def arguments(self) -> Arguments | None:
        return getattr(self, self.verb) if self.verb else None

    @property
    def verb_args(self) -> dict[str, Any]:
        return self.arguments.model_dump(exclude_none=True) if self.arguments else {}

    @property
    def changed_file(self) -> str | None:
        return self.verb_args["path"] if self.verb and VERBS[self.verb].changes_its_file else None

    @property
    def damaged(self) -> bool:
        return bool(self.given("raw", "cut_before", "override"))


class Launch(Model):
    """How the agent is started."""

    settings: dict[str, Any] = {}
    """Neutral names, which the adapter maps to flags, variables or files."""
    prompt: str | Literal[False] = "Follow the script."
    """The first prompt. The suite adds a nonce to it."""
    stdin: Literal["closed", "terminal"] = "closed"
    piped: str | None = None
    """Text to give on standard input."""
    max_file_bytes: PositiveInt | None = None
    """Writes past this size fail, as on a full disk."""
    env: dict[str, str] = {}
    path_first: str | None = None
    """A directory to put at the front of the agent's PATH."""
    outside_workspace: bool = False
    """Start the process in another directory. Only ACP then tells the agent where the workspace is."""
    probes: dict[ProbePlace, Plan] = {}
    """Extensions to install, by place. They stay through a restart."""
    provider: Conduct | None = None
    """How the provider behaves from now on, through a restart too."""


class Restart(Launch):
    host: Host | None = None
    """Go on in another host."""


class UserAnswer(Model):
    to: Pattern
    """The question, which the agent must now ask."""
    give: Literal["yes", "no", "dismiss"] | None = None
    choose: PositiveInt | None = None
    """One of the options, counting from 1."""
    text: str | None = None

    @model_validator(mode="after")
    def _one_answer(self) -> Self:
        if len(self.given("give", "choose", "text")) != 1:
            raise ValueError("an answer needs one of give, choose and text")
        return self


class Damage(Model):
    """What a power cut leaves at the end of a saved session."""

    holding: str
    """The session is each JSON Lines file in the home that holds this text."""
    append: str


class Step(Model):
    call: OneOrMore[Call] = []
    """The model calls these tools in one reply."""
    say: str | None = None
    """The model says this. Without `call` it ends the turn."""
    think: Thoughts = []
    """Reasoning that opens the reply."""
    subagent: str | None = None
    """The step belongs to the conversation whose task holds `mark.NAME`, and not to the main one."""
    deliver: OneOrMore[Delivery] = []
    """One for each attempt; the last repeats."""
    if_asked: bool = False
    """Skip the reply if the turn has already ended."""
    last_if_refused: bool = False
    """End the case here if no file has changed and no sub-agent has begun: later steps build on that."""
    files: Files = {}
    """Change files from outside."""
    open: OneOrMore[str] = []
    """Open these gates."""
    release: Literal[True] | None = None
    """Let the held reply go on."""
    signal: Literal["INT", "TERM", "HUP", "KILL"] | None = None
    keys: str | None = None
    """Type this on the terminal."""
    user: Literal["cancel", "quit", "new_session", "follow_up"] | None = None
    """Do this in the way that is usual for the host."""
    answer: UserAnswer | None = None
    prompt: str | None = None
    probes: dict[ProbePlace, Plan] = {}
    """Edit these extension files while the agent runs."""
    restart: Restart | None = None
    """Start the agent again in the same home and workspace."""
    provider: Conduct | None = None
    """How the provider behaves from now on."""
    damage: Damage | None = None
    until: Until | None = None
    """What to wait for. The default is `result` after `call`, and `rest` after `say`."""
    within: PositiveFloat = 0
    """Seconds to add to the step's deadline."""
    settle: bool = False
    """Then pause for the adapter's `settle`, to see that nothing more comes."""
    shows: dict[str, Expect] = {}
    """For features that only a run can show: unless this holds, the case is unsupported."""
    expect: Expect | None = None
    eventually: Expect | None = None
    """Like `expect`, but tried again until the deadline."""
    capture: dict[str, Pattern] = {}
    """Keep each pattern's first group as `got.NAME`, from the last result; after the turn, the output."""
    remember: str | None = None
    """Keep the newest request under this name, for `same_as` and `extends`."""

    @model_validator(mode="after")
    def _one_action(self) -> Self:
        actions = self.given(*ACTIONS)
        if len(actions) > 1 and actions != ["call", "say"]:
            raise ValueError(f"a step does one thing; this has {' and '.join(actions)}")
        if not self.model_fields_set:
            raise ValueError("this step is empty")
        if (self.deliver or self.think) and not self.replies:
            raise ValueError(f"{'deliver' if self.deliver else 'think'} goes with call or say")
        return self

    @property
    def replies(self) -> bool:
        return bool(self.call) or self.say is not None

    @property
    def may_start_a_turn(self) -> bool:
        """Now or later, with words that are not the user's: through a job, a sub-agent or a command."""
        lasting = {"background", "timeout_s", "task"}
        jobs = any(not call.verb or lasting & call.verb_args.keys() for call in self.call)
        return jobs or bool(self.probes or self.keys) or (self.prompt or "").startswith("/")

    @property
    def waits_for(self) -> Until:
        if self.until or not self.replies or (self.deliver and self.deliver[0].hold):
            return self.until or "sent"
        return "result" if self.call else "rest"

    @property
    def checks(self) -> list[Expect]:
        return [
            inner
            for each in (self.expect, self.eventually, *self.shows.values())
            if each
            for inner in each.walk()
        ]
