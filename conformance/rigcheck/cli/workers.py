"""A pytest plugin by which pytest-xdist's workers stop in good order when `rigcheck run` is interrupted.

Left to itself, a worker takes a signal for a crash, and never hears of one sent to the controller alone.
"""

import signal
from collections.abc import Generator
from contextlib import ExitStack, suppress
from typing import Any

import psutil
import pytest

from rigcheck import interrupts

_for_life = ExitStack()


def pytest_configure(config: pytest.Config) -> None:
    if hasattr(config, "workerinput"):
        _for_life.enter_context(interrupts.held())
        _for_life.enter_context(interrupts.listening())
    else:
        config.pluginmanager.register(_Controller(config))


class _Controller:
    def __init__(self, config: pytest.Config) -> None:
        self._workers: list[psutil.Process] = []
        stack = ExitStack()
        stack.enter_context(interrupts.held(self._pass_on))
        config.add_cleanup(stack.close)

    @pytest.hookimpl(wrapper=True)
    def pytest_sessionstart(self) -> Generator[None, None, None]:
        # The workers inherit the mask, so a signal waits until they are listening.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, interrupts.SIGNALS)
        try:
            return (yield)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def pytest_xdist_newgateway(self, gateway: Any) -> None:
        pid = gateway.remote_exec("import os; channel.send(os.getpid())").receive()
        self._workers.append(psutil.Process(pid))
        if interrupts.asked():
            self._pass_on()

    def _pass_on(self) -> None:
        for worker in self._workers:
            with suppress(psutil.Error):
                worker.terminate()
