"""Reads prompts and answers from a terminal."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.shortcuts import CompleteStyle

from minirig.config.jsonfile import home
from minirig.hosts.display import printable


class Interrupted(Exception):
    """Ctrl-C. A real KeyboardInterrupt would stop the event loop."""


class _CommandCompleter(Completer):
    def __init__(self, names: Callable[[], Iterable[str]]) -> None:
        self._names = names

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for name in sorted(self._names()) if typed.startswith("/") else ():
            if name.startswith(typed[1:]):
                yield Completion(f"/{name}", -len(typed))


class Keyboard:
    def __init__(self, commands: Callable[[], Iterable[str]], *, remember: bool) -> None:
        keys = KeyBindings()
        keys.add("escape", "enter")(lambda event: event.current_buffer.insert_text("\n"))
        self._draft = ""
        self._session: PromptSession[str | None] = PromptSession(
            history=_saved_history() if remember else InMemoryHistory(),
            completer=_CommandCompleter(commands),
            complete_style=CompleteStyle.READLINE_LIKE,
            key_bindings=keys,
            interrupt_exception=Interrupted,
        )

    async def read(self, news: Callable[[], Awaitable[None]], status: Callable[[], str] | None) -> str | None:
        """The next prompt, or None if `news` comes first. What was typed by then is kept for later."""
        draft, self._draft = self._draft, ""
        app = self._session.app
        app.erase_when_done = False

        async def give_way() -> None:
            await news()
            if not app.is_done:
                self._draft, app.erase_when_done = app.current_buffer.text, True
                app.exit(result=None)

        def watch() -> None:
            app.create_background_task(give_way())

        def message() -> StyleAndTextTuples:
            above = printable(status()) if status else ""
            return [("ansiyellow", f"{above}\n" if above else ""), ("bold", "› ")]

        self._session.refresh_interval = 0.5 if status else 0
        return await self._session.prompt_async(message, default=draft, pre_run=watch, handle_sigint=False)


async def answer(question: str, *, secret: bool = False) -> str | None:
    """One line, which goes into no history. None after Ctrl-C or Ctrl-D."""
    session: PromptSession[str] = PromptSession(interrupt_exception=Interrupted)
    with suppress(Interrupted, EOFError):
        return await session.prompt_async(printable(question), is_password=secret, handle_sigint=False)
    return None


async def choice(question: str, options: Sequence[str]) -> str | None:
    menu = "".join(f"  {number}. {option}\n" for number, option in enumerate(options, 1))
    by_text = {option: option for option in options}
    known = by_text | {str(number): option for number, option in enumerate(options, 1)}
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
