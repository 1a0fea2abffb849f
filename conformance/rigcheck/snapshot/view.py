"""Takes an agent through a fixed tour of calls, and writes down all that it sends the model."""

import json
import os
import platform
import re
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from rigcheck.adapter.load import load_adapter
from rigcheck.errors import Breach, CannotTry, DidNotStart, Unsupported
from rigcheck.provider.neutral import Request
from rigcheck.report.normalise import normalise
from rigcheck.report.text import printable
from rigcheck.run.result import clip
from rigcheck.run.session import Session
from rigcheck.run.steps import try_case
from rigcheck.run.waits import wait_for
from rigcheck.spec.cases import Case
from rigcheck.spec.load import load_spec
from rigcheck.spec.steps import Launch

Section = tuple[str, str]


def model_view(
    adapter: str | os.PathLike[str] = "minirig", wire: str | None = None, *, time_scale: float = 1
) -> str:
    """The system message, the prompt, the tool schemas and some results, for `== snapshot` in a test."""
    loaded = load_adapter(os.fspath(adapter), wire)
    if "headless" not in loaded.file.hosts:
        raise CannotTry(f"the adapter {loaded.name} has no hosts.headless, which a snapshot needs")
    tour = [case for case in load_spec(Path(__file__).with_name("tour.yaml")).cases if loaded.can_try(case)]
    sections: list[Section] = []
    while tour or not sections:
        with closing(Session(loaded, time_scale)) as session:
            opening = _first_request(session)
            seen = [] if sections else list(_opening(opening))
            while tour and session.conversation.pending:
                seen += _visit(tour.pop(0), session)
            sections += [(title, _steady(text, session)) for title, text in seen]
    return "\n".join(f"=== {printable(title)}\n{text}\n" for title, text in sections)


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
        platform.release(): "<os release>",
    }
    for place in sorted(places, key=len, reverse=True):
        if len(place) > 4:  # /usr, say, means other things too
            text = text.replace(place, places[place])
    return printable(normalise(text))
