"""A Python condition with its words, and those on a text or a count, which the others build on."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from rigcheck.fields import PYTHON_TYPES
from rigcheck.provider.neutral import Item
from rigcheck.repro.bundle import WhyNot
from rigcheck.repro.draft import Draft, require_known
from rigcheck.repro.source import Code
from rigcheck.run.caserun import CaseRun
from rigcheck.showing import show
from rigcheck.spec.matchers.base import Check
from rigcheck.spec.matchers.counts import Count
from rigcheck.spec.matchers.patterns import in_words
from rigcheck.spec.matchers.records import ValueCheck
from rigcheck.spec.matchers.text import Text
from rigcheck.spec.traits import Trait


@dataclass(frozen=True)
class Condition:
    code: str
    words: str


def all_of(conditions: Iterable[Condition]) -> Condition:
    parts = list(conditions)
    return Condition(
        " and ".join(each.code for each in parts) or "True", ", and ".join(each.words for each in parts)
    )


def any_of(options: list[Condition]) -> Condition:
    code = "\n    or ".join(each.code for each in options)
    return Condition(f"({code})", "; or ".join(each.words for each in options))


@dataclass(frozen=True)
class Subject:
    """What a matcher looks at."""

    code: str
    words: str
    place: int = -1


@dataclass
class TextConditions:
    draft: Draft
    run: CaseRun
    kinds: list[str] = field(default_factory=list)
    """The verb of each call in the newest reply that had any."""
    thoughts: list[list[Item]] = field(default_factory=list)
    """For each reply so far, what the provider wants back."""
    judged_kinds: set[str] = field(default_factory=set)
    """Those of whose results it is asked whether they are errors or remarks."""

    def _of(self, value: Any) -> str:
        return self.draft.source.operand(value)

    def _call(self, function: str, *args: Any, **named: Any) -> Code:
        return self.draft.source.call(function, *args, **named)

    def _each(self, prefix: str, check: Check, subject: Any) -> Iterator[Condition]:
        for name in check.given():
            if Trait.QUALIFIER in type(check).model_fields[name].metadata:
                if name not in ("or_refused", "call", "encoding", "times"):
                    raise WhyNot(f"it checks with `{name}`, which a script cannot do")
                continue
            method: Callable[..., Iterable[Condition]] | None = getattr(
                self,
                f"_{'text' if isinstance(check, Text) and name in Text.model_fields else prefix}_{name}",
                None,
            )
            if not method:
                raise WhyNot(f"it checks `{name}`, which a script cannot do")
            yield from method(getattr(check, name), subject)

    def _count(self, wanted: Count, code: str, what: str) -> Iterator[Condition]:
        bounds = [("==", "", wanted)] if isinstance(wanted, int) else []
        if not isinstance(wanted, int):
            bounds = [(">=", "at least ", wanted.at_least or 0)] * bool(wanted.at_least)
            bounds += [("<=", "at most ", wanted.at_most or 0)] * (wanted.at_most is not None)
        return (
            Condition(f"{code} {sign} {int(number)}", f"{words}{number} {what}")
            for sign, words, number in bounds
        )

    def _text_equals(self, text: str, seen: Subject) -> Iterator[Condition]:
        yield Condition(f"{seen.code} == {self._of(text)}", f"{seen.words} is {show(text)}")

    def _text_like(self, text: str, seen: Subject) -> Iterator[Condition]:
        yield Condition(self._call("is_like", text, Code(seen.code)), f"{seen.words} is like {show(text)}")

    def _text_contains(self, needles: list[str], seen: Subject) -> Iterator[Condition]:
        for each in needles:
            yield Condition(f"{self._of(each)} in {seen.code}", f"{seen.words} holds {show(each)}")

    def _text_lacks(self, needles: list[str], seen: Subject) -> Iterator[Condition]:
        for each in needles:
            yield Condition(f"{self._of(each)} not in {seen.code}", f"{seen.words} lacks {show(each)}")

    def _text_matches(self, patterns: list[str], seen: Subject) -> Iterator[Condition]:
        for each in patterns:
            yield Condition(
                f"re.search({self._of(each)}, {seen.code})", f"{seen.words} holds {in_words(each)}"
            )

    def _text_never_matches(self, patterns: list[str], seen: Subject) -> Iterator[Condition]:
        for each in patterns:
            yield Condition(
                f"not re.search({self._of(each)}, {seen.code})", f"{seen.words} lacks {in_words(each)}"
            )

    def _text_in_order(self, needles: list[str], seen: Subject) -> Iterator[Condition]:
        order = ", ".join(map(show, needles))
        yield Condition(
            self._call("in_order", needles, Code(seen.code)), f"{seen.words} holds {order}, in that order"
        )

    def _text_count(self, counts: dict[str, int], seen: Subject) -> Iterator[Condition]:
        for each, times in counts.items():
            yield from self._count(
                times, f"{seen.code}.count({self._of(each)})", f"of {show(each)} in {seen.words}"
            )

    def _text_match_count(self, counts: dict[str, int], seen: Subject) -> Iterator[Condition]:
        for each, times in counts.items():
            found = f"len(re.findall({self._of(each)}, {seen.code}))"
            yield from self._count(times, found, f"of {in_words(each)} in {seen.words}")

    def _text_max_bytes(self, most: int, seen: Subject) -> Iterator[Condition]:
        size = f'saw("bytes", len({seen.code}.encode(errors="replace")))'
        yield Condition(f"{size} <= {int(most)}", f"{seen.words} has at most {most:,} bytes")

    def _pattern(self, pattern: Any) -> Any:
        if not isinstance(pattern, dict):
            return pattern
        if not ValueCheck.meant_by(pattern):
            return {key: self._pattern(inner) for key, inner in pattern.items()}
        tests = {
            "contains": "{} in as_text(it)",
            "matches": "re.search({}, as_text(it))",
            "at_least": "type(it) in (int, float) and it >= {}",
            "at_most": "type(it) in (int, float) and it <= {}",
            "of_type": "type(it).__name__ in {}",
        }
        require_known(check := ValueCheck.model_validate(pattern), tests)
        if check.of_type:
            names = [each.__name__ for kind in check.of_type for each in PYTHON_TYPES[kind]]
            pattern = pattern | {"of_type": names}
        return Code(
            "lambda it: " + " and ".join(tests[key].format(self._of(value)) for key, value in pattern.items())
        )
