"""Matchers on structured records: a host's events, and the probes' log."""

import json
import re
from typing import Annotated, Any

from pydantic import AfterValidator, NonNegativeInt, StrictFloat, ValidationError

from rigcheck.errors import Breach
from rigcheck.fields import JsonType, Model, OneOrMore, Pattern, has_type
from rigcheck.spec.matchers.base import Check
from rigcheck.spec.matchers.evidence import Records
from rigcheck.spec.matchers.text import in_words, show


class ValueCheck(Model):
    """In a record's pattern, a mapping with only these keys stands in place of a value."""

    contains: str | None = None
    matches: Pattern | None = None
    of_type: OneOrMore[JsonType] = []
    at_least: StrictFloat | None = None
    at_most: StrictFloat | None = None

    @classmethod
    def meant_by(cls, pattern: dict[str, Any]) -> bool:
        return bool(pattern) and pattern.keys() <= cls.model_fields.keys()

    def accepts(self, value: Any) -> bool:
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        is_number = has_type(value, ["number"])
        return (
            (self.contains is None or self.contains in text)
            and (self.matches is None or bool(re.search(self.matches, text)))
            and (not self.of_type or has_type(value, self.of_type))
            and (self.at_least is None or (is_number and value >= self.at_least))
            and (self.at_most is None or (is_number and value <= self.at_most))
        )


def _well_formed(pattern: Any) -> Any:
    if isinstance(pattern, dict) and ValueCheck.meant_by(pattern):
        try:
            ValueCheck.model_validate(pattern)
        except ValidationError as error:
            fault = error.errors()[0]
            raise ValueError(f"{fault['loc'][0]}: {fault['msg']}") from error
    elif isinstance(pattern, dict):
        for inner in pattern.values():
            _well_formed(inner)
    return pattern


ValuePattern = Annotated[Any, AfterValidator(_well_formed)]
RecordPattern = Annotated[dict[str, Any], AfterValidator(_well_formed)]


class RecordCount(Model):
    like: RecordPattern
    times: NonNegativeInt


class LogCheck(Check):
    """Records are matched as subsets. In place of a value stands, say, `{contains: TEXT}`."""

    has: list[RecordPattern] = []
    """These, in order, with any others between."""

    def judge_has(self, wanted: Records, records: Records) -> None:
        require_in_order("the log", wanted, records)

    lacks: list[RecordPattern] = []

    def judge_lacks(self, unwanted: Records, records: Records) -> None:
        require_none("the log", unwanted, records)

    counts: list[RecordCount] = []
    """How many records are like each pattern, in any order."""

    def judge_counts(self, counts: list[RecordCount], records: Records) -> None:
        for each in counts:
            if (found := sum(fits(each.like, record) for record in records)) != each.times:
                raise Breach("the log", f"{each.times} like {described(each.like)}", str(found))

    only: list[RecordPattern] = []
    """The records that have any of these types are exactly these, in order."""

    def judge_only(self, wanted: Records, records: Records) -> None:
        types = {pattern.get("type") for pattern in wanted}
        chosen = [record for record in records if record["type"] in types]
        if len(chosen) != len(wanted):
            seen = [f"{record['type']} by {record['by']}" for record in chosen]
            raise Breach("the log", f"exactly {described(wanted)}", show(", ".join(seen)))
        for pattern, record in zip(wanted, chosen, strict=True):
            if not fits(pattern, record):
                raise Breach("the log", f"{described(pattern)} in its place", show(json.dumps(record)))


def fits(pattern: Any, value: Any) -> bool:
    if not isinstance(pattern, dict):
        return bool(pattern == value) and isinstance(pattern, bool) == isinstance(value, bool)
    if ValueCheck.meant_by(pattern):
        return ValueCheck.model_validate(pattern).accepts(value)
    return isinstance(value, dict) and all(fits(inner, value.get(key)) for key, inner in pattern.items())


def described(pattern: Any) -> str:
    if isinstance(pattern, list):
        return f"[{', '.join(map(described, pattern))}]"
    if not isinstance(pattern, dict):
        return json.dumps(pattern, ensure_ascii=False)
    if not ValueCheck.meant_by(pattern):
        return (
            "{" + ", ".join(f"{json.dumps(key)}: {described(inner)}" for key, inner in pattern.items()) + "}"
        )
    words = {
        "contains": lambda text: f"holding {show(text)}",
        "matches": lambda text: f"holding {in_words(text)}",
    }
    parts = (
        words[key](str(value)) if key in words else f"{key.replace('_', ' ')} {value}"
        for key, value in pattern.items()
    )
    return f"a value {' and '.join(parts)}"


def require_in_order(subject: str, wanted: Records, records: Records) -> None:
    remaining = iter(records)
    for pattern in wanted:
        if not any(fits(pattern, record) for record in remaining):
            alike = [record for record in records if record.get("type") == pattern.get("type")] or records
            raise Breach(subject, f"{described(pattern)} in its place", show(json.dumps(alike)))


def require_none(subject: str, unwanted: Records, records: Records) -> None:
    for pattern in unwanted:
        for record in records:
            if fits(pattern, record):
                raise Breach(subject, f"none like {described(pattern)}", show(json.dumps(record)))
