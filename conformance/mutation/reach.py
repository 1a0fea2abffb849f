"""Which branches of the specified parts each case takes."""

import hashlib
import json
import signal
from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import coverage

from mutation.subject import FILES, RUNTIME, adapter_name, adapter_with, cases
from rigcheck.errors import RigcheckError
from rigcheck.run.session import Session
from rigcheck.run.steps import try_case

Reach = dict[str, list[tuple[int, int]]]
"""For each file, the jumps from line to line that were made."""
SLOWED_BY_COVERAGE = 2


class _MeasuredSession(Session):
    def stop(self) -> None:
        if self.started:
            process = self.driver.process
            process.signal(signal.SIGUSR2, group=False)
            with suppress(RigcheckError):
                self.poll(lambda: process.status is not None, self.timing.grace)
        super().stop()


def measure_all(pool: Executor, cache: Path, prefixes: tuple[str, ...] = ("",)) -> dict[str, Reach]:
    """A case that does not pass reaches nothing. Cases are measured again only when something has changed."""
    source = hashlib.sha256(b"".join((RUNTIME / file).read_bytes() for file in FILES)).hexdigest()[:12]
    keys = {
        name: f"{source} {name} {case.hash}" for name, case in cases().items() if name.startswith(prefixes)
    }
    known = json.loads(cache.read_bytes()) if cache.exists() else {}
    missing = [name for name, key in keys.items() if not known.get(key)]
    known.update(zip((keys[name] for name in missing), pool.map(_measure, missing), strict=True))
    cache.write_text(json.dumps({key: reach for key, reach in known.items() if key.startswith(source)}))
    return {
        name: {file: [(start, end) for start, end in arcs] for file, arcs in known[key].items()}
        for name, key in keys.items()
    }


def _measure(name: str) -> Reach:
    case = cases()[name]
    with TemporaryDirectory(prefix="mutation-") as directory:
        env = {
            "MUTATION_DATA": f"{directory}/data",
            "MUTATION_INCLUDE": ":".join(f"{RUNTIME}/{f}" for f in FILES),
        }
        adapter = adapter_with(adapter_name(case), Path(__file__).with_name("hook"), Path(directory), **env)
        try:
            adapter.require(case)
            with closing(_MeasuredSession(adapter, SLOWED_BY_COVERAGE, case.host)) as session:
                try_case(case, session)
        except RigcheckError as error:
            print(f"Left out {name}: {error.message}", flush=True)
            return {}
        data = coverage.CoverageData(no_disk=True)
        for path in Path(directory).glob("data.*"):
            data.update(coverage.CoverageData(str(path)))
        return {file: data.arcs(f"{RUNTIME}/{file}") or [] for file in FILES}


def branches(reaches: Mapping[str, Reach], report: Path) -> dict[str, Any]:
    """Write coverage.py's JSON report on all cases together, and return its entry for each file."""
    whole = coverage.Coverage(data_file=None, branch=True)
    for file in FILES:
        arcs = {arc for reach in reaches.values() for arc in reach.get(file, ())}
        whole.get_data().add_arcs({f"{RUNTIME}/{file}": arcs})
    whole.get_data().touch_files([f"{RUNTIME}/{file}" for file in FILES])  # also those that no case reached
    whole.json_report(outfile=str(report), pretty_print=True)
    entries = json.loads(report.read_bytes())["files"]
    return {str(Path(path).resolve().relative_to(RUNTIME)): entry for path, entry in entries.items()}
