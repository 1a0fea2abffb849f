"""`rigcheck list` and `rigcheck show`."""

import io
import json
import re
import textwrap
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import click
from ruamel.yaml import YAML

from rigcheck.cli.common import spec_options
from rigcheck.spec.cases import Case, Lookup, Place, Requirement
from rigcheck.spec.load import load_specs
from rigcheck.template import render

LONGEST_SHOWN = 1000
_LONG_RUN = re.compile(r"(.)\1{79,}+")
_TAKES_A_STAND_IN_APART = re.compile(
    r"\$\{\{([^{}]*\b(?:(?:got|agent|mark)\.\w+(?:[.\[]| \| (?!quote|json))|(?:home|workspace)\.)[^{}]*)\}\}"
)
_LEGEND = (
    "<NAME> stands for what only a run can tell, such as <act>, the helper, and <mark.N>, a unique text.\n"
    "Verbs such as `shell` have neutral arguments, which the adapter translates. A null one is left out."
)


def _by_requirement(cases: Sequence[Case]) -> dict[Requirement, list[Case]]:
    groups = defaultdict(list)
    for case in cases:
        groups[case.requirement].append(case)
    return groups


@click.command("list")
@click.argument("selectors", metavar="[SELECTOR]...", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print an array of requirements.")
@spec_options
def list_command(
    selectors: tuple[str, ...], as_json: bool, spec: str | None, extra_spec: tuple[str, ...]
) -> None:
    """List requirements."""
    groups = _by_requirement(load_specs(spec, extra_spec).select(selectors))
    if as_json:
        rows = [
            {"id": r.id, "level": r.level, "text": r.text, "source": r.source, "cases": [c.id for c in cases]}
            for r, cases in groups.items()
        ]
        click.echo(json.dumps(rows, indent=1))
        return
    for requirement, cases in groups.items():
        count = f"{len(cases)} case{'s' * (len(cases) > 1)}"
        click.echo(f"{click.style(requirement.id, bold=True)} ({requirement.level}, {count})")
        click.echo(textwrap.fill(requirement.text, 100, initial_indent="    ", subsequent_indent="    "))


@click.command("show")
@click.argument("name", metavar="ID")
@spec_options
def show_command(name: str, spec: str | None, extra_spec: tuple[str, ...]) -> None:
    """Show a requirement or a case, with its steps."""
    for requirement, cases in _by_requirement(load_specs(spec, extra_spec).select([name])).items():
        click.echo(f"{click.style(requirement.id, bold=True)} ({requirement.level})")
        click.echo(f"{textwrap.fill(requirement.text, 100)}\nSource: {requirement.source}")
        for case in cases:
            document = case.source.document
            click.echo(f"\n{click.style(case.id, bold=True)}")
            click.echo(f"# {document.path}:{document.line(case.source.at)}")
            click.echo(_as_yaml(case))
    click.echo(_LEGEND)


def _as_yaml(case: Case) -> str:
    """With its values filled in. What only a run can tell stands in angle brackets."""
    source = case.source
    written = {key: value for key, value in source.data.items() if key not in ("name", "each", "hosts")}
    of_a_run: dict[str, Any] = {name: f"<{name}>" for name in ("dir", "home", "workspace", "ca_file")}
    for name in ("mark", "got", "agent", "mcp_url", "page_url"):
        of_a_run[name] = Lookup(f"<{name}.{{}}>".format)
    names = {**source.names, **Place().names(), **of_a_run}
    with source.document.templates():
        filled = render(_with_texts(written, _unevaluated), names, source.at)
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.width = 1000
    yaml.allow_unicode = True
    yaml.dump(_with_texts({"host": case.host, **filled}, _shortened), text)
    return text.getvalue()


def _with_texts(data: Any, change: Callable[[str], str]) -> Any:
    """The tests of `if` and the lists of `for` must keep their types."""
    if isinstance(data, dict):
        return {
            _with_texts(key, change): value
            if key in ("if", "in") and "do" in data
            else _with_texts(value, change)
            for key, value in data.items()
        }
    if isinstance(data, list):
        return [_with_texts(item, change) for item in data]
    return change(str(data)) if isinstance(data, str) else data


def _unevaluated(text: str) -> str:
    """Taking a stand-in apart would give a value that looks real and is not."""
    return _TAKES_A_STAND_IN_APART.sub(lambda match: f"<{match[1].strip()}>", text)


def _shortened(text: str) -> str:
    text = _LONG_RUN.sub(lambda run: f"<{len(run[0])} times {run[1]}>", text)
    if (hidden := len(text) - LONGEST_SHOWN) > 0:
        return f"{text[: LONGEST_SHOWN // 2]}<{hidden} more characters>{text[-LONGEST_SHOWN // 2 :]}"
    return text
