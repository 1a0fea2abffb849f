"""Turns a case's call into the tool name and the argument text that the model sends."""

import json
import math

from rigcheck.errors import CannotTry, Unsupported
from rigcheck.run.casedir import CaseDirectory
from rigcheck.run.session import Session
from rigcheck.spec.steps import Call


def translate(call: Call, session: Session, directory: CaseDirectory) -> tuple[str, str]:
    name, args = call.tool or "", call.args
    if call.verb:
        name = session.adapter.verbs[call.verb].tool
        _require_offered(name, call.verb, session)
        given = call.verb_args
        if "path" in given:
            given["path"] = directory.for_agent(given["path"])
        if "timeout_s" in given:
            given["timeout_s"] = math.ceil(given["timeout_s"] * max(1, session.time_scale))
        args = session.adapter.arguments(call.verb, {**given, **call.override}, session.names())
    # A model writes most characters as they are, but can only spell half a surrogate pair as an escape.
    text = json.dumps(args, ensure_ascii=False).encode(errors="backslashreplace").decode()
    if call.cut_before:
        if call.cut_before not in text:
            raise Unsupported(
                f"the adapter's arguments do not hold {call.cut_before!r}, so they cannot be cut there"
            )
        text = text[: text.index(call.cut_before)]
    return name, text if call.raw is None else call.raw


def _require_offered(tool: str, verb: str, session: Session) -> None:
    request = session.conversation.latest
    if request and tool not in request.tools:
        hint = f"it offers: {', '.join(request.tools)}"
        raise CannotTry(f"the adapter maps {verb} to {tool!r}, which the agent does not offer", hint=hint)
