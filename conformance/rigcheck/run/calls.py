"""Turns a case's call into the tool name and the argument text that the model sends."""

import json
import math
import re
from collections.abc import Mapping
from typing import Any

from rigcheck.adapter.features import buried_arguments
from rigcheck.adapter.model import Verb
from rigcheck.adapter.text_calls import NATIVE, TextCalls
from rigcheck.errors import Breach, CannotTry, Unsupported
from rigcheck.filestate import state_of
from rigcheck.provider.neutral import ToolOffer
from rigcheck.run.casedir import CaseDirectory
from rigcheck.run.caserun import CaseRun
from rigcheck.run.parameters import in_the_agents_names
from rigcheck.run.session import Session
from rigcheck.spec.catalogue import OWN_TOOLS
from rigcheck.spec.matchers.tools import SeenTool
from rigcheck.spec.steps import Call
from rigcheck.spec.verbs import VERBS
from rigcheck.spec.verbs.base import PATH_ARGUMENTS
from rigcheck.template import texts_in
from rigcheck.wording import did_you_mean

# An agent may safely answer these by taking a whole tool away.
_RESTRICTING = {"shell_asks", "shell_rules", "deny_read", "workspace_only"}
_TAKES_A_PATH = re.compile(r"(?i)path|file|dir|folder|^(source|src|destination|dest|target|from|to|cwd)$")


def translate(call: Call, run: CaseRun) -> tuple[str, str]:
    session, directory = run.session, run.directory
    name, args = call.tool or "", call.args
    if not re.search(rf"\b{directory.token}\b", json.dumps(args, default=str)):  # else it says where it means
        args = _with_own_paths(args, directory)
    if call.tool and not call.unknown:
        require_advertised(call.tool, run)
    if call.only_argument is not None:
        args = _as_only_argument(name, call.only_argument, session)
    elif call.tool:
        args = in_the_agents_names(call.tool, args, run)
    if call.described:
        name = _described(call.described, session)
    if call.verb:
        name = session.adapter.verbs[call.verb].template_for(call.verb_args).tool
        if not call.unknown:
            _require_offered(name, call.verb, session)
        _require_expressible(call, call.verb, session.adapter.verbs[call.verb], directory)
        given = call.verb_args
        for key in VERBS[call.verb].arguments.model_fields.keys() & PATH_ARGUMENTS:
            given[key] = directory.for_agent(given.get(key, "."))
        if "timeout_s" in given:
            given["timeout_s"] = math.ceil(given["timeout_s"] * max(1, session.time_scale))
        args = session.adapter.arguments(call.verb, {**given, **call.override}, session.names())
    if cut := call.cut_before:
        # Last, or the cut would take the other arguments with it, and nothing could be run anyway.
        args = dict(sorted(args.items(), key=lambda pair: cut in json.dumps(pair[1], ensure_ascii=False)))
    # A model writes most characters as they are, but can only spell half a surrogate pair as an escape.
    text = json.dumps(args, ensure_ascii=False).encode(errors="backslashreplace").decode()
    text = _cut(text, call.cut_before)
    if written := session.main.written:
        _require_writable(call, written.form)
        written.note(name, text, _cut(written.form.write(name, args), call.cut_before))
    return name, text if call.raw is None else call.raw


def _cut(text: str, before: str | None) -> str:
    if before and before not in text:
        raise Unsupported(f"the adapter's arguments do not hold {before!r}, so they cannot be cut there")
    return text[: text.index(before)] if before else text


def _require_writable(call: Call, form: TextCalls) -> None:
    if call.raw is not None:
        raise Unsupported("the agent's calls are text, which has no arguments to damage", needs=[NATIVE])
    for value in texts_in(call.verb_args or call.args):
        if form.cannot_hold and (found := re.search(form.cannot_hold, value)):
            raise Unsupported(f"a call in text has no way to hold {found[0]!r} there", needs=[NATIVE])


def offered_tools(session: Session) -> Mapping[str, ToolOffer]:
    return session.conversation.latest.tools if session.conversation.latest else {}


def tools_described(text: str, session: Session) -> list[str]:
    return [name for name, tool in offered_tools(session).items() if text in tool.description]


def _described(text: str, session: Session) -> str:
    if len(names := tools_described(text, session)) != 1:
        seen = f"{len(names)} among {sorted(offered_tools(session))}"
        raise Breach("the tools offered", f"one described with {text!r}", seen)
    return names[0]


def _as_only_argument(tool: str, value: str, session: Session) -> dict[str, Any]:
    offer = offered_tools(session).get(tool)
    parameters = SeenTool(tool, offer).parameters if offer else {}
    names = [name for name, each in parameters.items() if each.required] or list(parameters)
    if len(names) != 1:
        raise Unsupported(f"{tool} has no single required parameter; it has {sorted(parameters)}")
    is_number = value.isdecimal() and parameters[names[0]].types & {"integer", "number"}
    return {names[0]: int(value) if is_number else value}


def require_advertised(tool: str, run: CaseRun) -> None:
    """Its answer would be "unknown tool", which passes any check that nothing happened."""
    request = run.session.conversation.latest
    if not request or tool in request.tools or tool in run.meant_as_unknown:
        return
    if tool in run.probe_tools:
        raise Breach("the tools offered", f"the extension's tool {tool}", str(sorted(request.tools)))
    hint = f"{did_you_mean(tool, request.tools)} To mean an unknown tool, say `unknown: true`.".strip()
    raise Unsupported(f"the agent advertises no tool {tool!r}", hint=hint, needs=[OWN_TOOLS + tool])


def _with_own_paths(value: Any, directory: CaseDirectory, key: str = "") -> Any:
    """In raw arguments too, the bare name of one of the case's files means that file."""
    if isinstance(value, dict):
        return {name: _with_own_paths(inner, directory, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_with_own_paths(inner, directory, key) for inner in value]
    is_own = isinstance(value, str) and _TAKES_A_PATH.search(key) and directory.holds(value)
    return directory.for_agent(value) if is_own else value


def _require_expressible(call: Call, verb: str, template: Verb, directory: CaseDirectory) -> None:
    """Sending something near to what the case means would judge the adapter, not the agent."""
    if template.whole_lines and call.arguments and call.changed_file is not None:
        data = state_of(directory.locate(call.changed_file).resolve()).data
        if not call.arguments.in_whole_lines(data.decode("utf-8-sig", errors="replace")):
            raise Unsupported(f"the adapter's {verb} takes only whole lines", needs=[f"{verb}.partial_lines"])
    if call.override and (buried := buried_arguments(verb, template) & call.override.keys()):
        raise Unsupported(
            f"the adapter puts {min(buried)} inside a text, so it cannot be missing or mistyped",
            needs=[f"{verb}.separate_arguments"],
        )


def _require_offered(tool: str, verb: str, session: Session) -> None:
    request = session.conversation.latest
    if request and tool not in request.tools:
        if session.conversation is not session.main:
            raise Unsupported(f"the sub-agent is not offered {tool!r}", needs=["delegate.same_tools"])
        if settings := ", ".join(session.launch.settings.keys() & _RESTRICTING):
            raise Unsupported(f"with {settings}, the agent does not offer {tool!r} at all")
        hint = f"it offers: {', '.join(request.tools)}"
        raise CannotTry(f"the adapter maps {verb} to {tool!r}, which the agent does not offer", hint=hint)
