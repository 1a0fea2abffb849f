"""Runs one rig.py, and gathers the extensions that it declares or imports."""

import importlib
import runpy
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from minirig.extending.rig import Extension, declared


def run_rig_file(path: Path) -> list[Extension]:
    recorded: list[Extension] = []
    token = declared.set(recorded)
    try:
        with _local_imports(path.parent):
            names = runpy.run_path(str(path))
    finally:
        declared.reset(token)
    # A package that was imported before declares nothing the second time.
    imported = [each for each in extensions_in(names) if each not in recorded]
    return [each for each in imported + recorded if not _is_bundled(each)]


def extensions_in(names: Mapping[str, object]) -> Iterator[Extension]:
    for value in names.values():
        members = list(vars(value).values()) if isinstance(value, ModuleType) else [value]
        yield from (member for member in members if isinstance(member, Extension))


def _is_bundled(each: Extension) -> bool:
    return getattr(each.setup, "__module__", "").startswith("minirig.")


@contextmanager
def _local_imports(directory: Path) -> Iterator[None]:
    """Lets the file import its neighbours, and forgets them afterwards, so that a reload reads them again."""
    known, wrote_bytecode = set(sys.modules), sys.dont_write_bytecode
    sys.path.insert(0, str(directory))
    sys.dont_write_bytecode = True  # a cached copy would hide an edit made within the same second
    importlib.invalidate_caches()
    try:
        yield
    finally:
        sys.dont_write_bytecode = wrote_bytecode
        sys.path.remove(str(directory))
        for name in sys.modules.keys() - known:
            top = directory / name.partition(".")[0]
            if top.is_dir() or top.with_suffix(".py").is_file():
                del sys.modules[name]
