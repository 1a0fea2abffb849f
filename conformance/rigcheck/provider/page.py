"""Writes docs/wires.md: `python -m rigcheck.provider.page docs/wires.md`."""

import sys
from collections.abc import Iterable
from pathlib import Path

from rigcheck.provider.dialects import ON_NO_WIRE
from rigcheck.provider.wire import MODULES
from rigcheck.spec.wires import WIRES

_OPENING = """\
<!-- Written by `nox -s generate` from conformance/rigcheck/provider/. -->
# Wires

A *wire* is an HTTP format in which an agent talks to the scripted model. An adapter names its own under
`wire:`, and `--wire` picks another that it offers.

```sh
rigcheck run core.read.stays-valid --wire anthropic
```"""

_RULES = """\
## What `valid` checks

`request: {valid: true}` in a case holds the newest request to its wire's table below. The `pairing` rule is
checked on every request, whatever the case says.

Each rule comes from the provider's reference, or from a public report that quotes the refusal. None was
tried against a live provider. Where a rule is another server's and not that of the wire's owner, its source
says so.

- Where models differ in a number, the table has the largest. Context windows are not checked.
- A root `anyOf` is refused on OpenAI's wires, although some newer models are reported to take it.
- Chat Completions documents 64 characters for a tool's name, and the table follows that, although some
  models are reported to take 128.
- On Anthropic's wire, only the length of a replayed call's name is checked. Older reports also quote a
  refusal of its characters; recent ones do not.
- Unknown fields pass, since compatible servers add their own. So do animated GIFs."""

_UNSERVED = """\
## Dialects that are not served

These are legal, so an agent that depends on one gets an `error` that names it, and no `fail`. Token counts,
embeddings, telemetry and unknown paths get a 404, and `GET /models` lists one model."""

_ADDING = """\
## Adding a wire

Add an entry to `WIRES` in `conformance/rigcheck/spec/wires.py`, and the module that it names, with the
members of `Wire` in `conformance/rigcheck/provider/wire.py`. The tests then ask for a legal and an illegal
request for each of its rules, in `conformance/tests/rule_examples.py`."""


def page() -> str:
    wires = ((f"`{name}`", _endings(MODULES[name].PATH), entry.about) for name, entry in WIRES.items())
    sections = [_OPENING, _table(("Wire", "Path ends in", "What it is"), wires), _RULES]
    for name, wire in MODULES.items():
        rules = ((f"`{rule.name}`", rule.text, rule.source) for rule in wire.RULES)
        sections += [f"### `{name}`", _table(("Rule", "What must hold", "Source"), rules)]
    dialects = [(f"`{name}`", each.what, each.instead) for name in WIRES for each in MODULES[name].UNSERVED]
    dialects += [("any", each.what, each.instead) for each in ON_NO_WIRE]
    sections += [_UNSERVED, _table(("Wire", "rigcheck has no", "Set the agent to use"), dialects), _ADDING]
    return "\n\n".join(sections) + "\n"


def _endings(path: str | tuple[str, ...]) -> str:
    return ", ".join(f"`{ending}`" for ending in ([path] if isinstance(path, str) else path))


def _table(head: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ("---",) * len(head), *rows))


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(page())
