"""A small agent that meets `core` and is otherwise as unlike minirig as it can be.

    python -IS contrary task=TEXT [again] [rounds=N] [ask-first] [as-json]
    python -IS contrary editor

It is written from the requirements' texts. Where it fails a case, suspect the case first.
"""

import json
import os
import signal
import sys

import acp
from model import NoReply
from session import Session

BROKE_OFF = 7


class Headless:
    def __init__(self, options):
        self.session = Session(os.getcwd(), options)
        self._options = options

    def serve(self):
        try:
            *_, answer = self.session.turn(self._options["task"])
        except NoReply as error:
            print(f"I got no further: {error}", file=sys.stderr)
            return BROKE_OFF
        print(json.dumps({"answer": answer}) if "as-json" in self._options else answer, flush=True)
        return 0


def main():
    options = {name: value for name, _, value in (word.partition("=") for word in sys.argv[1:])}
    host = acp.Host(options) if "editor" in options else Headless(options)
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        sys.exit(host.serve())
    finally:
        if host.session:
            host.session.close()


main()
