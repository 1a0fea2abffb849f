"""Shows a session's events on a terminal."""

import json
import os
import re
import shutil
import sys
from contextlib import suppress
from typing import Any

from minirig.core.events import (
    AfterToolCall,
    BeforeToolCall,
    CommandOutput,
    Event,
    Fatal,
    JobExit,
    Notify,
    TextDelta,
    ToolOutput,
    TurnEnd,
)

BOLD, DIM, RED, YELLOW, CYAN = "1", "2", "31", "33", "36"
RESULT_LINES = 4
_LEVEL_STYLES = {"info": DIM, "warning": YELLOW, "error": RED}
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Text from a model or a tool must not drive the terminal."""
    return _CONTROLS.sub(lambda match: "" if match[0] == "\r" else ascii(match[0])[1:-1], text)


class Display:
    def __init__(self) -> None:
        self._in_mid_line = self._streamed = False
        self._announced: set[str] = set()

    def show(self, event: Event) -> None:
        match event:
            case TextDelta(content=text):
                self._write(printable(text))
            case BeforeToolCall():
                self._announced.add(event.call_id)
                self.line(_fit(f"● {event.tool} {_summary(event.args)}"), CYAN)
            case ToolOutput(text=text):
                self._streamed = True
                self._write(printable(text))
            case AfterToolCall():
                self._result(event)
            case CommandOutput(text=text):
                self.line(text.rstrip("\n"))
            case Notify(message=message, level=level):
                self.line(message, _LEVEL_STYLES[level])
            case Fatal(message=message):
                self.line(message, RED)
            case JobExit():
                self.line(_fit(str(event)), DIM)
            case TurnEnd(stop_reason=reason) if reason != "completed":
                self.line("Cancelled." if reason == "interrupted" else f"Stopped early ({reason}).", YELLOW)

    def line(self, text: str, style: str = "") -> None:
        self.end_line()
        coloured = style and not os.getenv("NO_COLOR")
        self._write(f"\x1b[{style}m{printable(text)}\x1b[0m\n" if coloured else f"{printable(text)}\n")

    def end_line(self, *, always: bool = False) -> None:
        if self._in_mid_line or always:
            self._write("\n")

    def _result(self, event: AfterToolCall) -> None:
        if event.call_id not in self._announced:  # it was blocked, or its arguments were broken
            self.line(_fit(f"● {event.tool} {_summary(event.args)}"), CYAN)
        self._announced.discard(event.call_id)
        streamed, self._streamed = self._streamed, False
        if streamed and not event.result.error_type:
            self.end_line()
            return
        lines = event.result.content.splitlines()[-1 if streamed else 0 :]
        hidden = [f"… {len(lines) - RESULT_LINES} more lines"] if len(lines) > RESULT_LINES + 1 else []
        for line in lines[:RESULT_LINES] + hidden if hidden else lines:
            self.line(_fit(f"  {line}"), RED if event.result.error_type else DIM)

    def _write(self, text: str) -> None:
        if text:
            self._in_mid_line = not text.endswith("\n")
            with suppress(OSError):  # the terminal has gone; SIGHUP follows
                sys.stdout.write(text)
                sys.stdout.flush()


def _summary(args: dict[str, Any]) -> str:
    main = args.get("command", args.get("path", args.get("file_path")))
    return main if isinstance(main, str) else json.dumps(args, ensure_ascii=False, default=str)


def _fit(text: str) -> str:
    room = max(20, shutil.get_terminal_size().columns - 1)
    text = text[: room + 1].replace("\n", " ↵ ").expandtabs(4)
    return text if len(text) <= room else f"{text[: room - 1]}…"
