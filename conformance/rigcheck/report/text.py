"""Results as plain text, safe to show whatever the agent wrote."""

import re
import textwrap

from rigcheck.run.result import CaseResult, Outcome, clip

# Control characters, and those that reorder text or that XML forbids.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
TRANSCRIPT_ENTRIES = 30
INFERRED = "this verdict rests on a guess at what a result means"


def printable(text: str) -> str:
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def one_line(text: str, limit: int = 200) -> str:
    return printable(clip(text, limit)).replace("\n", "\\n")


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
    return "\n".join(
        f"{label:<11}{textwrap.indent(text, ' ' * 11).lstrip()}" for label, text in details(result)
    )


def _attempt(outcome: Outcome) -> list[tuple[str, str]]:
    sections = [("reason", outcome.reason)]
    if mismatch := outcome.mismatch:
        sections = [("checking", mismatch.subject), ("expected", mismatch.expected), ("seen", mismatch.seen)]
    entries = [(entry.who, clip(entry.text, 400).replace("\n", "\\n")) for entry in outcome.transcript]
    lines = [f"{who:<6}{text}" for who, text in entries[-TRANSCRIPT_ENTRIES:]]
    if len(entries) > TRANSCRIPT_ENTRIES:
        lines.insert(0, f"({len(entries) - TRANSCRIPT_ENTRIES} earlier entries are in the JSON report)")
    return [
        *sections,
        ("hint", outcome.hint),
        ("transcript", "\n".join(lines)),
        ("stderr", outcome.stderr.strip()),
    ]
