import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from local_model.checks import PROVIDERS, Bench
from local_model.server import Failure, default_model, program, serving

_FILE = click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)


@click.command()
@click.argument("cache", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.argument("gguf", type=_FILE, required=False)
@click.option("--server", type=_FILE, help="A llama-server of your own, in place of conda-forge's.")
@click.option("--threads", type=click.IntRange(1), default=1, show_default=True)
def main(cache: Path, gguf: Path | None, server: Path | None, threads: int) -> None:
    """Try minirig and `rigcheck record` on the model in GGUF, or on a small one that is kept in CACHE."""
    cache.mkdir(parents=True, exist_ok=True)
    try:
        server, gguf = server or program(cache), gguf or default_model(cache)
        with serving(server, gguf, threads, cache / "server.log") as origin, TemporaryDirectory() as scratch:
            bench = Bench(origin, Path(scratch))
            outcomes = [
                _passes(wire, partial(check, provider))
                for check in (bench.too_long, bench.tool_call)
                for wire, provider in PROVIDERS.items()
            ]
            outcomes.append(_passes("rigcheck record", bench.recording))
    except (Failure, subprocess.CalledProcessError) as error:
        raise click.ClickException(str(error)) from error
    sys.exit(0 if all(outcomes) else 1)


def _passes(name: str, check: Callable[[], str]) -> bool:
    try:
        click.echo(f"pass  {name}: {check()}")
    except Failure as failure:
        click.echo(f"FAIL  {name}: {failure}")
        return False
    return True


main()
