"""What a step expects to see: the matchers put together."""

from collections.abc import Collection, Iterable
from typing import Annotated, Literal

from pydantic import PositiveFloat

from rigcheck.errors import Breach, CannotTry
from rigcheck.fields import OneOrMore
from rigcheck.spec.matchers.base import Check, Guess, first_guess
from rigcheck.spec.matchers.counts import Count, require_count
from rigcheck.spec.matchers.disk import FileChecks, SeenFile, require_others_unchanged
from rigcheck.spec.matchers.evidence import Evidence, Records, SeenText
from rigcheck.spec.matchers.guesses import words_of
from rigcheck.spec.matchers.records import LogCheck, RecordPattern, require_in_order, require_none
from rigcheck.spec.matchers.requests import RequestCheck
from rigcheck.spec.matchers.results import CORRECT_PATTERNS, ResultCheck, is_error
from rigcheck.spec.matchers.text import Text
from rigcheck.spec.traits import Trait

# A timer may fire a little early.
TIMER_SLACK = 0.02
ProcessNames = Annotated[OneOrMore[str], Trait.NAMES_PROCESSES]
Shown = Annotated[Text | None, Trait.WHOLE_LAUNCH]
Events = Annotated[list[RecordPattern], Trait.WHOLE_LAUNCH]


class Expect(Check):
    # Processes come first: these judges wait, and the disk may change until they are done.
    started: ProcessNames = []
    """A precondition: unless these helper processes have started, the verdict is `error`."""

    def judge_started(self, names: list[str], seen: Evidence) -> None:
        if not seen.wait(lambda: all(map(seen.helpers.started, names))):
            absent = next(name for name in names if not seen.helpers.started(name))
            raise CannotTry(f"the helper process {absent!r} never started, so there was nothing to watch")

    dead: ProcessNames = []
    """These helper processes started, and are gone within a grace period."""

    def judge_dead(self, names: list[str], seen: Evidence) -> None:
        self.judge_started(names, seen)
        seen.wait(lambda: not any(map(seen.helpers.alive, names)), seen.grace)
        for name in filter(seen.helpers.alive, names):
            raise Breach(f"the process {name!r}", "it to be gone", f"it alive {seen.grace:g} s later")

    alive: ProcessNames = []
    """These helper processes run. Waits for them to start."""

    def judge_alive(self, names: list[str], seen: Evidence) -> None:
        self.judge_started(names, seen)
        for name in names:
            if not seen.helpers.alive(name):
                raise Breach(f"the process {name!r}", "it to be running", "it gone")

    never_started: ProcessNames = []

    def judge_never_started(self, names: Iterable[str], seen: Evidence) -> None:
        for name in filter(seen.helpers.started, names):
            raise Breach(f"the command {name!r}", "it never to run", "it start")

    none_start: Literal[True] | None = None
    """No helper process has started since the last step that acted."""

    def judge_none_start(self, _: bool, seen: Evidence) -> None:
        self.judge_never_started(seen.new_helpers, seen)

    files: FileChecks = {}

    def judge_files(self, checks: FileChecks, seen: Evidence) -> None:
        for name, check in checks.items():
            check.judge(SeenFile.named(name, seen.directory))

    other_files: Literal["unchanged"] | None = None
    """Nothing in the case's directory was added, changed or removed, apart from `files`."""

    def judge_other_files(self, _: str, seen: Evidence) -> None:
        require_others_unchanged(self.files, seen.directory)

    result: ResultCheck | None = None

    def judge_result(self, check: ResultCheck, seen: Evidence) -> Guess | None:
        return check.judge(seen.result(check.call))

    results: list[ResultCheck] = []
    """One check for each call of the reply, in order."""

    def judge_results(self, checks: list[ResultCheck], seen: Evidence) -> Guess | None:
        return first_guess(check.judge(seen.result(place)) for place, check in enumerate(checks))

    request: RequestCheck | None = None

    def judge_request(self, check: RequestCheck, seen: Evidence) -> None:
        check.judge(seen.request(retried=False))

    retry: RequestCheck | None = None
    """Checks on the newest request that asked again for a reply which had failed."""

    def judge_retry(self, check: RequestCheck, seen: Evidence) -> None:
        check.judge(seen.request(retried=True))

    requests: Count | None = None
    """How many main requests have arrived since the last step that acted."""

    def judge_requests(self, count: Count, seen: Evidence) -> None:
        require_count("further requests", count, seen.new_requests)

    retries: Count | None = None
    """How often the agent asked again for the newest reply."""

    def judge_retries(self, count: Count, seen: Evidence) -> None:
        require_count("the retries", count, len(seen.retry_pauses))

    least_delay: PositiveFloat | None = None
    """The agent retried the newest reply, and each time waited at least this many seconds."""

    def judge_least_delay(self, seconds: float, seen: Evidence) -> None:
        if (shortest := min(seen.retry_pauses, default=None)) is None or shortest < seconds - TIMER_SLACK:
            found = "no retry" if shortest is None else f"{shortest:.2f} s"
            raise Breach("the pause before a retry", f"at least {seconds:g} s", found)

    refusals: Annotated[Count | None, Trait.WHOLE_LAUNCH] = None
    """How many requests a strict or a full provider has refused."""

    def judge_refusals(self, count: Count, seen: Evidence) -> None:
        require_count("requests that the provider refused", count, seen.refusals)

    summaries: Annotated[Count | None, Trait.WHOLE_LAUNCH] = None
    """How many requests for a summary the provider has answered."""

    def judge_summaries(self, count: Count, seen: Evidence) -> None:
        require_count("requests for a summary", count, seen.summaries)

    summary_request: Annotated[RequestCheck | None, Trait.WHOLE_LAUNCH] = None
    """Checks on the newest of them."""

    def judge_summary_request(self, check: RequestCheck, seen: Evidence) -> None:
        check.judge(seen.summary_request())

    exit: Annotated[int | Literal["nonzero", "running"] | None, Trait.WHOLE_LAUNCH] = None

    def judge_exit(self, expected: int | str, seen: Evidence) -> None:
        status = seen.exit_status
        if not {"running": status is None, "nonzero": bool(status)}.get(str(expected), status == expected):
            found = "it still running" if status is None else str(status)
            words = {"nonzero": "any but 0", "running": "it still running"}
            raise Breach("the exit status", words.get(str(expected), str(expected)), found)

    terminal: Annotated[Literal["restored"] | None, Trait.WHOLE_LAUNCH] = None
    """The terminal's line settings and modes are as the agent found them, within a grace period."""

    def judge_terminal(self, _: str, seen: Evidence) -> None:
        if not seen.wait(lambda: not seen.terminal_changes(), seen.grace):
            raise Breach("the terminal", "it as it was found", ", ".join(seen.terminal_changes()))

    stdout: Shown = None

    def judge_stdout(self, check: Text, seen: Evidence) -> None:
        check.judge(SeenText("stdout", seen.stdout()))

    stderr: Shown = None

    def judge_stderr(self, check: Text, seen: Evidence) -> None:
        check.judge(SeenText("stderr", seen.stderr()))

    output: Shown = None
    """Whatever the user was shown, on either stream."""

    def judge_output(self, check: Text, seen: Evidence) -> None:
        check.judge(SeenText("the output", seen.shown()))

    output_beyond: Annotated[str | None, Trait.WHOLE_LAUNCH] = None
    """The user was shown a word that this text, such as an ordinary run's output, lacks."""

    def judge_output_beyond(self, usual: str, seen: Evidence) -> None:
        if words_of(seen.shown()) <= words_of(usual):
            raise Breach("the output", "words that an ordinary run lacks", "none")

    events: Events = []
    """The host's events include these, in order. Each is matched as a subset."""

    def judge_events(self, wanted: Records, seen: Evidence) -> None:
        require_in_order("the events", wanted, seen.events())

    no_events: Events = []

    def judge_no_events(self, unwanted: Records, seen: Evidence) -> None:
        require_none("the events", unwanted, seen.events())

    log: Annotated[LogCheck | None, Trait.WHOLE_LAUNCH] = None
    """What the probes and the MCP servers have logged in this case."""

    def judge_log(self, check: LogCheck, seen: Evidence) -> None:
        check.judge(seen.log())

    memory_growth_mb: Annotated[int | None, Trait.WHOLE_LAUNCH] = None
    """The agent's processes grew by no more than this during the step."""

    def judge_memory_growth_mb(self, most: int, seen: Evidence) -> None:
        if (grown := seen.memory_growth // 1_000_000) > most:
            raise Breach("the agent's memory", f"at most {most} MB more", f"{grown} MB more")

    all_of: list["Expect"] = []

    def judge_all_of(self, parts: list["Expect"], seen: Evidence) -> Guess | None:
        return first_guess(part.judge(seen) for part in parts)

    any_of: list["Expect"] = []
    """One of these. One that holds for certain counts before one that rests on a guess."""

    def judge_any_of(self, options: list["Expect"], seen: Evidence) -> Guess | None:
        breaches, guesses = [], []
        for option in options:
            try:
                if not (guess := option.judge(seen)):
                    return None
                guesses.append(guess)
            except Breach as breach:
                breaches.append(breach)
        if breaches and not guesses:
            raise _none_of(breaches)
        return first_guess(guesses)

    or_refused: Annotated[bool, Trait.QUALIFIER] = False
    """Also passes when the result is an error and no file has changed."""

    def judge(self, seen: Evidence) -> Guess | None:
        try:
            return super().judge(seen)
        except Breach as breach:
            if not self.or_refused:
                raise
            changed = seen.directory.changes()
            refused, guess = (False, None) if changed else is_error(seen.result(-1))
            if refused:
                return guess
            expected, inferred = f"{breach.expected}, or a refusal", bool(guess) or breach.inferred
            hint = "" if changed else guess.hint if guess else CORRECT_PATTERNS
            raise Breach(
                breach.subject, expected, breach.seen, breach.diff, inferred=inferred, hint=hint
            ) from None

    def walk(self) -> list["Expect"]:
        return [self, *(inner for each in self.any_of + self.all_of for inner in each.walk())]


def _none_of(breaches: Collection[Breach]) -> Breach:
    subject = next(iter(breaches)).subject
    labelled = [("" if each.subject == subject else f"{each.subject}: ", each) for each in breaches]
    return Breach(
        subject,
        "; or ".join(dict.fromkeys(label + each.expected for label, each in labelled)),
        "; and ".join(dict.fromkeys(label + each.seen for label, each in labelled)),
        next((each.diff for each in breaches if each.diff), ""),
        inferred=any(each.inferred for each in breaches),
    )
