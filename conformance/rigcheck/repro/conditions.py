"""Expectations as Python conditions. A matcher that has no method here makes the case a `WhyNot`."""

from collections.abc import Iterable, Iterator
from typing import Any

from rigcheck.repro.bundle import WhyNot
from rigcheck.repro.condition import Condition, Subject, all_of, any_of
from rigcheck.repro.disk_conditions import DiskConditions
from rigcheck.repro.request_conditions import RequestConditions
from rigcheck.spec.expect import TIMER_SLACK, Expect
from rigcheck.spec.matchers.counts import Count
from rigcheck.spec.matchers.records import LogCheck, described
from rigcheck.spec.matchers.results import ResultCheck
from rigcheck.spec.matchers.text import Text


class Conditions(DiskConditions, RequestConditions):
    def of(self, expect: Expect) -> list[Condition]:
        conditions = list(self._each("expect", expect, expect))
        if not expect.or_refused:
            return conditions
        refused = Condition(f"not changes() and {self._is_error(-1)}", "a refusal that changes no file")
        return [any_of([all_of(conditions), refused])]

    def _expect_all_of(self, parts: list[Expect], _: Expect) -> Iterator[Condition]:
        return (each for part in parts for each in self.of(part))

    def _expect_any_of(self, options: list[Expect], _: Expect) -> Iterator[Condition]:
        def guarded(option: Condition) -> Condition:
            """A result that never came rules out this option only."""
            return Condition(f"holds(lambda: {option.code})", option.words) if self.may_lack else option

        yield any_of([guarded(all_of(self.of(option))) for option in options])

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
        return self._each("text", check, Subject('output("stdout")', "stdout"))

    def _expect_stderr(self, check: Text, _: Expect) -> Iterator[Condition]:
        return self._each("text", check, Subject('output("stderr")', "stderr"))

    def _expect_output(self, check: Text, _: Expect) -> Iterator[Condition]:
        return self._each("text", check, Subject('output("stdout", "stderr")', "the output"))

    def _expect_output_beyond(self, usual: str, _: Expect) -> Iterator[Condition]:
        code = f'words_of(output("stdout", "stderr")) - {self._call("words_of", usual)}'
        yield Condition(code, "the output has words that an ordinary run lacks")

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

    def _expect_result(self, check: ResultCheck, _: Expect, place: int | None = None) -> Iterator[Condition]:
        place = check.call if place is None else place
        if not -len(self.kinds) <= place < len(self.kinds):
            raise WhyNot(f"it checks the result of call {place}, which it never made")
        self._earlier = check.differs_from
        code, words = ("result()", "the result") if place == -1 else (f"result({place})", f"result {place}")
        return self._each("result", check, Subject(code, words, place))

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

    def _result_error(self, wanted: bool, seen: Subject) -> Iterator[Condition]:
        if wanted:
            yield Condition(self._is_error(seen.place, self._earlier), f"{seen.words} is an error")
        else:
            yield Condition(f"not is_marked_as_error({seen.place})", f"{seen.words} is no error")

    def _result_differs_from(self, earlier: str, seen: Subject) -> Iterator[Condition]:
        code = f"({seen.code} != {self._of(earlier)} or raw_result({seen.place}).flagged)"
        yield Condition(code, f"{seen.words} differs from the earlier success")

    def _result_remarks(self, _: bool, seen: Subject) -> Iterator[Condition]:
        usual = self._about("beside_the_usual", seen.place, self._earlier)
        yield Condition(f"own_words({usual})", f"{seen.words} has words that an ordinary success lacks")

    def _result_names_a_job(self, _: bool, seen: Subject) -> Iterator[Condition]:
        code = f'seems_to_name_a_job({seen.code}.replace(CASE, ""))'
        if pattern := self.draft.session.adapter.file.facts.get("job_id"):
            code = f"(re.search({self._of(pattern)}, {seen.code}) or {code})"
        yield Condition(code, f"{seen.words} names a job that goes on")

    def _patterns(self, patterns: Iterable[Any]) -> str:
        return self._of([self._pattern(each) for each in patterns])

    def _expect_log(self, check: LogCheck, _: Expect) -> Iterator[Condition]:
        return self._each("log", check, Subject("log()", "the log"))

    def _expect_events(self, wanted: list[Any], _: Expect) -> Iterator[Condition]:
        return self._log_has(wanted, Subject("events()", "the events"))

    def _expect_no_events(self, unwanted: list[Any], _: Expect) -> Iterator[Condition]:
        return self._log_lacks(unwanted, Subject("events()", "the events"))

    def _log_has(self, wanted: list[Any], seen: Subject) -> Iterator[Condition]:
        yield Condition(
            f"has_records({self._patterns(wanted)}, {seen.code})", f"in {seen.words}: {described(wanted)}"
        )

    def _log_lacks(self, unwanted: list[Any], seen: Subject) -> Iterator[Condition]:
        for each in unwanted:
            yield Condition(
                f"not has_records({self._patterns([each])}, {seen.code})",
                f"in {seen.words}, no {described(each)}",
            )

    def _log_only(self, wanted: list[Any], seen: Subject) -> Iterator[Condition]:
        yield Condition(
            f"only_records({self._patterns(wanted)}, {seen.code})",
            f"in {seen.words}, just {described(wanted)}",
        )

    def _log_counts(self, counts: list[Any], seen: Subject) -> Iterator[Condition]:
        for each in counts:
            found = f"sum(fits({self._of(self._pattern(each.like))}, record) for record in {seen.code})"
            yield from self._count(each.times, found, f"like {described(each.like)} in {seen.words}")
