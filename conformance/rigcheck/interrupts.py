"""Ctrl-C, SIGTERM and SIGHUP, as a KeyboardInterrupt that comes only where it is safe.

Raised between any two lines, it could fall between making a thing and arranging its removal, or into the
removal itself. So while anything is `held`, a signal is only noted, and `check` raises it.
"""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
# If no `check` comes in this time, the suite is stuck, and is interrupted where it stands.
PATIENCE_SECONDS = 20

_asked = False
_holds: list[Callable[[], object]] = []


def asked() -> bool:
    return _asked


def check() -> None:
    if _asked:
        if threading.current_thread() is threading.main_thread():
            signal.alarm(0)
        raise KeyboardInterrupt


@contextmanager
def held(notify: Callable[[], object] = lambda: None) -> Iterator[None]:
    """`notify` is called from the handler, at the first signal."""
    _holds.append(notify)
    try:
        yield
    finally:
        _holds.remove(notify)


@contextmanager
def listening() -> Iterator[None]:
    """Signals that are ignored, as under nohup, stay so. One that was blocked until now arrives here."""
    wanted = [each for each in SIGNALS if each == signal.SIGTERM or signal.getsignal(each) != signal.SIG_IGN]
    if threading.current_thread() is not threading.main_thread():
        wanted = []
    before = {number: signal.signal(number, _on_signal) for number in wanted}
    try:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, wanted)
        yield
    finally:
        # Once asked, the process is on its way out, and a further signal must not cut that short.
        for number in () if _asked else before:
            signal.signal(number, before[number])


def _on_signal(*_: object) -> None:
    global _asked
    if _asked:
        return
    _asked = True
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.alarm(PATIENCE_SECONDS)
    for notify in _holds.copy():
        notify()
    if not _holds:
        raise KeyboardInterrupt
