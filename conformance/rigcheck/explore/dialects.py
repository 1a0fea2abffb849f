"""Replies in several servers' dialects at once, drawn from the tables of `core.dialects`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from hypothesis import strategies as st

from rigcheck.explore.causes import DIALECTS, Cause
from rigcheck.explore.scenario import Data, Scenario
from rigcheck.spec.load import Spec

# Fields that say nothing of the reply, and that one server or another leaves out.
_SPARE_FIELDS = {
    "openai-chat": ("id", "object", "created", "model", "choices.*.delta.role", "usage.total_tokens"),
    "openai-responses": ("sequence_number", "item.status", "response.model", "response.created_at"),
    "anthropic": ("message.stop_reason", "message.stop_sequence", "delta.stop_sequence"),
}
# Some look like the end of one call's arguments, or the start of the next one's.
_CONTENTS = ("1\n", '{"n": 1}{}\n', '"}{"\n', "é語🙂 \\n\n", "data: [DONE]\n")


@dataclass(frozen=True)
class Quirk:
    name: str
    deliver: Data


@dataclass(frozen=True)
class Example:
    quirks: Sequence[Quirk]
    """In the order in which their rewrites apply."""
    contents: Sequence[str] = _CONTENTS[:2]
    """A command is called, and then a write of each of these."""
    speaks: bool = True
    fragment: int | None = None
    framing: str | None = None


def _table(spec: Spec, wire: str, name: str) -> list[Quirk]:
    rows = spec.value("core", name).items()
    return [Quirk(key, row["deliver"]) for key, row in rows if wire in row.get("wires", [wire])]


def single_dialects(spec: Spec, wire: str) -> list[st.SearchStrategy[Scenario]]:
    names = ("noise_dialects", "legal_forms", "call_dialects", "ending_dialects")
    quirks = (quirk for name in names for quirk in _table(spec, wire, name))
    return [st.just(Example([quirk])).map(_with_suspects) for quirk in quirks]


def dialects(spec: Spec, wire: str) -> st.SearchStrategy[Scenario]:
    table = partial(_table, spec, wire)

    def some(quirks: list[Quirk], most: int) -> st.SearchStrategy[list[Quirk]]:
        if not quirks:
            return st.just([])
        return st.lists(st.sampled_from(quirks), max_size=most, unique_by=lambda quirk: quirk.name)

    omissions = [
        Quirk(f"no-{path.rpartition('.')[2].replace('_', '-')}", {"rewrite": [{"at": path, "remove": True}]})
        for path in _SPARE_FIELDS.get(wire, ())
    ]
    # Two ways to mark calls, or to end a reply, could together leave no way to read it.
    groups = st.tuples(
        some(table("ending_dialects"), 1),
        some(table("call_dialects"), 1),
        some(table("legal_forms") + table("noise_dialects"), 3),
        some(omissions, 1),
    )
    return st.builds(
        Example,
        groups.map(lambda drawn: [quirk for group in drawn for quirk in group]),
        st.lists(st.sampled_from(_CONTENTS), max_size=2),
        st.booleans(),
        st.sampled_from([None, 1, 3, 100_000]),
        st.sampled_from([None, None, "crlf", "comments", "no-space"]),
    ).map(_with_suspects)


def _with_suspects(example: Example) -> Scenario:
    alone = {Cause(DIALECTS, quirk.name): _scenario(Example([quirk])) for quirk in example.quirks}
    return replace(_scenario(example), suspects=alone)


def _scenario(example: Example) -> Scenario:
    deliver: Data = {"fragment": example.fragment, "framing": example.framing}
    for quirk in example.quirks:
        rewrites = [*deliver.get("rewrite", ()), *quirk.deliver.get("rewrite", ())]
        deliver |= {**quirk.deliver, "rewrite": rewrites}
    files = {f"{number}.txt": content for number, content in enumerate(example.contents)}
    writes = [{"write": {"path": path, "content": content}} for path, content in files.items()]
    # An agent may take one call at a time.
    one_at_a_time = {
        "files": {"ledger": "ran\n", **{path: {"absent": True} for path in files}},
        "result": {"error": True},
        "request": {"keeps_history": True},
    }
    all_ran = {"files": {"ledger": "ran\n", **files}}
    scenario = Scenario()
    scenario.add(
        "shell",
        say="Some things." if example.speaks else None,
        call=[{"shell": "${{ act }} append=ledger"}, *writes],
        deliver={key: value for key, value in deliver.items() if value},
        expect={"any_of": [all_ran, one_at_a_time]} if files else all_ran,
    )
    return scenario
