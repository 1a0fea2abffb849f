"""The ACP host: the suite plays the editor. It writes the JSON-RPC itself, so that it sees every line."""

import re
from collections import deque
from itertools import count

from rigcheck.drivers.lines import Json, LinesDriver
from rigcheck.drivers.process import Start
from rigcheck.errors import CannotTry
from rigcheck.spec.steps import UserAnswer

PROTOCOL_VERSION = 1
METHOD_NOT_FOUND = -32601
_CANCELLED = {"outcome": "cancelled"}


class AcpDriver(LinesDriver):
    def __init__(self, start: Start) -> None:
        self._start = start
        self._ids = count(1)
        self._awaited: dict[int, str] = {}
        self._prompts: deque[str] = deque([] if start.prompt is None else [start.prompt])
        self._session: str | None = None
        self._questions: deque[tuple[str, Json]] = deque()
        self._titles: dict[str, str] = {}
        self._cancelled = False
        self._said: list[str] = []
        self._shown: list[str] = []
        self._failures: list[str] = []
        super().__init__(start)
        self._request("initialize", {"protocolVersion": PROTOCOL_VERSION, "clientCapabilities": {}})

    def _request(self, method: str, params: Json) -> None:
        self._awaited[number := next(self._ids)] = method
        self._send({"jsonrpc": "2.0", "id": number, "method": method, "params": params})

    def _receive(self, message: Json) -> None:
        match message.get("method"):
            case None:
                self._on_reply(self._awaited.pop(message["id"]), message)
            case "session/update":
                self._on_update(message["params"]["update"])
            case "session/request_permission":
                self._on_permission(message)
            case method:
                self._record({"type": method})
                if "id" in message:
                    error = {"code": METHOD_NOT_FOUND, "message": "Method not found"}
                    self._send({"jsonrpc": "2.0", "id": message["id"], "error": error})

    def _on_reply(self, method: str, message: Json) -> None:
        if "error" in message:
            self._record({"type": "error", "method": method, **message["error"]})
            self._failures.append(f"{method} failed: {message['error']}\n")
        elif method == "initialize":
            if (version := message["result"].get("protocolVersion", PROTOCOL_VERSION)) != PROTOCOL_VERSION:
                raise CannotTry(
                    f"the agent speaks version {version} of ACP, and the suite {PROTOCOL_VERSION}"
                )
            self.new_session()
        elif method == "session/new":
            self._session = message["result"]["sessionId"]
        else:
            self._record({"type": "prompt_result", **message["result"]})
        self._send_next_prompt()

    def _on_update(self, update: Json) -> None:
        self._record({"type": update["sessionUpdate"], **update})
        if "toolCallId" in update and update.get("title") and not self._flooded():
            self._titles[update["toolCallId"]] = update["title"]
        if update["sessionUpdate"] == "agent_message_chunk" and not self._flooded():
            self._shown.append(text := str(update["content"].get("text", "")))
            if "session/prompt" in self._awaited.values():
                self._said.append(text)

    def _on_permission(self, message: Json) -> None:
        call = message["params"]["toolCall"]  # only what has changed since the call was announced
        title = str(call.get("title") or self._titles.get(call.get("toolCallId"), ""))
        options = [option.get("name") for option in message["params"]["options"]]
        self._record({"type": "request_permission", "title": title, "options": options})
        for option in message["params"]["options"]:  # now, so that a bad one is an unreadable line
            if not isinstance(option["kind"], str) or "optionId" not in option or "id" not in message:
                raise ValueError("the question cannot be answered")
        if self._cancelled:
            self._decide(message, None)
        elif not any(re.search(pattern, title) for pattern in self._start.questions):
            self._decide(message, "allow")  # an ordinary tool call
        elif not self._flooded():
            self._questions.append((title, message))  # calls that run together may ask together

    def _decide(self, message: Json, kind: str | None, choice: int | None = None) -> None:
        options = sorted(message["params"]["options"], key=lambda option: "once" not in option["kind"])
        fitting = [option["optionId"] for option in options if kind and option["kind"].startswith(kind)]
        if choice:
            fitting = [option["optionId"] for option in message["params"]["options"][choice - 1 :]]
        outcome = {"outcome": "selected", "optionId": fitting[0]} if fitting else _CANCELLED
        self._send({"jsonrpc": "2.0", "id": message["id"], "result": {"outcome": outcome}})

    def _send_next_prompt(self) -> None:
        if self._session and self._prompts and not self._awaited:
            self._cancelled = False
            content = [{"type": "text", "text": self._prompts.popleft()}]
            self._request("session/prompt", {"sessionId": self._session, "prompt": content})

    def stdout(self) -> str:
        """Only what came while a prompt was open: a client may drop the rest."""
        self._require_whole_record()
        return "".join(self._said)

    def stderr(self) -> str:
        return super().stderr() + "".join(self._failures)

    def shown(self) -> str:
        self._require_whole_record()
        return "".join(self._shown + self._failures)

    def question(self) -> str | None:
        return self._questions[0][0] if self._questions else None

    def answer(self, answer: UserAnswer) -> None:
        if answer.text is not None:
            raise CannotTry("the acp host takes no text for an answer")
        if self._questions:
            kind = {"yes": "allow", "no": "reject"}.get(answer.give or "")
            self._decide(self._questions.popleft()[1], kind, answer.choose)

    def resting(self) -> bool:
        return super().resting() or bool(self._session and not self._awaited)

    def prompt(self, text: str) -> None:
        self._prompts.append(text)
        self._send_next_prompt()

    def new_session(self) -> None:
        self._request("session/new", {"cwd": str(self._start.cwd), "mcpServers": []})

    def cancel(self) -> None:
        self._cancelled = True
        self._send({"jsonrpc": "2.0", "method": "session/cancel", "params": {"sessionId": self._session}})
        while self._questions:
            self._decide(self._questions.popleft()[1], None)
