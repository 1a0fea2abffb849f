"""What several commands share."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING, Any, TypeVar

import click

from rigcheck.errors import InputError
from rigcheck.outputs import check_directory as check_directory
from rigcheck.outputs import check_outputs as check_outputs
from rigcheck.outputs import save as save

if TYPE_CHECKING:
    from rigcheck.adapter.adapter import Adapter
    from rigcheck.spec.cases import Case
    from rigcheck.spec.load import Spec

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


def inputs_of(adapter: "Adapter", spec: "Spec | None" = None, cases: "Iterable[Case]" = ()) -> list[Path]:
    """The files that a run reads."""
    archives = (case.source.document.path.parent / case.setup.archive for case in cases if case.setup.archive)
    return [*adapter.own_files(), *(file.path for file in (spec.files if spec else ())), *archives]


@dataclass
class Unwritten:
    """The outputs that could not be written. They are reported when the command has done all the rest."""

    problems: list[str] = field(default_factory=list)


def deliver(path: Path, text: str | bytes) -> bool:
    """Save what took work to make. If that fails, keep it elsewhere, and go on."""
    try:
        save(path, text)
    except InputError as error:
        note_unwritten(error, path, text)
        return False
    return True


def note_unwritten(error: Exception, path: Path, text: str | bytes) -> None:
    problem = str(error)
    with suppress(OSError, InputError):
        save(spare := Path(mkdtemp(prefix="rigcheck-unwritten-"), path.name), text)
        problem += f"\nhint: its content is in {spare}"
    click.get_current_context().ensure_object(Unwritten).problems.append(problem)
