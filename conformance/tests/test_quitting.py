"""A terminal's own questions."""

import sys
from contextlib import closing

import toy
from rigcheck.adapter.load import load_adapter
from rigcheck.run.session import Session
from rigcheck.spec.steps import Launch, UserAnswer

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


LINGERS = "input('Trust it? '); print('Leaving...', flush=True); input()"


def test_a_dialog_that_stays_after_its_answer_is_not_asked_again(tmp_path, monkeypatch):
    monkeypatch.setattr("rigcheck.drivers.terminal.LINGERING_SECONDS", 3600)
    hosts = {"terminal": [sys.executable, "-ISc", LINGERS]}
    file = toy.adapter(
        tmp_path, hosts=hosts, terminal={"ready": "never"}, facts={"trust_question": "Trust it"}
    )
    with closing(Session(load_adapter(str(file)), 1, "terminal")) as session:
        session.start(Launch(prompt=False))
        assert session.poll(session.driver.question, 60)
        session.driver.answer(UserAnswer(to="Trust it", give="yes"))
        assert session.poll(lambda: "Leaving" in session.driver.stdout(), 60)
        assert session.driver.question() is None
