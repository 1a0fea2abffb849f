"""A run as it stands in a JSON file."""

import json
import shlex
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Literal, Self

from pydantic import PositiveInt, ValidationError, model_validator

from rigcheck.errors import InputError
from rigcheck.report.text import MARKED_COMMAND
from rigcheck.run.result import CaseResult, Record, RunReport
from rigcheck.yamlsyntax import CONFLICT, RESOLVE, conflict_line

AreaStatus = Literal["conforms", "fails", "not-offered", "incomplete"]


class Scope(Record):
    """What the spec holds for one area."""

    musts: int
    """How many of its cases are of a `must`."""
    slow: list[str] = []
    """Those of them that were selected, and left out as slow."""


class Shard(Record):
    """One part of a selection, with what is needed to tell when all the parts are there."""

    index: PositiveInt
    count: PositiveInt
    selection: str
    """A hash of the cases that were split. Only shards that agree on it are merged."""
    cases: int
    """How many cases all the shards hold together."""
    whole_profiles: list[str]
    """Profiles of which all the shards together hold every `must`."""

    @model_validator(mode="after")
    def _in_range(self) -> Self:
        if self.index > self.count:
            raise ValueError(f"there is no shard {self.index} of {self.count}")
        return self


class Quick(Record):
    """A run with `--quick`, in which no area conforms."""

    left_out: list[str]
    """The cases that would have run without it."""


class Listed(Record):
    """An entry of a baseline."""

    verdict: str
    reason: str = ""


class Comparison(Record):
    """How a run stands to its baseline, by case id. Any case that is not named here passed, as expected."""

    file: str = ""
    new: dict[str, Listed | None] = {}
    """Cases that do not pass and were not expected to end so, with the entry that says otherwise, if any."""
    known: dict[str, Listed] = {}
    """Cases that ended as their entries say."""
    now_pass: dict[str, Listed] = {}
    """Cases that pass, although they are listed."""
    gone: list[str] = []
    """Entries whose cases are not in the spec."""

    def entry(self, result: CaseResult) -> Listed | None:
        return self.known.get(result.id) or self.now_pass.get(result.id) or self.new.get(result.id)


class Run(RunReport):
    started: datetime | None = None
    arguments: list[str] | None = None
    """The options of `rigcheck run` that choose the agent, the wire, the spec and the deadlines."""
    baseline: Comparison | None = None
    areas: dict[str, AreaStatus] = {}
    """The status of each area that was run."""
    scope: dict[str, Scope] = {}
    shard: Shard | None = None
    quick: Quick | None = None
    missing_shards: list[int] = []
    """In a merged run, the shards that were not given."""

    @property
    def title(self) -> str:
        return " ".join(filter(None, (self.implementation.name, self.implementation.version)))

    @property
    def date(self) -> str:
        """When it began, if the file says."""
        return f"{self.started:%Y-%m-%d %H:%M %Z}".strip() if self.started else ""

    def command(self, verb: str, case: str) -> str:
        """The command line that does `verb` to one case, with this run's agent."""
        guessed = ["--adapter", self.implementation.name, "--wire", self.wire]
        return shlex.join(["rigcheck", verb, case, *(guessed if self.arguments is None else self.arguments)])

    def to_json(self) -> str:
        # The escape reads back the same, and keeps the file harmless in a CI log.
        return MARKED_COMMAND.sub(r"\\u0023", self.model_dump_json(indent=1)) + "\n"


def load_run(path: Path) -> Run:
    try:
        data = json.loads(path.read_bytes())  # from bytes, so that a BOM or UTF-16 is understood
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except json.JSONDecodeError as error:
        if line := conflict_line(error.doc):
            raise InputError(f"{path}:{line}: {CONFLICT}", hint=RESOLVE) from error
        raise _not_a_run(f"{path}:{error.lineno}: not JSON: {error.msg}") from error
    except (ValueError, RecursionError) as error:
        raise _not_a_run(f"{path}: not JSON: {error}") from error
    if not isinstance(data, dict) or "format" not in data:
        raise _not_a_run(f"{path}: not a run: it has no `format` key")
    if data["format"] != 1:
        raise InputError(f"{path}: its format is {data['format']!r}, and this rigcheck reads format 1")
    try:
        run = Run.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        raise _not_a_run(f"{path}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}") from error
    for name, count in Counter(result.id for result in run.results).items():
        if count > 1:
            raise InputError(f"{path}: it has {count} results for {name}")
    return run


def _not_a_run(message: str) -> InputError:
    return InputError(message, hint="give a file that `rigcheck run --json` wrote")
