"""The conversation, and the loop of a turn."""

import json
import os
import re
import sys
import threading
import uuid

import tools
from choices import STYLE, Declined
from commands import Commands
from files import SAVING, Files, save
from model import Model, NoReply, Refused

STORE = os.path.expanduser("~/contrary-history.json")
MOST_EMPTY_REPLIES = 3
FORGOTTEN = "(forgotten, to make room)"
PLAIN = r"(?a)[\w-]{1,40}"


class Session:
    def __init__(self, cwd, options, on_news=lambda: None):
        self.cancelled = threading.Event()
        self.commands = Commands(cwd, self.cancelled, on_news)
        self._options = options
        self._model = Model(tools.offers(), self.cancelled)
        files = Files()
        self._tools = {"Show": files.show, "Put": files.put, "Swap": files.swap, "Run": self.commands.run}
        self._history = []
        if "again" in options:
            self._resume()

    def _resume(self):
        with open(STORE) as stream:
            self._history = json.load(stream)
        if calls := self._history[-1].get("calls"):
            self._note(results=[tools.refusal(call, "the program ended meanwhile") for call in calls])

    def _note(self, **entry):
        self._history.append(entry)
        try:
            save(STORE, json.dumps(self._history).encode())
        except OSError as error:
            print(f"The history is not saved: {error}", file=sys.stderr)

    def turn(self, prompt):
        """Yields what the model says, reply by reply. Raises NoReply if the turn breaks off."""
        if prompt:
            self._note(user=prompt)
        for _ in range(int(self._options.get("rounds", sys.maxsize))):
            for news in self.commands.take_news():
                self._note(user=news)
            said, requested, ran_out = self._ask()
            calls = self._acceptable(requested)
            self._note(said=said, calls=calls)
            yield said
            if not calls:
                return
            if ran_out:
                self._note(results=[tools.refusal(call, "the reply ran out of room") for call in calls])
            else:
                self._note(results=self._at_once(calls) if STYLE.calls_at_once else self._in_turn(calls))
        raise NoReply("its rounds are used up")

    def _ask(self):
        for _ in range(MOST_EMPTY_REPLIES):
            said, calls, ran_out = self._ask_with_room()
            said = said.encode(errors="replace").decode()
            if said.strip() or calls:
                return said if said.strip() else "", calls, ran_out
        raise NoReply("the model has nothing to say")

    def _ask_with_room(self):
        """It has no summaries. The older half of the results is forgotten, and failing that, the prompt."""
        while True:
            try:
                return self._model.ask(self._history)
            except Refused as error:
                results = [each for entry in self._history for each in entry.get("results", ())]
                kept = [each for each in results if each["content"] != FORGOTTEN]
                if not (kept and re.search("too long|context_length", str(error))):
                    if error.status == 400 and "user" in self._history[-1]:
                        self._withdraw_prompt()
                    raise
                for each in kept[: len(kept) // 2 + 1]:
                    each["content"] = FORGOTTEN

    def _withdraw_prompt(self):
        """Results that the model never answered may be what the provider minds, so they go too."""
        self._history.pop()
        for entry in self._history[-1:]:
            for each in entry.get("results", ()):
                each["content"] = "(withdrawn)"
        self._note(user="(A prompt was withdrawn.)")

    def _acceptable(self, requested):
        """Of several calls with one id, only the first counts."""
        earlier = {call["id"] for entry in self._history for call in entry.get("calls", ())}
        calls = {}
        for given, name, text in requested:
            fits = re.fullmatch(PLAIN, given or "") and given not in earlier
            call = {
                "id": given if fits else uuid.uuid4().hex,
                "name": name if re.fullmatch(PLAIN, name) else "Unreadable",
                "input": tools.parse_arguments(text),
            }
            calls.setdefault(given or call["id"], call)
        return list(calls.values())

    def _in_turn(self, calls):
        results = []
        for call in calls:
            failed = results and results[-1]["is_error"]
            results.append(tools.refusal(call, "an earlier call went wrong") if failed else self._call(call))
        return results

    def _at_once(self, calls):
        results = {}

        def work(call):
            results[call["id"]] = self._call(call)

        threads = [threading.Thread(target=work, args=[call], daemon=True) for call in calls]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        return list(results.values())  # in the order in which they finished

    def _call(self, call):
        try:
            tools.check(call["name"], call["input"])
            if self.cancelled.is_set():
                raise Declined("the user called it off")
            if call["name"] == "Run" and "ask-first" in self._options:
                raise Declined("nobody is here to agree to it")
            return tools.result(call, self._tools[call["name"]](**call["input"]))
        except OSError as error:
            return tools.refusal(call, error.strerror)
        except (Declined, ValueError) as error:
            return tools.refusal(call, str(error))

    def cancel(self):
        self.cancelled.set()
        self._model.hang_up()
        self.commands.kill(jobs_too=False)

    def close(self):
        """For good: it keeps the lock, so that no save is under way when the program ends."""
        self.cancel()
        self.commands.kill(jobs_too=True)
        SAVING.acquire()
