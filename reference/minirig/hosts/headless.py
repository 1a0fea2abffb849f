"""`minirig -p`: one prompt, the reply on stdout, everything else on stderr."""

import asyncio
import json
import sys
from collections.abc import Callable

from minirig.core import events
from minirig.core.errors import ConfigError, ProviderError
from minirig.core.events import Event, Fatal, Notify
from minirig.core.host import Host
from minirig.extending.screen import guard_streams, printable
from minirig.runtime import Runtime
from minirig.shell.signals import until_signal

COMPLETED, FAILED, BAD_USAGE, STOPPED_SHORT = 0, 1, 2, 3
_FAILURES = ("guardrail_blocked", "interrupted", "command_failed")


class TextHost(Host):
    def __init__(self, *, verbose: bool = False) -> None:
        self._verbose = verbose

    def handle(self, event: Event) -> None:
        match event:
            # Whole replies, not deltas: a stream that is retried would print its start twice.
            case events.TextDone(content=text) | events.CommandOutput(text=text):
                print(printable(text) if sys.stdout.isatty() else text, flush=True)
            case Notify(message=message) | Fatal(message=message):
                _remark(f"minirig: {message}")
            case events.TurnEnd(stop_reason=reason) if reason != "completed":
                _remark(f"minirig: the turn stopped early ({reason})")
            case events.BeforeToolCall(tool=tool, args=args) if self._verbose:
                _remark(f"{tool}({json.dumps(args, default=str)})")
            case events.JobExit() if self._verbose:
                _remark(str(event))


def _remark(text: str) -> None:
    print(printable(text), file=sys.stderr)


class JsonHost(Host):
    def __init__(self) -> None:
        # Whatever an extension prints must not land among the events.
        self._out, sys.stdout = sys.stdout, sys.stderr

    def handle(self, event: Event) -> None:
        print(json.dumps(event.to_dict(), default=str), file=self._out, flush=True)


async def run(make: Callable[[Host], Runtime], host: Host, prompt: str, idle_seconds: float) -> int:
    guard_streams()
    try:
        runtime = make(host)
        try:
            return await until_signal(_converse(runtime, prompt, idle_seconds))
        finally:
            await runtime.close()
    except (ConfigError, ProviderError) as error:
        host.handle(Fatal(str(error)))
        return BAD_USAGE if isinstance(error, ConfigError) else FAILED


async def _converse(runtime: Runtime, prompt: str, idle_seconds: float) -> int:
    outcome = await runtime.submit(prompt)
    while outcome == "completed" and runtime.jobs.pending:
        if not runtime.jobs.exits:
            runtime.emit(Notify("waiting for background jobs"))
        try:
            await asyncio.wait_for(runtime.jobs.wait_for_exit(), idle_seconds or None)
        except TimeoutError:
            runtime.emit(Notify(f"no background job exited in {idle_seconds:g}s; stopping them", "warning"))
            return STOPPED_SHORT
        if end := await runtime.follow_up():
            outcome = end.stop_reason
    return COMPLETED if outcome == "completed" else FAILED if outcome in _FAILURES else STOPPED_SHORT
