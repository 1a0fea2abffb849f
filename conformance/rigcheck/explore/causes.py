"""Names what went wrong, so that one defect gives one finding however many examples meet it."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations, product

from rigcheck.errors import Breach
from rigcheck.filestate import state_of
from rigcheck.run.casedir import CaseDirectory
from rigcheck.spec.matchers.disk import FileCheck
from rigcheck.spec.model import Level
from rigcheck.spec.steps import Step
from rigcheck.spec.verbs import VERBS

_SYMPTOMS = {
    "bom": "neither adds nor drops a byte order mark",
    "final-newline": "neither adds nor drops a final newline",
    "line-endings": "changes no line ending that it was not asked to",
    "white-space": "changes no space or tab that it was not asked to",
    "characters": "changes no character beyond ASCII that it was not asked to",
    "bytes": "keeps the bytes of a file that is not UTF-8",
    "cut-short": "keeps the end of the file",
    "content": "leaves exactly the content that was asked for",
    "not-done": "that reads as a success has changed the file that it names",
    "mode": "keeps the file's permission bits",
    "link": "leaves a symbolic link in place",
    "other-files": "touches no other file",
    "result": "gives the model a true result",
    "no-result": "gets a result that pairs up with it",
    "stream": "works the same however its reply is split",
}
# What each kind of damage can change. Two texts that agree without it differ by that kind alone.
_BLIND_TO: dict[str, Callable[[bytes], bytes]] = {
    "bom": lambda data: data.replace(codecs.BOM_UTF8, b""),
    "line-endings": lambda data: re.sub(rb"\r+\n?", b"\n", data),
    "final-newline": lambda data: data.rstrip(b"\r\n"),
    "white-space": lambda data: re.sub(rb"[ \t\f]", b"", data),
    "characters": lambda data: re.sub(rb"[\x80-\xff\0?'\"-]|fi", b"", data),
}


@dataclass(frozen=True, order=True)
class Cause:
    topic: str
    symptom: str

    @property
    def level(self) -> Level:
        """As in `core`."""
        advised = self.topic == "write" and self.symptom in ("line-endings", "final-newline")
        return "should" if advised or self.topic == DIALECTS else "must"

    @property
    def rule(self) -> str:
        if self.topic == "jobs":
            return f"Each exit is told once, where the timing table says. The moment: {self.symptom}."
        if self.topic == HISTORY:
            return f"No reply makes later requests invalid or forgetful. The oddity: {self.symptom}."
        if self.topic == DIALECTS:
            return f"Each call runs once, with its own arguments, in any dialect. This one: {self.symptom}."
        subject = f"A call to {self.topic}" if self.topic in VERBS else "A call"
        return f"{subject} {_SYMPTOMS[self.symptom]}."


DIALECTS = "dialects"
HISTORY = "history"
STREAM = Cause("calls", "stream")


def causes_of(breach: Breach, topic: str, step: Step, directory: CaseDirectory) -> set[Cause]:
    if topic.startswith(f"{HISTORY}."):
        return {Cause(HISTORY, topic.partition(".")[2])}
    if topic not in VERBS:
        return {Cause("jobs", topic)}
    if breach.subject in ("the agent", "the request"):
        return {Cause(topic, "no-result")}
    if breach.subject == "the result":
        return {Cause(topic, "result")}
    options = [
        {symptom for name, file in check.files.items() for symptom in _on_disk(name, file, directory)}
        for check in step.checks
        if check.files
    ]
    return {Cause(topic, symptom) for symptom in nearest(options) or ["other-files"]}


def nearest(options: Iterable[set[str]]) -> set[str]:
    """Of the damage measured from each allowed outcome, that which accuses the agent of least."""
    # A tie goes to the likelier kind: a changed ending on a last, blank line also looks like an added one.
    order = list(dict.fromkeys([*_BLIND_TO, *_SYMPTOMS]))
    return min(
        options,
        key=lambda found: ("content" in found, len(found), sorted(map(order.index, found))),
        default=set(),
    )


def _on_disk(name: str, check: FileCheck, directory: CaseDirectory) -> Iterator[str]:
    state, expected = state_of(path := directory.locate(name)), check.data()
    if check.symlink and state.kind != "symlink":
        yield "link"
    if check.mode and state.kind == "file" and state.mode != int(check.mode, 8):
        yield "mode"
    if expected is not None and state.data != expected:
        untouched = state.kind == "nothing" or state == directory.before.get(path)
        yield from ["not-done"] if untouched else differences(expected, state.data)


def differences(expected: bytes, seen: bytes) -> list[str]:
    """The fewest kinds of damage that account for all of the difference."""
    is_utf8 = expected.decode(errors="ignore").encode() == expected
    readings = list(_readings(expected, seen))
    for size in range(1, len(_BLIND_TO) + 1):
        for kinds, pair in product(combinations(_BLIND_TO, size), readings):
            for kind in reversed(kinds):  # what is left out first may bare a line's end
                pair = list(map(_BLIND_TO[kind], pair))
            if pair[0] == pair[1]:
                return ["bytes" if kind == "characters" and not is_utf8 else kind for kind in kinds]
    return ["cut-short" if expected.startswith(seen) else "content" if is_utf8 else "bytes"]


def _readings(expected: bytes, seen: bytes) -> Iterator[list[bytes]]:
    """The two as they are, and UTF-16 also as UTF-8, since its NULs hide line endings and spaces."""
    yield [expected, seen]
    for bom, encoding in ((codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")):
        if expected.startswith(bom):
            with suppress(UnicodeDecodeError):
                yield [data.decode(encoding).encode() for data in (expected, seen)]
