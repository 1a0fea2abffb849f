"""Results as plain text, safe to show whatever the agent wrote."""

import re
from collections.abc import Iterable

from rigcheck.report.story import helper_words, what_the_model_did
from rigcheck.run.result import CaseResult, Outcome, clip
from rigcheck.showing import shorten, without_noise

# Control characters, and those that reorder text or that XML forbids.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# What GitHub Actions, Azure Pipelines and TeamCity would obey, if it stood in a job's log.
MARKED_COMMAND = re.compile(r"(?<=#)#(?=(?:vso|teamcity)?\[)")
_LINE_COMMAND = re.compile(r"^([^\S\n]*):(?=:)", re.M)
_PARTICULARS = re.compile(
    r"""(?<!\w)(?:'.*'|".*")|a (?:line feed|CRLF line ending|carriage return)|0x\w+|\d[\d,.]*"""
)
TRANSCRIPT_ENTRIES = 30
INFERRED = "this verdict rests on a guess at what a result means"


def printable(text: str) -> str:
    text = _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)
    return MARKED_COMMAND.sub(r"\\x23", _LINE_COMMAND.sub(r"\1\\x3a", text))


def one_line(text: str, limit: int = 200) -> str:
    return printable(clip(text, limit)).replace("\n", "\\n")


def readable(text: str) -> str:
    return printable(without_noise(text))


def headline(result: CaseResult) -> str:
    return one_line(without_noise((result.intermittent or result).reason))


def fold(results: Iterable[CaseResult]) -> list[list[CaseResult]]:
    """Those that seem to have one cause, together. The order is kept."""
    groups: dict[tuple[object, ...], list[CaseResult]] = {}
    for result in results:
        groups.setdefault(_cause(result), []).append(result)
    return list(groups.values())


def _cause(result: CaseResult) -> tuple[object, ...]:
    """Failures of one requirement go together if the same kind of thing came, whatever its exact text."""
    if not (mismatch := result.mismatch):
        return result.verdict, without_noise(result.reason) or result.id
    seen = re.sub(r"; it has .*", "", mismatch.seen)
    return (
        result.requirement,
        result.inferred,
        *(_PARTICULARS.sub("", text) for text in (mismatch.subject, seen)),
    )


def details(result: CaseResult) -> list[tuple[str, str]]:
    """Labelled sections that explain a verdict."""
    sections: list[tuple[str, str]] = [(result.level, result.text)]
    if result.inferred:
        sections += [("inferred", INFERRED)]
    if result.intermittent:
        sections += [("shared", "failed in a shared launch"), *_attempt(result.intermittent)]
        sections += [("alone", "passed each time")]
    return [(label, printable(text)) for label, text in sections + _attempt(result) if text]


def as_text(result: CaseResult) -> str:
    return "\n".join(labelled(label, text) for label, text in details(result))


def labelled(label: str, text: str) -> str:
    return f"{label:<11}" + text.replace("\n", "\n" + " " * 11)


def _attempt(outcome: Outcome) -> list[tuple[str, str]]:
    sections = [("reason", outcome.reason)]
    if mismatch := outcome.mismatch:
        sections = [("model", what_the_model_did(outcome.transcript)), ("checking", mismatch.subject)]
        sections += [("expected", mismatch.expected), ("seen", mismatch.seen), ("diff", mismatch.diff)]
    entries = outcome.transcript[-TRANSCRIPT_ENTRIES:]
    lines = [f"{entry.who:<6}{shorten(entry.text)}".replace("\n", "\\n") for entry in entries]
    if earlier := len(outcome.transcript) - len(entries):
        lines.insert(0, f"({earlier} earlier entries are in the JSON report)")
    sections += [("hint", outcome.hint), ("transcript", "\n".join(lines)), ("helper", helper_words(entries))]
    sections += [("stderr", outcome.stderr.strip())]
    return [*((label, without_noise(text)) for label, text in sections), ("kept", outcome.kept)]
