"""Saved sessions: one JSON Lines file each, added to as the conversation goes on."""

import fcntl
import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from pydantic import TypeAdapter

from minirig.config.jsonfile import Json, home, private
from minirig.core.errors import ConfigError
from minirig.core.events import Notify
from minirig.core.history import mended
from minirig.core.messages import AssistantMessage, Message, ToolMessage, Usage, UserMessage

FORMAT = 1
_ROLES: dict[str, type] = {"user": UserMessage, "assistant": AssistantMessage, "tool": ToolMessage}


@dataclass(frozen=True)
class SavedSession:
    id: str
    cwd: str
    title: str
    updated: float


def saved_sessions(cwd: Path | None) -> list[SavedSession]:
    """Those of one directory, or of all, newest first."""
    found = []
    for path in (home() / "sessions").glob("*.jsonl"):
        with suppress(OSError), path.open("rb") as file:
            place = next(filter(None, map(_place, islice(file, 100))), None)
            if place and (cwd is None or place[0] == str(cwd)):
                found.append(SavedSession(path.stem, *place, path.stat().st_mtime))
    return sorted(found, key=lambda each: -each.updated)


def _place(line: bytes) -> tuple[str, str] | None:
    """The directory and the title. The first message repeats them, in case the header is damaged."""
    with suppress(ValueError, RecursionError):
        match json.loads(line.lstrip(b"\0")):
            case {"cwd": str(cwd), "title": str(title)}:
                return cwd, title
    return None


class Notes:
    """What extensions keep with a session, so that it outlasts a reload and comes back with `-c`."""

    def __init__(self, save: Callable[[Json], None]) -> None:
        self.entries: list[Json] = []
        self._save = save

    def add(self, topic: str, note: Json) -> None:
        entry = json.loads(json.dumps({"topic": topic, "note": note}))  # as it will be after a resume
        self.entries.append(entry)
        self._save(entry)

    def on(self, topic: str) -> list[Json]:
        """Oldest first."""
        return [entry["note"] for entry in self.entries if entry["topic"] == topic]


class Session:
    """The history, and its file. The file is made at the first message, and locked while it is open."""

    def __init__(self, session_id: str, cwd: Path, notify: Callable[[Notify], None]) -> None:
        if not re.fullmatch(r"[\w-]{1,64}", session_id):
            raise ConfigError(f"No saved session {session_id}")
        self.id = session_id
        self.history: list[Message] = []
        self.usage = Usage()
        self.model: str | None = None
        """The model that the user switched to, if any."""
        self.saving = self._unended = False
        self.cwd, self._notify = cwd, notify
        self.notes = Notes(self._save)
        self._path = home() / "sessions" / f"{session_id}.jsonl"
        self._file: BinaryIO | None = None

    def add(self, message: Message) -> None:
        self._append(message)
        self._save(_encode(message))

    def settle(self, total: Usage) -> None:
        """Summaries and sub-agents cost tokens that no message accounts for."""
        if total != self.usage:
            self.usage = total
            self._save({"spent": asdict(total)})

    def rewrite(self, messages: Iterable[Message]) -> None:
        self.history = list(messages)
        self._save({"history": [_encode(message) for message in self.history]})

    def switch_model(self, name: str) -> None:
        self.model = name
        self._save({"model": name})

    def restore(self) -> None:
        try:
            data = self._lock("r+b" if self.saving else "rb").read()
        except FileNotFoundError:
            raise ConfigError(f"No saved session {self.id}") from None
        except BlockingIOError:
            raise ConfigError(f"The session {self.id} is open in another minirig") from None
        except OSError as error:
            raise ConfigError(f"Cannot open {self._path}: {error.strerror}") from error
        for number, line in enumerate(data.split(b"\n"), 1):
            try:
                if line.strip():
                    self._replay(json.loads(line.lstrip(b"\0")))
            except (ValueError, LookupError, TypeError, RecursionError):
                self._notify(Notify(f"{self._path}:{number}: a damaged line was passed over", "warning"))
        self.history = mended(self.history)
        self._unended = not data.endswith(b"\n")  # a kill in mid-write leaves half a line

    def close(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.close()
        self.saving = False

    def _replay(self, entry: Json) -> None:
        match entry:
            case {"format": int(found)} if found != FORMAT:
                raise ConfigError(f"{self._path} has format {found}; this minirig reads {FORMAT}")
            case {"model": str() | None as model}:
                self.model = model
            case {"history": list(messages)}:
                self.history = [_decode(message) for message in messages]
            case {"topic": topic, "note": dict(note)}:
                self.notes.entries.append({"topic": topic, "note": note})
            case {"spent": dict(total)}:
                self.usage = TypeAdapter(Usage).validate_python(total)
            case _:
                self._append(_decode(entry))

    def _append(self, message: Message) -> None:
        self.history.append(message)
        self.usage += message.usage if isinstance(message, AssistantMessage) else Usage()

    def _save(self, entry: Json) -> None:
        if not (self.saving and (self.history or self._file)):
            return
        entries = [entry]
        try:
            if not (file := self._file):
                self._path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._path.parent.mkdir(mode=0o700, exist_ok=True)
                file = self._lock("xb")
                place = {"cwd": str(self.cwd), "title": " ".join(entry.get("text", "").split())[:80]}
                header = {"format": FORMAT, **place, "model": self.model}
                entries = [header, *self.notes.entries, entry | place]
            lines = "".join(json.dumps(each) + "\n" for each in entries)
            file.write(b"\n" * self._unended + lines.encode())
            self._unended = False
            file.flush()
        except OSError as error:
            self.close()
            warning = f"This session is no longer saved: {self._path}: {error.strerror}"
            self._notify(Notify(warning, "warning"))

    def _lock(self, mode: str) -> BinaryIO:
        file: BinaryIO = open(self._path, mode, opener=private)  # type: ignore[assignment]  # noqa: SIM115
        self._file = file
        if self.saving:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return file


def _encode(message: Message) -> Json:
    role = next(role for role, kind in _ROLES.items() if isinstance(message, kind))
    return {"role": role, **asdict(message)}


def _decode(entry: Json) -> Message:
    return _reader(entry["role"]).validate_python(entry)


@cache
def _reader(role: str) -> TypeAdapter[Message]:
    return TypeAdapter(_ROLES[role])
