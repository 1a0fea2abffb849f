"""Turns a case's call into the tool name and the argument text that the model sends."""

import json
import math
import re

from rigcheck.adapter.adapter import VERB_NAMES
from rigcheck.adapter.model import Verb
from rigcheck.errors import Breach, CannotTry, Unsupported
from rigcheck.run.casedir import CaseDirectory, state_of
from rigcheck.run.session import Session
from rigcheck.spec.steps import Call
from rigcheck.template import names_in


def translate(call: Call, session: Session, directory: CaseDirectory) -> tuple[str, str]:
    name, args = call.tool or "", call.args
    if call.described:
        name = _described(call.described, session)
    if call.verb:
        name = session.adapter.verbs[call.verb].tool
        _require_offered(name, call.verb, session)
        _require_expressible(call, session.adapter.verbs[call.verb], directory)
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


def _described(text: str, session: Session) -> str:
    tools = session.conversation.latest.tools if session.conversation.latest else {}
    names = [name for name, tool in tools.items() if text in tool.description]
    if len(names) != 1:
        raise Breach(
            "the tools offered", f"one described with {text!r}", f"{len(names)} among {sorted(tools)}"
        )
    return names[0]


def _require_expressible(call: Call, verb: Verb, directory: CaseDirectory) -> None:
    """Sending something near to what the case means would judge the adapter, not the agent."""
    if verb.whole_lines and not _in_whole_lines(call, directory):
        raise Unsupported(f"the adapter's {call.verb} takes only whole lines")
    for template in _texts(verb.args):
        used = {VERB_NAMES[call.verb].get(name, name) for name in names_in(template)}
        alone = template.startswith("${{") and template.endswith("}}") and template.count("${{") == 1
        if not alone and (buried := used & call.override.keys()):
            raise Unsupported(
                f"the adapter puts {min(buried)} inside a text, so it cannot be missing or mistyped"
            )


def _in_whole_lines(call: Call, directory: CaseDirectory) -> bool:
    if call.write:
        return call.write.content.endswith("\n") and "\r" not in call.write.content
    if not call.edit:
        return True
    text = state_of(directory.locate(call.edit.path).resolve()).data.decode("utf-8-sig", errors="replace")
    as_lines = re.search(rf"(?m)^{re.escape(call.edit.old)}\r?$", text)
    # Text that is not there at all can be asked for as lines just as well.
    return bool(call.edit.old) and (bool(as_lines) or call.edit.old not in text)


def _texts(data: object) -> list[str]:
    if isinstance(data, dict | list):
        return [
            text for inner in (data.values() if isinstance(data, dict) else data) for text in _texts(inner)
        ]
    return [data] if isinstance(data, str) else []


def _require_offered(tool: str, verb: str, session: Session) -> None:
    request = session.conversation.latest
    if request and tool not in request.tools:
        hint = f"it offers: {', '.join(request.tools)}"
        raise CannotTry(f"the adapter maps {verb} to {tool!r}, which the agent does not offer", hint=hint)
