"""`minirig`: a conversation in the terminal."""

import asyncio
import signal
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from minirig.core.errors import ConfigError, ProviderError
from minirig.core.events import Event, Fatal, SessionStart
from minirig.core.host import Host
from minirig.core.version import __version__
from minirig.extending.screen import guard_streams
from minirig.hosts.display import Display
from minirig.hosts.keyboard import Interrupted, Keyboard, answer, choice
from minirig.runtime import Runtime
from minirig.shell.signals import until_signal

KEYS = "Alt-Enter adds a line. Tab completes. Ctrl-C cancels. /exit or Ctrl-D leaves."


class TerminalHost(Host):
    interactive = takes_text = True
    extensions = ("markdown", "live_output", "diffs", "activity", "jobs", "resume", "status_line")
    next_session: str | None = None
    """A command sets it to change the session: to a saved one's id, or to "" for a new one."""

    def __init__(self) -> None:
        self.display = Display()

    def handle(self, event: Event) -> None:
        self.display.show(event)

    async def confirm(self, question: str) -> bool | None:
        self.display.end_line()
        # Only a clear answer counts: a stray Enter must not be remembered as one.
        while (typed := await answer(f"{question} [y/n] ")) is not None:
            if typed.strip().lower() in ("y", "yes", "n", "no"):
                return typed.strip().lower().startswith("y")
        return None

    async def ask(self, question: str, *, options: Sequence[str] = (), secret: bool = False) -> str | None:
        self.display.end_line()
        return await (choice(question, options) if options else answer(f"{question}: ", secret=secret))


class Terminal:
    def __init__(self, make: Callable[..., Runtime], *, remember: bool) -> None:
        self._make, self._host = make, TerminalHost()
        self._display = self._host.display
        self._runtime = make(self._host)
        self._keyboard = Keyboard(lambda: [*self._runtime.registry.commands, "exit"], remember=remember)

    async def run(self, prompt: str) -> int:
        guard_streams(self._display)
        try:
            return await until_signal(self._converse(prompt), (signal.SIGTERM, signal.SIGHUP))
        finally:
            await self._runtime.close()

    async def _converse(self, prompt: str) -> int:
        await self._runtime.start()
        asyncio.get_running_loop().add_signal_handler(signal.SIGINT, lambda: self._runtime.cancel())
        self._greet()
        text = prompt or await self._next_input()
        while text not in ("/exit", "/quit"):
            await self._guarded(self._act(text))
            text = await self._next_input()
        if self._runtime.session.saving and self._runtime.history:
            self._display.line(f"To go on: minirig -r {self._runtime.id}", "dim")
        return 0

    async def _next_input(self) -> str:
        """Jobs that exit while it waits get a turn of their own."""
        interrupted = False
        while True:
            self._display.end_line()
            try:
                text = await self._keyboard.read(self._runtime.jobs.wait_for_exit, self._display.status)
            except EOFError:
                return "/exit"
            except Interrupted:
                if interrupted:
                    return "/exit"
                interrupted = True
                self._display.line("Press Ctrl-C again to leave.", "dim")
                continue
            interrupted = False
            if text is None:
                await self._guarded(self._runtime.follow_up())
            elif text.strip():
                return text.strip() if text.startswith("/") else text

    async def _guarded(self, work: Awaitable[object]) -> None:
        try:
            await work
        except (ConfigError, ProviderError) as error:
            self._host.handle(Fatal(str(error)))
        self._display.line("")

    async def _act(self, text: str) -> None:
        await self._runtime.submit(text)
        if text == "/help":
            self._display.line(KEYS, "dim")
        resume, self._host.next_session = self._host.next_session, None
        if resume is not None:  # the old session ends only once the new one has started
            fresh = await self._make(self._host, model=self._runtime.model.name, resume=resume).__aenter__()
            old, self._runtime = self._runtime, fresh
            await old.close()
            self._greet()

    def _greet(self) -> None:
        runtime, home = self._runtime, Path.home()
        place = "~" / runtime.cwd.relative_to(home) if runtime.cwd.is_relative_to(home) else runtime.cwd
        self._display.line(f"minirig {__version__} · {runtime.model.name} · {place}", "bold")
        self._display.line("Tools run without asking. /help lists the commands.", "dim")
        self._display.ctx = runtime.context
        self._display.show(SessionStart(runtime.id, "restore" if runtime.history else "new"))
        self._display.line("")
