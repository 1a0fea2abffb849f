"""Matchers on structured records: a host's events, and the probes' log."""

import json
from collections.abc import Sequence
from typing import Any

from rigcheck.errors import Breach
from rigcheck.run.judge.text import show
from rigcheck.spec.expect import LogCheck

Records = Sequence[dict[str, Any]]


def fits(pattern: Any, value: Any) -> bool:
    if not isinstance(pattern, dict):
        return bool(pattern == value) and isinstance(pattern, bool) == isinstance(value, bool)
    if pattern.keys() == {"contains"}:
        return pattern["contains"] in (
            value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        )
    return isinstance(value, dict) and all(fits(inner, value.get(key)) for key, inner in pattern.items())


def judge_records(subject: str, records: Records, has: Records, lacks: Records) -> None:
    remaining = iter(records)
    for wanted in has:
        if not any(fits(wanted, record) for record in remaining):
            alike = [record for record in records if record.get("type") == wanted.get("type")] or records
            raise Breach(subject, f"{json.dumps(wanted)} in its place", show(json.dumps(alike)))
    for unwanted in lacks:
        for record in records:
            if fits(unwanted, record):
                raise Breach(subject, f"none like {json.dumps(unwanted)}", show(json.dumps(record)))


def judge_log(check: LogCheck, records: Records) -> None:
    judge_records("the log", records, check.has, check.lacks)
    types = {wanted.get("type") for wanted in check.only}
    chosen = [record for record in records if record["type"] in types]
    if len(chosen) != len(check.only):
        seen = [f"{record['type']} by {record['by']}" for record in chosen]
        raise Breach("the log", f"exactly {json.dumps(check.only)}", show(", ".join(seen)))
    for wanted, record in zip(check.only, chosen, strict=True):
        if not fits(wanted, record):
            raise Breach("the log", f"{json.dumps(wanted)} in its place", show(json.dumps(record)))
