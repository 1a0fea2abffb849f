"""Matchers on a tool's result."""

import re
from dataclasses import replace
from typing import Annotated, Literal

from rigcheck.errors import Breach, Unsupported
from rigcheck.spec.matchers.base import Guess
from rigcheck.spec.matchers.evidence import SeenResult
from rigcheck.spec.matchers.guesses import own_words, seems_an_error, seems_to_name_a_job
from rigcheck.spec.matchers.text import Text, show
from rigcheck.spec.traits import Trait

_TELL_ERRORS = "give the adapter `results` that tell such a result; `rigcheck adapter check` suggests them"
CORRECT_PATTERNS = "if the agent means it the other way, correct the adapter's `results`"


class ResultCheck(Text):
    call: Annotated[int, Trait.QUALIFIER] = -1
    """Which call of the reply, counting from 0. The default is the last."""

    differs_from: str | None = None
    """It is not this earlier success: its text differs, or the wire flags it as an error."""

    def judge_differs_from(self, earlier: str, seen: SeenResult) -> None:
        if earlier == seen.text and not seen.flagged:
            raise Breach(seen.subject, "something other than the earlier result", show(seen.text))

    remarks: Literal[True] | None = None
    """It has words of the agent's own that an ordinary success of this verb lacks. Always a guess."""

    def judge_remarks(self, _: bool, seen: SeenResult) -> Guess:
        if not own_words(self._beside_the_earlier(seen)):
            expected = "words that tell it from an ordinary success"
            raise Breach(seen.subject, expected, show(seen.text), inferred=True)
        return Guess(f"{show(seen.text)} was taken for a remark of the agent's", _TELL_ERRORS)

    error: bool | None = None
    """It reads as a failure. `false` is never guessed: without the adapter's word, it is unsupported."""

    def judge_error(self, expected: bool, seen: SeenResult) -> Guess | None:
        if seen.failed is None and not expected:  # any new word would be an accusation
            raise Unsupported("the adapter offers no results.error", hint=_TELL_ERRORS)
        failed, guess = is_error(self._beside_the_earlier(seen))
        if failed != expected:
            hint = guess.hint if guess else CORRECT_PATTERNS
            raise Breach(seen.subject, _kind(expected), show(seen.text), inferred=bool(guess), hint=hint)
        return guess

    names_a_job: Literal[True] | None = None
    """It gives the id of a command that goes on. A guess, unless the adapter has the fact `job_id`."""

    def judge_names_a_job(self, _: bool, seen: SeenResult) -> Guess | None:
        if seen.job_pattern and re.search(seen.job_pattern, seen.text):
            return None
        if seems_to_name_a_job(seen.text.replace(seen.directory.path.name, "")):
            return Guess(f"{show(seen.text)} was taken to name a job", "give the adapter `facts.job_id`")
        raise Breach(seen.subject, "the id of a job", show(seen.text))

    def _beside_the_earlier(self, seen: SeenResult) -> SeenResult:
        """What the earlier result said too, such as that output was cut, marks no failure."""
        return replace(seen, usual=f"{seen.usual}\n{self.differs_from}") if self.differs_from else seen


def is_error(result: SeenResult) -> tuple[bool, Guess | None]:
    if result.failed is not None:
        return result.failed, None
    failed = seems_an_error(result)
    return failed, Guess(f"{show(result.text)} was taken for {_kind(failed)}", _TELL_ERRORS)


def _kind(failed: bool) -> str:
    return "an error" if failed else "a success"
