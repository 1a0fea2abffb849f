"""Matchers on the agent's process, its output and the helpers that it ran."""

import json

from rigcheck.errors import Breach, CannotTry
from rigcheck.run.judge.requests import is_subset
from rigcheck.run.judge.text import judge_text, show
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
        judge_text(expect.output, "the output", driver.stdout() + driver.stderr())
    if expect.events or expect.no_events:
        _judge_events(expect, scene)
    grown = scene.memory_growth // 1_000_000
    if expect.memory_growth_mb is not None and grown > expect.memory_growth_mb:
        raise Breach("the agent's memory", f"at most {expect.memory_growth_mb} MB more", f"{grown} MB more")


def _judge_events(expect: Expect, scene: Scene) -> None:
    events = scene.session.driver.events()
    remaining = iter(events)
    for wanted in expect.events:
        if not any(is_subset(wanted, event) for event in remaining):
            alike = [event for event in events if event.get("type") == wanted.get("type")] or events
            raise Breach("the events", f"{json.dumps(wanted)} in its place", show(json.dumps(alike)))
    for event in events:
        if any(is_subset(unwanted, event) for unwanted in expect.no_events):
            raise Breach("the events", f"none like {json.dumps(expect.no_events)}", show(json.dumps(event)))
