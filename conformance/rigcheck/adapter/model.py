"""The shape of an adapter file."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from rigcheck.adapter.results import Results
from rigcheck.adapter.terminal import Terminal
from rigcheck.adapter.text_calls import TextCalls
from rigcheck.fields import Model, Pattern, compiles, text_means
from rigcheck.spec.catalogue import Catalogue
from rigcheck.spec.hosts import Host
from rigcheck.spec.probe import ProbePlace
from rigcheck.spec.verbs import VerbName
from rigcheck.spec.verbs.base import FREE_TEXT
from rigcheck.spec.wires import WireName

Argv = Annotated[list[str], Field(min_length=1)]


class Config(Model):
    env: dict[str, str | list[Any] | dict[str, Any]] = {}
    """A list or a mapping becomes JSON."""
    files: dict[str, str | dict[str, Any]] = {}
    """Text is written as it is. Mappings for one path are merged and written as JSON."""


class Extra(Config):
    args: list[Any] = []
    """Added to the end of the command line."""


class Answer(Model):
    tool: str
    argument: str
    """The one that takes the text. A dot leads to a key inside it."""

    def arguments(self, text: str) -> Any:
        value: Any = text
        for key in reversed(self.argument.split(".")):
            value = {key: value}
        return value


class CallTemplate(Model):
    tool: str
    args: Annotated[dict[str, Any], text_means(FREE_TEXT)]
    """One text is for a tool that takes free text, and not JSON."""


class Verb(CallTemplate):
    whole_lines: bool = False
    """This write or edit takes only whole lines, as a patch does. A call that needs less is unsupported."""
    setup: Extra | None = None
    """What turns on a tool that is off by default. It is added only for the cases that use the verb."""
    programs: list[str] = []
    """The tool runs these. Without them on PATH, the cases that use the verb are unsupported."""
    answer: Answer | None = None
    """For `delegate`: the call with which a sub-agent must hand in its answer, if plain text will not do."""
    background: CallTemplate | None = None
    """For `shell`: the call that starts a background job, if another tool does that."""

    def template_for(self, given: Mapping[str, Any]) -> CallTemplate:
        return self.background if self.background and given.get("background") else self


class Finish(Model):
    reminder: Pattern
    """Found in what the agent says when the model has ended its turn without the call."""
    tool: str
    args: Annotated[dict[str, Any], text_means(FREE_TEXT)] = {}
    """Templates read the model's last words as `answer`."""


class Probe(Model):
    places: dict[ProbePlace, Extra] = {}
    """What makes the agent load a plan from each place. Templates read it as `plan_file` or `plan`."""
    supports: list[str] | None = None
    """The parts of a plan that the probe can act out. The default is all."""


class Timing(Model):
    """Seconds. `--time-scale` multiplies them all."""

    startup: PositiveFloat = 20
    """From launch to the first request."""
    step: PositiveFloat = 15
    """For one call, or any other wait."""
    grace: PositiveFloat = 8
    """For a process to die."""
    settle: PositiveFloat = 0.5
    """For the agent to notice something, and for "nothing more comes"."""

    def scaled(self, factor: float) -> "Timing":
        return Timing(**{name: seconds * factor for name, seconds in self})


class AdapterFile(Config):
    format: Literal[1]
    name: Annotated[str, Field(min_length=1)]
    extends: str | None = None
    """An adapter's name, or a path from this file. Mappings merge, and null removes a key."""
    profiles: Annotated[list[str], Field(min_length=1)] = ["core"]
    wire: WireName
    wires: dict[WireName, Extra] = {}
    """What to add for each wire that `--wire` can choose."""
    version: Argv | None = None
    hosts: Annotated[dict[Host, Argv], Field(min_length=1)]
    verbs: dict[VerbName, Verb] = {}
    text_calls: TextCalls | None = None
    """For an agent that offers no tools on the wire, and finds its calls in the text of a reply."""
    finish: Finish | None = None
    """For an agent that wants the model to end each turn with a call."""
    parameters: dict[str, dict[str, str]] = {}
    """For a tool that cases call by its name, the agent's own name for each parameter that differs."""
    settings: dict[str, Extra] = {}
    """What to add for each neutral setting. Templates read its value as `value`."""
    terminal: Terminal | None = None
    facts: dict[str, str] = {}
    """Patterns and paths that cases read as `agent.NAME`."""
    probe: Probe = Probe()
    results: Results = Results()
    lacks: list[str] = []
    """Features that the agent has not got, as against those that are not mapped yet."""
    features: list[str] = []
    """Declared features that the agent has. The catalogue's own follow from the rest of this file."""
    declares: Catalogue = Catalogue()
    """Settings, facts, features and events of this adapter's own, beside the catalogue's."""
    timing: Timing = Timing()
    cases_per_launch: PositiveInt = 60
    terminate: Literal["process", "group"] = "process"
    """Where SIGTERM goes. SIGINT and SIGHUP go to the group, as from a terminal."""

    @model_validator(mode="after")
    def _hosts_are_described(self) -> Self:
        if "terminal" in self.hosts and not self.terminal:
            raise ValueError("the terminal host needs terminal.ready")
        for key, owner in (("answer", "delegate"), ("background", "shell")):
            if any(getattr(each, key) for verb, each in self.verbs.items() if verb != owner):
                raise ValueError(f"only the verb {owner} takes `{key}`")
        for name, pattern in self.facts.items():
            if name.startswith("job_") or name.endswith("_question"):
                compiles(pattern)
        return self
