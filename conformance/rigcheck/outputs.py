"""Writes the files that a user asked for: checked before the work, and whole or not at all after it."""

import errno
import os
import shutil
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from rigcheck.errors import InputError

# The folder takes no new file, the file is a mount point, or its owner could not be kept.
_CANNOT_REPLACE = (errno.EACCES, errno.EPERM, errno.EROFS, errno.EBUSY, errno.EXDEV, errno.EINVAL)


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """Before the work is done, so that its results are not lost at the end, and no input with them."""
    taken = {_identity(path): path for path in filter(None, inputs)}
    wanted = list(filter(None, outputs))
    for path in wanted:
        if (identity := _identity(path)) and identity in taken:
            other = "" if taken[identity] == path else f" (also as {taken[identity]})"
            raise InputError(f"{path} is named twice{other}, and writing it would overwrite the other")
        taken[identity] = path
    # All the folders first, since one output's folder may be another's name.
    for step in (_make_folder, _try_writing):
        for path in wanted:
            try:
                step(path)
            except OSError as error:
                raise InputError(f"cannot write {path}: {error.strerror}") from error


def check_directory(name: str | Path | None) -> None:
    """Make a directory for output, before the work is done."""
    if name is not None:
        try:
            Path(name).mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot make the directory {name}: {error.strerror}") from error
        try:
            TemporaryFile(dir=name).close()
        except OSError as error:
            raise InputError(f"cannot write in {name}: {error.strerror}") from error


def _identity(path: Path) -> object:
    """The same for every name of one file. A pipe or a device has none, since it holds nothing to lose."""
    try:
        found = path.stat()
    except OSError:
        return os.path.realpath(path)
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None


def _make_folder(path: Path) -> None:
    if not path.exists():
        Path(os.path.realpath(path)).parent.mkdir(parents=True, exist_ok=True)


def _try_writing(path: Path) -> None:
    try:
        is_a_pipe = stat.S_ISFIFO(path.stat().st_mode)
    except FileNotFoundError:
        TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()
        return
    if _standard_stream(path):
        return
    if not is_a_pipe:  # whose reader would take this for the end
        os.close(os.open(path, os.O_WRONLY))
    elif not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def save(path: Path, text: str | bytes) -> None:
    """A failure leaves the old file whole. The file keeps its mode, its owner and its other names."""
    data = text.encode(errors="backslashreplace") if isinstance(text, str) else text
    try:
        _make_folder(path)
        if descriptor := _standard_stream(path):
            sys.stdout.flush()
            with suppress(BrokenPipeError), open(descriptor, "wb", closefd=False) as stream:
                stream.write(data)
        elif _is_a_descriptor(path) or (path.exists() and not path.is_file()):
            with path.open("ab") as stream:
                stream.write(data)
        elif not _replace(target := Path(os.path.realpath(path)), data):
            _overwrite(target, data)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error


def _is_a_descriptor(path: Path) -> bool:
    """It may lead to a file that the shell has opened, which must not be replaced."""
    return os.path.realpath(path.parent) == os.path.realpath("/dev/fd")


def _standard_stream(path: Path) -> int | None:
    """As /dev/stdout is. Opened afresh, it would have a position of its own, and be written over."""
    for descriptor in (1, 2) if path.is_symlink() or _is_a_descriptor(path) else ():
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


def _replace(target: Path, data: bytes) -> bool:
    """False if the file can only be written in place."""
    old = target.stat() if target.exists() else None
    if old and old.st_nlink > 1:
        return False
    draft = target.with_name(f".rigcheck-{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as stream:
            if old:
                os.chown(draft, old.st_uid, old.st_gid)
                shutil.copystat(target, draft)
            stream.write(data)
        draft.replace(target)
    except OSError as error:
        if old and error.errno in _CANNOT_REPLACE:
            return False
        raise
    finally:
        with suppress(OSError):
            draft.unlink()
    return True


def _overwrite(target: Path, data: bytes) -> None:
    """The room is claimed first, so that a full disk leaves the old content."""
    size = target.stat().st_size
    try:
        with target.open("ab") as stream:
            stream.write(data[size:])
    except OSError:
        os.truncate(target, size)
        raise
    with open(os.open(target, os.O_WRONLY), "wb") as stream:
        stream.write(data)
        stream.truncate()
