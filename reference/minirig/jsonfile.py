"""The JSON files that minirig keeps for its user."""

import fcntl
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from minirig.errors import ConfigError

Json = dict[str, Any]
LARGEST_FILE = 1_000_000


def home() -> Path:
    return Path.home() / ".minirig"


def read_json(path: Path) -> Json:
    """A missing or blank file is empty. An error never quotes the file, which may hold secrets."""
    try:
        if not path.is_file():
            return {}
        if path.stat().st_size > LARGEST_FILE:
            raise ConfigError(f"{path} is larger than the limit of {LARGEST_FILE:,} bytes")
        raw = path.read_bytes()
        data = json.loads(raw if raw.strip() else "{}", object_pairs_hook=_without_repeats)
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}") from error
    except json.JSONDecodeError as error:
        raise ConfigError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{path} is not text in UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise ConfigError(f"{path}: {error}") from None
    if not isinstance(data, dict):
        raise ConfigError(f"{path} must hold a JSON object")
    return data


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    data: Json = {}
    for key, value in pairs:
        if key in data:
            raise ValueError(f"the key {key!r} stands twice")
        data[key] = value
    return data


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
