"""What several commands share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from rigcheck.errors import InputError

Command = TypeVar("Command", bound=Callable[..., Any])


def spec_options(command: Command) -> Command:
    extra = click.option(
        "--extra-spec", metavar="DIR", multiple=True, help="Add these requirements to the spec."
    )
    return click.option("--spec", metavar="DIR", help="Use this spec in place of the bundled one.")(
        extra(command)
    )


def require_writable(path: Path) -> None:
    """Checked before a run, so that its results are not lost at the end."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise InputError(f"cannot write {path}: it is a directory, or read-only")


def save(path: Path, text: str) -> None:
    """A failure leaves the old file whole."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        if path.exists() and not path.is_file():  # such as /dev/stdout
            path.write_text(text, encoding="utf-8")
        else:
            draft.write_text(text, encoding="utf-8")
            draft.replace(target)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise InputError(f"cannot write {path}: {error.strerror}") from error
