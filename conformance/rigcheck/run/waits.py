"""What a step's `until` and `settle` wait for."""

import time

from rigcheck.adapter.features import SEVERAL_CALLS
from rigcheck.errors import Breach, CannotTry, Unsupported
from rigcheck.run.conversation import MOST_ATTEMPTS, Conversation, ScriptedReply
from rigcheck.run.session import Session
from rigcheck.spec.steps import Step, Until

MOST_EXTRA_REQUESTS = 20
MOST_REPEATED_ANSWERS = 3
BACKING_OFF_SECONDS = 2


def wait_for(until: Until, session: Session, extra: float = 0) -> None:
    conversation = session.conversation
    if until == "request":
        session.wait(lambda: conversation.pending, "a request", extra)
    elif until == "reaction":
        _reaction(session, extra)
    elif until == "result":
        _result(session, extra)
    elif until == "question":
        _question(session, extra)
    elif until == "gives-up":
        _giving_up(session, extra)
    elif until in ("rest", "exit"):
        _end(until, session, extra)


def settle(step: Step, session: Session) -> None:
    """On a busy machine, the pause may be over before the agent has got to what the user did."""
    session.poll(lambda: False, session.timing.settle)
    if step.given("user", "signal", "keys") and step.waits_for == "sent":
        session.poll(lambda: not session.driver.process.is_working(), session.timing.grace)


def _reaction(session: Session, extra: float) -> None:
    """A sub-agent's turn may end in its parent's next request, or a call in a new sub-agent's first."""

    def elsewhere() -> int:
        everyone = (session.main, *session.main.subagents.values())
        return sum(each.requests for each in everyone if each is not session.conversation)

    before = elsewhere()
    session.wait(
        lambda: session.conversation.pending or elsewhere() > before or session.driver.resting(),
        "a request or the turn's end",
        extra,
    )


def _question(session: Session, extra: float) -> None:
    conversation, driver = session.conversation, session.driver
    session.wait(lambda: driver.question() or conversation.pending or driver.resting(), "a question", extra)
    # A terminal may draw its prompt first, and the question over it.
    session.poll(
        lambda: driver.question() or conversation.pending or driver.process.status is not None,
        session.timing.grace,
    )
    if not driver.question():
        raise Breach("the agent", "a question", "that it went on without one")


def _latest_reply(session: Session) -> ScriptedReply:
    if not session.conversation.scripted:
        raise CannotTry("the case waits on a reply before it has sent one")
    return session.conversation.scripted


def _result(session: Session, extra: float) -> None:
    scripted = _latest_reply(session)
    what = f"a result for {', '.join(dict.fromkeys(name for name, _ in scripted.calls))}"
    for _ in range(MOST_REPEATED_ANSWERS):
        session.wait(lambda: session.conversation.pending or _asked_for_more(session), what, extra)
        if not (subagent := _asked_for_more(session)):
            break
        assert subagent.scripted
        subagent.reply(ScriptedReply(subagent.scripted.text, [], []))
    else:
        session.wait(lambda: session.conversation.pending, what, extra)
    if missing := [place for place in range(len(scripted.calls)) if place not in scripted.results]:
        # Many agents that ask for one call cope with more, so they are tried all the same.
        if missing[0] == 1 and scripted.exchange and scripted.exchange.request.wants_one_call:
            raise Unsupported(
                "the agent asks for one call in a reply, and takes no more", needs=[SEVERAL_CALLS]
            )
        raise Breach("the agent", what, f"a request with none for call {missing[0]} of the reply")


def _asked_for_more(session: Session) -> Conversation | None:
    """The sub-agent whose answer the agent has sent back, as too short for example, and now waits on."""
    for each in () if session.conversation.pending else session.main.subagents.values():
        answered = each.scripted and each.scripted.is_an_answer
        if answered and each.pending and each.pending.request.latest_user_text():
            return each
    return None


def _end(until: Until, session: Session, extra: float) -> None:
    """An agent may ask again before it stops. It is answered, and `requests` can count how often."""
    conversation, driver = session.conversation, session.driver
    what = "the turn to end" if until == "rest" else "it to exit"

    def ended() -> bool:
        return driver.resting() if until == "rest" else driver.process.status is not None

    for _ in range(MOST_EXTRA_REQUESTS):
        session.wait(lambda: ended() or conversation.pending, what, extra)
        if ended():
            return
        last = conversation.scripted
        if last and len(last.attempts) >= MOST_ATTEMPTS:
            break
        conversation.reply(ScriptedReply(last.text if last and last.text.strip() else "Done.", [], []))
    raise Breach("the agent", what, "request after request")


def _giving_up(session: Session, extra: float) -> None:
    """Ends when the agent stops, or pauses long enough to count as backing off."""
    scripted = _latest_reply(session)

    def paused() -> bool:
        return time.monotonic() - scripted.sent_at > BACKING_OFF_SECONDS * session.time_scale

    limit = BACKING_OFF_SECONDS * MOST_ATTEMPTS + extra
    session.wait(
        lambda: session.driver.resting() or paused() or session.conversation.pending, "it to give up", limit
    )
    if len(scripted.attempts) >= MOST_ATTEMPTS:
        raise Breach(
            "the agent", "retries that end or back off", f"{MOST_ATTEMPTS} attempts in quick succession"
        )
