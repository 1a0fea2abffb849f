"""Runs plain functions off the event loop.

Not the loop's executor, which would keep the process alive for a tool that never returns.
"""

import asyncio
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue

_Inbox = SimpleQueue[tuple[Callable[[], object], Future[object]]]
# Starting a thread takes longer than reading a small file, so they are kept.
_idle: list[_Inbox] = []
os.register_at_fork(after_in_child=_idle.clear)


def in_thread(function: Callable[[], object]) -> asyncio.Future[object]:
    outcome: Future[object] = Future()
    outcome.set_running_or_notify_cancel()
    try:
        inbox = _idle.pop()
    except IndexError:
        inbox = _Inbox()
        threading.Thread(target=_serve, args=[inbox], daemon=True).start()
    inbox.put((function, outcome))
    return asyncio.wrap_future(outcome)


def _serve(inbox: _Inbox) -> None:
    while True:
        _settle(*inbox.get())
        _idle.append(inbox)


def _settle(function: Callable[[], object], outcome: Future[object]) -> None:
    try:
        outcome.set_result(function())
    except BaseException as error:
        outcome.set_exception(error)
