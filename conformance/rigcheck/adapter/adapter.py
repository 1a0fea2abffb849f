"""One agent, as its adapter describes it."""

import json
import os
import re
import shutil
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rigcheck.adapter.custom import PythonAdapter
from rigcheck.adapter.features import SEVERAL_CALLS, needed_by, offered_by, verb_features
from rigcheck.adapter.layers import by_full_path, join_equals, merge
from rigcheck.adapter.model import AdapterFile, Config, Extra
from rigcheck.adapter.text_calls import NATIVE, TextCalls, is_about_native_calls
from rigcheck.errors import CannotTry, InputError, Unsupported
from rigcheck.spec.cases import Case
from rigcheck.spec.catalogue import OWN_TOOLS, bundled_catalogue
from rigcheck.spec.hosts import Host
from rigcheck.spec.mistakes import DECLARE
from rigcheck.spec.probe import ProbePlace
from rigcheck.spec.steps import Call, Step
from rigcheck.spec.verbs import VERBS
from rigcheck.spec.wires import WIRES
from rigcheck.template import UNSET, KeyPath, Names, TemplateError, render, texts_in
from rigcheck.wording import TYPO, nearest
from rigcheck.yamlfile import Document, holder_of
from rigcheck.yamlsyntax import Spelt

EVERYWHERE = ("home", "workspace", "adapter_dir", "python", "base_url", "origin", "prompt")
WRAPPED = ("{", "[{")
"""How a result begins that an agent has wrapped in JSON."""


@dataclass(frozen=True)
class Invocation:
    argv: list[str]
    extra_args: list[str]
    """From the wire and the settings."""
    env: dict[str, str]
    files: dict[str, str]


class Adapter:
    def __init__(
        self,
        file: AdapterFile,
        document: Document,
        wire: str,
        custom: PythonAdapter | None = None,
        parents: Sequence[Document] = (),
    ) -> None:
        self.file, self.wire = file, wire
        self.custom = custom or PythonAdapter()
        self._documents = (document, *parents)
        self.name = file.name
        self.directory = document.path.resolve().parent
        self.directories = [each.path.resolve().parent for each in self._documents]
        """With those of the adapters that it extends."""
        self.verbs = dict(file.verbs)
        self.tools = {verb.tool for verb in file.verbs.values()}
        self.results = file.results
        if file.results.flagged and not WIRES[wire].flags_errors:
            self.results = file.results.model_copy(update={"flagged": False, "partial": True})
        self.custom_features = set(self.custom.features)
        self.features = {*self.custom_features, *offered_by(file), f"wire.{wire}"}
        self.features |= {NATIVE for host in file.hosts if not self.text_calls_in(host)}

    def text_calls_in(self, host: Host) -> TextCalls | None:
        form = self.file.text_calls
        return form if form and form.used_in(host) else None

    def own_files(self) -> Iterator[Path]:
        """Its YAML files, and the files that they name, such as the agent's script or a probe."""
        for document, directory in zip(self._documents, self.directories, strict=True):
            yield document.path
            for text in texts_in(document.data):
                for name in re.findall(r"""adapter_dir\s*(?:\}\}|~\s*["'])/([^"'\n]+)""", text):
                    yield from (directory / name, directory / name.partition(" ")[0])
        for command in self.file.hosts.values():
            yield from (Path(word) for word in texts_in(command) if word.startswith("/"))

    def offers(self, feature: str) -> bool:
        probe = self.file.probe
        if feature.startswith(OWN_TOOLS) or feature == SEVERAL_CALLS:  # only a request can tell
            return feature not in self.file.lacks
        is_a_part = feature.startswith("probe.") and not feature.startswith("probe.places.")
        if is_a_part and probe.places and probe.supports is None:
            return feature not in self.file.lacks
        return feature in self.features

    def lacks(self, features: Iterable[str]) -> list[str]:
        """Those of these missing features that the agent is said not to have, by `lacks` or by its form."""
        return [each for each in features if each in (*self.file.lacks, NATIVE) or each.startswith("wire.")]

    def require(self, case: Case) -> None:
        if (wires := case.setup.wires) and self.wire not in wires:
            raise Unsupported(f"the case applies only to {' and '.join(wires)}", needs=[f"wire.{wires[0]}"])
        if self.text_calls_in(case.host) and (NATIVE in case.setup.needs or is_about_native_calls(case)):
            raise Unsupported("the agent's calls are text, and the case is about native ones", needs=[NATIVE])
        if missing := [feature for feature in dict.fromkeys(needed_by(case)) if not self.offers(feature)]:
            if lacked := self.lacks(missing):
                raise Unsupported(f"the agent lacks {lacked[0]}", needs=missing)
            self._refuse_typos(missing, case)
            raise Unsupported(f"the adapter offers no {missing[0]}", needs=missing)
        for program in (
            *case.setup.programs,
            *(name for verb in case.verbs for name in self.file.verbs[verb].programs),
        ):
            if not shutil.which(program):
                raise Unsupported(f"{program} is not on PATH", hint=f"install {program}")

    def setups(self, verbs: Collection[str]) -> list[Extra]:
        """What turns these verbs' tools on. One that several verbs share counts once."""
        wanted = [each.setup for verb, each in self.file.verbs.items() if verb in verbs and each.setup]
        return [setup for place, setup in enumerate(wanted) if setup not in wanted[:place]]

    def can_try(self, case: Case) -> bool:
        with suppress(Unsupported):
            self.require(case)
            return True
        return False

    def _refuse_typos(self, missing: list[str], case: Case) -> None:
        """Any other unknown name is left unsupported: another adapter may map it."""
        if unknown := set(missing) - bundled_catalogue().feature_names():
            known = (case.catalogue() | self.file.declares).feature_names() | self.features
            for name in sorted(unknown - known):
                kind, dot, own = name.rpartition(".")
                alike = [each.removeprefix(kind + dot) for each in known if each.startswith(kind + dot)]
                close = nearest(own, alike, TYPO) if alike else nearest(name, known, TYPO)
                if close:
                    hint = f"did you mean {close}? {DECLARE}"
                    raise CannotTry(f"the case needs {name}, which is not in the catalogue", hint=hint)

    def error(self, at: KeyPath, message: str, hint: str = "") -> InputError:
        """In whichever file wrote the key."""
        return holder_of(at, self._documents).error(at, message, hint)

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
        verbs: Collection[str] = (),
    ) -> Invocation:
        file = self.file
        base = [(file, names), *((extra, names) for wire, extra in file.wires.items() if wire == self.wire)]
        chosen: dict[str, tuple[Extra, Names]] = {
            f"settings.{name}": (file.settings[name], {**names, "value": value})
            for name, value in settings.items()
        }
        chosen |= {
            f"probe.places.{place}": self._probe_layer(place, path, names)
            for place, path in (plans or {}).items()
        }
        chosen |= {f"verb setup {n}": (setup, names) for n, setup in enumerate(self.setups(verbs), 1)}
        layers = [*base, *chosen.values()]
        args = [
            arg for layer, known in layers if isinstance(layer, Extra) for arg in _render(layer.args, known)
        ]
        added = join_equals({name: _config(*layer) for name, layer in chosen.items()})
        env: dict[str, Any] = {}
        files: dict[str, Any] = {}
        for config in (*(_config(*layer) for layer in base), added):
            env |= config.get("env", {})
            files = merge(files, config.get("files", {}))
        return Invocation(
            [_as_text(arg) for arg in _render(argv, names)],
            [_as_text(arg) for arg in args],
            {name: _as_text(value) for name, value in env.items()},
            {path: _as_text(content) for path, content in files.items()},
        )

    def probe_files(self, place: ProbePlace, plan_file: Path, names: Names) -> dict[str, str]:
        layer, known = self._probe_layer(place, plan_file, names)
        return {path: _as_text(content) for path, content in _render(layer.files, known).items()}

    def _probe_layer(self, place: ProbePlace, plan_file: Path, names: Names) -> tuple[Extra, Names]:
        plan = json.loads(plan_file.read_bytes())
        return self.file.probe.places[place], {**names, "plan_file": str(plan_file), "plan": plan}

    def prepare(self, names: Names) -> None:
        with _blaming_the_class("prepare"):
            self.custom.prepare(Path(names["home"]), Path(names["workspace"]), names["base_url"])

    def arguments(self, verb: str, given: Mapping[str, Any], names: Names) -> dict[str, Any]:
        """The agent's arguments for a neutral call. A `path` is relative to the workspace, or absolute."""
        given = {name: value for name, value in given.items() if value is not None}
        entry = VERBS[verb]
        if entry.path_joins and not self._takes_a_path(verb):
            given[entry.path_joins] = os.path.join(given["path"], given.get(entry.path_joins, ""))
        known = {name: given.get(neutral, UNSET) for name, neutral in entry.template_names.items()}
        for name, form in entry.derived.items():
            if isinstance(
                value := given.get(form.source), form.kind
            ):  # a case may give the wrong type on purpose
                known[name] = form.convert(value, Path(names["workspace"]))
        rendered = _render(self.verbs[verb].template_for(given).args, {**names, **known})
        with _blaming_the_class("arguments"):
            return dict(self.custom.arguments(verb, given, rendered, Path(names["workspace"])))

    def finishing_arguments(self, answer: str, names: Names) -> dict[str, Any]:
        assert self.file.finish
        return dict(_render(self.file.finish.args, {**names, "answer": answer}))

    def own_form_of(self, step: Step) -> Step:
        """A sub-agent's last words become a call, for an agent that takes its answer in no other way."""
        answer = self.verbs["delegate"].answer if "delegate" in self.verbs else None
        if not (answer and step.subagent) or step.say is None or step.call:
            return step
        call = Call.model_validate({"tool": answer.tool, "args": answer.arguments(step.say)})
        return step.model_copy(update={"call": [call], "say": None, "until": step.waits_for})

    def _takes_a_path(self, verb: str) -> bool:
        return f"{verb}.path" in {*self.custom_features, *verb_features({verb: self.verbs[verb]})}

    def decode(self, result: str, *, unwrap: bool) -> str:
        """A result as text. With `unwrap`, a JSON object, or a list of them, gives its keys and strings."""
        with _blaming_the_class("decode"):
            result = self.custom.decode(result)
            if not isinstance(result, str):
                raise TypeError(f"it returned {type(result).__name__}, not str")
        for pattern in self.file.results.ignore:
            result = re.sub(pattern, "", result)
        if unwrap and result.startswith(WRAPPED):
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


def _config(layer: Config, names: Names) -> dict[str, Any]:
    return {
        "env": {name: _as_text(value) for name, value in _render(layer.env, names).items()},
        "files": by_full_path(_render(layer.files, names), names["workspace"]),
    }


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
