"""What several commands share."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import click

from rigcheck.errors import InputError

Command = TypeVar("Command", bound=Callable[..., Any])
FILE = click.Path(path_type=Path)
time_scale_option = click.option(
    "--time-scale",
    metavar="X",
    type=click.FloatRange(0.01, 1000),
    default=1.0,
    help="Multiply every deadline.",
)


def spec_options(command: Command) -> Command:
    extra = click.option(
        "--extra-spec", metavar="DIR", multiple=True, help="Add these requirements to the spec."
    )
    return click.option("--spec", metavar="DIR", help="Use this spec in place of the bundled one.")(
        extra(command)
    )


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """Before the work is done, so that its results are not lost at the end, and no input with them."""
    taken = {path.resolve() for path in filter(None, inputs)}
    for path in filter(None, outputs):
        if path.resolve() in taken and (path.is_file() or not path.exists()):
            raise InputError(f"{path} is named twice, and writing it would overwrite the other")
        taken.add(path.resolve())
        _require_writable(path)


def check_directory(name: str | Path | None) -> None:
    """Make a directory for output, before the work is done."""
    if name is not None:
        try:
            Path(name).mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot make the directory {name}: {error.strerror}") from error
        if not os.access(name, os.W_OK):
            raise InputError(f"cannot write in {name}: it is read-only")


def _require_writable(path: Path) -> None:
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
        # /dev/stdout may lead to a file that the shell has opened, which must not be replaced.
        if path.exists() and (not path.is_file() or path.parent in (Path("/dev"), Path("/dev/fd"))):
            with path.open("a", encoding="utf-8") as stream:
                stream.write(text)
        else:
            draft.write_text(text, encoding="utf-8")
            draft.replace(target)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise InputError(f"cannot write {path}: {error.strerror}") from error
