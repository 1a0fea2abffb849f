"""A background job's output file, which keeps the newest output."""

import codecs
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from minirig.core.limits import Limits


class JobLog:
    """It holds no descriptor between calls, so a session may run any number of jobs."""

    def __init__(self, path: Path, limits: Limits | None = None) -> None:
        path.touch(0o600)
        self.path, self._limits = path, limits or Limits()
        self.tail = b""
        self._read_to = 0
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def write(self, chunk: bytes) -> None:
        largest, tail_bytes = self._limits.job_file_bytes, self._limits.tail_bytes
        self.tail = (self.tail + chunk[-tail_bytes:])[-tail_bytes:]
        # On a full disk the job goes on, and its notice still has the tail.
        with suppress(OSError), self.path.open("a+b") as file:
            for start in range(0, len(chunk), step := largest // 4):  # so that a piece fits after a drop
                if file.tell() + len(piece := chunk[start : start + step]) > largest:
                    self._drop_older_half(file, largest)
                file.write(piece)

    def read(self, limit: int) -> tuple[str, int]:
        """What has come since the last read, and how many bytes are still unread."""
        with self.path.open("rb") as file:
            file.seek(self._read_to)
            data = file.read(limit)
        self._read_to += len(data)
        return self._decoder.decode(data), max(0, self.path.stat().st_size - self._read_to)

    def _drop_older_half(self, file: BinaryIO, largest: int) -> None:
        dropped = f"[earlier output dropped to keep this file under {largest} bytes]\n".encode()
        start = file.seek(file.tell() - largest // 2)
        kept = file.read()
        file.truncate(file.seek(0))
        file.write(dropped + kept)
        self._read_to = self._read_to - start + len(dropped) if self._read_to >= start else 0
