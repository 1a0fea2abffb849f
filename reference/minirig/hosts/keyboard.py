"""Reads prompts and answers from a terminal."""

import asyncio
import os
from collections.abc import Callable, Coroutine, Iterable, Sequence
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.shortcuts import CompleteStyle

from minirig.config.jsonfile import home
from minirig.extending.screen import printable

STATUS_SECONDS = 0.5
News = Callable[[], Coroutine[None, None, None]]


class Interrupted(Exception):
    """Ctrl-C. A real KeyboardInterrupt would stop the event loop."""


class Keyboard:
    def __init__(self, commands: Callable[[], Iterable[str]], *, remember: bool) -> None:
        keys = KeyBindings()
        keys.add("escape", "enter")(lambda event: event.current_buffer.insert_text("\n"))
        completer = WordCompleter(lambda: sorted(printable(f"/{name}") for name in commands()), sentence=True)
        self._draft = ""
        self._session: PromptSession[str | None] = PromptSession(
            history=_saved_history() if remember else InMemoryHistory(),
            completer=completer,
            complete_style=CompleteStyle.READLINE_LIKE,
            key_bindings=keys,
            interrupt_exception=Interrupted,
        )

    async def read(self, news: News, status: Callable[[], str] | None) -> str | None:
        """The next prompt, or None if `news` comes first. What was typed by then is kept for later."""
        draft, self._draft = self._draft, ""
        app = self._session.app
        app.erase_when_done = False
        above = status() if status else ""

        async def watch() -> None:
            nonlocal above
            waiting = app.create_background_task(news())
            while not waiting.done():
                await asyncio.wait([waiting], timeout=STATUS_SECONDS)
                if status and above != (above := status()):  # an idle prompt sends nothing
                    app.invalidate()
            if not app.is_done:
                self._draft, app.erase_when_done = app.current_buffer.text, True
                app.exit(result=None)

        def start() -> None:
            app.create_background_task(watch())

        def message() -> StyleAndTextTuples:
            lines = f"{printable(above)}\n" if above and not app.is_done else ""  # not in the scrollback
            return [("ansiyellow", lines), ("" if os.getenv("NO_COLOR") else "bold", "› ")]

        return await self._session.prompt_async(message, default=draft, pre_run=start, handle_sigint=False)


async def answer(question: str, *, secret: bool = False) -> str | None:
    """One line, which goes into no history. None after Ctrl-C or Ctrl-D."""
    session: PromptSession[str] = PromptSession(interrupt_exception=Interrupted)
    earlier, newline, last = printable(question).rpartition("\n")
    print(earlier, end=newline, flush=True)  # in the prompt, those lines would be cut at the screen's edge
    with suppress(Interrupted, EOFError):
        return await session.prompt_async(last, is_password=secret, handle_sigint=False)
    return None


async def choice(question: str, options: Sequence[str]) -> str | None:
    menu = "".join(f"  {number}. {option}\n" for number, option in enumerate(options, 1))
    known = {option: option for option in options} | {str(n): option for n, option in enumerate(options, 1)}
    while typed := await answer(f"{question}\n{menu}Number: "):
        if typed.strip() in known:
            return known[typed.strip()]
    return None


def _saved_history() -> History:
    try:
        home().mkdir(mode=0o700, parents=True, exist_ok=True)
        (path := home() / "history").touch(0o600)
    except OSError:
        return InMemoryHistory()
    return FileHistory(path)
