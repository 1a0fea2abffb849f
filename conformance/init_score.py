"""Holds `rigcheck adapter init` to the shipped adapters. docs/measurements.md gives the method."""

import argparse
import io
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from agents import CannotInstall, install, loopback_only, pinned_agents
from rigcheck import bundled
from rigcheck.adapter.adapter import Adapter
from rigcheck.adapter.load import load_adapter
from rigcheck.errors import RigcheckError
from rigcheck.run.result import CaseResult, RunReport
from rigcheck.spec.cases import Case
from rigcheck.spec.load import load_spec
from rigcheck.template import rename

AREAS = ("core.read", "core.write", "core.edit", "core.shell")
LAUNCH_KEYS = {"format", "name", "hosts", "terminal", "env", "files", "settings"}
LIMIT_KEYS = {"timing", "cases_per_launch", "terminate"}
_CLIPPED_RESULT = re.compile(r"(?s)result of .* \[…[\d,]+ characters…\] ")
_RESULT = re.compile(r"(?s)result of (\S+): (.*)")


@dataclass(frozen=True)
class Rigcheck:
    """The command line, with one agent on its PATH."""

    wrapper: list[str]
    env: dict[str, str] | None
    options: list[str]

    def __call__(self, *arguments: str | Path) -> int:
        command = [*self.wrapper, sys.executable, "-m", "rigcheck", *map(str, arguments)]
        return subprocess.run(command, env=self.env, stdout=sys.stderr).returncode

    def run(self, adapter: str | Path, cases: list[Case], report: Path) -> dict[str, CaseResult]:
        report.unlink(missing_ok=True)
        if cases:
            self("run", "--adapter", adapter, "--json", report, *self.options, *(case.id for case in cases))
        return results_in(report)


def results_in(report: Path) -> dict[str, CaseResult]:
    results = RunReport.model_validate_json(report.read_bytes()).results if report.exists() else []
    return {result.id: result for result in results}


def launch_part(shipped: Adapter) -> str:
    """Nothing of the wire, the tools or their results."""
    data = shipped.file.model_dump(mode="json", include=LAUNCH_KEYS | LIMIT_KEYS, exclude_defaults=True)
    text = io.StringIO()
    YAML().dump(_anchored(data, shipped.directory), text)
    return text.getvalue()


def _anchored(data: Any, directory: Path) -> Any:
    if isinstance(data, dict):
        return {key: _anchored(value, directory) for key, value in data.items()}
    if isinstance(data, list):
        return [_anchored(each, directory) for each in data]
    return rename(data, "adapter_dir", repr(str(directory))) if isinstance(data, str) else data


def calls(case: Case, adapter: Adapter) -> list[object]:
    """What the model would send, with the read before each change, or why the case cannot be tried."""
    names = adapter.names(Path("/home"), Path("/workspace"), "http://origin", None)
    sent: list[object] = []
    try:
        adapter.require(case)
        for call in (call for step in case.steps for call in step.call):
            wanted = [("read", {"path": call.changed_file})] if call.changed_file and not call.blind else []
            for verb, given in [*wanted, (call.verb, call.verb_args | call.override)]:
                if verb and (template := adapter.verbs.get(verb)):
                    arguments = adapter.arguments(verb, {"path": ".", **given}, names)
                    sent.append(
                        (template.template_for(given).tool, arguments, template.whole_lines, template.setup)
                    )
    except RigcheckError:
        return ["unsupported"]
    return sent


def readings(case: Case, result: CaseResult, adapter: Adapter) -> Iterator[object]:
    """What the case's checks would make of the results in a transcript."""
    checks = [check for step in case.steps for check in step.checks]
    texts = [each for check in checks for each in (check.result, *check.results) if each]
    asks_if_failed = any(check.or_refused for check in checks) or any(
        each.error is not None for each in texts
    )
    if any(each.names_a_job for each in texts):
        yield adapter.file.facts.get("job_id")
    for entry in result.transcript:
        if seen := _RESULT.fullmatch(entry.text):
            tool, text = seen.groups()
            if texts:
                yield adapter.decode(text, unwrap=False)
            for verb in (verb for verb in case.verbs if asks_if_failed and verb in adapter.verbs):
                if adapter.verbs[verb].tool == tool:
                    yield adapter.results.failed(verb, text, flagged=False)
    # A transcript leaves out the middle of a long result.
    if asks_if_failed and any(map(_CLIPPED_RESULT.match, (entry.text for entry in result.transcript))):
        yield adapter.results


def may_differ(case: Case, known: CaseResult, shipped: Adapter, made: Adapter) -> bool:
    if made.wire != shipped.wire or calls(case, shipped) != calls(case, made):
        return True
    return list(readings(case, known, shipped)) != list(readings(case, known, made))


def score(name: str, root: Path, rigcheck: Rigcheck, cases: list[Case]) -> bool:
    shipped, directory = load_adapter(name), root / "init-score" / name
    directory.mkdir(parents=True, exist_ok=True)
    launch, output = directory / "launch.yaml", directory / "adapter.yaml"
    launch.write_text(launch_part(shipped), encoding="utf-8")
    if rigcheck("adapter", "init", "--force", "--adapter", launch, "-o", output):
        print(f"{name}: init failed")
        return False
    made, known = load_adapter(str(output)), results_in(root / f"{name}.json")
    stale = [case for case in cases if case.id not in known or known[case.id].case_hash != case.hash]
    known |= rigcheck.run(name, stale, directory / "shipped.json")
    doubtful = [case for case in cases if may_differ(case, known[case.id], shipped, made)]
    found = rigcheck.run(output, doubtful, directory / "generated.json")
    differing = [case.id for case in doubtful if found[case.id].verdict != known[case.id].verdict]
    print(f"{name}: {len(differing)} of {len(cases)} verdicts differ; {len(doubtful)} cases had to be run")
    for case_id in differing:
        print(
            f"  {case_id}: {known[case_id].verdict}, but {found[case_id].verdict} with the generated adapter"
        )
    return not differing


def main(arguments: list[str]) -> int:
    agents = pinned_agents()
    parser = argparse.ArgumentParser(description=__doc__, usage="%(prog)s DIR [NAME...] [-- RUN_ARGS]")
    parser.add_argument("root", metavar="DIR", type=Path, help="where the agents and their results are kept")
    parser.add_argument("names", metavar="NAME", nargs="*", help="one that is not pinned must be on PATH")
    split = arguments.index("--") if "--" in arguments else len(arguments)
    options = parser.parse_args(arguments[:split])
    root, names, wrapper = options.root.resolve(), options.names or list(agents), loopback_only()
    cases = [case for case in load_spec(bundled.SPEC).select(AREAS) if not case.setup.slow]
    same = 0
    for name in names:
        try:
            env = install(agents[name], root) if name in agents else None
            same += score(name, root, Rigcheck(wrapper, env, arguments[split + 1 :]), cases)
        except (CannotInstall, RigcheckError) as error:
            print(f"{name}: {error}")
    print(f"The same verdicts for {same} of {len(names)} agents.")
    return 0 if same == len(names) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
