"""The Agent Client Protocol, for one session."""

import json
import os
import queue
import sys
import threading

from choices import STYLE
from model import NoReply
from session import Session

SESSION_ID = "only"


class Host:
    def __init__(self, options):
        self.session = None
        self._options = options
        self._turns = queue.SimpleQueue()  # a prompt's request, or None for news of a job
        self._writing = threading.Lock()

    def serve(self):
        threading.Thread(target=self._take_turns, daemon=True).start()
        for message in map(json.loads, sys.stdin):
            match message.get("method"):
                case "initialize":
                    self._send(id=message["id"], result={"protocolVersion": 1, "agentCapabilities": {}})
                case "session/new":
                    os.chdir(cwd := message["params"]["cwd"])
                    self.session = Session(cwd, self._options, lambda: self._turns.put(None))
                    self._send(id=message["id"], result={"sessionId": SESSION_ID})
                case "session/prompt":
                    self.session.cancelled.clear()
                    self._turns.put(message)
                case "session/cancel":
                    self.session.cancel()
                case _ if "id" in message:
                    self._send(id=message["id"], error={"code": -32601, "message": "Method not found"})
        return 0

    def _take_turns(self):
        while True:
            if request := self._turns.get():
                self._turn("".join(block["text"] for block in request["params"]["prompt"]))
                reason = "cancelled" if self.session.cancelled.is_set() else "end_turn"
                self._send(id=request["id"], result={"stopReason": reason})
            elif STYLE.wakes_for_jobs and self.session.commands.news:
                self._turn(None)

    def _turn(self, prompt):
        try:
            for said in filter(None, self.session.turn(prompt)):
                self._say(said)
        except NoReply as error:
            if not self.session.cancelled.is_set():
                self._say(f"I got no further: {error}")

    def _say(self, text):
        update = {"sessionUpdate": "agent_message_chunk", "content": {"type": "text", "text": text}}
        self._send(method="session/update", params={"sessionId": SESSION_ID, "update": update})

    def _send(self, **message):
        with self._writing:
            print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)
