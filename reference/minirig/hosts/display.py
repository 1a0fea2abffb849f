"""Shows a session's events on a terminal, plainly, unless an extension shows them."""

import json
from typing import Any

from minirig.core import events
from minirig.core.calling import EXTENSION_ERRORS, described
from minirig.extending.context import Context
from minirig.extending.screen import Screen
from minirig.extending.screen import printable as printable

LONGEST_SUMMARY = 200
_LEVEL_STYLES = {"info": "dim", "warning": "yellow", "error": "red"}


class Display(Screen):
    ctx: Context | None = None
    """Of the session whose extensions show events and statuses."""
    _newest_call = ""

    def show(self, event: events.Event) -> None:
        if isinstance(event, events.BeforeToolCall):
            self._newest_call = event.call_id
        elif isinstance(event, events.AfterToolCall) and event.call_id != self._newest_call:
            # It was blocked or malformed, or another call has begun since.
            self.show(events.BeforeToolCall(event.call_id, event.tool, event.args, event.at))
        for name, view in reversed(self._registered("view")):
            try:
                if view(self.ctx, event, self) is True:
                    return
            except EXTENSION_ERRORS as error:
                self.line(f"The view {name} failed: {described(error, view)}", "red")
        self._show_plainly(event)

    def status(self) -> str:
        try:
            return "\n".join(str(text) for _, each in self._registered("status") if (text := each(self.ctx)))
        except EXTENSION_ERRORS as error:
            return f"A status failed: {described(error)}"

    def _registered(self, kind: str) -> list[tuple[str, Any]]:
        return list(self.ctx.registered(kind).items()) if self.ctx else []

    def _show_plainly(self, event: events.Event) -> None:
        match event:
            case events.TextDelta(content=text) | events.ToolOutput(text=text):
                self.write(text)
            case events.BeforeToolCall():
                self.line([(f"● {event.tool} ", "bold cyan"), (_summary(event.args), "cyan")])
            case events.AfterToolCall(result=result):
                self.line(f"  {_shortened(result.content)}", "red" if result.error_type else "dim")
            case events.CommandOutput(text=text):
                self.line(text.rstrip("\n"))
            case events.Notify(message=message, level=level):
                self.line(message, _LEVEL_STYLES[level])
            case events.Fatal(message=message):
                self.line(message, "red")
            case events.JobExit():
                self.line(_shortened(str(event)), "dim")
            case events.TurnEnd(stop_reason=reason) if reason != "completed":
                self.line("Cancelled." if reason == "interrupted" else f"Stopped early ({reason}).", "yellow")


def _summary(args: dict[str, Any]) -> str:
    main = args.get("command", args.get("path", args.get("file_path")))
    return _shortened(main if isinstance(main, str) else json.dumps(args, ensure_ascii=False, default=str))


def _shortened(text: str) -> str:
    return text[:LONGEST_SUMMARY].replace("\n", " ↵ ") + "…" * (len(text) > LONGEST_SUMMARY)
