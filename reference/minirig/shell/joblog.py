"""A background job's output file, which keeps the newest output."""

import codecs
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

LARGEST_FILE = 10_000_000
TAIL_BYTES = 2000
DROPPED = f"[earlier output dropped to keep this file under {LARGEST_FILE} bytes]\n".encode()


class JobLog:
    """It holds no descriptor between calls, so a session may run any number of jobs."""

    def __init__(self, path: Path) -> None:
        path.touch(0o600)
        self.path = path
        self.tail = b""
        self._read_to = 0
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def write(self, chunk: bytes) -> None:
        self.tail = (self.tail + chunk[-TAIL_BYTES:])[-TAIL_BYTES:]
        # On a full disk the job goes on, and its notice still has the tail.
        with suppress(OSError), self.path.open("a+b") as file:
            if file.tell() + len(chunk) > LARGEST_FILE:
                self._drop_older_half(file)
            file.write(chunk)

    def read(self, limit: int) -> tuple[str, int]:
        """What has come since the last read, and how many bytes are still unread."""
        with self.path.open("rb") as file:
            file.seek(self._read_to)
            data = file.read(limit)
        self._read_to += len(data)
        return self._decoder.decode(data), max(0, self.path.stat().st_size - self._read_to)

    def _drop_older_half(self, file: BinaryIO) -> None:
        start = file.seek(file.tell() - LARGEST_FILE // 2)
        kept = file.read()
        file.truncate(0)
        file.write(DROPPED + kept)
        self._read_to = self._read_to - start + len(DROPPED) if self._read_to >= start else 0
