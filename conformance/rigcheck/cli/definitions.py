"""`rigcheck definitions`."""

import json

import click

from rigcheck.cli.common import spec_options
from rigcheck.errors import InputError
from rigcheck.plan import load_specs
from rigcheck.reference import page


@click.command("definitions")
@click.argument("profile")
@click.option("--json", "as_json", is_flag=True, help="Print the tables as one JSON object.")
@click.option("--requirements", is_flag=True, help="Print the profile's whole page, requirements included.")
@spec_options
def definitions_command(
    profile: str, as_json: bool, requirements: bool, spec: str | None, extra_spec: tuple[str, ...]
) -> None:
    """Print what a profile's system is: its tools, limits, events and other tables."""
    if as_json and requirements:
        raise click.UsageError("--requirements is for the page; `rigcheck list --json` prints them as JSON")
    loaded = load_specs(spec, extra_spec)
    if profile not in loaded.profiles:
        raise InputError(f"the spec has no profile {profile!r}", hint=f"it has: {', '.join(loaded.profiles)}")
    definitions = loaded.definitions(profile)
    if as_json:
        click.echo(json.dumps({"format": 1, "profile": profile, **definitions.model_dump()}, indent=1))
    elif definitions.keys() or requirements:
        click.echo(page(loaded, profile, requirements=requirements), nl=False)
    else:
        click.echo(
            f"The profile {profile} has no definitions. `rigcheck list {profile}` prints its requirements."
        )
