"""Finds the extensions that a session loads."""

import runpy
from collections.abc import Callable
from pathlib import Path

from minirig.bundled import DEFAULTS
from minirig.errors import ConfigError
from minirig.events import Notify
from minirig.extensions import Extension


def home() -> Path:
    return Path.home() / ".minirig"


def find_extensions(notify: Callable[[Notify], None]) -> list[Extension]:
    """The bundled extensions, then those of `~/.minirig/rig.py`."""
    return [*DEFAULTS, *_load_file(home() / "rig.py", notify)]


def _load_file(path: Path, notify: Callable[[Notify], None]) -> list[Extension]:
    if not path.is_file():
        return []
    try:
        names = runpy.run_path(str(path))
    except (ImportError, SyntaxError) as error:
        raise ConfigError(f"{path} failed to load: {error}") from error
    except Exception as error:
        notify(Notify(f"{path} failed to load: {error}", "error"))
        return []
    return list({each.name: each for each in names.values() if isinstance(each, Extension)}.values())
