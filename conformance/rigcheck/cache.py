"""The user's cache. It only saves time, so an entry that cannot be read or written is done without."""

import hashlib
import os
import pickle
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

T = TypeVar("T")


def directory() -> Path:
    return Path(os.getenv("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "rigcheck")


def remembered(key: bytes, make: Callable[[], T]) -> T:
    """What `make` gives. `key` holds all that this depends on, so an entry is never stale."""
    name = hashlib.sha256(key).hexdigest()
    with (
        suppress(OSError, zlib.error),  # zlib's checksum tells a damaged entry
        _private_folder() as folder,
        open(name, "rb", opener=partial(os.open, dir_fd=folder)) as entry,
    ):
        return cast(T, pickle.loads(zlib.decompress(entry.read())))
    value = make()
    with suppress(OSError), _private_folder() as folder:
        draft = f"{name}.{os.getpid()}"
        with open(draft, "wb", opener=partial(os.open, mode=0o600, dir_fd=folder)) as entry:
            entry.write(zlib.compress(pickle.dumps(value, protocol=5), level=1))
        os.replace(draft, name, src_dir_fd=folder, dst_dir_fd=folder)
    return value


@contextmanager
def _private_folder() -> Iterator[int]:
    """Held open, so that nobody can put another in its place after the check."""
    path = directory() / "parsed"
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder = os.open(path, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        status = os.fstat(folder)
        if status.st_uid != os.geteuid() or status.st_mode & 0o077:
            raise PermissionError(f"others can reach {path}")
        yield folder
    finally:
        os.close(folder)
