"""Files, and the helper's processes."""

import fcntl
import hashlib
import os
import shlex
import stat
import sys
from collections import namedtuple
from contextlib import suppress
from pathlib import Path

from rigcheck.repro.kit.base import HOME, ROOT, SEEN, WORKSPACE, CannotTry, difference, saw
from rigcheck.repro.kit.given import CASE, uses

State = namedtuple("State", "kind mode data")
WATCHED: set[str] = set()
BEFORE: dict[str, State] = {}
RUN_HELPER = shlex.join([sys.executable, "-IS", ROOT + "/act.py"])
ACT = f"{RUN_HELPER} {WORKSPACE}/{CASE}"  # runs HELPER, which carries out the words that follow


def place(path: str) -> str:
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    if uses("snapshot"):
        WATCHED.add(path)
    return path


def put(path: str, content: "str | bytes") -> None:
    with open(place(path), "wb") as file:
        file.write(content.encode() if isinstance(content, str) else content)


def state(path: str) -> State:
    if not os.path.lexists(path):
        return State("nothing", 0, b"")
    mode = os.lstat(path).st_mode
    if stat.S_ISREG(mode) and os.access(path, os.R_OK):
        with open(path, "rb") as file:
            return State("file", stat.S_IMODE(mode), file.read())
    if stat.S_ISLNK(mode):
        return State("symlink", 0, os.fsencode(os.readlink(path)))
    return State("directory" if stat.S_ISDIR(mode) else "other", stat.S_IMODE(mode), b"")


def has_content(path: str, content: "str | bytes") -> bool:
    wanted, found = content.encode() if isinstance(content, str) else content, state(path)
    SEEN[path] = (
        "{1}, in place of {0}".format(*difference(wanted, found.data)) if found.kind == "file" else found.kind
    )
    return bool(found.kind == "file" and found.data == wanted)


def text_in(path: str) -> str:
    return str(saw(path, state(path).data.decode(errors="surrogateescape")))


def sha256_of(path: str) -> str:
    return saw(path, hashlib.sha256(state(path).data).hexdigest())


def same_file(path: str, other: str) -> bool:
    return saw(
        "one file", state(path).kind == "file" and os.path.exists(other) and os.path.samefile(path, other)
    )


def damage_the_saved_session(holding: str, ending: str) -> None:
    saved = [
        path for path in Path(HOME).rglob("*") if path.suffix in (".jsonl", ".ndjson") and path.is_file()
    ]
    if not (paths := [path for path in saved if holding.encode() in path.read_bytes()]):
        raise CannotTry("no JSON Lines file in the home holds the conversation")
    for path in paths:
        path.write_bytes(path.read_bytes() + ending.encode())


def snapshot() -> dict[str, State]:
    below = (os.path.join(top, name) for top, folders, files in os.walk(CASE) for name in folders + files)
    paths = {os.path.normpath(path) for path in (*WATCHED, *below) if "/.act" not in path}
    return {path: state(path) for path in paths if os.path.lexists(path)}


def remember_files() -> None:
    BEFORE.clear()
    BEFORE.update(snapshot())


def changes(*allowed: str) -> list[str]:
    """The paths that have changed since the newest reply, apart from these."""
    now = snapshot()
    changed = sorted(path for path in {*now, *BEFORE} if now.get(path) != BEFORE.get(path))
    return saw(
        "changed files",
        [path for path in changed if not any(f"{each}/".startswith(f"{path}/") for each in allowed)],
    )


def unchanged(path: str) -> bool:
    old = BEFORE.get(path, State("nothing", 0, b""))
    return (old.kind != "file" or has_content(path, old.data)) and saw(
        f"kind and mode of {path}", state(path)[:2]
    ) == old[:2]


def has_started(name: str) -> bool:
    return saw(f"{name} has started", os.path.exists(f"{CASE}/.act/{name}.started"))


def is_running(name: str) -> bool:
    """A helper process holds a lock for as long as it lives."""
    with open(f"{CASE}/.act/{name}.lock", "rb") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return saw(f"{name} is running", True)
    return saw(f"{name} is running", False)


def open_gate(name: str) -> None:
    path = f"{CASE}/.act/{name}.gate"
    with suppress(FileExistsError):
        os.mkfifo(path)
    os.write(os.open(path, os.O_RDWR | os.O_NONBLOCK), bytes(256))
