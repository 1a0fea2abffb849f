"""Standard output and error that cannot stop a command: its files and its exit status are still wanted."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

# The reader has had enough, as `head` does, or the terminal has hung up. Neither is a failure.
READER_GONE = (errno.EPIPE, errno.EIO)


class _Forgiving:
    def __init__(self, stream: TextIO, on_failure: Callable[[OSError], object]) -> None:
        self._stream, self._on_failure = stream, on_failure

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._forgiving():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._forgiving():
            self._stream.flush()

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
            if error.errno not in READER_GONE:
                self._on_failure(error)


@contextmanager
def forgiving_streams(on_failure: Callable[[OSError], object]) -> Iterator[None]:
    """After a stream's first failure, what is written to it is dropped. Only standard output's is told."""
    with ExitStack() as stack:
        out, err = (each or stack.enter_context(open(os.devnull, "w")) for each in (sys.stdout, sys.stderr))
        stack.enter_context(redirect_stdout(_Forgiving(out, on_failure)))
        stack.enter_context(redirect_stderr(_Forgiving(err, lambda _: None)))
        yield
