"""Finds a session's settings and extensions, and notices when its rig.py files change."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from minirig import commands
from minirig.bundled import DEFAULTS
from minirig.context import EXTENSION_ERRORS
from minirig.errors import ConfigError
from minirig.events import Notify
from minirig.extensions import Extension
from minirig.host import Host
from minirig.jsonfile import Json, home
from minirig.optional import OPTIONAL, load_optional
from minirig.providers import builtin
from minirig.rigfile import extensions_in, run_rig_file
from minirig.settings import Settings, load_settings, project_directory
from minirig.trust import is_trusted

ENTRY_POINTS = "minirig.extensions"


class Loader:
    def __init__(
        self, cwd: Path, host: Host, extras: Sequence[Extension], preset: Json, given: Json, rig_files: bool
    ) -> None:
        self._cwd, self._host, self._extras, self._given = cwd, host, extras, given
        self._preset = preset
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
        found = [builtin.setup, commands.setup, *self._bundled(settings)]
        if self._own_file and settings.get("extensions", "autoload", trusted=True):
            found += self._packaged()
        for path in (self._own_file, project if trusted else None):
            if path and path.is_file():
                found += self._from_file(path, reloading)
        return settings, list({each.name: each for each in [*found, *self._extras]}.values())

    def _bundled(self, settings: Settings) -> list[Extension]:
        disabled = settings.get("extensions", "disabled", default=[])
        for name in sorted(set(disabled) - {*(each.name for each in DEFAULTS), *OPTIONAL}):
            self._host.handle(Notify(f"extensions.disabled names no bundled extension: {name}", "warning"))
        # A stranger's project must neither switch a guard off nor a new tool on.
        chosen = settings.get("extensions", default={}, trusted=True)
        optional = load_optional(chosen.get("enabled", ()), chosen.get("disabled", ()))
        return [each for each in DEFAULTS if each.name not in disabled] + optional

    def _packaged(self) -> Iterator[Extension]:
        from importlib.metadata import entry_points

        for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
            try:
                yield from list(extensions_in({point.name: point.load()}))
            except EXTENSION_ERRORS as error:
                self._host.handle(Notify(f"Extension {point.name} failed to load: {error}", "error"))

    def _from_file(self, path: Path, reloading: bool) -> list[Extension]:
        try:
            return run_rig_file(path)
        except EXTENSION_ERRORS as error:
            message = f"{path} failed to load: {error}"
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
