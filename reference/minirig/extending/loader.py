"""Finds a session's settings and the user's extensions, and notices when its rig.py files change."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from minirig.config.jsonfile import Json, home
from minirig.config.settings import Settings, load_settings, project_directory
from minirig.core.calling import EXTENSION_ERRORS, described
from minirig.core.errors import ConfigError
from minirig.core.events import Notify
from minirig.core.host import Host
from minirig.extending.rig import Extension
from minirig.extending.rigfile import extensions_in, run_rig_file
from minirig.extending.trust import is_trusted

ENTRY_POINTS = "minirig.extensions"


class Loader:
    def __init__(self, cwd: Path, host: Host, preset: Json, given: Json, rig_files: bool) -> None:
        self._cwd, self._host, self._preset, self._given = cwd, host, preset, given
        project = project_directory(cwd)
        self._own_file = home() / "rig.py" if rig_files else None
        self._project_file = project / "rig.py" if project and rig_files else None
        self._seen: list[tuple[Path, int, int]] = []

    def changed(self) -> bool:
        return sorted(self._stamps()) != self._seen

    async def load(self, *, reloading: bool) -> tuple[Settings, list[Extension]]:
        self._seen = sorted(self._stamps())
        project = self._project_file
        trusted = bool(project and project.is_file() and await is_trusted(project, self._host))
        settings = load_settings(self._cwd, self._given, project_trusted=trusted, preset=self._preset)
        found: list[Extension] = []
        if self._own_file and settings.get("extensions", "autoload", trusted=True):
            found += self._packaged()
        for path in (self._own_file, project if trusted else None):
            if path and path.is_file():
                found += self._from_file(path, reloading)
        return settings, found

    def _packaged(self) -> Iterator[Extension]:
        from importlib.metadata import entry_points

        for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
            try:
                yield from list(extensions_in({point.name: point.load()}))
            except EXTENSION_ERRORS as error:
                message = f"Extension {point.name} failed to load: {described(error)}"
                self._host.handle(Notify(message, "error"))

    def _from_file(self, path: Path, reloading: bool) -> list[Extension]:
        try:
            return run_rig_file(path)
        except EXTENSION_ERRORS as error:
            message = f"{path} failed to load: {described(error)}"
            if reloading or isinstance(error, ImportError | SyntaxError):
                raise ConfigError(message) from error
            self._host.handle(Notify(message, "error"))
            return []

    def _stamps(self) -> Iterator[tuple[Path, int, int]]:
        """Each rig.py, and the Python files beside and below it."""
        for file in filter(None, (self._own_file, self._project_file)):
            for parent, directories, names in os.walk(file.parent) if file.is_file() else ():
                directories[:] = [name for name in directories if name not in ("sessions", "packages")]
                for path in (Path(parent, name) for name in names if name.endswith(".py")):
                    with suppress(OSError):
                        status = path.stat()
                        yield path, status.st_mtime_ns, status.st_size
