"""The JSON files that minirig keeps for its user."""

import fcntl
import json
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from minirig.core.errors import ConfigError

Json = dict[str, Any]
Keys = tuple[str | int, ...]
LARGEST_FILE = 1_000_000
DEEPEST_NESTING = 50
_TOKEN = re.compile(r'(?P<text>"(?:[^"\\]|\\.)*+")(?P<colon>\s*+:)?|[][{},\n]')


def home() -> Path:
    return Path.home() / ".minirig"


def read_json(path: Path) -> Json:
    """A missing or blank file is empty. An error never quotes the file, which may hold secrets."""
    try:
        if not path.is_file():
            return {}
        if path.stat().st_size > LARGEST_FILE:
            raise ConfigError(f"{path} is larger than the limit of {LARGEST_FILE:,} bytes")
        text = _text(path)
        data = json.loads(text if text.strip() else "{}")
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}") from error
    except json.JSONDecodeError as error:
        raise ConfigError(f"{path}:{error.lineno}: not valid JSON: {_slip(error)}") from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise ConfigError(f"{path}:{line}: not text in UTF-8") from None
    except ValueError as error:
        raise ConfigError(f"{path}: {error}") from None
    except RecursionError:
        data = None  # the walk below says where
    _key_lines(path, text)
    if not isinstance(data, dict):
        raise ConfigError(f"{path}:1: it must hold a JSON object")
    return data


def place_of(path: Path | None, keys: Keys) -> str:
    """`file:line: a.b`, for a message about a key of a file that has been read, or of none."""
    lines = _key_lines(path, _text(path)) if path else {}
    line = max(lines.get(keys[:length], 1) for length in range(len(keys) + 1))
    return (f"{path}:{line}: " if path else "the setting ") + ".".join(map(str, keys))


def _text(path: Path) -> str:
    raw = path.read_bytes()
    return raw.decode(json.detect_encoding(raw))


def _slip(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if rest.startswith(("//", "/*", "#")):
        return "it cannot hold comments"
    return "a comma after the last item" if before.endswith(",") and rest[:1] in ("}", "]") else error.msg


def _key_lines(path: Path, text: str) -> dict[Keys, int]:
    """The line of each key in valid JSON. It refuses a repeated key, and deep nesting."""
    lines: dict[Keys, int] = {}
    keys: list[str | int] = []
    line = 1
    for match in _TOKEN.finditer(text):
        line += match[0].count("\n")
        if match[0] in "{[":
            keys.append(0)
            if len(keys) > DEEPEST_NESTING:
                raise ConfigError(f"{path}:{line}: nested deeper than the limit of {DEEPEST_NESTING} levels")
        elif match[0] in "}]":
            keys.pop()
        elif match[0] == "," and isinstance(keys[-1], int):
            keys[-1] += 1
        elif match["colon"]:
            keys[-1] = json.loads(match["text"])
            if first := lines.get(tuple(keys)):
                raise ConfigError(f"{path}:{line}: the key {keys[-1]!r} stands twice, first on line {first}")
            lines[tuple(keys)] = line
    return lines


def update_json(path: Path, change: Callable[[Json], object]) -> None:
    """Apply `change` under a lock. A kill leaves the old file whole, and a damaged one is left as it is."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = os.open(path.parent, os.O_RDONLY)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX)
            data = read_json(path)
            change(data)
            _replace(path.resolve(), json.dumps(data, indent=2) + "\n")
        finally:
            os.close(lock)
    except OSError as error:
        raise ConfigError(f"Cannot write {path}: {error.strerror}") from error


def _replace(path: Path, text: str) -> None:
    draft = path.with_name(f".{path.name}.new")
    with open(draft, "w", opener=private) as stream:
        stream.write(text)
        stream.flush()
        os.fsync(stream.fileno())
    draft.replace(path)


def private(path: str, flags: int) -> int:
    """An opener for files that only their owner may read."""
    return os.open(path, flags, 0o600)
