"""Finds an adapter file, follows `extends`, and checks its templates."""

import sys
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from rigcheck import bundled
from rigcheck.adapter.adapter import EVERYWHERE, Adapter
from rigcheck.adapter.custom import PythonAdapter
from rigcheck.adapter.layers import merge
from rigcheck.adapter.model import AdapterFile
from rigcheck.adapter.text_calls import TEMPLATE_NAMES
from rigcheck.errors import InputError
from rigcheck.spec.verbs import VERBS
from rigcheck.template import names_in, rename
from rigcheck.wording import did_you_mean
from rigcheck.yamlfile import Document

ENTRY_POINTS = "rigcheck.adapters"
_OWN_NAMES = {"settings": {"value"}, "probe": {"plan", "plan_file"}, "finish": {"answer"}}


def find_adapter(name: str, base: Path = Path()) -> Path:
    in_a_folder = (base / name / "adapter.yaml", base / name / "adapter.yml")
    for candidate in (base / name, *in_a_folder, bundled.ADAPTERS / name / "adapter.yaml"):
        # A bare name beside us is more likely the agent's own executable than an adapter.
        if candidate.is_file() and (candidate.suffix or "/" in name):
            return candidate
    installed = entry_points(group=ENTRY_POINTS).names
    if name in installed:
        raise InputError(
            f"{name!r} is a Python adapter, not a file", hint="subclass it, or name its YAML file"
        )
    known = installed | {path.parent.name for path in bundled.ADAPTERS.glob("*/adapter.yaml")}
    if (base / name).is_dir():
        raise InputError(f"no adapter {name!r}: that folder has no adapter.yaml", hint="name the file itself")
    raise InputError(f"no adapter {name!r}", hint=f"give a YAML file, or one of: {', '.join(sorted(known))}")


def load_adapter(name: str, wire: str | None = None) -> Adapter:
    # Agents are launched in UTF-8. In another encoding the two sides would name different files.
    if (encoding := sys.getfilesystemencoding()) != "utf-8":
        raise InputError(f"the locale's encoding is {encoding}, not UTF-8", hint="set PYTHONUTF8=1")
    custom = _installed_class(name)
    document = Document(Path(custom.file) if custom else find_adapter(name))
    parents = _parents(document)
    inherited: dict[str, Any] = {}
    for parent in reversed(parents):
        inherited = _pin_directory(merge(inherited, parent.data), parent.path.resolve().parent)
    file = document.parse(AdapterFile, merge(inherited, document.data), parents=parents)
    offered = sorted({file.wire, *file.wires})
    if wire and wire not in offered:
        raise InputError(
            f"the adapter {file.name} has no wire {wire!r}", hint=f"it has: {', '.join(offered)}"
        )
    adapter = Adapter(file, document, wire or file.wire, custom, parents)
    # What it only inherits under `lacks` it may well offer, and then no case misses that.
    for place, name in enumerate(document.data.get("lacks") or ()):
        if name in adapter.features:
            raise document.error(
                ("lacks", place), f"the adapter offers {name}, so the agent does not lack it"
            )
    return adapter


def _installed_class(name: str) -> PythonAdapter | None:
    for entry in entry_points(group=ENTRY_POINTS, name=name):
        try:
            custom = entry.load()()
        except Exception as error:
            problem = f"{type(error).__name__}: {error}"
            raise InputError(f"cannot load the adapter {name!r} from {entry.value}: {problem}") from error
        if not (isinstance(custom, PythonAdapter) and isinstance(getattr(custom, "file", None), str | Path)):
            raise InputError(f"{entry.value} must subclass rigcheck.adapter.PythonAdapter and set `file`")
        return custom
    return None


def _parents(document: Document) -> list[Document]:
    """The files that it extends, nearest first."""
    chain = [document]
    while True:
        _check_names(last := chain[-1])
        if not isinstance(parent := last.data.get("extends"), str):
            return chain[1:]
        try:
            path = find_adapter(parent, last.path.parent)
        except InputError as error:
            raise last.error(("extends",), error.message, error.hint) from error
        if any(path.resolve() == each.path.resolve() for each in chain):
            raise last.error(("extends",), "adapters extend each other in a circle")
        chain.append(Document(path))


def _pin_directory(data: Any, directory: Path) -> Any:
    """In what is inherited, `adapter_dir` goes on meaning the parent's directory."""
    if isinstance(data, dict):
        return {key: _pin_directory(value, directory) for key, value in data.items()}
    if isinstance(data, list):
        return [_pin_directory(item, directory) for item in data]
    return rename(data, "adapter_dir", repr(str(directory))) if isinstance(data, str) else data


def _check_names(document: Document) -> None:
    with document.templates():
        for section, content in document.data.items():
            parts = content.items() if isinstance(content, dict) else [(None, content)]
            for key, part in parts:
                if section == "verbs" and key not in VERBS:
                    continue  # validation says more about that
                known = {*EVERYWHERE, *(VERBS[str(key)].template_names if section == "verbs" else ())}
                known |= _OWN_NAMES.get(section, set())
                known = set(TEMPLATE_NAMES) if section == "text_calls" else known
                for name, at in names_in(part if key is None else {key: part}, (section,)).items():
                    if name not in known:
                        hint = f"{did_you_mean(name, known)} known here: {', '.join(sorted(known))}"
                        raise document.error(at, f"unknown name {name!r}", hint.strip())
