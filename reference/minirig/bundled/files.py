"""Opening and saving files for the file tools."""

import os
import stat
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from minirig.core.errors import ToolError


@contextmanager
def reading(file: Path, shown: str) -> Iterator[BinaryIO]:
    try:
        # A FIFO or a device could block for ever.
        if not file.is_file():
            raise ToolError(f"File not found: {shown}", "not_found")
        with file.open("rb") as stream:
            yield stream
    except OSError as error:
        raise ToolError(f"Cannot read {shown}: {error.strerror}") from error


def save(file: Path, shown: str, data: bytes) -> None:
    """Write through links and keep the mode and owner. A failure leaves the old content whole."""
    target = Path(os.path.realpath(file))
    try:
        if not os.path.lexists(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            _replace(target, data, None)
            return
        old = target.stat()
        if not stat.S_ISREG(old.st_mode):
            raise ToolError(f"Cannot write {shown}: not a regular file")
        if not os.access(target, os.W_OK):
            raise ToolError(f"Cannot write {shown}: Permission denied")
        if old.st_nlink > 1:
            _overwrite(target, data)
            return
        try:
            _replace(target, data, old)
        except PermissionError:  # we may write the file, but not its directory or its owner
            _overwrite(target, data)
    except OSError as error:
        raise ToolError(f"Cannot write {shown}: {error.strerror}") from error


def _replace(target: Path, data: bytes, old: os.stat_result | None) -> None:
    draft = target.with_name(f".minirig-{uuid.uuid4().hex}")
    descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600 if old else 0o666)
    try:
        with open(descriptor, "wb") as stream:
            stream.write(data)
            stream.flush()
            if old:
                os.fchown(descriptor, old.st_uid, old.st_gid)
                os.fchmod(descriptor, stat.S_IMODE(old.st_mode))
                os.fsync(descriptor)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _overwrite(target: Path, data: bytes) -> None:
    """Save in place, for a file whose identity a rename would break."""
    with target.open("r+b", buffering=0) as stream:
        old = stream.read()
        written = 0
        try:
            stream.seek(0)
            while written < len(data):
                written += stream.write(data[written:])
            stream.truncate()
        except OSError:
            stream.seek(0)
            stream.write(old[:written])
            stream.truncate(len(old))
            raise
