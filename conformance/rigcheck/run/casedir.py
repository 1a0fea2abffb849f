"""A case's own directory in the workspace, and the files in it."""

import os
import zipfile
from collections.abc import Mapping
from pathlib import Path

from rigcheck.errors import CannotTry
from rigcheck.filestate import LARGEST_FILE, FileState, state_of
from rigcheck.run.helpers import CONTROL_DIRECTORY
from rigcheck.run.scratch import Scratch
from rigcheck.spec.files import FileSetup


class CaseDirectory:
    def __init__(self, scratch: Scratch, *, in_workspace: bool = False) -> None:
        self.token = scratch.new_token()
        self.for_helpers = (scratch.root if in_workspace else scratch.workspace) / self.token
        self.path = scratch.workspace if in_workspace else self.for_helpers
        self._scratch = scratch
        self._named: set[Path] = set()
        self.expected: set[Path] = set()
        """The files that the case checks."""
        self.before: dict[Path, FileState] = {}
        self.for_helpers.mkdir()

    def locate(self, name: str) -> Path:
        """`../x` is in the workspace itself, and `~/x` in the home."""
        return self._scratch.confine(
            self._scratch.home / name[2:] if name.startswith("~/") else self.path / name
        )

    def for_agent(self, name: str) -> str:
        """The path as a model would write it: from the workspace, unless the case made it absolute."""
        located = self.locate(name)
        return str(located) if os.path.isabs(name) else os.path.relpath(located, self._scratch.workspace)

    def holds(self, name: str) -> bool:
        """`name` is one of the case's own paths, and names nothing of the case's from the workspace."""
        path = Path(os.path.normpath(self.path / name))
        mine = self.path in path.parents and any(
            each.is_relative_to(path) for each in self._named | self.expected
        )
        return mine and not name.startswith(("/", "~/")) and not self._in_workspace(name)

    def _in_workspace(self, name: str) -> bool:
        path = Path(os.path.normpath(self._scratch.workspace / name))
        return any(each.is_relative_to(path) for each in self._named | self.expected)

    def unpack(self, archive: Path) -> None:
        try:
            with zipfile.ZipFile(archive) as packed:
                if sum(entry.file_size for entry in packed.infolist()) > LARGEST_FILE:
                    raise CannotTry(f"{archive} holds more than the limit of {LARGEST_FILE:,} bytes")
                for entry in packed.infolist():
                    path = packed.extract(entry, self.path)
                    if mode := entry.external_attr >> 16 & 0o777:
                        os.chmod(path, mode)
        except (zipfile.BadZipFile, RuntimeError) as error:  # the second is for one that is encrypted
            raise CannotTry(f"{archive} cannot be unpacked: {error}") from error

    def put(self, files: Mapping[str, FileSetup]) -> None:
        for name, setup in files.items():
            self._named.add(path := self.locate(name))
            path.parent.mkdir(parents=True, exist_ok=True)
            self._put(path, setup)

    def _put(self, path: Path, setup: FileSetup) -> None:
        old = path.stat() if setup.same_mtime else None
        if setup.absent and state_of(path).kind == "directory":
            path.rmdir()
        elif setup.absent:
            path.unlink(missing_ok=True)
        elif setup.symlink:
            path.symlink_to(setup.symlink)
        elif setup.hardlink:
            path.hardlink_to(self.locate(setup.hardlink))
        elif setup.directory:
            path.mkdir(exist_ok=True)
        elif setup.fifo:
            os.mkfifo(path)
        else:
            self._scratch.confine(path.resolve()).write_bytes(setup.data() or b"")
        if setup.mode:
            self._scratch.confine(path.resolve()).chmod(int(setup.mode, 8))
        if old:
            os.utime(path, ns=(old.st_atime_ns, old.st_mtime_ns))

    def snapshot(self) -> dict[Path, FileState]:
        paths = set(self._named)
        for parent, directories, files in os.walk(self.path):
            directories[:] = [name for name in directories if name != CONTROL_DIRECTORY]
            paths |= {Path(parent, name) for name in directories + files}
        return {path: state for path in paths if (state := state_of(path)).kind != "nothing"}

    def remember(self) -> None:
        """From here on, "unchanged" means as things stand now."""
        self.before = self.snapshot()

    def changes(self) -> list[Path]:
        now = self.snapshot()
        return sorted(
            path for path in now.keys() | self.before.keys() if now.get(path) != self.before.get(path)
        )
