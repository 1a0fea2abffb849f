"""A workspace as a recording holds it."""

import os
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from rigcheck.errors import InputError
from rigcheck.filestate import FileState, state_of
from rigcheck.record.secrets import Secrets

MOST_FILES, MOST_BYTES = 10_000, 100_000_000
Tree = dict[str, FileState]
"""By the path from the workspace, with each directory before what it holds."""


def _walk(root: Path, left_out: Collection[Path] = ()) -> Iterator[Path]:
    for parent, directories, files in os.walk(root):
        directories[:] = sorted(name for name in directories if Path(parent, name) not in left_out)
        yield from (Path(parent, name) for name in sorted(directories + files))


def snapshot(root: Path, earlier: Tree) -> Tree:
    """What has not changed is shared with `earlier`, since a recording holds one for each step."""
    states = ((str(path.relative_to(root)), state_of(path)) for path in _walk(root))
    return {name: earlier[name] if earlier.get(name) == state else state for name, state in states}


def read_workspace(root: Path, out: Path, secrets: Secrets) -> Tree:
    """Without Git's history, in which a key could not be found, and without earlier recordings."""
    root, paths, size = root.resolve(), [], 0
    for path in _walk(root, {root / ".git", out.resolve(), out.resolve() / "recorded"}):
        if ".git" not in path.relative_to(root).parts:
            paths.append(path)
            size += path.lstat().st_size
        if len(paths) > MOST_FILES or size > MOST_BYTES:
            limits = f"{MOST_FILES:,} files and {MOST_BYTES // 1_000_000} MB"
            raise InputError(
                f"{root} is over the limit of {limits}", hint="record on a copy with only what the task needs"
            )
    tree = {str(path.relative_to(root)): _copied(path, root) for path in paths}
    for name, state in tree.items():
        if state.kind == "unreadable file" or not name.isprintable():
            raise InputError(
                f"{root}: cannot record {name!r}, which is unreadable or has a name that is not text"
            )
        secrets.notice(state.data.decode(errors="surrogateescape"))
    return hidden({name: state for name, state in tree.items() if state.kind != "special file"}, secrets)


def _copied(path: Path, root: Path) -> FileState:
    """A link must not lead from the copy back into the original."""
    state = state_of(path)
    if (
        state.kind == "symlink"
        and os.path.isabs(state.data)
        and (end := Path(os.path.realpath(path))).is_relative_to(root)
    ):
        return replace(state, data=os.fsencode(os.path.relpath(end, path.parent)))
    return replace(state, mode=0o755) if state.kind == "directory" else state


def hidden(tree: Tree, secrets: Secrets) -> Tree:
    return {
        secrets.hide(name): replace(state, data=secrets.hide_in_bytes(state.data))
        for name, state in tree.items()
    }


def write_workspace(tree: Tree, root: Path) -> None:
    for name, state in tree.items():
        path = root / name
        if state.kind == "symlink":
            path.symlink_to(os.fsdecode(state.data))
            continue
        if state.kind == "directory":
            path.mkdir()
        else:
            path.write_bytes(state.data)
        path.chmod(state.mode)
