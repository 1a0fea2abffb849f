"""The Markdown that goes with a script into the agent's tracker."""

import re

from rigcheck import __version__
from rigcheck.report.story import helper_words, what_the_model_did
from rigcheck.report.text import printable, readable
from rigcheck.repro.proof import Repro
from rigcheck.repro.script import COULD_NOT_TRY


def write_note(repro: Repro, agent: str, wire: str) -> str:
    result = repro.result
    facts = {"Rule": result.text}
    if mismatch := result.mismatch:
        facts |= {"Model": what_the_model_did(result.transcript), "Helper": helper_words(result.transcript)}
        facts |= {"Checked": mismatch.subject, "Expected": mismatch.expected, "Seen": mismatch.seen}
    standing = "fails" if mismatch else "passes"
    blocks = [
        f"### {_escaped(agent)} {standing} `{result.id}`",
        _fenced(
            "\n".join(f"{label + ':':<10}{readable(text)}" for label, text in facts.items() if text), "text"
        ),
        *([_fenced(printable(mismatch.diff), "diff")] if mismatch and mismatch.diff else []),
        *["This rests on a guess at what the result means, so read it before you decide."] * result.inferred,
        *["It is a race, and does not show in every run."] * (not repro.steady),
        "To see for yourself, run the attached script. It needs only Python and the agent, and no key:",
        _fenced("python3 repro.py", "sh"),
        f"It exits with 1 while the fault shows, with 0 once it is gone, and with {COULD_NOT_TRY} if it "
        f"could not try. Written by rigcheck {__version__}, on the wire `{wire}`.",
    ]
    return "\n\n".join(blocks) + "\n"


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>&@#])", r"\\\1", printable(" ".join(text.split())))


def _fenced(text: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"
