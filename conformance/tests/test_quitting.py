"""A terminal that asks whether the user means to quit."""

import sys
from contextlib import closing

import toy
from rigcheck.adapter.load import load_adapter
from rigcheck.run.session import Session
from rigcheck.spec.steps import Launch

ASKS = "input('> '); raise SystemExit({'y': 7}[input('Really? ')])"


def test_the_question_is_answered_with_yes(tmp_path):
    terminal = {"ready": r">\Z", "quit": "bye\r", "confirms_quit": r"Really\?\Z"}
    file = toy.adapter(tmp_path, hosts={"terminal": [sys.executable, "-ISc", ASKS]}, terminal=terminal)
    with closing(Session(load_adapter(str(file)), 1, "terminal")) as session:
        session.start(Launch(prompt=False))
        assert session.poll(session.driver.resting, 60)
        session.driver.quit()
        session.poll(lambda: session.driver.process.status is not None, 60)
        assert session.driver.process.status == 7
