"""The matchers: what a step expects to see."""

from typing import Any, Literal, Self

from pydantic import model_validator

from rigcheck.fields import OneOrMore
from rigcheck.spec.files import FileChecks
from rigcheck.spec.text import Check, Text


class ResultCheck(Text):
    call: int = -1
    """Which call of the reply, counting from 0. The default is the last."""
    error: bool | None = None
    """It reads as a failure. `false` needs the adapter's `results.error`."""
    remarks: Literal[True] | None = None
    """It has words of the agent's own that an ordinary success of this verb lacks."""
    differs_from: str | None = None


class ParameterCheck(Check):
    type: str | None = None
    required: bool | None = None
    default: Any = None
    """Stated as the schema's `default`, or in the parameter's description."""


class ToolCheck(Check):
    description: Text | None = None
    schema_text: Text | None = None
    """Checks on its schema as JSON."""
    parameters: dict[str, ParameterCheck] = {}


class RequestCheck(Check):
    """Checks on the newest request of the main conversation."""

    tools: list[str] | None = None
    """Exactly these tools are offered."""
    offers: OneOrMore[str] = []
    withholds: OneOrMore[str] = []
    tool: dict[str, ToolCheck] = {}
    model: Text | None = None
    system: Text | None = None
    user: Text | None = None
    """The user text since the model last spoke."""
    assistant: Text | None = None
    """All that the model is recorded as having said."""
    conversation: Text | None = None
    """Every message but the system's: prompts, replies, arguments and results."""
    valid: Literal[True] | None = None
    """A strict provider accepts it: whole Unicode, legal names, arguments that parse, images that decode."""
    keeps_history: Literal[True] | None = None
    """Every call of this case is there, with its name and arguments."""


class LogCheck(Check):
    """Records are matched as subsets. In place of a value, `{contains: TEXT}` matches part of it."""

    has: list[dict[str, Any]] = []
    """These, in order, with any others between."""
    lacks: list[dict[str, Any]] = []
    only: list[dict[str, Any]] = []
    """The records that have any of these types are exactly these, in order."""


class Expect(Check):
    result: ResultCheck | None = None
    results: list[ResultCheck] = []
    """One check for each call of the reply, in order."""
    files: FileChecks = {}
    other_files: Literal["unchanged"] | None = None
    """Nothing in the case's directory was added, changed or removed, apart from `files`."""
    or_refused: bool = False
    """Also passes when the result is an error and no file has changed."""
    alive: OneOrMore[str] = []
    """These helper processes run. Waits for them to start."""
    dead: OneOrMore[str] = []
    """These helper processes started, and are gone within a grace period."""
    started: OneOrMore[str] = []
    """A precondition: unless these have started, the verdict is `error`."""
    never_started: OneOrMore[str] = []
    none_start: Literal[True] | None = None
    """No helper process has started since the last step that acted."""
    request: RequestCheck | None = None
    retry: RequestCheck | None = None
    """Checks on the newest request that asked again for a reply which had failed."""
    requests: int | None = None
    """How many main requests have arrived since the last step that acted."""
    exit: int | Literal["nonzero", "running"] | None = None
    stdout: Text | None = None
    stderr: Text | None = None
    output: Text | None = None
    """Whatever the user was shown, on either stream."""
    events: list[dict[str, Any]] = []
    """The host's events include these, in order. Each is matched as a subset."""
    no_events: list[dict[str, Any]] = []
    log: LogCheck | None = None
    """What the probes and the MCP servers have logged in this case."""
    memory_growth_mb: int | None = None
    """The agent's processes grew by no more than this during the step."""
    any_of: list["Expect"] = []
    all_of: list["Expect"] = []

    @model_validator(mode="after")
    def _more_than_a_refusal(self) -> Self:
        if self.given() == ["or_refused"]:
            raise ValueError("this checks nothing")
        return self

    def walk(self) -> list["Expect"]:
        return [self, *(inner for each in self.any_of + self.all_of for inner in each.walk())]
