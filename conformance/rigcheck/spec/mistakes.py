"""Names in a case that lead nowhere. With one of them, a case would pass, fail or go untried for ever."""

import re
import signal
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rigcheck import bundled
from rigcheck.errors import InputError
from rigcheck.spec.cases import Case, Place
from rigcheck.spec.catalogue import OWN_TOOLS, Catalogue
from rigcheck.spec.shapes import misfits
from rigcheck.template import KeyPath, texts_in
from rigcheck.wording import TYPO, did_you_mean, nearest

DECLARE = "If the name is your own, add it under `declares`."
_ACT_CALL = re.compile(rf"{re.escape(Place.act)}((?: +[a-z]+(?:=[^\s;&|)'\"]*)?)*)")
_MARK = re.compile(rf"{Place.token}_([\w.-]+?)_{Place.token}")
# Marks that the helper prints without being given their names.
_HELPERS_MARKS = {"cwd": "workspace|elsewhere", "stdin": r"stdin\d+", "mcp": "called", "env": ".*"}
_SUITES_RECORDS = ("http_request", "mcp_request", "mcp_call")
_PROBES_RECORDS = ("file", "setup", "tool", "section", "command", "answer", "skills", "provider", "cancelled")


class Doubt(InputError):
    """It may be meant, so `lint` only warns."""


@dataclass(frozen=True)
class _Reading:
    """A case, with its texts apart from what it expects."""

    case: Case

    @cached_property
    def doings(self) -> str:
        parts = [self.case.setup.model_dump(exclude_unset=True, exclude={"name"})]
        parts += (
            step.model_dump(exclude_unset=True, exclude={"expect", "eventually", "shows"})
            for step in self.case.steps
        )
        return "\n".join(texts_in(parts, keys=True))

    @cached_property
    def commands(self) -> str:
        calls = (call for step in self.case.steps for call in step.call)
        texts = (
            call.raw if (call.raw or "").startswith("{") else (call.verb_args or call.args).get("command")
            for call in calls
        )
        return "\n".join(text for text in texts if isinstance(text, str))

    @property
    def computes_names(self) -> bool:
        return bool(re.search(r"[$`%]", self.commands))

    def error(self, under: Collection[str], name: str, message: str, hint: str) -> InputError:
        """At the place where `name` is written, below one of the keys `under` if it is anywhere there."""
        source = self.case.source
        word = re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])")
        places = [at for at, text in _written(source.data, ()) if word.search(text)]
        at = next((at for at in places if set(under) & set(at)), places[0] if places else ())
        return source.document.error((*source.at, *at), message, hint)


def _written(data: Any, at: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield (*at, key), str(key)
            yield from _written(value, (*at, key))
    elif isinstance(data, list):
        for place, value in enumerate(data):
            yield from _written(value, (*at, place))
    else:
        yield at, str(data)


def sure_mistakes(case: Case) -> Iterator[InputError]:
    """Those that make any verdict on the case untrue."""
    reading = _Reading(case)
    for check in (check for step in case.steps for check in step.checks):
        for key, names in check.processes().items():
            yield from _never_named(reading, key, names, "live", "no command starts the process")
    for step in case.steps:
        yield from _never_named(reading, "open", step.open, "gate", "no command waits at the gate")


def all_mistakes(case: Case, catalogue: Catalogue) -> Iterator[InputError]:
    reading = _Reading(case)
    yield from _unknown_names(reading, catalogue)
    yield from sure_mistakes(case)
    yield from files_out_of_reach(case)
    yield from _unknown_act_words(reading)
    yield from _wrong_act_values(reading)
    yield from _marks_never_made(reading)
    yield from _files_never_named(reading)
    yield from _misspelt_events(reading, catalogue)


def _never_named(
    reading: _Reading, key: str, names: list[str], word: str, message: str
) -> Iterator[InputError]:
    given = set(re.findall(rf"\b{word}=['\"]?([^\s;&|)<>'\"\\]*)", reading.doings)) if names else set()
    if not any(re.search(r"[$`{%]|^$", each) for each in given):  # the shell works that name out
        for name in (name for name in names if name not in given):
            hint = did_you_mean(name, given, f"a command names it with `${{{{ act }}}} {word}={name}`")
            yield reading.error([key], name, f"{message} {name!r}", hint)


def files_out_of_reach(case: Case) -> Iterator[Doubt]:
    """Commands start in the workspace, and the case's files lie in a directory below it."""
    reading, files = _Reading(case), case.setup.files
    commands = "" if case.setup.in_workspace else _ACT_CALL.sub("", reading.commands)
    if re.search(rf"(?<![\w-]){Place.token}(?![\w-])|\b(cd|find)\b", commands) or case.setup.launch.settings:
        return
    for name in (
        name for name in files if not name.startswith(("..", "~", "/")) and f"../{name}" not in files
    ):
        if re.search(rf"[\s<>'\"](\./)?{re.escape(name)}(?![^\s;&|)'\"])", commands):
            error = reading.error(["call"], name, f"{name} lies in the case's own directory", "")
            yield Doubt(error.message, hint=f"the agent starts in the workspace; write ${{{{ dir }}}}/{name}")


def _unknown_names(reading: _Reading, catalogue: Catalogue) -> Iterator[InputError]:
    case = reading.case

    def unknown(kind: str, key: str, name: str, known: Collection[str]) -> InputError:
        error = reading.error([key], name, f"unknown {kind} {name!r}", did_you_mean(name, known, DECLARE))
        mappable = kind != "feature" or name.startswith(("settings.", "facts."))
        is_own = mappable and not nearest(name, known, TYPO)
        return (
            Doubt(error.message, hint=f"{did_you_mean(name, known)} {DECLARE}".strip()) if is_own else error
        )

    shown = [name for step in case.steps for name in step.shows]
    features = catalogue.feature_names() if case.setup.needs or shown else set()
    yield from (unknown("feature", "shows", name, features) for name in shown if name not in features)
    for name in case.setup.needs:
        if name not in features and not name.startswith(OWN_TOOLS):
            yield unknown("feature", "needs", name, features)
    yield from (
        unknown("fact", "", name, catalogue.facts) for name in case.facts if name not in catalogue.facts
    )
    for name, value in (pair for launch in case.launches for pair in launch.settings.items()):
        if name not in catalogue.settings:
            yield unknown("setting", "settings", name, catalogue.settings)
            continue
        for at, message, hint in misfits(catalogue.settings[name].type, value, (name,)):
            key = next(part for part in reversed(at) if isinstance(part, str))
            yield reading.error(["settings"], key, message, hint)
    for kind, served in (("mcp_url", case.setup.mcp), ("page_url", case.setup.pages)):
        prefix = getattr(Place(), kind)("")
        for name in set(re.findall(rf"{re.escape(prefix)}([\w-]+)", reading.doings)) - served.keys():
            if close := nearest(name, served):  # any other name is an address that does not answer
                yield reading.error(
                    [], f"{kind}.{name}", f"nothing is served as {name!r}", f"did you mean {close}?"
                )


def _unknown_act_words(reading: _Reading) -> Iterator[InputError]:
    """A wrong word would crash the helper, and the agent would get the blame."""
    known = set(re.findall(r"def do_(\w+)", (bundled.FIXTURES / "helpers/act.py").read_text()))
    for words in _ACT_CALL.findall(reading.commands):
        for word in sorted({word.partition("=")[0] for word in words.split()} - known):
            hint = did_you_mean(word, known, f"it knows: {', '.join(sorted(known))}")
            yield reading.error(["shell"], word, f"act has no word {word!r}", hint)


def _wrong_act_values(reading: _Reading) -> Iterator[InputError]:
    signals = [each.name.removeprefix("SIG") for each in signal.Signals]
    for words in _ACT_CALL.findall(reading.commands):
        for word, _, value in (each.partition("=") for each in words.split() if not re.search(r"[$`]", each)):
            if word in ("raise", "ignore") and value and value not in signals:
                yield reading.error(
                    ["call"], value, f"there is no signal {value!r}", did_you_mean(value, signals)
                )
            elif word in ("exit", "sleep", "emit", "stream") and re.match(r"[^\d.-]", value):
                yield reading.error(["call"], value, f"act's {word} takes a number, not {value!r}", "")


def _marks_never_made(reading: _Reading) -> Iterator[InputError]:
    checks = [check.model_dump(exclude_unset=True) for step in reading.case.steps for check in step.checks]
    expected = set(_MARK.findall("\n".join(texts_in(checks, keys=True))))
    if not expected or reading.computes_names:
        return
    made = {*_MARK.findall(reading.doings), *re.findall(r"(?<==)[\w.-]+", reading.doings)}
    made |= set(reading.doings.splitlines())  # such as what a hook rewrites a name to
    implied = [
        pattern for word, pattern in _HELPERS_MARKS.items() if re.search(rf"\b{word}\b", reading.doings)
    ]
    for name in sorted(expected - made):
        if not any(re.fullmatch(pattern, name) for pattern in implied):
            hint = did_you_mean(name, made, "a file, a prompt or `say=NAME` must hold it")
            yield reading.error(["expect", "eventually"], name, f"nothing makes the mark {name!r}", hint)


def _files_never_named(reading: _Reading) -> Iterator[InputError]:
    """Nothing could change such a file, so the check cannot fail."""
    checks = (check for step in reading.case.steps for check in step.checks)
    files = [(name, file) for check in checks for name, file in check.files.items()]
    if not any(file.unchanged or file.absent for _, file in files) or reading.computes_names:
        return
    for name, file in files:
        if re.search(rf"(?<![\w.-]){re.escape(name.lstrip('./~'))}(?![\w.-])", reading.doings):
            continue
        named = {word.removeprefix(f"{Place.token}/") for word in re.findall(r"[\w./~-]+", reading.doings)}
        hint = did_you_mean(name, named, "for a file that must not appear, use `absent`")
        error = reading.error(["expect", "eventually"], name, f"the case has no file {name!r}", hint)
        if file.unchanged:
            yield error
        elif file.absent and any(sorted(name) == sorted(other) for other in named):  # `a.txt.bak` is no typo
            yield Doubt(error.message, hint=hint)


def _misspelt_events(reading: _Reading, catalogue: Catalogue) -> Iterator[InputError]:
    """Only near misses, since an agent may have events that the catalogue has not."""
    case = reading.case
    hooks = {hook.on for _, plan in case.plans for each in plan.extensions for hook in each.hooks}
    for name in sorted(hooks - catalogue.events.keys()):
        if not case.means_unknown("(event|hook)", name) and (close := nearest(name, catalogue.events, TYPO)):
            yield reading.error(["on"], name, f"unknown event {name!r}", f"did you mean {close}? {DECLARE}")
    known = {*hooks, *catalogue.events, *_SUITES_RECORDS, *_PROBES_RECORDS}
    logs = (check.log for step in case.steps for check in step.checks if check.log)
    for name in (str(record.get("type")) for log in logs for record in (*log.has, *log.lacks, *log.only)):
        if name not in known and (close := nearest(name, known, TYPO)):
            yield reading.error(["log"], name, f"no record has the type {name!r}", f"did you mean {close}?")
