"""`rigcheck record`."""

import os
import shlex
import sys
import time
from contextlib import closing
from pathlib import Path

import click
import httpx2

from rigcheck import interrupts
from rigcheck.adapter.adapter import Adapter
from rigcheck.adapter.load import load_adapter
from rigcheck.cli.common import check_directory, deliver, time_scale_option
from rigcheck.errors import InputError, RigcheckError
from rigcheck.record.proxy import Upstream
from rigcheck.record.rehearsal import rehearse
from rigcheck.record.saving import PROFILE, Recording
from rigcheck.record.secrets import Secrets
from rigcheck.record.take import Recorder, Take
from rigcheck.record.wires import WIRES
from rigcheck.record.workspace import read_workspace
from rigcheck.report.terminal import say
from rigcheck.report.text import as_text
from rigcheck.run.runner import Runner, agent_version
from rigcheck.spec.load import load_spec
from rigcheck.wording import count, listed

# What differs only by the clock must have had time to differ.
_SECONDS_APART = 1.1


@click.command("record")
@click.argument("prompt")
@click.option(
    "--adapter", "name", metavar="NAME|FILE", default="minirig", show_default=True, help="The agent."
)
@click.option("--wire", metavar="NAME", help="Another of the adapter's wires.")
@click.option(
    "--upstream", "url", metavar="URL", required=True, help="The provider's base URL, as `base_url`."
)
@click.option("--key-env", metavar="NAME", help="The variable that holds the provider's key.")
@click.option(
    "--model", metavar="NAME", help="The provider's model, in place of the one that the adapter names."
)
@click.option(
    "--workspace",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Work on a copy of this. The default is an empty directory.",
)
@click.option(
    "--out", metavar="DIR", type=click.Path(path_type=Path), required=True, help="The spec directory."
)
@click.option("--no-replay", is_flag=True, help="Never run the session's commands again to see what varies.")
@time_scale_option
@interrupts.held()
def record_command(
    prompt: str,
    name: str,
    wire: str | None,
    url: str,
    key_env: str | None,
    model: str | None,
    workspace: Path | None,
    out: Path,
    no_replay: bool,
    time_scale: float,
) -> None:
    """Run the agent against a real provider, and write the session as a spec."""
    adapter, upstream = load_adapter(name, wire), Upstream(_checked_url(url), _key(key_env), model)
    _require_recordable(adapter, prompt)
    secrets = Secrets(upstream.key)
    files = read_workspace(workspace, out, secrets) if workspace else {}
    check_directory(out / PROFILE if (out / PROFILE).exists() else out)
    prompt = secrets.hide(prompt)
    try:
        take = Recorder(adapter, secrets, time_scale, lambda text: say(secrets.hide(text))).record(
            prompt, files, upstream
        )
    except RigcheckError as error:
        take = Take(problem=str(error))
    if take.problem:
        say(f"Stopped short: {take.problem}", "red")
    if not take.turns:
        say("No step was complete, so nothing was written.")
        sys.exit(1)
    version = None if interrupts.asked() else agent_version(adapter, time_scale)
    source = secrets.hide(
        f"rigcheck record, with {adapter.name}{f' {version}' * bool(version)}{f' and {model}' * bool(model)}"
    )
    recording = Recording(out, take, prompt, files, secrets, source, deliver)
    recording.save(None)  # at once, since it has cost tokens
    if not os.path.isfile(recording.path):
        return
    say(f"Wrote {count(len(take.turns), 'step')} to {recording.path}.")
    if take.strangers:
        say(
            "The agent also held another conversation, such as a sub-agent's. That is not recorded.", "yellow"
        )
    sound = no_replay or interrupts.asked() or _settle(recording, take, adapter, time_scale)
    if secrets.replaced:
        say("What looked like a key was replaced by REDACTED. Read the file before you share it.", "yellow")
    words = [
        "rigcheck",
        "run",
        PROFILE,
        "--extra-spec",
        str(out),
        "--adapter",
        name,
        *(["--wire", wire] if wire else []),
    ]
    say(f"Replay it with: {shlex.join(words)}", "cyan")
    sys.exit(0 if sound and not take.problem else 1)


def _settle(recording: Recording, take: Take, adapter: Adapter, time_scale: float) -> bool:
    """Loosens what a second run does differently, and returns whether the spec then passes."""
    say("Replaying it, with no tokens, to see what varies from run to run.")
    time.sleep(max(0, take.turns[-1].ended_at + _SECONDS_APART - time.monotonic()))
    try:
        again = rehearse(take, recording.prompt, recording.workspace, adapter, time_scale)
        interrupts.check()
        if steps := recording.save(again):
            say(
                f"What differed at step{'s' * (len(steps) > 1)} {listed(list(map(str, steps)))} is left open."
            )
        with closing(Runner(adapter, time_scale=time_scale)) as runner:
            result = runner.run(load_spec(recording.path).cases[0])
    except (RigcheckError, KeyboardInterrupt) as error:
        say(f"The replay was not checked: {str(error) or 'it was interrupted'}", "red")
        return False
    if result.verdict == "pass":
        say("The replay passes.", "green")
    else:
        say(
            recording.secrets.hide(f"The replay does not pass yet, so edit the file:\n{as_text(result)}"),
            "red",
        )
    return result.verdict == "pass"


def _checked_url(url: str) -> str:
    try:
        if (parsed := httpx2.URL(url)).scheme in ("http", "https") and parsed.host:
            return url
    except httpx2.InvalidURL:
        pass
    raise InputError(
        "--upstream is not an HTTP address", hint="give a base URL such as https://api.openai.com/v1"
    )


def _key(variable: str | None) -> str:
    """Only what looks like a name is repeated, in case the key itself was given in its place."""
    if variable is None:
        return ""
    if not (key := os.getenv(variable, "").strip()):
        named = variable if variable.isidentifier() and variable.isupper() else "of that name"
        raise InputError(
            f"--key-env: the variable {named} is unset or empty", hint="give its name, not the key"
        )
    if not (key.isascii() and key.isprintable()):
        raise InputError("--key-env: the key has a character that no HTTP header can carry")
    return key


def _require_recordable(adapter: Adapter, prompt: str) -> None:
    if not adapter.offers("hosts.headless"):
        raise InputError(f"the adapter of {adapter.name} has no headless host, which a recording needs")
    if adapter.text_calls_in("headless"):
        raise InputError(f"the calls of {adapter.name} are text, and a recording can read only native ones")
    if adapter.wire not in WIRES:
        raise InputError(f"the wire {adapter.wire} cannot be recorded; these can: {', '.join(WIRES)}")
    if not prompt.strip() or prompt.startswith("/"):
        raise InputError(
            "the prompt must be a task for the model: not empty, and no command that starts with /"
        )
