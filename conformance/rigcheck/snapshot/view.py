"""Takes an agent through a fixed tour of calls, and writes down all that it sends the model."""

import json
import os
import platform
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import dropwhile
from pathlib import Path

from rigcheck import bundled
from rigcheck.adapter.adapter import Adapter
from rigcheck.adapter.load import load_adapter
from rigcheck.errors import Breach, CannotTry, DidNotStart, Unsupported
from rigcheck.provider.neutral import Request
from rigcheck.report.normalise import normalise
from rigcheck.report.text import one_line, printable
from rigcheck.run.result import clip
from rigcheck.run.session import Session
from rigcheck.run.steps import try_case
from rigcheck.run.waits import wait_for
from rigcheck.snapshot.folding import common, folded
from rigcheck.spec.cases import Case
from rigcheck.spec.load import load_spec
from rigcheck.spec.steps import Launch

Section = tuple[str, str]
Location = str | os.PathLike[str]


def model_view(
    adapter: Location = "minirig",
    wire: str | None = None,
    *,
    time_scale: float = 1,
    extra_spec: Location | Sequence[Location] = (),
    basic: bool = False,
) -> str:
    """The system message, the prompt, the tool schemas and some results, for `== snapshot` in a test.

    `extra_spec` adds the results of your own cases. `basic` leaves out jobs and cut output.
    """
    loaded = load_adapter(os.fspath(adapter), wire)
    if "headless" not in loaded.file.hosts:
        raise CannotTry(f"the adapter {loaded.name} has no hosts.headless, which a snapshot needs")
    own = _own_cases([extra_spec] if isinstance(extra_spec, str | os.PathLike) else extra_spec)
    sections = _tour(loaded, time_scale)
    for case in [] if basic else _bundled("scenes.yaml"):
        with suppress(Unsupported):
            sections += _scene(case, case.id.removeprefix("snapshot.scenes."), loaded, time_scale)
    for case in own:
        try:
            sections += _scene(case, case.id, loaded, time_scale)
        except Unsupported as error:
            sections.append((case.id, f"(unsupported: {printable(error.message)})"))
    return "\n".join(f"=== {printable(title)}\n{text}\n" for title, text in sections)


def is_basic(snapshot: str) -> bool:
    return not re.search(r"(?m)^=== (cut|job)/", snapshot)


def _bundled(name: str) -> list[Case]:
    return load_spec(Path(__file__).with_name(name)).cases


def _own_cases(roots: Sequence[Location]) -> list[Case]:
    """They are loaded beside the bundled spec, whose values and definitions they may use."""
    if not roots:
        return []
    spec = load_spec(bundled.SPEC, *map(Path, roots))
    return list(spec.starting_with(*spec.prefixes_in(map(Path, roots))))


def _tour(loaded: Adapter, time_scale: float) -> list[Section]:
    tour = [case for case in _bundled("tour.yaml") if loaded.can_try(case)]
    sections: list[Section] = []
    while tour or not sections:
        with closing(Session(loaded, time_scale)) as session:
            opening = _first_request(session)
            seen = [] if sections else list(_opening(opening))
            while tour and session.conversation.pending:
                seen += _visit(tour.pop(0), session)
            sections += [(title, _steady(text, session)) for title, text in seen]
    return sections


def _scene(case: Case, name: str, adapter: Adapter, time_scale: float) -> list[Section]:
    """Taken twice, since no pattern can know how an agent names its jobs and its files of cut output."""
    adapter.require(case)
    first, second = (_take(case, name, adapter, time_scale) for _ in range(2))
    if len(first) != len(second):
        return first
    return [(common(a[0], b[0]), common(a[1], b[1])) for a, b in zip(first, second, strict=True)]


def _take(case: Case, name: str, adapter: Adapter, time_scale: float) -> list[Section]:
    """All that the agent adds to the conversation, from the model's first reply on."""
    with closing(Session(adapter, time_scale, case.host)) as session:
        session.successes |= dict.fromkeys(case.verbs, "")  # so that no control's result is in it
        with suppress(Breach):
            try_case(case, session)
        items = session.main.latest.items if session.main.latest else []
        calls = {item.id: f"{item.name} {item.text}" for item in items if item.kind == "call"}
        sections = []
        for item in dropwhile(lambda item: item.kind not in ("assistant", "call"), items):
            if item.kind == "result":
                call = one_line(_steady(calls.get(item.id, ""), session))
                title = f"result of {call}" + " (flagged as an error)" * item.flagged
                sections.append((f"{name}: {title}", item.text))
            elif item.kind in ("user", "system"):
                sections.append((f"{name}: {item.kind} message", item.text))
        steady = [(title, _steady(folded(text), session)) for title, text in sections]
    return steady or [(name, "(no result)")]


def _first_request(session: Session) -> Request:
    try:
        session.start(Launch())
        wait_for("request", session)
    except DidNotStart as error:
        said = clip(session.stderr().strip())
        raise CannotTry(f"{error.message}\n{said}".strip(), hint="try `rigcheck adapter check`") from error
    assert session.conversation.pending
    return session.conversation.pending.request


def _opening(request: Request) -> Iterator[Section]:
    yield from ((f"{item.kind} message", item.text) for item in request.items)
    for name, tool in request.tools.items():
        yield f"tool {name}", f"{tool.description}\n{json.dumps(tool.schema, indent=1, ensure_ascii=False)}"


def _visit(case: Case, session: Session) -> Iterator[Section]:
    conversation, title = session.conversation, f"result of {case.id.rpartition('.')[2]}"
    earlier = conversation.scripted
    try:
        with suppress(Breach):  # that no answer came is worth a snapshot too
            try_case(case, session)
    except Unsupported:
        return
    scripted = conversation.scripted
    if not (scripted and scripted is not earlier and scripted.results and conversation.pending):
        yield title, "(no result)"
        return
    result = scripted.results[0]
    yield title + " (flagged as an error)" * result.flagged, result.text
    if reminder := conversation.pending.request.latest_user_text():
        yield f"user message after the {title}", reminder


def _steady(text: str, session: Session) -> str:
    root = str(session.scratch.root)
    places = {
        f"{root}/home": "<home>",
        f"{root}/workspace": "<workspace>",
        f"{root}/tmp": "<tmp>",
        root: "<scratch>",
        re.sub(r"[^A-Za-z0-9]", "-", root): "<scratch>",  # as agents name a project's own directory
        str(session.adapter.directory): "<adapter_dir>",
        sys.executable: "<python>",
        str(bundled.FIXTURES): "<fixtures>",
        platform.release(): "<os release>",
    }
    for place in sorted(places, key=len, reverse=True):
        if len(place) > 4:  # /usr, say, means other things too
            text = text.replace(place, places[place])
    return printable(normalise(text))
