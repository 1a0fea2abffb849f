"""`minirig`: a conversation in the terminal."""

import asyncio
import signal
import time
from collections.abc import Awaitable, Callable, Sequence

from minirig.config.sessions import SavedSession, saved_sessions
from minirig.core.errors import ConfigError, ProviderError
from minirig.core.events import Event, Fatal
from minirig.core.host import Host
from minirig.core.messages import AssistantMessage, UserMessage
from minirig.core.version import __version__
from minirig.hosts.display import BOLD, DIM, Display
from minirig.hosts.keyboard import Interrupted, Keyboard, answer, choice
from minirig.runtime import Runtime
from minirig.shell.signals import until_signal

OWN_COMMANDS = {
    "new": "Start a new session",
    "resume": "Go back to a saved session: [--all]",
    "exit": "Leave; so do /quit and Ctrl-D",
}
RECAP_MESSAGES = 4
LISTED_SESSIONS = 15


class TerminalHost(Host):
    interactive = takes_text = True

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
        self._keyboard = Keyboard(
            lambda: [*self._runtime.registry.commands, *OWN_COMMANDS], remember=remember
        )

    async def run(self, prompt: str) -> int:
        try:
            return await until_signal(self._converse(prompt), (signal.SIGTERM, signal.SIGHUP))
        finally:
            await self._runtime.close()

    async def _converse(self, prompt: str) -> int:
        await self._runtime.start()
        asyncio.get_running_loop().add_signal_handler(signal.SIGINT, self._cancel)
        self._greet()
        text = prompt or await self._next_input()
        while text not in ("/exit", "/quit"):
            await self._guarded(self._act(text))
            text = await self._next_input()
        if self._runtime.session.saving and self._runtime.history:
            self._display.line(f"To go on: minirig -r {self._runtime.id}", DIM)
        return 0

    def _cancel(self) -> None:
        self._display.end_line(always=True)  # after the ^C that the terminal echoes
        self._runtime.cancel()

    async def _next_input(self) -> str:
        """Jobs that exit while it waits get a turn of their own."""
        interrupted = False
        while True:
            self._display.end_line()
            try:
                text = await self._keyboard.read(self._runtime.jobs.wait_for_exit, self._status())
            except EOFError:
                return "/exit"
            except Interrupted:
                if interrupted:
                    return "/exit"
                interrupted = True
                self._display.line("Press Ctrl-C again to leave.", DIM)
                continue
            interrupted = False
            if text is None:
                count = len(self._runtime.jobs.exits)
                self._display.line(f"{count} background job{'s' * (count > 1)} exited", DIM)
                await self._guarded(self._runtime.follow_up())
            elif text.strip():
                return text.strip() if text.startswith("/") else text

    def _status(self) -> Callable[[], str] | None:
        statuses, ctx = self._runtime.registry.statuses.values(), self._runtime.context

        def line() -> str:
            try:
                return " · ".join(str(text) for status in statuses if (text := status(ctx)))
            except Exception as error:
                return f"A status failed: {error}"

        return line if statuses else None

    async def _guarded(self, work: Awaitable[object]) -> None:
        try:
            await work
        except (ConfigError, ProviderError) as error:
            self._host.handle(Fatal(str(error)))
        self._display.end_line()
        self._display.line("")

    async def _act(self, text: str) -> None:
        match text.split():
            case ["/new"]:
                await self._switch(None)
            case ["/resume", *flags]:
                if session_id := await self._choose_session(everywhere="--all" in flags):
                    await self._switch(session_id)
            case words:
                await self._runtime.submit(text)
                if words == ["/help"]:
                    width = max(map(len, self._runtime.registry.commands))
                    for name, description in OWN_COMMANDS.items():
                        self._display.line(f"/{name:<{width}}  {description}")
                    self._display.line(
                        "Alt-Enter adds a line, Tab completes, and Ctrl-C cancels a turn.", DIM
                    )

    async def _choose_session(self, *, everywhere: bool) -> str | None:
        others = [
            s for s in saved_sessions(None if everywhere else self._runtime.cwd) if s.id != self._runtime.id
        ]
        labels = {_label(each): each.id for each in others[:LISTED_SESSIONS]}
        if not labels:
            raise ConfigError("There is no other saved session")
        return labels.get(await self._host.ask("Which session?", options=list(labels)) or "")

    async def _switch(self, resume: str | None) -> None:
        """The old session ends only once the new one has started."""
        fresh = await self._make(self._host, model=self._runtime.model.name, resume=resume).__aenter__()
        old, self._runtime = self._runtime, fresh
        await old.close()
        self._greet()

    def _greet(self) -> None:
        runtime = self._runtime
        self._display.line(f"minirig {__version__} · {runtime.model.name} · {runtime.cwd}", BOLD)
        self._display.line("Tools run without asking. /help lists the commands.", DIM)
        spoken = [m for m in runtime.history if isinstance(m, UserMessage | AssistantMessage) and m.text]
        for message in spoken[-RECAP_MESSAGES:]:
            self._display.line(f"{'you: ' * isinstance(message, UserMessage)}{message.text}", DIM)


def _label(session: SavedSession) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(session.updated))
    return f"{when}  {session.id[:8]}  {session.title}"
