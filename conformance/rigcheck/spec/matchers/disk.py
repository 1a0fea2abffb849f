"""Matchers on the disk."""

import hashlib
import os
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from rigcheck.errors import Breach
from rigcheck.fields import text_means
from rigcheck.filestate import FileState, state_of
from rigcheck.showing import compare, show
from rigcheck.spec.files import Content
from rigcheck.spec.matchers.base import Check
from rigcheck.spec.matchers.evidence import Directory, SeenText
from rigcheck.spec.matchers.text import Text

_NOTHING = FileState("nothing")


@dataclass(frozen=True)
class SeenFile:
    name: str
    directory: Directory
    state: FileState

    @classmethod
    def named(cls, name: str, directory: Directory) -> "SeenFile":
        return cls(name, directory, state_of(directory.locate(name)))

    def require(self, kind: str) -> None:
        if self.state.kind != kind:
            raise Breach(self.name, _article(kind), _describe(self.state))


class FileCheck(Content, Check):
    """Each field of `Content` says here how the file must be."""

    def _checks_anything(self) -> bool:
        given = self.data() is not None or self.entries is not None
        return given or any(getattr(self, name) for name in self._judged())

    def judge_text(self, _: str, seen: SeenFile) -> None:
        seen.require("file")
        if (data := self.data() or b"") != seen.state.data:
            raise Breach(seen.name, *astuple(compare(data, seen.state.data)))

    def judge_hex(self, digits: str, seen: SeenFile) -> None:
        self.judge_text(digits, seen)

    def judge_mode(self, mode: str, seen: SeenFile) -> None:
        if seen.state.kind == "nothing":
            seen.require("file")
        if seen.state.mode != int(mode, 8):
            raise Breach(seen.name, f"mode {int(mode, 8):03o}", f"mode {seen.state.mode:03o}")

    def judge_symlink(self, target: str, seen: SeenFile) -> None:
        seen.require("symlink")
        if seen.state.data != os.fsencode(target):
            raise Breach(seen.name, f"a link to {target}", _describe(seen.state))

    def judge_hardlink(self, name: str, seen: SeenFile) -> None:
        seen.require("file")
        other = seen.directory.locate(name)
        if not (other.exists() and seen.directory.locate(seen.name).samefile(other)):
            raise Breach(seen.name, f"the same file as {name}", "a separate file")

    def judge_directory(self, wanted: bool, seen: SeenFile) -> None:
        if wanted:
            seen.require("directory")

    entries: list[str] | None = None
    """It is a directory that holds just these names."""

    def judge_entries(self, names: list[str], seen: SeenFile) -> None:
        seen.require("directory")
        if (found := sorted(os.listdir(seen.directory.locate(seen.name)))) != sorted(names):
            raise Breach(
                seen.name, f"a directory that holds just {show(', '.join(names))}", show(", ".join(found))
            )

    sha256: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")] | None = None
    """In place of a content that is too long to write out."""

    def judge_sha256(self, digest: str, seen: SeenFile) -> None:
        seen.require("file")
        if (found := hashlib.sha256(seen.state.data).hexdigest()) != digest:
            content = f"one with {found[:12]}…: {show(seen.state.data)}"
            raise Breach(seen.name, f"a content with the SHA-256 {digest[:12]}…", content)

    absent: bool = False

    def judge_absent(self, wanted: bool, seen: SeenFile) -> None:
        if wanted:
            seen.require("nothing")

    unchanged: bool = False
    """Content, mode and kind are as the case set them up."""

    def judge_unchanged(self, wanted: bool, seen: SeenFile) -> None:
        if wanted:
            _require_unchanged(seen.directory.locate(seen.name), seen.directory)

    has: Text | None = None
    """Checks on the content as UTF-8."""

    def judge_has(self, check: Text, seen: SeenFile) -> None:
        seen.require("file")
        check.judge(SeenText(seen.name, seen.state.data.decode(errors="surrogateescape")))


FileChecks = dict[str, Annotated[FileCheck, text_means("text")]]


def require_others_unchanged(named: Iterable[str], directory: Directory) -> None:
    expected = [directory.locate(name) for name in named]
    for path in directory.changes():
        if not any(each.is_relative_to(path) for each in expected):
            _require_unchanged(path, directory)


def _require_unchanged(path: Path, directory: Directory) -> None:
    before, now = directory.before.get(path, _NOTHING), state_of(path)
    name = os.path.relpath(path, directory.path)
    if before.kind == now.kind == "file" and before.data != now.data:
        found = compare(before.data, now.data)
        raise Breach(name, f"it unchanged, with {found.expected}", found.seen, found.diff)
    if before != now:
        raise Breach(name, f"it unchanged, {_describe(before)}", _describe(now))


def _article(kind: str) -> str:
    return "no file" if kind == "nothing" else f"a {kind}"


def _describe(state: FileState) -> str:
    mode = f" with mode {state.mode:03o}" if state.mode else ""
    return _article(state.kind) + mode + (f", {show(state.data)}" if state.data else "")
