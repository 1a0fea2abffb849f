"""The cases of `--quick`."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path

from rigcheck.spec.cases import Case
from rigcheck.yamlfile import Document

CHOICE = Path(__file__).with_name("quick.yaml")


def chosen() -> dict[str, list[str]]:
    """The ids of the chosen cases, each with the faults that it was seen to catch."""
    return dict(Document(CHOICE).data["cases"])


def quick_cases(cases: Sequence[Case], named: Collection[str] = ()) -> list[Case]:
    """An area with no chosen case, such as a user's own, keeps the first case of each requirement."""
    kept = {*chosen(), *named}
    by_area: dict[str, list[Case]] = defaultdict(list)
    for case in cases:
        by_area[case.requirement.id.rpartition(".")[0]].append(case)
    for area in by_area.values():
        if not any(case.id in kept for case in area):
            kept.update({case.requirement.id: case.id for case in reversed(area)}.values())
    return [case for case in cases if case.id in kept]
