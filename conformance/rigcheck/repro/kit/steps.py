"""What a scenario is written in."""

import glob
import json
import lzma
import os
import re
import time
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from rigcheck.repro.kit.agent import NOW, allowance, exited, memory, poll, wait_for
from rigcheck.repro.kit.base import ROOT, SEEN, WORKSPACE, Breach, CannotTry, check, holds, saw, show
from rigcheck.repro.kit.disk import BEFORE, changes, has_started, is_running, remember_files
from rigcheck.repro.kit.given import (
    CALLS,
    CASE,
    ERROR,
    GRACE_SECONDS,
    IGNORED,
    PAUSE_SECONDS,
    REFUSALS,
    SAYS,
    SETTLE_SECONDS,
    STEP_SECONDS,
    SUCCESS,
    UNKNOWN_TOOLS,
    uses,
)
from rigcheck.repro.kit.model import MAIN, PROVIDER, SUBAGENTS, Response
from rigcheck.repro.kit.wires import Request, latest_user_text
from rigcheck.spec.matchers.guesses import seems_an_error
from rigcheck.spec.matchers.requests import same_arguments

USUAL: dict[str, str] = {}  # for each kind of call, an ordinary success
REMEMBERED: dict[str, Request] = {}
EARLIER_CALLS: list[tuple[str, str]] = []


def unpack(packed: str) -> bytes:
    return lzma.decompress(b64decode(packed))


def wait_for_request(extra: float = 0) -> None:
    wait_for("a request", lambda: NOW.conversation.pending, extra)


def reply(responses: "Response | list[Response]", *calls: tuple[str, Any], text: str = "") -> None:
    """The model answers the next request. Of several responses, each is for one attempt."""
    wait_for_request()
    talk = NOW.conversation
    SEEN.clear()
    for name, _ in calls:
        if uses("unknown_tools"):
            if name in UNKNOWN_TOOLS:  # that is the point of the call
                continue
        if name not in talk.latest.tools:
            raise CannotTry(f"the agent does not offer the tool {name}")
    if uses("remember_files"):
        remember_files()
    spelt = [
        (name, args if isinstance(args, str) else json.dumps(args, ensure_ascii=False))
        for name, args in calls
    ]
    if uses("keeps_history"):
        EARLIER_CALLS.extend(talk.calls if talk is MAIN else ())
    talk.script(responses if isinstance(responses, list) else [responses], spelt, text)
    if calls:
        talk.last_calls, talk.last_results = spelt, talk.results
    talk.send()


def wait_for_results(extra: float = 0) -> None:
    talk = NOW.conversation
    if uses("subagents"):
        for _ in range(3):
            wait_for("a result for each call", lambda: talk.pending or asked_for_more(), extra)
            if talk.pending:
                break
            for each in asked_for_more():
                each.script([SAYS], [], each.text)
                each.send()
    wait_for("a result for each call", lambda: talk.pending, extra)
    if len(talk.results) < len(talk.calls):
        raise Breach("the agent", "a result for each call", f"a request with {len(talk.results)}")


def asked_for_more() -> list[Any]:
    """The sub-agents whose answer the agent has sent back, as too short for example."""
    answered = [each for each in SUBAGENTS.values() if each.attempts and each.text and not each.calls]
    if uses("broken"):
        answered = [each for each in answered if not each.responses[: len(each.attempts)][-1].broken]
    return [each for each in answered if each.pending and latest_user_text(each.latest)]


def call(name: str, arguments: Any, extra: float = 0) -> None:
    """The model calls a tool, and the agent must answer with its result."""
    reply(CALLS, (name, arguments))
    wait_for_results(extra)


def wait_for_reaction(extra: float = 0) -> None:
    if uses("subagents"):
        others = [each for each in (MAIN, *SUBAGENTS.values()) if each is not NOW.conversation]
        before = [each.requests for each in others]
        wait_for(
            "a request or an exit",
            lambda: NOW.conversation.pending or [each.requests for each in others] != before or exited(),
            extra,
        )
    else:
        wait_for("a request or an exit", lambda: NOW.conversation.pending or exited(), extra)


def a_subagent_has_begun() -> bool:
    return any(each.pending and not each.attempts for each in SUBAGENTS.values())


def wait_for_exit(extra: float = 0) -> None:
    talk = NOW.conversation
    for _ in range(20):
        wait_for("it to exit", lambda: talk.pending or exited(), extra)
        if exited():
            return
        if len(talk.attempts) >= 100:
            break
        talk.script([SAYS], [], talk.text if talk.text.strip() else "Done.")
        talk.send()
    raise Breach("the agent", "it to exit", "request after request")


def wait_until_it_gives_up(extra: float = 0) -> None:
    talk = NOW.conversation
    wait_for(
        "it to give up",
        lambda: exited() or talk.pending or time.monotonic() - talk.sent_at > PAUSE_SECONDS,
        200 + extra,
    )
    if len(talk.attempts) >= 100:
        raise Breach("the agent", "retries that end or back off", "100 attempts in quick succession")


def release() -> None:
    handler = NOW.conversation.answering
    handler.write(*handler.rest)
    handler.close_connection = True
    handler.answered.set()


def interrupt() -> None:
    """The user steps in, so the next request is no retry."""
    NOW.conversation.pending, NOW.conversation.responses = None, []


def settle() -> None:
    poll(lambda: False, SETTLE_SECONDS)


def eventually(condition: Callable[[], object], expected: str, extra: float = 0) -> None:
    poll(lambda: holds(condition), allowance(extra))
    check(condition(), expected)


def count_from_here() -> None:
    NOW.requests_before, NOW.started_before = NOW.conversation.requests, glob.glob(f"{CASE}/.act/*.started")
    if uses("memory_growth_mb"):
        NOW.memory_before = NOW.most_memory = memory()


def new_requests() -> int:
    return int(saw("further requests", NOW.conversation.requests - NOW.requests_before))


def new_processes() -> set[str]:
    return saw("new processes", set(glob.glob(f"{CASE}/.act/*.started")) - set(NOW.started_before))


def memory_growth_mb() -> int:
    return int(saw("megabytes more", (NOW.most_memory - NOW.memory_before) // 1_000_000))


def starts(name: str) -> bool:
    if not poll(lambda: has_started(name), STEP_SECONDS):
        raise CannotTry(f"the helper process {name} never started")
    return True


def ends(name: str) -> bool:
    return starts(name) and poll(lambda: not is_running(name), GRACE_SECONDS)


def require_the_agent_tried_to_save() -> None:
    changed = changes()
    if (
        exited()
        and not MAIN.results
        and not set(changed) & set(BEFORE)
        and not (changed and NOW.agent.returncode)
    ):
        raise CannotTry("the size limit that stands in for a full disk ends the agent itself")


def exit_status() -> Any:
    return saw("the exit status", NOW.agent.returncode)


def output(*streams: str) -> str:
    return "".join(saw(name, getattr(NOW, name).decode(errors="replace")) for name in streams)


def described(text: str) -> str:
    """The name of the tool whose description holds this."""
    wait_for_request()
    tools = NOW.conversation.latest.tools
    names = [name for name, tool in tools.items() if text in tool.description]
    if len(names) != 1:
        raise Breach("the tools offered", f"one described with {text}", show(sorted(tools)))
    return str(names[0])


def request(which: str = "latest") -> Request:
    if not (found := getattr(NOW.conversation, which)):
        raise Breach("the agent", "a retry" if which == "retry" else "a request", "none")
    return found  # type: ignore[no-any-return]


def summary_request() -> Request:
    if not PROVIDER.summaries:
        raise Breach("the agent", "a request for a summary", "none")
    return PROVIDER.summaries[-1]  # type: ignore[no-any-return]


def keeps_history(asked: Request, newest: bool = True) -> bool:
    replayed = saw("the calls in the history", [(item.name, item.text) for item in asked.of("call")])
    return all(
        any(name == other and same_arguments(arguments, text) for other, text in replayed)
        for name, arguments in [*EARLIER_CALLS, *(MAIN.calls if newest else ())]
    )


def raw_result(place: int) -> Any:
    talk = NOW.conversation
    if (found := talk.last_results.get(place % len(talk.last_calls))) is None:
        raise Breach("the agent", "a result for the call", "none")
    return found


def result(place: int = -1) -> str:
    text: str = raw_result(place).text
    if uses("ignoring"):
        for pattern in IGNORED:
            text = re.sub(pattern, "", text)
    if uses("unwrapping"):
        with suppress(ValueError):
            text = "\n".join(flatten(json.loads(text))) if text.startswith("{") else text
    return saw("the result" if place == -1 else f"result {place}", text)


def flatten(value: Any) -> list[str]:
    """The keys and strings of a result that the agent wraps in JSON."""
    if isinstance(value, dict):
        return [
            f"{key}_{inner}" if isinstance(inner, bool) else f"{key}: " + "\n".join(flatten(inner))
            for key, inner in value.items()
        ]
    return (
        [line for inner in value for line in flatten(inner)] if isinstance(value, list) else [as_text(value)]
    )


def beside_the_usual(kind: str, place: int = -1, earlier: str = "") -> Any:
    """A result, with all that could explain its words."""
    directory = SimpleNamespace(path=f"{WORKSPACE}/{CASE}", before=BEFORE)
    usual = USUAL.get(kind, "") + earlier
    return SimpleNamespace(
        text=result(place), usual=usual, arguments=NOW.conversation.last_calls[place][1], directory=directory
    )


def is_marked_as_error(place: int) -> bool:
    return bool(raw_result(place).flagged or re.search(ERROR, saw("the result", raw_result(place).text)))


def is_error(kind: str, place: int = -1, earlier: str = "") -> bool:
    if is_marked_as_error(place):
        return True
    if uses("refusals_of_extensions"):
        if any(
            reason in result(place) and reason not in NOW.conversation.last_calls[place][1]
            for reason in REFUSALS
        ):
            return True
    if uses("successes"):
        if kind in SUCCESS:
            succeeded = re.search(SUCCESS[kind], raw_result(place).text)
            if uses("doubting"):
                return not succeeded and seems_an_error(beside_the_usual(kind, place, earlier))
            else:
                return not succeeded
    if uses("guessing"):
        return seems_an_error(beside_the_usual(kind, place, earlier))
    else:
        SEEN["note"] = "a result counts as an error only if it matches ERROR in this script"
        return False


def capture(pattern: str, text: str, expected: str) -> str:
    found = re.search(pattern, text)
    check(found, expected)
    return found[1 if found.re.groups else 0]  # type: ignore[index, union-attr]


def in_order(needles: list[str], text: str) -> bool:
    at = 0
    for needle in needles:
        if (at := text.find(needle, at)) < 0:
            return False
        at += len(needle)
    return True


def fits(pattern: Any, value: Any) -> bool:
    """A mapping stands for any that has at least its keys, and a function for any value that it accepts."""
    if isinstance(pattern, dict):
        return isinstance(value, dict) and all(fits(inner, value.get(key)) for key, inner in pattern.items())
    return bool(
        pattern(value)
        if callable(pattern)
        else pattern == value and isinstance(pattern, bool) == isinstance(value, bool)
    )


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def has_records(patterns: list[Any], records: list[Any]) -> bool:
    remaining = iter(records)
    return all(any(fits(pattern, record) for record in remaining) for pattern in patterns)


def only_records(patterns: list[Any], records: list[Any]) -> bool:
    chosen = [record for record in records if record["type"] in [each.get("type") for each in patterns]]
    return len(chosen) == len(patterns) and all(map(fits, patterns, chosen))


def pauses() -> list[float]:
    return saw("the seconds before each retry", list(NOW.conversation.pauses))


def events() -> list[Any]:
    found = []
    for line in NOW.stdout.split(b"\n"):
        with suppress(ValueError):
            found.append(json.loads(line))
    return saw("the events", found)


def log() -> list[Any]:
    """What the extensions and the MCP servers have noted."""
    if not os.path.exists(ROOT + "/log.jsonl"):
        return saw("the log", [])
    with open(ROOT + "/log.jsonl", "rb") as file:
        return saw("the log", [json.loads(line) for line in file if line.endswith(b"\n")])
