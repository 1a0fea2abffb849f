"""One agent, as its adapter describes it."""

import json
import re
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rigcheck.adapter.custom import PythonAdapter
from rigcheck.adapter.model import AdapterFile, Config, Extra
from rigcheck.errors import CannotTry, Unsupported
from rigcheck.spec.cases import Case
from rigcheck.spec.probe import Plan, ProbePlace
from rigcheck.template import UNSET, Names, TemplateError, names_in, render
from rigcheck.yamlfile import Document
from rigcheck.yamlsyntax import Spelt

EVERYWHERE = ("home", "workspace", "adapter_dir", "python", "base_url", "origin", "prompt")
# For each verb: the names that its template may use, and the neutral argument behind each.
VERB_NAMES: dict[Any, dict[str, str]] = {
    verb: {name: name for name in plain} | derived
    for verb, plain, derived in (
        ("read", ("path", "first_line", "lines"), {"abs_path": "path", "skip_lines": "first_line"}),
        ("write", ("path", "content"), {"abs_path": "path"}),
        ("edit", ("path", "old", "new", "replace_all"), {"abs_path": "path"}),
        ("shell", ("command", "timeout_s", "background"), {"timeout_ms": "timeout_s"}),
    )
}


@dataclass(frozen=True)
class Invocation:
    argv: list[str]
    extra_args: list[str]
    """From the wire and the settings."""
    env: dict[str, str]
    files: dict[str, str]


def merge(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in over.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            merged[key] = merge(base[key], value)
        elif value is None and key in base:
            del merged[key]
        else:
            merged[key] = value
    return merged


class Adapter:
    def __init__(
        self, file: AdapterFile, document: Document, wire: str, custom: PythonAdapter | None = None
    ) -> None:
        self.file, self.wire = file, wire
        self._custom = custom or PythonAdapter()
        self.name = file.name
        self.directory = document.path.resolve().parent
        self.verbs = {str(verb): template for verb, template in file.verbs.items()}
        self.tools = {verb.tool for verb in file.verbs.values()}
        shell = file.verbs["shell"].tool if "shell" in file.verbs else None
        self.features = {
            *self._custom.features,
            *(f"hosts.{host}" for host in file.hosts),
            *(f"settings.{name}" for name in file.settings),
            *(f"facts.{name}" for name in file.facts),
            *(f"probe.places.{place}" for place in file.probe.places),
            f"wire.{wire}",
            *(["results.error"] if file.results.error else []),
            *self.verbs,
            *(f"{verb}.own_tool" for verb, template in self.verbs.items() if template.tool != shell),
            *(
                f"{verb}.{VERB_NAMES[verb][name]}"
                for verb, template in self.verbs.items()
                for name in names_in(template.args).keys() & VERB_NAMES[verb].keys()
            ),
        }

    def require(self, case: Case) -> None:
        if missing := [feature for feature in _features_used(case) if feature not in self.features]:
            raise Unsupported(f"the adapter offers no {missing[0]}")
        for program in case.setup.programs:
            if not shutil.which(program):
                raise Unsupported(f"{program} is not on PATH")
        supported = self.file.probe.supports
        for feature in (feature for _, plan in _plans(case) for feature in plan.features()):
            if supported is not None and feature not in supported:
                raise Unsupported(f"the adapter's probe does not support {feature}")

    def names(self, home: Path, workspace: Path, origin: str, prompt: str | None) -> Names:
        return {
            "home": str(home),
            "workspace": str(workspace),
            "adapter_dir": str(self.directory),
            "python": sys.executable,
            "base_url": f"{origin}/v1",
            "origin": origin,
            "prompt": UNSET if prompt is None else prompt,
        }

    def invocation(
        self,
        argv: list[str],
        names: Names,
        settings: Mapping[str, Any],
        plans: Mapping[ProbePlace, Path] | None = None,
    ) -> Invocation:
        layers: list[tuple[Config, Names]] = [(self.file, names)]
        layers += [(extra, names) for wire, extra in self.file.wires.items() if wire == self.wire]
        layers += [(self.file.settings[name], {**names, "value": value}) for name, value in settings.items()]
        layers += [self._probe_layer(place, path, names) for place, path in (plans or {}).items()]
        args: list[Any] = []
        env: dict[str, Any] = {}
        files: dict[str, Any] = {}
        for layer, known in layers:
            args += _render(layer.args, known) if isinstance(layer, Extra) else []
            env |= _render(layer.env, known)
            files = merge(files, _render(layer.files, known))
        return Invocation(
            [_as_text(arg) for arg in _render(argv, names)],
            [_as_text(arg) for arg in args],
            {name: _as_text(value) for name, value in env.items()},
            {path: _as_text(content) for path, content in files.items()},
        )

    def probe_files(self, place: ProbePlace, plan_file: Path, names: Names) -> dict[str, str]:
        layer, known = self._probe_layer(place, plan_file, names)
        return {path: _as_text(content) for path, content in _render(layer.files, known).items()}

    def _probe_layer(self, place: ProbePlace, plan_file: Path, names: Names) -> tuple[Config, Names]:
        plan = json.loads(plan_file.read_bytes())
        return self.file.probe.places[place], {**names, "plan_file": str(plan_file), "plan": plan}

    def prepare(self, names: Names) -> None:
        with _blaming_the_class("prepare"):
            self._custom.prepare(Path(names["home"]), Path(names["workspace"]), names["base_url"])

    def arguments(self, verb: str, given: Mapping[str, Any], names: Names) -> dict[str, Any]:
        """The agent's arguments for a neutral call. A `path` is relative to the workspace, or absolute."""
        given = {name: value for name, value in given.items() if value is not None}
        known = {name: given.get(neutral, UNSET) for name, neutral in VERB_NAMES[verb].items()}
        if isinstance(path := given.get("path"), str):
            known["abs_path"] = str(Path(names["workspace"], path))
        if isinstance(first := given.get("first_line"), int):
            known["skip_lines"] = first - 1
        if isinstance(seconds := given.get("timeout_s"), int):
            known["timeout_ms"] = seconds * 1000
        rendered = _render(self.verbs[verb].args, {**names, **known})
        with _blaming_the_class("arguments"):
            return dict(self._custom.arguments(verb, given, rendered, Path(names["workspace"])))

    def decode(self, result: str, *, unwrap: bool) -> str:
        """A result as text. With `unwrap`, one that is a JSON object gives its keys and strings."""
        with _blaming_the_class("decode"):
            result = self._custom.decode(result)
            if not isinstance(result, str):
                raise TypeError(f"it returned {type(result).__name__}, not str")
        for pattern in self.file.results.ignore:
            result = re.sub(pattern, "", result)
        if unwrap and result.startswith("{"):
            try:
                return "\n".join(_flatten(json.loads(result)))
            except ValueError:
                pass
        return result


@contextmanager
def _blaming_the_class(method: str) -> Iterator[None]:
    """A bug in an adapter's Python is an `error`: never the agent's failure, nor the end of the run."""
    try:
        yield
    except Unsupported:
        raise
    except Exception as error:
        raise CannotTry(f"the adapter's {method}() failed: {type(error).__name__}: {error}") from error


def _render(data: Any, names: Names) -> Any:
    try:
        return render(data, names)
    except TemplateError as error:
        if error.unset:
            raise Unsupported(f"the adapter's template cannot leave a value out: {error}") from error
        raise CannotTry(f"the adapter's template failed: {error}") from error


def _as_text(value: Any) -> str:
    return str(value) if isinstance(value, str | Spelt) else json.dumps(value)


def _flatten(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            # Joined, so that a flag which flips reads as a new word.
            yield f"{key}_{inner}" if isinstance(inner, bool) else f"{key}: " + "\n".join(_flatten(inner))
    elif isinstance(value, list):
        for inner in value:
            yield from _flatten(inner)
    else:
        yield _as_text(value)


def _plans(case: Case) -> Iterator[tuple[ProbePlace, Plan]]:
    yield from case.setup.launch.probes.items()
    for step in case.steps:
        yield from (step.restart or step).probes.items()


def _features_used(case: Case) -> Iterator[str]:
    yield f"hosts.{case.host}"
    yield from (f"hosts.{step.restart.host}" for step in case.steps if step.restart and step.restart.host)
    yield from case.setup.needs
    yield from (f"probe.places.{place}" for place, _ in _plans(case))
    yield from (f"facts.{name}" for name in case.facts)
    for launch in (case.setup.launch, *(step.restart for step in case.steps if step.restart)):
        yield from (f"settings.{name}" for name in launch.settings)
    for step in case.steps:
        for call in step.call:
            if call.verb:
                yield call.verb
                yield from (f"{call.verb}.{name}" for name in call.verb_args)
        for check in step.checks:
            if any(result and result.error is False for result in (check.result, *check.results)):
                yield "results.error"
