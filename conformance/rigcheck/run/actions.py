"""The steps in which the user, or the world outside, does something."""

import re
import signal

from rigcheck.errors import Breach, CannotTry, Unsupported
from rigcheck.run.caserun import CaseRun
from rigcheck.run.conduct import fitted
from rigcheck.run.session import Session
from rigcheck.run.waits import wait_for
from rigcheck.spec.matchers.text import in_words, show
from rigcheck.spec.steps import Damage, Step, UserAnswer


def act(step: Step, run: CaseRun) -> None:
    session, conversation = run.session, run.session.conversation
    if step.given("signal", "user", "prompt"):
        conversation.interrupt()
    if step.provider:
        session.main.conduct = fitted(step.provider, session.main.latest)
    if step.damage:
        _damage(step.damage, session)
    if step.files:
        session.transcript.add("suite", f"change {', '.join(step.files)} from outside")
        run.directory.put(step.files)
        run.directory.remember()
    for gate in step.open:
        session.transcript.add("suite", f"open the gate {gate}")
        run.helpers.open_gate(gate)
    if step.release:
        if not (conversation.scripted and conversation.scripted.exchange):
            raise CannotTry("the case releases a reply before it has sent one")
        session.transcript.add("suite", "release the reply")
        conversation.scripted.exchange.released.set()
    if step.signal:
        session.transcript.add("user", f"SIG{step.signal}")
        group = step.signal != "TERM" or session.adapter.file.terminate == "group"
        session.driver.process.signal(signal.Signals[f"SIG{step.signal}"], group=group)
    if step.user:
        session.transcript.add("user", f"({step.user})")
        getattr(session.driver, step.user)()
    if step.answer:
        _answer(step.answer, session, step.within)
    if step.probes:
        session.transcript.add("suite", f"edit the extensions in: {', '.join(step.probes)}")
        session.edit_probes(step.probes)
    if step.keys:
        session.transcript.add("user", f"keys {step.keys!r}")
        session.driver.keys(step.keys)
    if step.prompt:
        session.transcript.add("user", step.prompt)
        session.driver.prompt(session.with_nonce(step.prompt))
    if step.restart:
        session.host = step.restart.host or session.host
        session.start(step.restart)


def _damage(damage: Damage, session: Session) -> None:
    home = session.scratch.home
    saved = [path for path in home.rglob("*") if path.suffix in (".jsonl", ".ndjson") and path.is_file()]
    if not (holding := [path for path in saved if damage.holding.encode() in path.read_bytes()]):
        raise Unsupported("no JSON Lines file in the home holds the conversation", needs=["session_lines"])
    for path in holding:
        session.transcript.add("suite", f"add {show(damage.append)} to ~/{path.relative_to(home)}")
        with session.scratch.confine(path.resolve()).open("ab") as file:
            file.write(damage.append.encode())


def _answer(answer: UserAnswer, session: Session, extra: float) -> None:
    wait_for("question", session, extra)
    question = session.driver.question() or ""
    if not re.search(answer.to, question):
        raise Breach("the question", in_words(answer.to), show(question))
    session.transcript.add("agent", question)
    session.transcript.add("user", answer.text or f"({answer.give or answer.choose})")
    session.driver.answer(answer)
