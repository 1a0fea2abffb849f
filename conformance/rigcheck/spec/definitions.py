"""What a system is, as typed tables. Cases expand from them, and its page states them."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, JsonValue, StrictFloat, StrictInt, computed_field, model_validator

from rigcheck.fields import JsonType, Model, OneOrMore, Pattern, has_type
from rigcheck.spec.hosts import Host

Level = Literal["must", "should"]
Name = Annotated[str, Field(pattern=r"^[A-Za-z0-9]+([-_][A-Za-z0-9]+)*$")]
Answer = Literal["yes", "no"]


class Row(Model):
    level: Level = "must"
    """Whether the system's pages promise this, or only its other docs or its source show it."""


class Typed(Row):
    type: Annotated[OneOrMore[JsonType], Field(min_length=1)]
    about: str

    def accepts(self, value: JsonValue) -> bool:
        return has_type(value, self.type)


class Parameter(Typed):
    required: bool = False
    default: JsonValue = None
    keywords: dict[str, JsonValue] = {}
    """More of its JSON Schema, such as `items` or `enum`."""

    @model_validator(mode="after")
    def _default_fits(self) -> Self:
        if self.default is not None and not self.accepts(self.default):
            raise ValueError(f"the default should be of the type {' or '.join(self.type)}")
        return self

    def json_schema(self) -> dict[str, Any]:
        default = {} if self.default is None else {"default": self.default}
        kind = self.type[0] if len(self.type) == 1 else self.type
        return {"type": kind, "description": self.about, **default, **self.keywords}


class Tool(Row):
    about: str
    parameters: dict[str, Parameter] = {}
    traits: dict[str, JsonValue] = {}
    """Whatever else the system says of each tool, such as its risk or its category."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def input_schema(self) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {name: each.json_schema() for name, each in self.parameters.items()},
            "required": [name for name, each in self.parameters.items() if each.required],
        }


class Limit(Row):
    unit: str
    about: str
    value: StrictInt | StrictFloat | None = None
    """Never written here: it is the number of the same name under `values`."""


class Event(Row):
    when: str
    order: int
    """Its place among the events of a session that has one turn with one tool call."""
    per: Literal["session", "turn", "request", "chunk", "reply", "call"]
    """It happens once for each of these."""
    powers: list[Literal["replace", "block"]] = []
    """What a hook can do. With none, it only observes."""
    replaces: str | None = None
    """The field of the payload that a hook's replacement stands for."""
    on_block: str | None = None
    """What follows from a block."""
    payload: dict[str, Typed] = {}

    @model_validator(mode="after")
    def _replaces_a_field(self) -> Self:
        if "replace" in self.powers and self.replaces not in self.payload:
            raise ValueError("with the power to replace, `replaces` must name a field of the payload")
        return self


class TrustDecision(Row):
    """Given the file, the host, the store and the user's answer: what is asked, loaded and stored."""

    file: Literal["home", "project"]
    hosts: Annotated[OneOrMore[Host], Field(min_length=1)]
    stored: Answer | None = None
    """The answer that the store holds for this path beforehand."""
    answer: Answer | Literal["dismiss"] | None = None
    """What the user says, if asked."""
    asks: bool
    loads: bool
    stored_after: Answer | None = None


class NoticeField(Row):
    about: str
    pattern: Pattern
    """What its value looks like."""
    endings: list[Name] = []
    """It stands only in the notices of these endings. The default is all."""


class Notice(Model):
    layout: str
    """The text, with `{NAME}` for each field."""
    fields: dict[Name, NoticeField]

    @model_validator(mode="after")
    def _lays_out_every_field(self) -> Self:
        if missing := [name for name in self.fields if f"{{{name}}}" not in self.layout]:
            raise ValueError(f"the layout has no {{{missing[0]}}}")
        return self


class Timing(Row):
    """When the model hears of a job that exits within a turn."""

    exits_while: Literal["a call runs", "a call streams", "the last reply streams"]
    heard_in: Literal["the result", "a continuation"]


class HostRole(Row):
    about: str
    starts_a_turn: bool = False
    """When a job exits between turns, the host starts a turn about it."""
    shows_at_once: bool = False
    """When a job exits between turns, the user is shown so at once."""


class Table(Model):
    """Any other table of a system, such as a pipeline's stages or approval by risk."""

    about: str
    columns: dict[str, Typed]
    rows: dict[Name, dict[str, JsonValue]]
    """A cell that is left out is null."""

    @model_validator(mode="after")
    def _cells_fit(self) -> Self:
        for name, row in self.rows.items():
            if unknown := row.keys() - self.columns.keys():
                raise ValueError(f"the row {name} has {min(unknown)!r}, which is not a column")
            for key, column in self.columns.items():
                if not column.accepts(row.setdefault(key, None)):
                    raise ValueError(
                        f"in the row {name}, {key} should be of the type {' or '.join(column.type)}"
                    )
        return self


class Overview(Model):
    title: str
    about: str
    """Markdown, to open the profile's page."""
    areas: list[str] = []
    """The areas in reading order. Any others follow."""


class Definitions(Model):
    """One file's definitions, or a whole profile's. Each name stands in one file only."""

    overview: Overview | None = None
    terms: dict[str, str] = {}
    tools: dict[Name, Tool] = {}
    limits: dict[str, Limit] = {}
    events: dict[Name, Event] = {}
    trust: dict[Name, TrustDecision] = {}
    notice: Notice | None = None
    timing: dict[Name, Timing] = {}
    hosts: dict[Host, HostRole] = {}
    tables: dict[Name, Table] = {}

    def keys(self) -> set[tuple[str, ...]]:
        """The path of each thing that is defined here."""
        sections = {kind: getattr(self, kind) for kind in self.given()}
        named = {(kind, name) for kind, rows in sections.items() if isinstance(rows, dict) for name in rows}
        return named | {(kind,) for kind, rows in sections.items() if not isinstance(rows, dict)}

    def __or__(self, other: "Definitions") -> "Definitions":
        added = {kind: getattr(other, kind) for kind in other.given()}
        merged = {kind: getattr(self, kind) | rows for kind, rows in added.items() if isinstance(rows, dict)}
        return self.model_copy(update=added | merged)

    def for_templates(self) -> dict[str, Any]:
        """As JSON, where each row also knows its `name`."""
        data = self.model_dump()
        tables = [data[kind] for kind in ("tools", "limits", "events", "trust", "timing", "hosts")]
        tables += [tool["parameters"] for tool in data["tools"].values()]
        tables += [event["payload"] for event in data["events"].values()]
        tables += [table["rows"] for table in data["tables"].values()]
        tables += [data["notice"]["fields"]] if self.notice else []
        for table in tables:
            for name, row in table.items():
                row.setdefault("name", name)
        return data
