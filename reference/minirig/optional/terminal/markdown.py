"""Shows replies as Markdown while they arrive."""

from minirig.core.events import Emit, Event, Retry, TextDelta, TextDone, TurnEnd
from minirig.core.messages import AssistantMessage
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.extending.screen import Row, Screen, printable
from minirig.optional.terminal.live import Live, live_of
from minirig.optional.terminal.rows import columns, wrapped
from minirig.providers.base import Request, Send

NEEDS = ("live",)
DRAFT_ROWS = 200


class Reply:
    """A block is printed once the next has begun. Until then it may change shape, so it is drawn live."""

    def __init__(self, live: Live) -> None:
        self._live = live
        self._chunks: list[str] = []
        self._draft: list[Row] = []
        self._fresh = False

    def add(self, text: str) -> None:
        self._chunks.append(text)
        self._fresh = True
        self._live.add(self._advance)

    def finish(self) -> None:
        if self._chunks:
            text, self._chunks = "".join(self._chunks), []
            self._live.remove(self._advance)
            self._print(text)

    def _advance(self) -> list[Row]:
        from minirig.optional.terminal.markdown_rows import split_finished

        if self._fresh:
            finished, rest = split_finished("".join(self._chunks))
            self._chunks, self._fresh = [rest], False
            self._print(finished)
            rows = self._rows(rest)[-DRAFT_ROWS:]
            self._draft = [part for row in rows for part in wrapped(row, columns(), at_spaces=False)]
        return self._draft

    def _print(self, text: str) -> None:
        for row in self._rows(text):
            self._live.screen.line(row)

    def _rows(self, text: str) -> list[Row]:
        from minirig.optional.terminal.markdown_rows import markdown_rows  # the parser loads slowly

        rows = markdown_rows(printable(text), columns())
        return [[], *rows] if rows else []


@extension("markdown")
def setup(rig: Rig) -> None:
    reply: Reply | None = None

    @rig.view("markdown")
    def show(ctx: Context, event: Event, screen: Screen) -> bool:
        nonlocal reply
        # Without styles, the marks are all that shows a heading or code.
        if isinstance(event, TextDelta) and not screen.plain and (live := live_of(ctx)):
            reply = reply or Reply(live)
            reply.add(event.content)
            return True
        if reply and isinstance(event, TextDone | Retry | TurnEnd):
            reply.finish()
        return False

    @rig.wrap_request
    async def asking(ctx: Context, send: Send, request: Request, emit: Emit) -> AssistantMessage:
        try:
            return await send(request, emit)
        finally:
            if reply and not ctx.depth:  # a reply that fails has no event of its own
                reply.finish()
