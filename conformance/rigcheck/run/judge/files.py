"""Matchers on the disk."""

import os
from collections.abc import Iterable
from pathlib import Path

from rigcheck.errors import Breach
from rigcheck.run.casedir import CaseDirectory, FileState, state_of
from rigcheck.run.judge.text import difference, judge_text, show
from rigcheck.spec.files import FileCheck

_NOTHING = FileState("nothing")


def judge_file(name: str, check: FileCheck, directory: CaseDirectory) -> None:
    path = directory.locate(name)
    state = state_of(path)
    if check.unchanged:
        _require_unchanged(path, directory)
    wants_file = check.data() is not None or check.has or check.hardlink
    for wanted, kind in (
        (check.absent, "nothing"),
        (check.directory, "directory"),
        (check.symlink, "symlink"),
    ):
        if wanted and state.kind != kind:
            raise Breach(name, _article(kind), _describe(state))
    if (wants_file and state.kind != "file") or (check.mode and state.kind == "nothing"):
        raise Breach(name, "a file", _describe(state))
    if check.symlink and state.data != os.fsencode(check.symlink):
        raise Breach(name, f"a link to {check.symlink}", _describe(state))
    if (data := check.data()) is not None and state.data != data:
        raise Breach(name, *difference(data, state.data))
    if check.has:
        judge_text(check.has, name, state.data.decode(errors="surrogateescape"))
    if check.mode and state.mode != int(check.mode, 8):
        raise Breach(name, f"mode {int(check.mode, 8):03o}", f"mode {state.mode:03o}")
    if check.hardlink and not ((other := directory.locate(check.hardlink)).exists() and path.samefile(other)):
        raise Breach(name, f"the same file as {check.hardlink}", "a separate file")


def judge_other_files(named: Iterable[str], directory: CaseDirectory) -> None:
    expected = [directory.locate(name) for name in named]
    for path in directory.changes():
        if not any(each.is_relative_to(path) for each in expected):
            _require_unchanged(path, directory)


def _require_unchanged(path: Path, directory: CaseDirectory) -> None:
    before, now = directory.before.get(path, _NOTHING), state_of(path)
    name = os.path.relpath(path, directory.path)
    if before.kind == now.kind == "file" and before.data != now.data:
        expected, seen = difference(before.data, now.data)
        raise Breach(name, f"it unchanged, {expected}", seen)
    if before != now:
        raise Breach(name, f"it unchanged, {_describe(before)}", _describe(now))


def _article(kind: str) -> str:
    return "no file" if kind == "nothing" else f"a {kind}"


def _describe(state: FileState) -> str:
    mode = f" with mode {state.mode:03o}" if state.mode else ""
    return _article(state.kind) + mode + (f", {show(state.data)}" if state.data else "")
