"""Writes a recording as a spec file, with an archive beside it for the files that do not fit."""

import hashlib
import io
import os
import re
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from rigcheck import outputs
from rigcheck.filestate import FileState
from rigcheck.provider.neutral import Json
from rigcheck.record.secrets import Secrets
from rigcheck.record.take import Take
from rigcheck.record.workspace import Tree, hidden
from rigcheck.record.writing import CaseWriter, as_text, escaped
from rigcheck.wording import clip
from rigcheck.yamlfile import LARGEST_FILE

PROFILE = "recorded"
_LONGEST_TEXTS = (40_000, 4_000, 400)
_MOST_INLINE_FILES, _MOST_INLINE_BYTES = 200, 200_000
_HEAD = "# A recorded session, to edit freely. In `like`, [..] is any text in a line, and [...] any at all.\n"


@dataclass
class Recording:
    out: Path
    take: Take
    prompt: str
    workspace: Tree
    secrets: Secrets
    source: str
    write: Callable[[Path, bytes], object] = outputs.save

    def __post_init__(self) -> None:
        for turn in self.take.turns:
            reply = turn.heard.reply
            for text in (reply.text, *(call.arguments for call in reply.calls), *turn.results):
                self.secrets.notice(text)
        self.prompt, self.workspace = self.secrets.hide(self.prompt), hidden(self.workspace, self.secrets)
        words = re.findall(r"[a-z0-9]+", self.prompt.lower())
        slug = "-".join(words[:5])[:40].strip("-") or "session"
        names = (slug + f"-{number}" * (number > 1) for number in count(1))
        # An earlier recording keeps its file and its id.
        self.name = next(name for name in names if not os.path.lexists(self.out / PROFILE / f"{name}.yaml"))
        self.path = self.out / PROFILE / f"{self.name}.yaml"

    def save(self, again: Take | None) -> list[int]:
        """Returns the steps at which the rehearsal differed."""
        setup = self._setup()
        for longest in _LONGEST_TEXTS:
            writer = CaseWriter(self.take, again, self.prompt, self.workspace, self.secrets, longest)
            text = self._document(setup | {"steps": writer.steps()}).encode()
            if len(text) <= LARGEST_FILE:
                break
        self.write(self.path, text)
        return writer.loosened

    def _document(self, case: Json) -> str:
        task = " ".join(clip(self.prompt, 200).split())
        requirement = {
            "id": f"{PROFILE}.sessions.{self.name}",
            "level": "must",
            "text": escaped(
                f"Given the model's replies to “{task}”, the agent does as it did when recorded."
            ),
            "source": self.source + " (it stopped short)" * bool(self.take.problem),
            "cases": [case],
        }
        yaml, text = YAML(), io.StringIO()
        yaml.width = 1_000_000
        yaml.indent(sequence=4, offset=2)
        yaml.dump(_styled({"format": 1, "requirements": [requirement]}), text)
        return _HEAD + text.getvalue()

    def _setup(self) -> Json:
        inline: Json = {}
        archived: Tree = {}
        room = _MOST_INLINE_BYTES
        parents = {name.rpartition("/")[0] for name in self.workspace}
        for name, state in self.workspace.items():
            text = as_text(state.data)
            fits = len(inline) < _MOST_INLINE_FILES and len(state.data) <= min(room, _LONGEST_TEXTS[0])
            if state.kind == "directory" and name in parents:
                continue
            if state.kind == "file" and (text is None or not fits):
                archived[name] = state
            else:
                inline[escaped(f"./{name}" if name.startswith("~/") else name)] = _inline(state, text or "")
                room -= len(state.data)
        setup: Json = {"name": "replay", "in_workspace": True, "controls": False}
        setup |= {"launch": {"prompt": escaped(self.prompt)}}
        return (
            setup
            | ({"archive": self._archive(archived)} if archived else {})
            | ({"files": inline} if inline else {})
        )

    def _archive(self, files: Tree) -> str:
        """Named by its content, so that the case's hash changes with it."""
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w") as archive:
            for name, state in files.items():
                entry = zipfile.ZipInfo(name)
                entry.external_attr, entry.compress_type = (0o100000 | state.mode) << 16, zipfile.ZIP_DEFLATED
                archive.writestr(entry, state.data)
        name = f"{self.name}.{hashlib.sha256(data.getvalue()).hexdigest()[:8]}.zip"
        self.write(self.path.with_name(name), data.getvalue())
        return name


def _inline(state: FileState, text: str) -> Json | str:
    if state.kind != "file":
        return {"symlink": escaped(text)} if state.kind == "symlink" else {"directory": True}
    return (
        escaped(text) if state.mode == 0o644 else {"text": escaped(text), "mode": f"{state.mode & 0o777:03o}"}
    )


def _styled(data: Any) -> Any:
    """Lines as lines. What an editor could hide or strip is written as escapes."""
    if isinstance(data, dict):
        return {
            key if key.isprintable() else DoubleQuotedScalarString(key): _styled(value)
            for key, value in data.items()
        }
    if isinstance(data, list):
        return [_styled(item) for item in data]
    if not isinstance(data, str) or data.isprintable():
        return data
    in_lines = re.sub(r"[\n\t]", "", data).isprintable() and not re.search(r"\A\s|[ \t]$|\n\n\Z", data, re.M)
    return LiteralScalarString(data) if in_lines and "\n" in data else DoubleQuotedScalarString(data)
