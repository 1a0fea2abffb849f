"""The two-way JSON host: prompts and replies go in as lines, and events and questions come out."""

from collections import deque

from rigcheck.drivers.lines import Json, LinesDriver
from rigcheck.drivers.process import Start
from rigcheck.spec.steps import UserAnswer


class JsonDriver(LinesDriver):
    def __init__(self, start: Start) -> None:
        self._ready = False
        self._prompts: deque[str] = deque([] if start.prompt is None else [start.prompt])
        self._asked: Json | None = None
        super().__init__(start)

    def _receive(self, message: Json) -> None:
        self._record({"type": message["type"], **message})
        if message["type"] == "ask":
            self._asked = {"id": message["id"], "prompt": str(message["prompt"])}
        elif message["type"] == "ready":
            self._ready, self._asked = True, None
            self._send_next_prompt()

    def _send_next_prompt(self) -> None:
        if self._ready and self._prompts:
            self._ready = False
            self._send({"type": "prompt", "text": self._prompts.popleft()})

    def stdout(self) -> str:
        keys = ("content", "prompt", "message", "text")
        return "".join(str(event[key]) for event in self.events() for key in keys if key in event)

    def question(self) -> str | None:
        return self._asked["prompt"] if self._asked else None

    def answer(self, answer: UserAnswer) -> None:
        assert self._asked
        text = None if answer.give == "dismiss" else str(answer.give or answer.choose or answer.text)
        self._send({"type": "reply", "id": self._asked["id"], "text": text})
        self._asked = None

    def resting(self) -> bool:
        return super().resting() or self._ready

    def prompt(self, text: str) -> None:
        self._prompts.append(text)
        self._send_next_prompt()

    def cancel(self) -> None:
        self._send({"type": "cancel"})
