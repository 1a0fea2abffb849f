"""A suspect becomes a finding when its YAML fails in a fresh launch, as `rigcheck run` would run it."""

import os
from contextlib import closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from rigcheck.adapter.adapter import Adapter
from rigcheck.explore.causes import Cause
from rigcheck.explore.scenario import Scenario
from rigcheck.run.result import CaseResult
from rigcheck.run.runner import TRIES_ALONE, Runner
from rigcheck.spec.load import load_spec


@dataclass(frozen=True)
class Finding:
    cause: Cause
    path: Path
    spec: str
    result: CaseResult


def confirm(
    cause: Cause, scenario: Scenario, adapter: Adapter, time_scale: float, out: Path
) -> Finding | None:
    # An earlier run's finding keeps its file and its id.
    slugs = (cause.symptom + (f"-{number}" if number > 1 else "") for number in count(1))
    slug = next(each for each in slugs if not os.path.lexists(out / f"{cause.topic}.{each}.yaml"))
    name = f"{cause.topic}.{slug}"
    source = f"rigcheck explore, on {adapter.name}"
    spec = scenario.as_spec(
        {"id": f"found.{name}", "level": cause.level, "text": cause.rule, "source": source}
    )
    with TemporaryDirectory(prefix="rigcheck-") as directory:
        (draft := Path(directory, "finding.yaml")).write_text(spec, encoding="utf-8")
        (case,) = load_spec(draft).cases
    with closing(Runner(adapter, share=False, time_scale=time_scale)) as runner:
        for _ in range(TRIES_ALONE):
            if (result := runner.run(case)).verdict == "fail":
                return Finding(cause, out / f"{name}.yaml", spec, result)
    return None
