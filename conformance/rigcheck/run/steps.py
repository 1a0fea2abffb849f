"""Carries out a case's steps in a session."""

import os
import re
from collections.abc import Iterable
from contextlib import closing

from rigcheck.errors import Breach, CannotTry, Unsupported
from rigcheck.run.actions import act
from rigcheck.run.calls import offered_tools, require_advertised, tools_described, translate
from rigcheck.run.caserun import CaseRun
from rigcheck.run.controls import ControlFailed, allow_for_an_early_return, control_steps
from rigcheck.run.conversation import ScriptedReply
from rigcheck.run.session import Session
from rigcheck.run.waits import settle, wait_for
from rigcheck.spec.cases import Case
from rigcheck.spec.catalogue import OWN_TOOLS
from rigcheck.spec.expect import Expect
from rigcheck.spec.matchers.base import Guess, first_guess
from rigcheck.spec.matchers.text import in_words, show
from rigcheck.spec.model import Setup
from rigcheck.spec.steps import ACTIONS, Call, Step

MOST_STEPS_FOR_LATE_TOOLS = 3


def try_case(case: Case, session: Session) -> Guess | None:
    """Returns if the case passes, with a guess that this rests on. Raises the reason if it does not."""
    try:
        return first_guess(_once(case, session) for _ in range(case.setup.repeat))
    except CannotTry as error:
        # The same control still turns to an error in every case that has no limit.
        if session.launch.max_file_bytes and session.started and session.driver.process.status is not None:
            raise _stopped_by_the_limit(session) from error
        raise


def _once(case: Case, session: Session) -> Guess | None:
    with closing(CaseRun(session, case)) as run:
        set_up(case.source.setup(run.place), case.verbs, run)
        for feature in (feature for feature in case.setup.needs if feature.startswith(OWN_TOOLS)):
            wait_for("request", session)
            require_advertised(feature.removeprefix(OWN_TOOLS), run)
        _play(case.source.steps(run.place), case.steps, run)
        return run.guess


def _play(steps: Iterable[Step], outline: Iterable[Step], run: CaseRun) -> None:
    """`outline` has the same steps, for looking ahead."""
    session = run.session
    for name in {step.subagent for step in outline if step.subagent}:
        session.main.expect_subagent(name, run.place.names()["mark"][name])
    try:
        for step in steps:
            session.conversation = session.main.subagents.get(step.subagent or "", session.main)
            if not perform(session.adapter.own_form_of(step), run):
                break
    finally:
        session.conversation = session.main


def set_up(setup: Setup, verbs: list[str], run: CaseRun) -> None:
    session = run.session
    if setup.archive and run.case:
        run.directory.unpack(run.case.source.document.path.parent / setup.archive)
    run.directory.put(setup.files)
    session.probes.serve(setup.mcp, setup.pages)
    if not session.started:
        session.verbs = session.verbs or verbs
        session.start(setup.launch)
    for verb in verbs if setup.controls else ():
        if verb not in session.successes:
            _control(verb, session)
    run.directory.remember()


def _control(verb: str, session: Session) -> None:
    wait_for("request", session)
    entries = session.transcript.entries
    before = len(entries)
    with closing(CaseRun(session)) as run:
        try:
            _play(steps := control_steps(verb, run.place), steps, run)
        except Breach as breach:
            raise ControlFailed(verb, breach.message) from breach
        session.successes[verb] = run.replies[-1].results[0].text
    del entries[before:]
    session.transcript.add("suite", f"control: a plain {verb} works")


def perform(step: Step, run: CaseRun) -> bool:
    """Returns whether the case goes on."""
    session = run.session
    if step.if_asked and not session.conversation.pending:
        step = Step(expect=step.expect, shows=step.shows)
    if step.may_start_a_turn:
        session.main.only_prompts_start_turns = False
    if step.replies:
        _read_before_change(step, run)
        wait_for("request", session)
        _wait_for_late_tools(step.call, run)
    if step.given(*ACTIONS):
        run.begin_action(watch_memory=any(check.memory_growth_mb is not None for check in step.checks))
    if step.replies:
        _reply(step, run)
    else:
        act(step, run)
    wait_for(step.waits_for, session, step.within)
    if step.call and session.launch.max_file_bytes:
        _require_judgeable_save(run)
    if eventually := step.eventually:
        session.poll(lambda: _holds(eventually, run), session.allowance(step.within))
        run.guess = first_guess([run.guess, eventually.judge(run)])
    if step.settle:
        settle(step, session)
    allow_for_an_early_return(step, session)
    for feature, sign in step.shows.items():
        if not _holds(sign, run):
            raise Unsupported(f"the agent showed no sign of `{feature}`", needs=[feature])
    if step.expect:
        run.guess = first_guess([run.guess, step.expect.judge(run)])
    if step.remember:
        run.remembered[step.remember] = run.request(retried=False).request
    for name, pattern in step.capture.items():
        text = session.driver.shown() if step.waits_for in ("rest", "exit") else run.result(-1).text
        if not (match := re.search(pattern, text)):
            raise Breach(f"the text that holds {name}", in_words(pattern), show(text))
        run.place.got[name] = match[1 if match.re.groups else 0]
    return not step.last_if_refused or bool(run.directory.changes()) or _a_subagent_has_begun(session)


def _a_subagent_has_begun(session: Session) -> bool:
    return any(each.pending and not each.scripted for each in session.main.subagents.values())


def _require_judgeable_save(run: CaseRun) -> None:
    """The limit can end an agent where a full disk would not: in its own journal, or by SIGXFSZ."""
    status, changes = run.session.driver.process.status, run.directory.changes()
    if status is None or run.replies[-1].results or run.directory.before.keys() & changes:
        return
    # A stray temporary file shows that it tried. Status 0 may be a launcher's, for a child that was killed.
    if not (changes and status):
        raise _stopped_by_the_limit(run.session)


def _stopped_by_the_limit(session: Session) -> Unsupported:
    journals = not session.adapter.offers("settings.no_save")
    return Unsupported(
        "the file size limit that stands in for a full disk ends the agent itself",
        hint="map settings.no_save, so that the session's own file does not reach the limit" * journals,
    )


def _holds(expect: Expect, run: CaseRun) -> bool:
    try:
        expect.judge(run)
    except Breach:
        return False
    return True


def _reply(step: Step, run: CaseRun) -> None:
    calls = [translate(call, run) for call in step.call]
    run.directory.remember()
    if run.case and (most_bytes := run.session.launch.max_file_bytes):
        run.session.driver.process.limit_files(most_bytes)
    scripted = ScriptedReply(step.say or "", calls, step.deliver, thoughts=step.think, written=step.call)
    run.record(scripted, step.call)
    run.session.conversation.reply(scripted)
    if scripted.delivery(0).hold:
        run.session.wait(
            lambda: scripted.exchange and scripted.exchange.held.is_set(), "it to take the reply's start"
        )


def _read_before_change(step: Step, run: CaseRun) -> None:
    """Many agents refuse to change a file that the model has not read."""
    paths = [call.changed_file for call in step.call if call.changed_file and not call.blind]
    existing = [path for path in dict.fromkeys(paths) if os.path.isfile(run.directory.locate(path))]
    if existing and "read" in run.session.adapter.verbs:
        wait_for("request", run.session)
        reads = [{"read": path} for path in existing]
        try:
            for batch in [[read] for read in reads] if run.session.main.written else [reads]:
                perform(Step.model_validate({"call": batch}).model_copy(update={"within": step.within}), run)
        except Breach as breach:
            raise CannotTry(f"the read before the change did not work: {breach.message}") from breach


def _wait_for_late_tools(calls: list[Call], run: CaseRun) -> None:
    """An agent may start its MCP servers in the background, and offer their tools only in a later request."""
    session = run.session
    shell = session.adapter.verbs.get("shell")
    for _ in range(MOST_STEPS_FOR_LATE_TOOLS):
        if all(tools_described(call.described, session) for call in calls if call.described):
            return
        if not (shell and shell.tool in offered_tools(session)):  # nothing can pass the time
            return
        session.poll(lambda: False, 2 * session.timing.settle)
        perform(Step.model_validate({"call": {"shell": "true"}}), run)
