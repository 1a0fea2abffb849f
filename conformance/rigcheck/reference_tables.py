"""Definitions as Markdown tables."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from rigcheck.spec.definitions import Definitions, Event, Notice, Row, Table, Tool, Typed


def definition_blocks(defined: Definitions) -> Iterator[str]:
    if defined.terms:
        yield from _titled("Terms", ("Term", "Meaning"), defined.terms.items())
    if defined.tools:
        yield from _tools(defined.tools)
    if defined.limits:
        limits = (
            (_name(name, row), f"{row.value:,} {row.unit}", row.about) for name, row in defined.limits.items()
        )
        yield from _titled("Limits", ("Limit", "Value", "Meaning"), limits)
    if defined.events:
        yield from _events(defined.events)
    if defined.trust:
        decisions = (
            (_name(name, r), r.file, r.hosts, r.stored, r.answer, r.asks, r.loads, r.stored_after)
            for name, r in defined.trust.items()
        )
        heads = ("Name", "File", "Hosts", "Stored before", "User's answer", "Asks", "Loads", "Stored after")
        yield from _titled("Trust decisions", heads, decisions)
    if defined.notice:
        yield from _notice(defined.notice)
    if defined.timing:
        timings = ((_name(name, row), row.exits_while, row.heard_in) for name, row in defined.timing.items())
        yield from _titled(
            "Timing within a turn", ("Name", "A job exits while", "The model hears in"), timings
        )
    if defined.hosts:
        hosts = (
            (_name(name, r), r.about, r.starts_a_turn, r.shows_at_once) for name, r in defined.hosts.items()
        )
        columns = ("Host", "Meaning", "Starts a turn for it", "Shows it at once")
        yield from _titled("A job's exit between turns, by host", columns, hosts)
    for name, other in defined.tables.items():
        yield from _other(name, other)


def table(heads: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    lines = (heads, ["---"] * len(heads), *rows)
    cells = ((" ".join(_cell(cell).split()).replace("|", "\\|") for cell in line) for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def _titled(title: str, heads: Sequence[str], rows: Iterable[Sequence[Any]]) -> tuple[str, str]:
    return f"### {title}", table(heads, rows)


def _cell(value: Any) -> str:
    match value:
        case None | []:
            return "-"
        case bool():
            return "yes" if value else "no"
        case str() if "\n" not in value.strip():
            return value
        case list():
            return ", ".join(map(_cell, value))
    return _code(value)


def _code(value: Any) -> str:
    return f"`{json.dumps(value, ensure_ascii=False)}`"


def _name(name: str, row: Row) -> str:
    return f"`{name}`{_level(row)}"


def _level(row: Row) -> str:
    return " (should)" if row.level == "should" else ""


def _type(field: Typed) -> str:
    return " or ".join(field.type)


def _tools(tools: Mapping[str, Tool]) -> Iterator[str]:
    traits = list(dict.fromkeys(trait for tool in tools.values() for trait in tool.traits))
    rows = ((_name(name, tool), tool.about, *map(tool.traits.get, traits)) for name, tool in tools.items())
    yield from _titled("Tools", ("Tool", "Does", *map(_heading, traits)), rows)
    parameters = [
        (
            f"`{name}`",
            _name(key, each),
            _type(each) + (f", {_code(each.keywords)}" if each.keywords else ""),
            each.required,
            None if each.default is None else _code(each.default),
            each.about,
        )
        for name, tool in tools.items()
        for key, each in tool.parameters.items()
    ]
    if parameters:
        yield table(("Tool", "Parameter", "Type", "Required", "Default", "Meaning"), parameters)


def _events(events: Mapping[str, Event]) -> Iterator[str]:
    in_order = sorted(events.items(), key=lambda pair: pair[1].order)
    rows = ((_name(name, event), event.per, event.when, _powers(event)) for name, event in in_order)
    yield from _titled("Events, in order", ("Event", "Once for each", "When", "A hook can"), rows)
    fields = [
        (f"`{name}`", _name(key, field), _type(field), field.about)
        for name, event in in_order
        for key, field in event.payload.items()
    ]
    if fields:
        yield table(("Event", "Payload field", "Type", "Meaning"), fields)


def _powers(event: Event) -> str:
    words = {"replace": f"Replace `{event.replaces}`.", "block": f"Block. {event.on_block or ''}"}
    return " ".join(words[power] for power in event.powers) or "Observe."


def _notice(notice: Notice) -> Iterator[str]:
    yield "### The notice"
    yield f"```text\n{notice.layout.rstrip()}\n```"
    fields = (
        (_name(name, field), f"`{field.pattern}`", field.endings, field.about)
        for name, field in notice.fields.items()
    )
    yield table(("Field", "Pattern", "Only for the endings", "Meaning"), fields)


def _other(name: str, other: Table) -> Iterator[str]:
    yield f"### {_heading(name)}"
    yield other.about
    rows = ((f"`{key}`", *map(row.get, other.columns)) for key, row in other.rows.items())
    yield table(("Name", *(_heading(key) + _level(column) for key, column in other.columns.items())), rows)
    yield "\n".join(f"- {_heading(key)}: {column.about}" for key, column in other.columns.items())


def _heading(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()
