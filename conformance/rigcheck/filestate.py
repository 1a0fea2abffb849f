"""What stands at a path, in a form that can be kept and compared."""

import os
import stat
from dataclasses import dataclass
from pathlib import Path

LARGEST_FILE = 200_000_000


@dataclass(frozen=True)
class FileState:
    kind: str
    mode: int = 0
    data: bytes = b""
    """For a link, its target."""


def state_of(path: Path) -> FileState:
    try:
        status = path.lstat()
        if stat.S_ISLNK(status.st_mode):
            return FileState("symlink", data=os.fsencode(os.readlink(path)))
        mode = stat.S_IMODE(status.st_mode)
        if not stat.S_ISREG(status.st_mode):
            return FileState("directory" if stat.S_ISDIR(status.st_mode) else "special file", mode)
        with path.open("rb") as stream:
            return FileState("file", mode, stream.read(min(status.st_size, LARGEST_FILE)))
    except (FileNotFoundError, NotADirectoryError):
        return FileState("nothing")
    except OSError:
        return FileState("unreadable file")
