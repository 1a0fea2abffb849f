"""Carries out a case's steps in a session."""

import os
import re
from contextlib import closing

from rigcheck.errors import Breach, CannotTry, DidNotStart, Unsupported
from rigcheck.run.actions import act
from rigcheck.run.calls import translate
from rigcheck.run.controls import ControlFailed, control_steps
from rigcheck.run.conversation import Play
from rigcheck.run.judge import judge
from rigcheck.run.judge.text import show
from rigcheck.run.scene import Scene
from rigcheck.run.session import Session
from rigcheck.run.waits import wait_for
from rigcheck.spec.cases import Case
from rigcheck.spec.expect import Expect
from rigcheck.spec.model import Setup
from rigcheck.spec.steps import ACTIONS, Call, Step

_STOPPED_BY_LIMIT = "the file size limit that stands in for a full disk ends the agent itself"


def try_case(case: Case, session: Session) -> None:
    """Returns if the case passes, and raises the reason if it does not."""
    try:
        _repeat(case, session)
    except (DidNotStart, ControlFailed) as error:
        # The same control still turns to an error in every case that has no limit.
        if session.launch.max_file_bytes and session.started and session.driver.process.status is not None:
            raise Unsupported(_STOPPED_BY_LIMIT) from error
        raise


def _repeat(case: Case, session: Session) -> None:
    for _ in range(case.setup.repeat):
        with closing(Scene(session)) as scene:
            for name in {step.subagent for step in case.steps if step.subagent}:
                session.main.expect_subagent(name, scene.place.names()["mark"][name])
            set_up(case.source.setup(scene.place), case.verbs, scene)
            for step in case.source.steps(scene.place):
                session.conversation = session.main.subagents.get(step.subagent or "", session.main)
                if not perform(step, scene):
                    break


def set_up(setup: Setup, verbs: list[str], scene: Scene) -> None:
    session = scene.session
    scene.directory.put(setup.files)
    session.probes.serve(setup.mcp, setup.pages)
    if not session.started:
        session.start(setup.launch)
    for verb in verbs if setup.controls else ():
        if verb not in session.successes:
            _control(verb, session)
    scene.directory.remember()


def _control(verb: str, session: Session) -> None:
    wait_for("request", session)
    entries = session.transcript.entries
    before = len(entries)
    with closing(Scene(session)) as scene:
        try:
            for step in control_steps(verb, scene.place):
                perform(step, scene)
        except Breach as breach:
            raise ControlFailed(verb, breach.message) from breach
        session.successes[verb] = scene.answer(-1).raw
    del entries[before:]
    session.transcript.add("suite", f"control: a plain {verb} works")


def perform(step: Step, scene: Scene) -> bool:
    """Returns whether the case goes on."""
    session = scene.session
    if step.if_asked and not session.conversation.pending:
        step = Step(expect=step.expect)
    if step.replies:
        _read_before_change(step.call, scene)
        wait_for("request", session)
    if step.given(*ACTIONS):
        scene.begin_action(watch_memory=any(check.memory_growth_mb is not None for check in step.checks))
    if step.replies:
        _reply(step, scene)
    else:
        act(step, scene)
    wait_for(step.waits_for, session, step.within)
    if step.call and session.launch.max_file_bytes:
        _require_judgeable_save(scene)
    if step.eventually:
        session.poll(lambda: _holds(step.eventually, scene), session.allowance(step.within))
        judge(step.eventually, scene)
    if step.settle:
        session.poll(lambda: False, session.timing.settle)
    if step.expect:
        judge(step.expect, scene)
    for name, pattern in step.capture.items():
        text = session.driver.shown() if step.waits_for in ("rest", "exit") else scene.answer(-1).text
        if not (match := re.search(pattern, text)):
            raise Breach(f"the text that holds {name}", f"a match for /{pattern}/", show(text))
        scene.place.got[name] = match[1 if match.re.groups else 0]
    return not step.last_if_refused or bool(scene.directory.changes())


def _require_judgeable_save(scene: Scene) -> None:
    """The limit can end an agent where a full disk would not: in its own journal, or by SIGXFSZ."""
    status, changes = scene.session.driver.process.status, scene.directory.changes()
    if status is None or scene.plays[-1].results or scene.directory.before.keys() & changes:
        return
    # A stray temporary file shows that it tried. Status 0 may be a launcher's, for a child that was killed.
    if not (changes and status):
        raise Unsupported(_STOPPED_BY_LIMIT)


def _holds(expect: Expect | None, scene: Scene) -> bool:
    try:
        assert expect
        judge(expect, scene)
    except Breach:
        return False
    return True


def _reply(step: Step, scene: Scene) -> None:
    calls = [translate(call, scene.session, scene.directory) for call in step.call]
    scene.directory.remember()
    play = Play(step.say or "", calls, step.deliver)
    scene.record(play, step.call)
    scene.session.conversation.reply(play)
    if play.delivery(0).hold:
        scene.session.wait(
            lambda: play.exchange and play.exchange.held.is_set(), "it to take the reply's start"
        )


def _read_before_change(calls: list[Call], scene: Scene) -> None:
    """Many agents refuse to change a file that the model has not read."""
    paths = [change.path for call in calls if (change := call.edit or call.write) and not call.blind]
    existing = [path for path in dict.fromkeys(paths) if os.path.isfile(scene.directory.locate(path))]
    if existing and "read" in scene.session.adapter.verbs:
        wait_for("request", scene.session)
        try:
            perform(Step.model_validate({"call": [{"read": path} for path in existing]}), scene)
        except Breach as breach:
            raise CannotTry(f"the read before the change did not work: {breach.message}") from breach
