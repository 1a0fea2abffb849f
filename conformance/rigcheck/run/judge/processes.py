"""Matchers on the agent's process, its output and the helpers that it ran."""

from rigcheck.errors import Breach, CannotTry
from rigcheck.run.judge.records import judge_log, judge_records
from rigcheck.run.judge.text import judge_text
from rigcheck.run.scene import Scene
from rigcheck.spec.expect import Expect


def judge_helpers(expect: Expect, scene: Scene) -> None:
    session, helpers = scene.session, scene.helpers
    watched = expect.started + expect.alive + expect.dead
    if watched and not session.poll(lambda: all(map(helpers.started, watched)), session.timing.step):
        absent = next(name for name in watched if not helpers.started(name))
        raise CannotTry(f"the helper process {absent!r} never started, so there was nothing to watch")
    if expect.dead and not session.poll(
        lambda: not any(map(helpers.alive, expect.dead)), session.timing.grace
    ):
        for name in filter(helpers.alive, expect.dead):
            raise Breach(
                f"the process {name!r}", "it to be gone", f"it alive {session.timing.grace:g} s later"
            )
    for name in expect.alive:
        if not helpers.alive(name):
            raise Breach(f"the process {name!r}", "it to be running", "it gone")
    late = helpers.all_started() - scene.started_before if expect.none_start else set()
    for name in (*filter(helpers.started, expect.never_started), *late):
        raise Breach(f"the command {name!r}", "it never to run", "it start")


def judge_agent(expect: Expect, scene: Scene) -> None:
    driver = scene.session.driver
    if expect.exit is not None:
        status = driver.process.status
        fits = {"running": status is None, "nonzero": bool(status)}.get(
            str(expect.exit), status == expect.exit
        )
        if not fits:
            raise Breach(
                "the exit status", str(expect.exit), "it still running" if status is None else str(status)
            )
    if expect.stdout:
        judge_text(expect.stdout, "stdout", driver.stdout())
    if expect.stderr:
        judge_text(expect.stderr, "stderr", driver.stderr())
    if expect.output:
        judge_text(expect.output, "the output", driver.shown())
    if expect.events or expect.no_events:
        judge_records("the events", driver.events(), expect.events, expect.no_events)
    if expect.log:
        judge_log(expect.log, scene.session.probes.records())
    grown = scene.memory_growth // 1_000_000
    if expect.memory_growth_mb is not None and grown > expect.memory_growth_mb:
        raise Breach("the agent's memory", f"at most {expect.memory_growth_mb} MB more", f"{grown} MB more")
