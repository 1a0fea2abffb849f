"""Puts a script together."""

import ast
import re
import textwrap
from contextlib import closing
from dataclasses import replace
from itertools import pairwise

from rigcheck import __version__, bundled
from rigcheck.adapter.adapter import Adapter
from rigcheck.adapter.custom import PythonAdapter
from rigcheck.provider.bland import demanded_schema
from rigcheck.provider.neutral import Request
from rigcheck.repro.bundle import Bundle, WhyNot, trimmed_helper
from rigcheck.repro.draft import Draft
from rigcheck.repro.replies import CAPTURED, READERS
from rigcheck.repro.scenario import MCP_ORIGIN, Scenario
from rigcheck.repro.source import WIDTH, Source, block, comment
from rigcheck.run.session import Session
from rigcheck.run.waits import BACKING_OFF_SECONDS
from rigcheck.spec.cases import Case

COULD_NOT_TRY = 125
"""The status by which `git bisect run` skips a commit."""
LARGEST_SCRIPT = 1_000_000
_NONCE = "ref-0123456789ef"
_HOW_TO_RUN = f"""\
    python3 repro.py [COMMAND...]

COMMAND, if given, stands in for the agent's program. The exit status is 1 while the fault shows, 0 once
it is gone, and {COULD_NOT_TRY} if it could not be tried.
It needs Python 3.9 or later on Linux or macOS, and no key: it plays the model on 127.0.0.1, and
gives the agent a temporary home and workspace."""
_OPENING = f"""\
import os, sys

# A mistake in this script must never pass for the agent's fault.
sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit({COULD_NOT_TRY}))
"""


def require_scriptable(case: Case, adapter: Adapter) -> None:
    """What can be told without running anything."""
    if case.host != "headless":
        raise WhyNot(f"it runs in the {case.host} host, and a script drives only a headless run")
    if adapter.wire not in READERS:
        raise WhyNot(f"a script cannot read the wire {adapter.wire}")
    if type(adapter.custom).decode is not PythonAdapter.decode:
        raise WhyNot("the adapter decodes results in Python, which a script cannot carry")


def write_script(
    case: Case, adapter: Adapter, requests: list[Request], time_scale: float, *, inferred: bool = False
) -> str:
    """`requests` are those that the agent sent when the suite ran the case."""
    require_scriptable(case, adapter)
    mains = [each for each in requests if each.tools.keys() & adapter.tools] or requests
    if not mains:
        raise WhyNot(
            "the agent sends no request in it, so a script could not tell the fault from a broken set-up"
        )
    # Tools may be loaded late.
    main = replace(
        mains[0], tools={name: tool for each in reversed(mains) for name, tool in each.tools.items()}
    )
    with closing(Session(adapter, time_scale)) as session:
        session.main.nonce, session.main.latest = _NONCE, main
        session.verbs, scratch = case.verbs, session.scratch
        places = {scratch.root: "ROOT", scratch.home: "HOME", scratch.workspace: "WORKSPACE"}
        expressions = {str(path): name for path, name in places.items()}
        expressions[str(scratch.root)[1:]] = "ROOT[1:]"  # as in a rule that begins with a wildcard
        source = Source({**expressions, session.main.origin: "ORIGIN", MCP_ORIGIN: "MCP_ORIGIN"})
        draft = Draft(session, requests, main, source)
        _define_the_adapters_part(draft)
        _define_errors(draft, Scenario(case, draft).write(), inferred=inferred)
        text = _assemble(case, draft)
    if scratch.root.name in text or CAPTURED in text:
        raise WhyNot("it holds a path or a captured value in a form that a script cannot fill in")
    return text


def _define_the_adapters_part(draft: Draft) -> None:
    session, adapter = draft.session, draft.session.adapter
    for name, seconds in (*session.timing, ("pause", BACKING_OFF_SECONDS * session.time_scale)):
        draft.define(f"{name.upper()}_SECONDS", seconds)
    draft.define("NONCE", _NONCE)
    draft.define("OWN_TOOLS", sorted(adapter.tools))
    draft.define("IGNORED", adapter.results.ignore)
    draft.given["read_items"] = f"read_items = {READERS[draft.main.wire]}"
    results = [item for request in draft.requests for item in request.items if item.kind == "result"]
    has = {
        "ignoring": adapter.results.ignore,
        "unwrapping": results and all(item.text.startswith("{") for item in results),
        "json_answers": any(demanded_schema(each.body) is not None for each in draft.requests),
        "other_ids": any(not item.id.startswith("call_") for item in results),
    }
    draft.features |= {name for name, found in has.items() if found}


def _define_errors(draft: Draft, verbs: set[str], *, inferred: bool) -> None:
    results = draft.session.adapter.results
    successes = {verb: pattern for verb, pattern in results.success.items() if verb in verbs}
    draft.define("ERROR", results.error or "(?!)")
    draft.given["ERROR"] = (
        f"# How the agent words a failed call. If a fix brings new words, add them.\n{draft.given['ERROR']}"
    )
    draft.define("SUCCESS", successes)
    has = {
        "successes": successes,
        # Otherwise, whatever lacks the words of a success counts as a refusal, which accuses nobody.
        "doubting": inferred and (results.error or results.flagged),
        "guessing": not results.tells_every_error,
    }
    draft.features |= {name for name, found in has.items() if found}


def _assemble(case: Case, draft: Draft) -> str:
    own = "\n".join(draft.given.values())
    draft.given["HELPER"] = "HELPER = " + block(trimmed_helper(bundled.FIXTURES / "helpers/act.py", own))
    # Files are remembered only in a script that asks what has changed.
    template = draft.given["scenario"]
    draft.given["scenario"] = re.sub(r"(?m)^ *REMEMBER_FILES\n?", "", template)
    bundle = Bundle(draft.given, draft.features, draft.homes)
    if "BEFORE" in bundle.reached:
        draft.given["scenario"] = template.replace("REMEMBER_FILES", "remember_files()")
        bundle = Bundle(draft.given, draft.features, draft.homes)
    if "beside_the_usual" not in bundle.reached:
        draft.given["scenario"] = re.sub(r"(?m)^ *USUAL\[.*\n?", "", draft.given["scenario"])
        bundle = Bundle(draft.given, draft.features, draft.homes)
    given = {name: bundle.reached[name][1] for name in draft.given if name in bundle.reached}
    first = [
        given.pop(name)
        for name in list(given)
        if name.endswith("_SECONDS") or name in ("CASE", "NONCE", "OWN_TOOLS")
    ]
    functions = [
        given.pop(name) for name in ("scenario", *(each for each in given if each.startswith("start_")))
    ]
    parts = [
        _heading(case, draft.session.adapter) + "\n" + _OPENING + "\n" + bundle.imports(),
        *first,
        *functions,
        "# From here on, nothing is particular to the fault.",
        *bundle.borrowed(),
        *given.values(),
        'if __name__ == "__main__":\n    sys.exit(main())',
    ]
    text = _joined(parts)
    if len(text) > LARGEST_SCRIPT:
        raise WhyNot(f"its script would have over {LARGEST_SCRIPT:,} characters")
    try:
        ast.parse(text, feature_version=(3, 9))
    except SyntaxError as error:
        raise WhyNot(f"its script would not run on Python 3.9: {error.msg}") from error
    return text


def _heading(case: Case, adapter: Adapter) -> str:
    about = f"Does {adapter.name} keep to this? {case.requirement.text}"
    made = f"Written by rigcheck {__version__} for the case {case.id}."
    lines = [*textwrap.wrap(comment(about), WIDTH - 2), "", *_HOW_TO_RUN.split("\n"), "", made]
    return "#!/usr/bin/env python3\n" + "".join(f"# {line}".rstrip() + "\n" for line in lines)


def _joined(parts: list[str]) -> str:
    """Short constants stand together, and all else apart."""
    spaced = (
        "\n" * (1 + ("\n" in before + part or part.startswith("#"))) + part
        for before, part in pairwise(parts)
    )
    return parts[0] + "".join(spaced) + "\n"
