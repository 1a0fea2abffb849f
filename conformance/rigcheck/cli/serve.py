"""`rigcheck serve`."""

import os
import shlex
import signal
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import click

from rigcheck import bundled
from rigcheck.errors import InputError
from rigcheck.provider.script import ScriptFile, ScriptPlayer
from rigcheck.provider.server import Server
from rigcheck.report.text import printable
from rigcheck.yamlfile import Document


@click.command("serve")
@click.argument("script", metavar="SCRIPT.yaml")
@click.argument("command", metavar="[-- COMMAND...]", nargs=-1)
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="The default is any free port.")
def serve_command(script: str, command: tuple[str, ...], port: int) -> None:
    """Play a script as a model on loopback, on every wire. `demo` names the bundled script.

    With a COMMAND, run it against the script and exit with its status.
    """
    shipped = bundled.FIXTURES / "scripts" / f"{script}.yaml"
    document = Document(shipped if shipped.is_file() and not Path(script).is_file() else Path(script))
    player = ScriptPlayer(document.parse(ScriptFile, document.data), (lambda _: None) if command else _log)
    try:
        server = Server(player.receive, _log, port)
    except OSError as error:
        raise InputError(f"cannot listen on port {port}: {error.strerror}") from error
    variables = {
        "OPENAI_BASE_URL": f"{server.origin}/v1",
        "OPENAI_API_KEY": "dummy",
        "ANTHROPIC_BASE_URL": server.origin,
        "ANTHROPIC_API_KEY": "dummy",
        "MINIRIG_MODEL": "openai_compatible/fake-model",
        "no_proxy": ",".join(filter(None, (os.getenv("no_proxy") or os.getenv("NO_PROXY"), "127.0.0.1"))),
    }
    with closing(server), suppress(KeyboardInterrupt):
        if command:
            sys.exit(_run(command, variables))
        _log(f"Serving {script} until Ctrl-C. In another shell:")
        click.echo("export " + " ".join(f"{name}={shlex.quote(value)}" for name, value in variables.items()))
        _log('minirig -p "Show me around"')
        signal.pause()


def _log(text: str) -> None:
    click.echo(printable(text), err=True)  # it may quote a request


def _run(command: tuple[str, ...], variables: dict[str, str]) -> int:
    # minirig is installed beside rigcheck, which need not be on PATH.
    path = os.pathsep.join([*os.get_exec_path(), str(Path(sys.executable).parent)])
    try:
        child = subprocess.Popen(command, env={**os.environ, **variables, "PATH": path})
    except OSError as error:
        raise InputError(f"cannot run {command[0]!r}: {error.strerror}") from error
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the terminal sends it to the command too
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    status = child.wait()
    return status if status >= 0 else 128 - status
