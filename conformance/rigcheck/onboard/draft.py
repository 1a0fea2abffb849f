"""The text of a new adapter."""

import io
import json
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap

from rigcheck.adapter.results import Results
from rigcheck.onboard.discover import Finding
from rigcheck.report.text import one_line
from rigcheck.spec.wires import DEFAULT_WIRE
from rigcheck.yamlfile import Document

# All of them stay in the file, so that no request of the agent's goes to a vendor.
USUAL_VARIABLES = {
    "OPENAI_BASE_URL": "${{ base_url }}",
    "OPENAI_API_BASE": "${{ base_url }}",
    "OPENAI_API_KEY": "dummy",
    "OPENAI_MODEL": "fake-model",
    "ANTHROPIC_BASE_URL": "${{ origin }}",
    "ANTHROPIC_API_KEY": "dummy",
    "ANTHROPIC_MODEL": "fake-model",
    "GOOGLE_GEMINI_BASE_URL": "${{ origin }}",
    "GEMINI_API_KEY": "dummy",
    "GEMINI_MODEL": "fake-model",
}
_PROMPT = re.compile(r"\$\{\{[^}]*\bprompt\b")


def launch_for(command: Sequence[str], name: str | None, env: Mapping[str, str], directory: Path) -> str:
    """The launch part of an adapter that will stand in `directory`."""
    argv = [_anchored(word, directory, program=place == 0) for place, word in enumerate(command)]
    if not any(map(_PROMPT.search, [*argv, *env.values()])):
        argv.append("${{ prompt }}")
    lines = [
        "format: 1",
        f"name: {_flow(name or _name_of(command))}",
        "profiles: [core]",
        f"wire: {DEFAULT_WIRE}",
        "hosts:",
        "  # It runs in a scratch workspace with an empty HOME, and must not stop to ask for approval.",
        f"  headless: {_flow(argv)}",
        "env:",
        "  # Of your own variables, the agent gets only PATH.",
        *(f"  {_flow(key)}: {_flow(value)}" for key, value in {**USUAL_VARIABLES, **env}.items()),
    ]
    return "\n".join(lines) + "\n"


def _anchored(word: str, directory: Path, *, program: bool) -> str:
    """The agent starts in a scratch directory, where `./agent` or `agent.py` would not be found."""
    names_a_file = ("/" in word or (not program and "." in word)) and os.path.isfile(word)
    if not names_a_file or os.path.isabs(word):
        return word
    # The file itself is not resolved: a virtual environment's python is a link.
    found = Path(word).parent.resolve() / Path(word).name
    return "${{ adapter_dir }}/" + os.path.relpath(found, directory.resolve())


def _name_of(command: Sequence[str]) -> str:
    interpreter = re.fullmatch(r"python[\d.]*|node|bun|deno|ruby|perl|(ba)?sh|npx|uvx", Path(command[0]).name)
    words = [word for word in command[bool(interpreter) :] if not word.startswith("-")]
    return Path([*words, command[0]][0]).stem or "agent"


def launch_from(source: Path, directory: Path) -> str:
    """A copy of a launch part, or a reference to it where a copy would change what its paths mean."""
    yaml = _round_trip()
    data = yaml.load(source.read_bytes())
    moved = source.resolve().parent != directory.resolve()
    if moved and ("extends" in data or "adapter_dir" in str(data)):
        return extending(source, directory)
    data.pop("verbs", None)
    if not data.keys() & {"wire", "extends"}:
        _set(data, "wire", DEFAULT_WIRE)
    data.fa.set_block_style()
    return _dumped(yaml, data)


def extending(source: Path, directory: Path) -> str:
    """With a wire if `source` has none, since the agent's first request will tell."""
    wire = "" if Document(source).data.keys() & {"wire", "extends"} else f"wire: {DEFAULT_WIRE}\n"
    return f"format: 1\nextends: {_flow(os.path.relpath(source.resolve(), directory.resolve()))}\n{wire}"


def with_guessed_fact(launch: str, name: str, value: str) -> str:
    yaml = _round_trip()
    data = yaml.load(launch)
    data["facts"] = facts = CommentedMap({**(data.get("facts") or {}), name: value})
    facts.yaml_add_eol_comment("guess: correct or remove it if the agent reads another", name)
    return _dumped(yaml, data)


def _set(data: Any, key: str, value: Any) -> None:
    if key in data:
        data[key] = value
    else:
        data.insert(list(data).index("hosts") if "hosts" in data else len(data), key, value)


def finished(
    launch: str, settings: Mapping[str, Any], findings: Mapping[str, Finding], results: Results
) -> str:
    yaml = _round_trip()
    data = yaml.load(launch)
    for key, value in settings.items():
        _set(data, key, yaml.load(_flow(value)))
    lines = [
        "# `rigcheck adapter init` tried each call. Confirmed means told apart from the alternatives.",
        "# Cases that need what is missing are `unsupported`. After a change, run `rigcheck adapter check`.",
        "verbs:",
        *(f"  {line}" for verb, finding in findings.items() for line in verb_lines(verb, finding)),
    ]
    if learnt := results_lines(results):
        data.pop("results", None)
    return _dumped(yaml, data) + "\n".join([*lines, *learnt]) + "\n"


def results_lines(results: Results) -> list[str]:
    """Empty if they tell nothing."""
    if results == Results():
        return []
    lines = ["results:"]
    if results.tells_every_error:
        lines.append("  # confirmed: this tells the failures that were seen from the successes")
        lines.append("  # guess: failures of other kinds look alike")
    for key, value in results.model_dump(exclude_defaults=True).items():
        if key == "partial":
            lines.append("  # The failures had no one mark. If `error` does list them all, remove this key.")
        if isinstance(value, dict):
            lines += [f"  {key}:", *(f"    {verb}: {_pattern(text)}" for verb, text in value.items())]
        elif isinstance(value, list):
            lines += [f"  {key}:", *(f"    - {_pattern(text)}" for text in value)]
        else:
            lines.append(f"  {key}: {_pattern(value) if isinstance(value, str) else _flow(value)}")
    return lines


def _pattern(text: str) -> str:
    """Between single quotes, a backslash need not be doubled."""
    return "'" + text.replace("'", "''") + "'" if text.isprintable() else _flow(text)


def verb_lines(name: str, finding: Finding) -> list[str]:
    if not finding.verb:
        return [f"# {name} is left out: {one_line(note, 300)}" for note in finding.notes]
    return [
        f"{name}:",
        *(f"  # confirmed: {one_line(fact)}" for fact in finding.confirmed),
        *(f"  # guess: {one_line(guess)}" for guess in finding.guessed),
        *(f"  # {one_line(note)}" for note in finding.notes),
        f"  tool: {_flow(finding.verb.tool)}",
        *["  whole_lines: true"] * finding.verb.whole_lines,
        *([f"  answer: {_flow(finding.verb.answer.model_dump())}"] if finding.verb.answer else []),
        "  args:",
        *(f"    {line}" for key, value in finding.verb.args.items() for line in _argument_lines(key, value)),
    ]


def _argument_lines(key: str, value: Any) -> list[str]:
    """A patch is easier to read as a block."""
    lines = value.removesuffix("\n").split("\n") if isinstance(value, str) else []
    if len(lines) < 2 or not all(line and line.isprintable() and line == line.strip() for line in lines):
        return [f"{_flow(key)}: {_flow(value)}"]
    header = "|" if value.endswith("\n") else "|-"
    return [f"{_flow(key)}: {header}", *(f"  {line}" for line in lines)]


def _flow(value: Any) -> str:
    """On one line, with quotes only where they may be needed."""
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_flow(key)}: {_flow(inner)}' for key, inner in value.items())}}}"
    plain = isinstance(value, str) and re.fullmatch(r"(?a)-{0,2}[A-Za-z_/][\w./=-]*", value)
    if plain and value.lower() not in ("true", "false", "null"):
        return str(value)
    # YAML takes JSON's escapes, but does not join a surrogate pair.
    return json.dumps(value, ensure_ascii=not str(value).isprintable())


def _round_trip() -> YAML:
    yaml = YAML()
    yaml.width, yaml.preserve_quotes = 1_000_000, True
    return yaml


def _dumped(yaml: YAML, data: Any) -> str:
    text = io.StringIO()
    yaml.dump(data, text)
    return text.getvalue()
