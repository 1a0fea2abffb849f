"""`minirig -p`: one prompt, the reply on stdout, everything else on stderr."""

import asyncio
import json
import signal
import sys
from collections.abc import Callable

from minirig.errors import ConfigError, ProviderError
from minirig.events import BeforeToolCall, Event, Fatal, Notify, TextDone, TurnEnd
from minirig.host import Host
from minirig.runtime import Runtime

COMPLETED, FAILED, BAD_USAGE, STOPPED_SHORT = 0, 1, 2, 3
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class TextHost(Host):
    def __init__(self, *, verbose: bool = False) -> None:
        self._verbose = verbose

    def handle(self, event: Event) -> None:
        match event:
            # Whole replies, not deltas: a stream that is retried would print its start twice.
            case TextDone(content=text):
                print(text, flush=True)
            case Notify(message=message) | Fatal(message=message):
                print(f"minirig: {message}", file=sys.stderr)
            case TurnEnd(stop_reason=reason) if reason != "completed":
                print(f"minirig: the turn stopped early ({reason})", file=sys.stderr)
            case BeforeToolCall(tool=tool, args=args) if self._verbose:
                print(f"{tool}({json.dumps(args)})", file=sys.stderr)


class JsonHost(Host):
    def handle(self, event: Event) -> None:
        print(json.dumps(event.to_dict()), flush=True)


async def run(start: Callable[[Host], Runtime], host: Host, prompt: str) -> int:
    try:
        async with start(host) as runtime:
            return await _converse(runtime, prompt)
    except (ConfigError, ProviderError) as error:
        host.handle(Fatal(str(error)))
        return BAD_USAGE if isinstance(error, ConfigError) else FAILED


async def _converse(runtime: Runtime, prompt: str) -> int:
    received: list[signal.Signals] = []

    def stop(number: signal.Signals) -> None:
        received.append(number)
        runtime.cancel()

    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            asyncio.get_running_loop().add_signal_handler(number, stop, number)
    end = await runtime.ask(prompt)
    if received:
        return 128 + received[0]
    return COMPLETED if end.stop_reason == "completed" else STOPPED_SHORT
