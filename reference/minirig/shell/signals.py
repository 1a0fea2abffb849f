"""Lets a host end in good order when it is told to."""

import asyncio
import signal
from collections.abc import Awaitable, Sequence

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


async def until_signal(work: Awaitable[int], numbers: Sequence[signal.Signals] = STOP_SIGNALS) -> int:
    """The exit status of `work`, or of the signal that cut it short.

    The handlers stay in place, so that a second signal cannot interrupt the caller's clean-up.
    """
    task = asyncio.ensure_future(work)
    received: list[signal.Signals] = []

    def stop(number: signal.Signals) -> None:
        if not received:
            received.append(number)
            task.cancel()

    for number in numbers:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            asyncio.get_running_loop().add_signal_handler(number, stop, number)
    await asyncio.wait([task])
    return 128 + received[0] if task.cancelled() and received else task.result()
