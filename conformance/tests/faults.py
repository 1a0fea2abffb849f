"""Faults: small, deliberate bugs in a copy of minirig, which prove that each requirement can fail."""

import ast
import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from rigcheck import bundled
from rigcheck.adapter.load import load_adapter
from rigcheck.fields import Model, OneOrMore
from rigcheck.yamlfile import Document

RUNTIME = Path(__file__).parents[2] / "reference" / "minirig"


class Entry(Model):
    name: str
    breaks: OneOrMore[str]
    place: str = Field(alias="in")
    find: str
    replace: str
    wire: str | None = None


class FaultFile(Model):
    format: Literal[1]
    faults: list[Entry]


@dataclass(frozen=True)
class Fault:
    area: str
    entry: Entry

    def __str__(self):
        return f"{self.area}:{self.entry.name}"

    @property
    def breaks(self):
        return [f"{self.area}.{slug}" for slug in self.entry.breaks]

    def patched(self):
        """The file's name and its new text."""
        file, _, function = self.entry.place.partition(":")
        lines = (RUNTIME / file).read_text().splitlines(keepends=True)
        node = ast.parse("".join(lines))
        for name in function.split("."):
            named = [child for child in node.body if getattr(child, "name", None) == name]
            assert named, f"{self}: {file} has no {function}"
            node = named[0]
        start, end = node.lineno - 1, node.end_lineno
        body, find = "".join(lines[start:end]), self.entry.find
        assert body.count(find) == 1, f"{self}: {find!r} stands {body.count(find)} times in {function}"
        # Further lines of the replacement are indented like the line where it starts.
        line = body[: body.index(find)].rpartition("\n")[2] + find
        margin = line[: len(line) - len(line.lstrip())]
        body = body.replace(find, self.entry.replace.rstrip("\n").replace("\n", f"\n{margin}"))
        return file, "".join([*lines[:start], body, *lines[end:]])

    def adapter(self, directory):
        """The adapter of its profile, pointed at a faulty copy in `directory`."""
        shutil.copytree(RUNTIME, directory / "minirig")
        file, text = self.patched()
        (directory / "minirig" / file).write_text(text)
        profile = self.area.partition(".")[0]
        adapter = {
            "format": 1,
            "name": str(self),
            "extends": "minirig" if profile in ("core", "rig") else f"minirig-{profile}",
            "env": {"PYTHONPATH": f"{directory}:${{{{ home }}}}/site"},
            "timing": {"step": 7, "grace": 3},
        }
        (directory / "adapter.yaml").write_text(json.dumps(adapter))
        return load_adapter(str(directory / "adapter.yaml"), self.entry.wire)


def load_faults():
    for path in sorted((bundled.FIXTURES / "faults").glob("*/*.yaml")):
        document = Document(path)
        for entry in document.parse(FaultFile, document.data).faults:
            yield Fault(f"{path.parent.name}.{path.stem}", entry)
