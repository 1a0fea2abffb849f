"""The bundled requirements as a Markdown page. `python -m rigcheck.reference FILE` writes it."""

import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from rigcheck import bundled
from rigcheck.spec.load import Spec, load_spec


def reference() -> str:
    return "\n".join(_lines(load_spec(bundled.SPEC))) + "\n"


def _lines(spec: Spec) -> Iterator[str]:
    yield "# Requirements\n"
    yield f"Generated from `spec/`: {len(spec.requirements)} requirements with {len(spec.cases)} cases."
    yield "`rigcheck show ID` prints one with its steps. [The spec format](spec.md) explains the levels."
    for area, requirements in groupby(spec.requirements, lambda each: each.id.rpartition(".")[0]):
        yield f"\n## {area}\n\n| Id | Level | Requirement | Source |\n|---|---|---|---|"
        for each in requirements:
            source = f"[report]({each.source})" if each.source.startswith("https://") else each.source
            yield _row(f"`{each.id.rpartition('.')[2]}`", each.level, each.text, source)
    for profile, statements in spec.unspecified.items():
        if statements:
            yield f"\n## Not specified in {profile}\n\n| Section | Statement | Why |\n|---|---|---|"
            yield from (_row(each.section, each.statement, each.reason) for each in statements)


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(reference(), encoding="utf-8")
