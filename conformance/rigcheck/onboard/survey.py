"""A first launch, in which the model only says OK: does the agent come, and what does it offer?"""

import re
from collections.abc import Collection
from contextlib import closing
from dataclasses import dataclass, field

from rigcheck.adapter.adapter import Adapter
from rigcheck.errors import RigcheckError
from rigcheck.provider.neutral import Request, ToolOffer
from rigcheck.run.conversation import ScriptedReply
from rigcheck.run.session import Session
from rigcheck.spec.steps import Launch

MOST_REQUESTS = 20
_TEXT = {"type": "string"}
_OF_THE_WIRE: dict[str, dict[str, object]] = {
    "bash": {"properties": {"command": _TEXT}},
    "text_editor": {
        "properties": {
            "command": {"enum": ["view", "create", "str_replace", "insert"]},
            **dict.fromkeys(("path", "file_text", "old_str", "new_str"), _TEXT),
            "view_range": {"type": "array", "items": {"type": "integer"}},
        },
        "required": ["command", "path"],
    },
}


@dataclass
class Survey:
    started: bool = False
    requests: list[Request] = field(default_factory=list)
    """Those that hold the prompt."""
    strays: list[str] = field(default_factory=list)
    unserved: str | None = None
    status: int | None = None
    problem: RigcheckError | None = None
    output: str = ""

    @property
    def main(self) -> Request:
        """Requests for a title, a safety check or a memory quote the prompt too, but with fewer tools."""
        return max(self.requests, key=lambda request: len(request.tools))

    @property
    def tools(self) -> dict[str, ToolOffer]:
        """With the schemas of those that the wire itself defines, and that a request names only by type."""
        tools = dict(self.main.tools)
        for tool in self.main.body.get("tools") or ():
            kind = re.sub(r"_\d{8}$", "", str(tool.get("type")))
            if kind in _OF_THE_WIRE and tool.get("name") in tools:
                tools[tool["name"]] = ToolOffer("", _OF_THE_WIRE[kind])
        return tools

    @property
    def said(self) -> str:
        return self.main.text("system", "user")

    @property
    def side_tools(self) -> set[str]:
        sides = [request for request in self.requests if request.tools.keys() != self.main.tools.keys()]
        return {tool for request in sides for tool in request.tools}

    @property
    def marker_tools(self) -> set[str]:
        return self.main.tools.keys() - self.side_tools or set(self.main.tools)

    @property
    def wire(self) -> str:
        return self.main.wire


def take_survey(adapter: Adapter, time_scale: float, verbs: Collection[str] = ()) -> Survey:
    """With the setups of `verbs`."""
    survey = Survey()
    with closing(Session(adapter, time_scale)) as session:
        try:
            session.verbs = verbs
            session.start(Launch())
            survey.started = True
            _converse(session, survey.requests)
        except RigcheckError as error:
            survey.problem = error
            # That there is no such program can become known only after `start` has returned.
            survey.started &= not error.message.startswith("cannot run")
        if survey.started:
            survey.status, survey.strays = session.driver.process.status, session.main.strays
            survey.unserved = session.main.unserved
            survey.output = session.driver.stderr().strip() or session.driver.stdout().strip()
    return survey


def _converse(session: Session, requests: list[Request]) -> None:
    conversation = session.main
    conversation.marker_tools = ()  # the adapter's idea of the tools is not to be trusted yet
    while len(requests) < MOST_REQUESTS:
        session.wait(lambda: conversation.pending or (requests and session.driver.resting()), "it to exit")
        if not conversation.pending:
            return
        requests.append(conversation.pending.request)
        conversation.reply(ScriptedReply("OK", [], []))
