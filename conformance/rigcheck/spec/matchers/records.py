"""Matchers on structured records: a host's events, and the probes' log."""

import json
from typing import Any

from rigcheck.errors import Breach
from rigcheck.spec.matchers.base import Check
from rigcheck.spec.matchers.evidence import Records
from rigcheck.spec.matchers.text import show


class LogCheck(Check):
    """Records are matched as subsets. In place of a value, `{contains: TEXT}` matches part of it."""

    has: list[dict[str, Any]] = []
    """These, in order, with any others between."""

    def judge_has(self, wanted: Records, records: Records) -> None:
        require_in_order("the log", wanted, records)

    lacks: list[dict[str, Any]] = []

    def judge_lacks(self, unwanted: Records, records: Records) -> None:
        require_none("the log", unwanted, records)

    only: list[dict[str, Any]] = []
    """The records that have any of these types are exactly these, in order."""

    def judge_only(self, wanted: Records, records: Records) -> None:
        types = {pattern.get("type") for pattern in wanted}
        chosen = [record for record in records if record["type"] in types]
        if len(chosen) != len(wanted):
            seen = [f"{record['type']} by {record['by']}" for record in chosen]
            raise Breach("the log", f"exactly {json.dumps(wanted)}", show(", ".join(seen)))
        for pattern, record in zip(wanted, chosen, strict=True):
            if not fits(pattern, record):
                raise Breach("the log", f"{json.dumps(pattern)} in its place", show(json.dumps(record)))


def fits(pattern: Any, value: Any) -> bool:
    if not isinstance(pattern, dict):
        return bool(pattern == value) and isinstance(pattern, bool) == isinstance(value, bool)
    if pattern.keys() == {"contains"}:
        return pattern["contains"] in (
            value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        )
    return isinstance(value, dict) and all(fits(inner, value.get(key)) for key, inner in pattern.items())


def require_in_order(subject: str, wanted: Records, records: Records) -> None:
    remaining = iter(records)
    for pattern in wanted:
        if not any(fits(pattern, record) for record in remaining):
            alike = [record for record in records if record.get("type") == pattern.get("type")] or records
            raise Breach(subject, f"{json.dumps(pattern)} in its place", show(json.dumps(alike)))


def require_none(subject: str, unwanted: Records, records: Records) -> None:
    for pattern in unwanted:
        for record in records:
            if fits(pattern, record):
                raise Breach(subject, f"none like {json.dumps(pattern)}", show(json.dumps(record)))
