"""Judges a whole `expect`."""

from rigcheck.errors import Breach
from rigcheck.run.judge.files import judge_file, judge_other_files
from rigcheck.run.judge.processes import judge_agent, judge_helpers
from rigcheck.run.judge.requests import judge_request
from rigcheck.run.judge.results import is_error, judge_result
from rigcheck.run.scene import Scene
from rigcheck.spec.expect import Expect


def judge(expect: Expect, scene: Scene) -> None:
    try:
        _judge_all(expect, scene)
    except Breach as breach:
        if not expect.or_refused:
            raise
        if scene.directory.changes() or not is_error(scene.answer(-1), scene):
            raise Breach(breach.subject, f"{breach.expected}, or a refusal", breach.seen) from None


def _judge_all(expect: Expect, scene: Scene) -> None:
    judge_helpers(expect, scene)
    for name, file in expect.files.items():
        judge_file(name, file, scene.directory)
    if expect.other_files:
        judge_other_files(expect.files, scene.directory)
    if expect.result:
        judge_result(expect.result, expect.result.call, scene)
    for place, result in enumerate(expect.results):
        judge_result(result, place, scene)
    if expect.request:
        if not (request := scene.session.conversation.latest):
            raise Breach("the agent", "a request", "none")
        judge_request(expect.request, request, scene.plays)
    if expect.retry:
        if not (retry := scene.session.conversation.retry):
            raise Breach("the agent", "a retry", "none")
        judge_request(expect.retry, retry, scene.plays[:-1])
    if expect.requests is not None and scene.new_requests != expect.requests:
        raise Breach("further requests", str(expect.requests), str(scene.new_requests))
    judge_agent(expect, scene)
    for each in expect.all_of:
        judge(each, scene)
    if expect.any_of:
        _judge_any(expect.any_of, scene)


def _judge_any(options: list[Expect], scene: Scene) -> None:
    breaches = []
    for option in options:
        try:
            return judge(option, scene)
        except Breach as breach:
            breaches.append(breach)
    first, *others = breaches
    expected = first.expected + "".join(f", or {each.subject}: {each.expected}" for each in others)
    raise Breach(first.subject, expected, ", and ".join(dict.fromkeys(each.seen for each in breaches)))
