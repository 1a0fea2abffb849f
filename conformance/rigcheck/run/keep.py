"""`--keep`: what a failed launch leaves for a person to look at."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from rigcheck.drivers.warden import remove_tree
from rigcheck.provider.neutral import Json
from rigcheck.run.session import Session


class Keeper:
    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._own: dict[str, Path] = {}

    def keep(self, case: str, session: Session) -> str:
        """Returns where. A later attempt replaces an earlier one, but nothing from another run is touched."""
        try:
            if case in self._own:
                remove_tree(str(self._own[case]))
            target = self._own[case] = _new_directory(self._directory / case)
            _write_logs(session, target)
        except OSError as error:  # the verdict is still wanted
            return f"nothing, because {self._directory} cannot be written: {error.strerror}"
        for source in (session.scratch.workspace, session.scratch.home):
            # The agent still runs, so a file may vanish. All the others are copied even so.
            with suppress(OSError, RecursionError):
                shutil.copytree(source, target / source.name, symlinks=True, copy_function=_copy)
        return os.fsencode(target).decode(errors="backslashreplace")


def _new_directory(wanted: Path) -> Path:
    names = (wanted.with_name(f"{wanted.name}~{n}") if n > 1 else wanted for n in count(1))
    free = next(name for name in names if not os.path.lexists(name))
    free.mkdir(parents=True)
    return free


def _copy(source: str, target: str) -> None:
    if Path(source).is_fifo():
        os.mkfifo(target)
    elif Path(source).is_file():
        shutil.copy2(source, target)


def _write_logs(session: Session, target: Path) -> None:
    texts = {
        "transcript.txt": "".join(f"{entry.who:<6}{entry.text}\n" for entry in session.transcript.entries),
        "wire.jsonl": "".join(json.dumps(record) + "\n" for record in _wire_log(session)),
        "stdout.txt": session.driver.stdout() if session.started else "",
        "stderr.txt": session.driver.stderr() if session.started else "",
    }
    for name, text in texts.items():
        (target / name).write_text(text, encoding="utf-8", errors="backslashreplace", newline="")


def _wire_log(session: Session) -> Iterator[Json]:
    for exchange in session.main.exchanges or ():
        record: Json = {"path": exchange.request.path, "request": exchange.request.body}
        if response := exchange.response:
            record |= {
                "status": response.status,
                "response": b"".join(response.parts).decode(errors="replace"),
            }
        yield record
