"""Matchers on tool results."""

import re
from dataclasses import replace

from rigcheck.errors import Breach
from rigcheck.run.judge.text import judge_text, show
from rigcheck.run.scene import Answer, Scene
from rigcheck.spec.expect import ResultCheck

_ID_LIKE = re.compile(r".*\d.*|[a-f]{6,}")
_ESCAPE = re.compile(r"\\[nrt]")


def judge_result(check: ResultCheck, place: int, scene: Scene) -> None:
    answer = scene.answer(place)
    subject = "the result" if place == -1 else f"the result of call {place}"
    judge_text(check, subject, answer.text)
    if check.differs_from == answer.text:
        raise Breach(subject, "something other than the earlier result", show(answer.text))
    if check.differs_from:
        # Such as a notice that output was cut: what the earlier result said too marks no failure.
        answer = replace(answer, usual=f"{answer.usual}\n{check.differs_from}")
    if check.remarks and not _own_words(answer, scene):
        raise Breach(subject, "words that tell it from an ordinary success", show(answer.text))
    if check.error is not None and is_error(answer, scene) != check.error:
        raise Breach(subject, "an error" if check.error else "a success", show(answer.text))


def is_error(answer: Answer, scene: Scene) -> bool:
    """Without the adapter's pattern, the benefit of the doubt: anything that does not read like a success."""
    pattern = scene.session.adapter.file.results.error
    return answer.flagged or bool(re.search(pattern, answer.raw) if pattern else _own_words(answer, scene))


def _own_words(answer: Answer, scene: Scene) -> set[str]:
    """The words that come neither from the call, the case's files and paths, nor a usual success."""
    words = _words(answer.text) - _words(answer.usual) - _words(_ESCAPE.sub(" ", answer.arguments))
    for path, state in scene.directory.before.items():
        words -= _words(f"{path} {state.data[:1_000_000].decode(errors='replace')}")
    return words - _words(str(scene.directory.path))


def _words(text: str) -> set[str]:
    return {word for word in set(re.findall(r"\w{2,}", text.lower())) if not _ID_LIKE.fullmatch(word)}
