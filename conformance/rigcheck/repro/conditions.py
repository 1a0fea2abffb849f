"""Expectations as Python conditions. A matcher that has no method here makes the case a `WhyNot`."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from rigcheck.provider.neutral import Item
from rigcheck.provider.rules import PAIRING
from rigcheck.provider.wire import MODULES
from rigcheck.repro.bundle import WhyNot, element_of
from rigcheck.repro.draft import Draft, require_known
from rigcheck.repro.source import Code
from rigcheck.run.caserun import CaseRun
from rigcheck.showing import show
from rigcheck.spec.expect import TIMER_SLACK, Expect
from rigcheck.spec.matchers.base import Check
from rigcheck.spec.matchers.counts import Count
from rigcheck.spec.matchers.disk import FileCheck
from rigcheck.spec.matchers.fields import FieldCheck
from rigcheck.spec.matchers.patterns import in_words
from rigcheck.spec.matchers.records import LogCheck, ValueCheck, described
from rigcheck.spec.matchers.requests import RequestCheck
from rigcheck.spec.matchers.results import ResultCheck
from rigcheck.spec.matchers.text import Text
from rigcheck.spec.traits import Trait

# For a request that broke none, the rules that an agent most often breaks.
_USUAL_RULES = ("unicode", "arguments", "tool-name")


@dataclass(frozen=True)
class Condition:
    code: str
    words: str


def all_of(conditions: Iterable[Condition]) -> Condition:
    parts = list(conditions)
    return Condition(
        " and ".join(each.code for each in parts) or "True", ", and ".join(each.words for each in parts)
    )


def _any_of(options: list[Condition]) -> Condition:
    code = "\n    or ".join(each.code for each in options)
    return Condition(f"({code})", "; or ".join(each.words for each in options))


@dataclass(frozen=True)
class _Subject:
    """What a matcher looks at."""

    code: str
    words: str
    place: int = -1


@dataclass
class Conditions:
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

    def of(self, expect: Expect) -> list[Condition]:
        conditions = list(self._each("expect", expect, expect))
        if not expect.or_refused:
            return conditions
        refused = Condition(f"not changes() and {self._is_error(-1)}", "a refusal that changes no file")
        return [_any_of([all_of(conditions), refused])]

    def _expect_all_of(self, parts: list[Expect], _: Expect) -> Iterator[Condition]:
        return (each for part in parts for each in self.of(part))

    def _expect_any_of(self, options: list[Expect], _: Expect) -> Iterator[Condition]:
        def guarded(option: Condition) -> Condition:
            """A result that never came rules out this option only."""
            return Condition(f"holds(lambda: {option.code})", option.words) if self.may_lack else option

        yield _any_of([guarded(all_of(self.of(option))) for option in options])

    may_lack: bool = False
    """The step does not wait for a result, so there may be none."""

    def _processes(self, names: list[str], code: str, words: str) -> Iterator[Condition]:
        return (Condition(code.format(self._of(name)), f"the process {name!r} {words}") for name in names)

    def _expect_started(self, names: list[str], _: Expect) -> Iterator[Condition]:
        return self._processes(names, "starts({})", "starts")

    def _expect_dead(self, names: list[str], _: Expect) -> Iterator[Condition]:
        return self._processes(names, "ends({})", "ends")

    def _expect_alive(self, names: list[str], _: Expect) -> Iterator[Condition]:
        return self._processes(names, "starts({0}) and is_running({0})", "runs")

    def _expect_never_started(self, names: list[str], _: Expect) -> Iterator[Condition]:
        return self._processes(names, "not has_started({})", "never starts")

    def _expect_none_start(self, *_: object) -> Iterator[Condition]:
        yield Condition("not new_processes()", "no further command starts")

    def _expect_memory_growth_mb(self, most: int, _: Expect) -> Iterator[Condition]:
        yield Condition(f"memory_growth_mb() <= {int(most)}", f"the agent grows by at most {most} MB")

    def _expect_exit(self, status: int | str, _: Expect) -> Iterator[Condition]:
        yield {
            "running": Condition("exit_status() is None", "the agent still runs"),
            "nonzero": Condition("exit_status()", "an exit status other than 0"),
        }.get(str(status)) or Condition(f"exit_status() == {int(status)}", f"the exit status {status}")

    def _expect_stdout(self, check: Text, _: Expect) -> Iterator[Condition]:
        return self._each("text", check, _Subject('output("stdout")', "stdout"))

    def _expect_stderr(self, check: Text, _: Expect) -> Iterator[Condition]:
        return self._each("text", check, _Subject('output("stderr")', "stderr"))

    def _expect_output(self, check: Text, _: Expect) -> Iterator[Condition]:
        return self._each("text", check, _Subject('output("stdout", "stderr")', "the output"))

    def _expect_output_beyond(self, usual: str, _: Expect) -> Iterator[Condition]:
        code = f'words_of(output("stdout", "stderr")) - {self._call("words_of", usual)}'
        yield Condition(code, "the output has words that an ordinary run lacks")

    def _count(self, wanted: Count, code: str, what: str) -> Iterator[Condition]:
        bounds = [("==", "", wanted)] if isinstance(wanted, int) else []
        if not isinstance(wanted, int):
            bounds = [(">=", "at least ", wanted.at_least or 0)] * bool(wanted.at_least)
            bounds += [("<=", "at most ", wanted.at_most or 0)] * (wanted.at_most is not None)
        return (
            Condition(f"{code} {sign} {int(number)}", f"{words}{number} {what}")
            for sign, words, number in bounds
        )

    def _expect_requests(self, wanted: Count, _: Expect) -> Iterator[Condition]:
        return self._count(wanted, "new_requests()", "further requests")

    def _expect_retries(self, wanted: Count, _: Expect) -> Iterator[Condition]:
        return self._count(wanted, "len(pauses())", "retries")

    def _expect_least_delay(self, seconds: float, _: Expect) -> Iterator[Condition]:
        yield Condition(
            f"min(pauses(), default=-1) >= {seconds - TIMER_SLACK:g}", f"{seconds:g} s before each retry"
        )

    def _expect_refusals(self, wanted: Count, _: Expect) -> Iterator[Condition]:
        return self._count(wanted, 'saw("refusals", PROVIDER.refusals)', "requests that the provider refuses")

    def _expect_summaries(self, wanted: Count, _: Expect) -> Iterator[Condition]:
        return self._count(wanted, 'saw("summaries", len(PROVIDER.summaries))', "requests for a summary")

    def _text_equals(self, text: str, seen: _Subject) -> Iterator[Condition]:
        yield Condition(f"{seen.code} == {self._of(text)}", f"{seen.words} is {show(text)}")

    def _text_like(self, text: str, seen: _Subject) -> Iterator[Condition]:
        yield Condition(self._call("is_like", text, Code(seen.code)), f"{seen.words} is like {show(text)}")

    def _text_contains(self, needles: list[str], seen: _Subject) -> Iterator[Condition]:
        for each in needles:
            yield Condition(f"{self._of(each)} in {seen.code}", f"{seen.words} holds {show(each)}")

    def _text_lacks(self, needles: list[str], seen: _Subject) -> Iterator[Condition]:
        for each in needles:
            yield Condition(f"{self._of(each)} not in {seen.code}", f"{seen.words} lacks {show(each)}")

    def _text_matches(self, patterns: list[str], seen: _Subject) -> Iterator[Condition]:
        for each in patterns:
            yield Condition(
                f"re.search({self._of(each)}, {seen.code})", f"{seen.words} holds {in_words(each)}"
            )

    def _text_never_matches(self, patterns: list[str], seen: _Subject) -> Iterator[Condition]:
        for each in patterns:
            yield Condition(
                f"not re.search({self._of(each)}, {seen.code})", f"{seen.words} lacks {in_words(each)}"
            )

    def _text_in_order(self, needles: list[str], seen: _Subject) -> Iterator[Condition]:
        order = ", ".join(map(show, needles))
        yield Condition(
            self._call("in_order", needles, Code(seen.code)), f"{seen.words} holds {order}, in that order"
        )

    def _text_count(self, counts: dict[str, int], seen: _Subject) -> Iterator[Condition]:
        for each, times in counts.items():
            yield from self._count(
                times, f"{seen.code}.count({self._of(each)})", f"of {show(each)} in {seen.words}"
            )

    def _text_match_count(self, counts: dict[str, int], seen: _Subject) -> Iterator[Condition]:
        for each, times in counts.items():
            found = f"len(re.findall({self._of(each)}, {seen.code}))"
            yield from self._count(times, found, f"of {in_words(each)} in {seen.words}")

    def _text_max_bytes(self, most: int, seen: _Subject) -> Iterator[Condition]:
        size = f'saw("bytes", len({seen.code}.encode(errors="replace")))'
        yield Condition(f"{size} <= {int(most)}", f"{seen.words} has at most {most:,} bytes")

    def _expect_result(self, check: ResultCheck, _: Expect, place: int | None = None) -> Iterator[Condition]:
        place = check.call if place is None else place
        if not -len(self.kinds) <= place < len(self.kinds):
            raise WhyNot(f"it checks the result of call {place}, which it never made")
        self._earlier = check.differs_from
        code, words = ("result()", "the result") if place == -1 else (f"result({place})", f"result {place}")
        return self._each("result", check, _Subject(code, words, place))

    _earlier: str | None = None

    def _expect_results(self, checks: list[ResultCheck], expect: Expect) -> Iterator[Condition]:
        return (
            each for place, check in enumerate(checks) for each in self._expect_result(check, expect, place)
        )

    def _about(self, function: str, place: int, earlier: str | None = None) -> str:
        self.judged_kinds.add(self.kinds[place])
        return self._call(
            function, self.kinds[place], *[place] * (place != -1), **({"earlier": earlier} if earlier else {})
        )

    def _is_error(self, place: int, earlier: str | None = None) -> str:
        if not self.kinds:
            raise WhyNot("it allows a refusal before it has made a call")
        return self._about("is_error", place, earlier)

    def _result_error(self, wanted: bool, seen: _Subject) -> Iterator[Condition]:
        if wanted:
            yield Condition(self._is_error(seen.place, self._earlier), f"{seen.words} is an error")
        else:
            yield Condition(f"not is_marked_as_error({seen.place})", f"{seen.words} is no error")

    def _result_differs_from(self, earlier: str, seen: _Subject) -> Iterator[Condition]:
        code = f"({seen.code} != {self._of(earlier)} or raw_result({seen.place}).flagged)"
        yield Condition(code, f"{seen.words} differs from the earlier success")

    def _result_remarks(self, _: bool, seen: _Subject) -> Iterator[Condition]:
        usual = self._about("beside_the_usual", seen.place, self._earlier)
        yield Condition(f"own_words({usual})", f"{seen.words} has words that an ordinary success lacks")

    def _result_names_a_job(self, _: bool, seen: _Subject) -> Iterator[Condition]:
        code = f'seems_to_name_a_job({seen.code}.replace(CASE, ""))'
        if pattern := self.draft.session.adapter.file.facts.get("job_id"):
            code = f"(re.search({self._of(pattern)}, {seen.code}) or {code})"
        yield Condition(code, f"{seen.words} names a job that goes on")

    def path(self, name: str) -> str:
        located, workspace = self.run.directory.locate(name), self.draft.session.scratch.workspace
        return os.path.relpath(located, workspace) if located.is_relative_to(workspace) else str(located)

    def _expect_files(self, checks: dict[str, FileCheck], _: Expect) -> Iterator[Condition]:
        for name, check in checks.items():
            self._content = check.data()
            yield from self._each("file", check, _Subject(self._of(self.path(name)), name))

    _content: bytes | None = None

    def _expect_other_files(self, _: str, expect: Expect) -> Iterator[Condition]:
        yield Condition(
            f"not {self._call('changes', *map(self.path, expect.files))}", "no other file changes"
        )

    def _file_text(self, _: str, seen: _Subject) -> Iterator[Condition]:
        code = self._call("has_content", Code(seen.code), self._content)
        yield Condition(code, f"{seen.words} is {show(self._content or b'')}")

    _file_hex = _file_text

    def _state(self, seen: _Subject, part: str, value: str, words: str) -> Condition:
        return Condition(f"saw({seen.code}, state({seen.code}){part}) == {value}", f"{seen.words} {words}")

    def _file_sha256(self, digest: str, seen: _Subject) -> Iterator[Condition]:
        yield Condition(
            f"sha256_of({seen.code}) == {self._of(digest)}", f"{seen.words} has the SHA-256 {digest[:12]}"
        )

    def _file_mode(self, mode: str, seen: _Subject) -> Iterator[Condition]:
        code = f'saw("mode", oct(state({seen.code}).mode)) == "{oct(int(mode, 8))}"'
        yield Condition(code, f"{seen.words} has the mode {mode}")

    def _file_symlink(self, target: str, seen: _Subject) -> Iterator[Condition]:
        yield self._state(
            seen, "", f'("symlink", 0, os.fsencode({self._of(target)}))', f"is a link to {target}"
        )

    def _file_hardlink(self, other: str, seen: _Subject) -> Iterator[Condition]:
        yield Condition(
            f"same_file({seen.code}, {self._of(self.path(other))})", f"{seen.words} is still {other} too"
        )

    def _file_directory(self, wanted: bool, seen: _Subject) -> list[Condition]:
        return [self._state(seen, ".kind", '"directory"', "is a directory")] * wanted

    def _file_entries(self, names: list[str], seen: _Subject) -> Iterator[Condition]:
        code = f"saw({seen.code}, sorted(os.listdir({seen.code}))) == {self._of(sorted(names))}"
        yield Condition(code, f"{seen.words} holds just {', '.join(names)}")

    def _file_absent(self, wanted: bool, seen: _Subject) -> list[Condition]:
        return [self._state(seen, ".kind", '"nothing"', "does not exist")] * wanted

    def _file_unchanged(self, wanted: bool, seen: _Subject) -> list[Condition]:
        return [Condition(f"unchanged({seen.code})", f"{seen.words} is unchanged")] * wanted

    def _file_has(self, check: Text, seen: _Subject) -> Iterator[Condition]:
        if not check.contains:
            yield self._state(seen, ".kind", '"file"', "is a file")
        yield from self._each("text", check, _Subject(f"text_in({seen.code})", seen.words))

    def _expect_request(self, check: RequestCheck, _: Expect) -> Iterator[Condition]:
        return self._each("request", check, _Subject("request()", "the request"))

    def _expect_retry(self, check: RequestCheck, _: Expect) -> Iterator[Condition]:
        return self._each("request", check, _Subject('request("retry")', "the retry"))

    def _expect_summary_request(self, check: RequestCheck, _: Expect) -> Iterator[Condition]:
        return self._each("request", check, _Subject("summary_request()", "the request for a summary"))

    def _request_tools(self, names: list[str], seen: _Subject) -> Iterator[Condition]:
        code = f'saw("tools", sorted({seen.code}.tools)) == {self._of(sorted(names))}'
        yield Condition(code, f"{seen.words} offers just {', '.join(names)}")

    def _request_offers(self, names: list[str], seen: _Subject, negation: str = "") -> Iterator[Condition]:
        for name in names:
            code = f'{self._of(name)} {negation}in saw("tools", sorted({seen.code}.tools))'
            yield Condition(code, f"{name} is {negation}offered")

    def _request_withholds(self, names: list[str], seen: _Subject) -> Iterator[Condition]:
        return self._request_offers(names, seen, "not ")

    def _part(self, check: Text, words: str, code: str) -> Iterator[Condition]:
        return self._each("text", check, _Subject(f'saw("{words}", {code})', words))

    def _request_model(self, check: Text, seen: _Subject) -> Iterator[Condition]:
        return self._part(check, "the model's name", f'str({seen.code}.body["model"])')

    def _request_system(self, check: Text, seen: _Subject) -> Iterator[Condition]:
        return self._part(check, "the system message", f'{seen.code}.text("system")')

    def _request_user(self, check: Text, seen: _Subject) -> Iterator[Condition]:
        return self._part(check, "the user message", f"latest_user_text({seen.code})")

    def _request_assistant(self, check: Text, seen: _Subject) -> Iterator[Condition]:
        return self._part(check, "the model's history", f'{seen.code}.text("assistant")')

    def _request_conversation(self, check: Text, seen: _Subject) -> Iterator[Condition]:
        return self._part(
            check, "the conversation", f'{seen.code}.text("user", "assistant", "call", "result")'
        )

    def _request_body(self, check: Text, seen: _Subject) -> Iterator[Condition]:
        return self._part(check, seen.words, f"as_text({seen.code}.body)")

    def _request_fields(self, checks: list[FieldCheck], seen: _Subject) -> Iterator[Condition]:
        for check in checks:
            require_known(check, ("at", "like", "times"))
            found = f"saw({self._of(check.at)}, values({seen.code}.body, {self._of(check.at)}))"
            code, words = f"len({found})", f"of `{check.at}` in {seen.words}"
            if "like" in check.model_fields_set:
                code = f"sum(fits({self._of(self._pattern(check.like))}, each) for each in {found})"
                words += f" like {described(check.like)}"
            yield from self._count(check.times, code, words)

    def _request_same_as(self, wanted: dict[str, list[str]], seen: _Subject) -> Iterator[Condition]:
        for name, paths in wanted.items():
            code = f"passes(require_same, {self._of(paths)}, REMEMBERED[{self._of(name)}], {seen.code})"
            yield Condition(code, f"{seen.words} has the same {' and '.join(paths)} as the earlier one")

    def _request_extends(self, name: str, seen: _Subject) -> Iterator[Condition]:
        code = f"passes(require_prefix, REMEMBERED[{self._of(name)}], {seen.code})"
        yield Condition(code, f"{seen.words} begins with the earlier one's messages, unchanged")

    def _request_still_holds(self, wanted: dict[str, list[str]], seen: _Subject) -> Iterator[Condition]:
        for name, texts in wanted.items():
            for text in map(self._of, texts):
                before = f"all_text(REMEMBERED[{self._of(name)}])"
                code = f"({text} in all_text({seen.code}) or {text} not in {before})"
                yield Condition(code, f"{seen.words} still holds {text}")

    def _request_reasoning(self, how: str, seen: _Subject) -> Iterator[Condition]:
        def item(each: Item) -> Code:
            is_thought = each.kind == "thought"
            return (
                self._call("thought", each.text, each.signature, each.encrypted)
                if is_thought
                else Code('Item("call", "")')
            )

        wanted = [[item(each) for each in reply] for reply in self.thoughts]
        wanted = wanted[:-1] if "retry" in seen.code else wanted
        code = self._call(
            "passes", Code("require_reasoning"), wanted, Code(seen.code), may_be_absent=how != "whole"
        )
        yield Condition(
            code, f"{seen.words} gives the reasoning back as it came{', or not at all' * (how != 'whole')}"
        )

    def _request_keeps_history(self, _: bool, seen: _Subject) -> Iterator[Condition]:
        code = f"keeps_history({seen.code}{', newest=False' * ('retry' in seen.code)})"
        yield Condition(code, f"{seen.words} holds each earlier call as it was made")

    def _request_valid(self, _: bool, seen: _Subject) -> Iterator[Condition]:
        self.define_rules()
        yield Condition(
            f'not saw("it has", invalidities({seen.code}))', f"a strict provider accepts {seen.words}"
        )

    def define_rules(self, *, only_if_unpaired: bool = False) -> None:
        """The suite's own source for those of the wire's rules that the agent broke."""
        wire = MODULES[self.draft.main.wire]
        broken = [
            rule.name for rule in wire.RULES if any(_breaks(rule, each) for each in self.draft.requests)
        ]
        if PAIRING in broken:
            self.draft.features.add("strict_pairing")
        elif only_if_unpaired:
            return
        module = getattr(wire, "__name__", "")
        chosen = (place for place, rule in enumerate(wire.RULES) if rule.name in (broken or _USUAL_RULES))
        rules = [Code(element_of(module, "RULES", place, len(wire.RULES))) for place in chosen]
        self.draft.define("RULES", rules)
        self.draft.homes["RULES"] = module

    def _pattern(self, pattern: Any) -> Any:
        if not isinstance(pattern, dict):
            return pattern
        if not ValueCheck.meant_by(pattern):
            return {key: self._pattern(inner) for key, inner in pattern.items()}
        require_known(ValueCheck.model_validate(pattern), ("contains", "matches", "at_least", "at_most"))
        tests = {
            "contains": "{} in as_text(it)",
            "matches": "re.search({}, as_text(it))",
            "at_least": "type(it) in (int, float) and it >= {}",
            "at_most": "type(it) in (int, float) and it <= {}",
        }
        return Code(
            "lambda it: " + " and ".join(tests[key].format(self._of(value)) for key, value in pattern.items())
        )

    def _patterns(self, patterns: Iterable[Any]) -> str:
        return self._of([self._pattern(each) for each in patterns])

    def _expect_log(self, check: LogCheck, _: Expect) -> Iterator[Condition]:
        return self._each("log", check, _Subject("log()", "the log"))

    def _expect_events(self, wanted: list[Any], _: Expect) -> Iterator[Condition]:
        return self._log_has(wanted, _Subject("events()", "the events"))

    def _expect_no_events(self, unwanted: list[Any], _: Expect) -> Iterator[Condition]:
        return self._log_lacks(unwanted, _Subject("events()", "the events"))

    def _log_has(self, wanted: list[Any], seen: _Subject) -> Iterator[Condition]:
        yield Condition(
            f"has_records({self._patterns(wanted)}, {seen.code})", f"in {seen.words}: {described(wanted)}"
        )

    def _log_lacks(self, unwanted: list[Any], seen: _Subject) -> Iterator[Condition]:
        for each in unwanted:
            yield Condition(
                f"not has_records({self._patterns([each])}, {seen.code})",
                f"in {seen.words}, no {described(each)}",
            )

    def _log_only(self, wanted: list[Any], seen: _Subject) -> Iterator[Condition]:
        yield Condition(
            f"only_records({self._patterns(wanted)}, {seen.code})",
            f"in {seen.words}, just {described(wanted)}",
        )

    def _log_counts(self, counts: list[Any], seen: _Subject) -> Iterator[Condition]:
        for each in counts:
            found = f"sum(fits({self._of(self._pattern(each.like))}, record) for record in {seen.code})"
            yield from self._count(each.times, found, f"like {described(each.like)} in {seen.words}")


def _breaks(rule: Any, request: Any) -> bool:
    try:
        return any(rule.faults(request))
    except (TypeError, AttributeError, LookupError, RecursionError):
        return False
