"""Extensions described as data. An adapter's probe acts the plan out in the agent's own language."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import ConfigDict, PositiveFloat

from rigcheck.fields import Model

ProbePlace = Literal["home", "project", "home_import", "package", "imported_package"]
_TOOL_EXTRAS = ("risk", "config_key", "chunks", "awaits_cancel", "starts_job")


class Rewrite(Model):
    old: str
    new: str


class Action(Model):
    """What a registered function does after logging its call, in the order of these keys."""

    when: str | None = None
    """Do nothing more unless the logged record holds this text."""
    run: str | None = None
    """Run this shell command, and wait for it."""
    raises: str | None = None
    """Fail with this message."""
    block: str | Literal[True] | None = None
    """Block, with this reason or with none. In `before_stop`, only while `continued` is false."""
    rewrite: Rewrite | None = None
    """Return the prompt, the user messages or the string arguments, with this text replaced."""
    returns: Any = None
    """Return this. In a text, `{count}` is the record's `count`."""


class Hook(Action):
    on: str
    timeout_s: PositiveFloat | None = None


class Section(Action):
    name: str


class Tool(Action):
    """It has one optional string parameter, `command`."""

    name: str
    description: str = "A probe."
    risk: Literal["low", "medium", "high"] | None = None
    config_key: str | None = None
    """The setting that gates it."""
    chunks: list[str | int | None] = []
    """Stream each of these first."""
    awaits_cancel: bool = False
    """Poll until the user cancels, then log `cancelled`."""
    starts_job: bool = False
    """Register `command` as a background job, and return the job's id."""


class Command(Action):
    name: str
    confirm: bool = False
    """Ask yes or no with the words "The probe asks", and log an `answer`."""
    say: str | None = None
    prompt: str | None = None
    """Start a turn in the way meant for commands."""
    nested_prompt: str | None = None
    """Start a turn on the runtime itself, which a command must not do."""


class McpDeclaration(Model):
    name: str
    url: str
    headers: dict[str, str] = {}
    auth: dict[str, str] = {}


class Provider(Model):
    """It logs its `api_key`, and passes requests on to the plan's `base_url`."""

    prefix: str
    sdk: bool = False
    """It names a package that is not installed, which the adapter supplies from a local file."""


class Skill(Model):
    name: str
    description: str
    body: str


CompatibleWith = Literal[
    "this-minor", "first-minor", "next-minor", "this-patch", "next-patch", "earlier-series"
]


class Extension(Model):
    name: str
    requires: Literal["met", "unmet"] | None = None
    """Pin a range of versions that holds the agent's own, or one that does not."""
    compatible_with: CompatibleWith | None = None
    """Require `~>` a version. For an agent at 2.5.1, in this order: 2.5, 2.0, 2.6, 2.5.1, 2.5.2 and 2.4.0.

    For one at 2.0.1, the earlier series is 1.0. The case `needs` the feature `compatible_versions`.
    """
    settings: dict[str, Any] = {}
    """Keys to declare, with their defaults."""
    tools: list[Tool] = []
    sections: list[Section] = []
    commands: list[Command] = []
    hooks: list[Hook] = []
    skills: str | None = None
    """A directory of skills."""
    own_skills: list[Skill] = []
    """A source that serves these without files. The case `needs` the feature `skill_backends`."""
    mcp: list[McpDeclaration] = []
    provider: Provider | None = None
    raises: str | None = None
    """After registering all of this, fail with this message."""


class Plan(Model):
    """One file's worth of extensions."""

    extensions: list[Extension] = []
    raises: str | None = None
    """After declaring them, the file fails with this message."""
    bad_import: str | None = None
    """After declaring them, the file imports this module, which does not exist."""

    def features(self) -> Iterator[str]:
        """What a probe must support to act this out."""
        yield from (f"file.{key}" for key in self.given("raises", "bad_import"))
        for each in self.extensions:
            yield from (f"extension.{key}" for key in each.given() if key not in ("name", "hooks"))
            for hook in each.hooks:
                yield f"on.{hook.on}"
                yield from (f"on.{hook.on}.{key}" for key in hook.given() if key not in ("on", "when"))
            for tool in each.tools:
                yield from (f"tool.{key}" for key in tool.given(*_TOOL_EXTRAS))


class PlanFile(Plan):
    """A plan as the probe reads it. Keys that have their default are left out."""

    format: Literal[1]
    place: ProbePlace
    log: str
    """The JSON Lines file to append to."""
    base_url: str
    wire: str


class LogRecord(Model):
    """One line of the log. The payload's keys stand beside these."""

    model_config = ConfigDict(extra="allow")

    format: Literal[1]
    type: str
    """`file`, `setup`, `tool`, `section`, `command`, `answer`, `skills`, `provider`, or a hook's event."""
    by: str
    """The extension's name; for `file`, the plan's place."""
    count: int | None = None
    """How often this function has been called in this runtime, counting from 1."""
