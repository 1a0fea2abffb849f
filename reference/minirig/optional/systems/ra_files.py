"""ra's ten file tools."""

import os
import re
import shutil
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from minirig.bundled.edit import replace_text
from minirig.bundled.files import save
from minirig.core.errors import ToolError
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.optional.shared.files import existing, find_files, read_bytes, read_labelled, search_files

NEEDS = ("truncate",)


def read(ctx: Context, path: str, offset: int | None = None, limit: int | None = None) -> str:
    """Return a text file with line numbers. offset counts from 1."""
    return read_labelled(ctx, path, offset, limit, "{}: ".format)


def write(ctx: Context, path: str, content: str) -> str:
    """Create a file or overwrite it, with any missing directories."""
    save(ctx.resolve(path), path, content.encode())
    return f"File written: {path}"


def edit(ctx: Context, path: str, old_string: str, new_string: str, replace_all: bool = False) -> str:
    """Replace exact text in a file. It must occur once, unless replace_all is set."""
    data, _ = replace_text(read_bytes(ctx, path), path, old_string, new_string, replace_all)
    save(ctx.resolve(path), path, data)
    return f"File updated: {path}"


def append_file(ctx: Context, path: str, content: str) -> str:
    """Add text to the end of a file, which is created if it is missing. No newline is added."""
    before = read_bytes(ctx, path) if ctx.resolve(path).exists() else b""
    save(ctx.resolve(path), path, before + content.encode())
    return f"Content appended to: {path}"


def glob(ctx: Context, path: str, pattern: str) -> str:
    """List the files under a directory that match a pattern, such as **/*.py."""
    names = [name for name, _ in find_files(ctx, existing(ctx, path), pattern)]
    return "\n".join(sorted(names)) or f'No files found matching "{pattern}"'


def grep(ctx: Context, pattern: str, path: str = ".", include: str | None = None) -> str:
    """Find the lines that hold this exact text, in the files under a directory. include is a glob."""
    found = search_files(ctx, existing(ctx, path), re.compile(re.escape(pattern)), include)
    return "\n".join(islice(found, 100_000)) or f'No matches found for "{pattern}"'


def ls(ctx: Context, path: str, recursive: bool = False, depth: int = 3) -> str:
    """List a directory. Directories end in a slash. With recursive, it goes up to 5 levels deep."""

    def entries(directory: Path, prefix: str, levels: int) -> Iterator[str]:
        for entry in sorted(directory.iterdir()):
            yield f"{prefix}{entry.name}{'/' * entry.is_dir()}"
            if levels > 1 and entry.is_dir() and not entry.is_symlink():
                yield from entries(entry, f"{prefix}{entry.name}/", levels - 1)

    return "\n".join(entries(existing(ctx, path), "", min(depth, 5) if recursive else 1)) or "(empty)"


def move_file(ctx: Context, source: str, destination: str) -> str:
    """Move or rename a file or a directory. The destination must not exist."""
    shutil.move(existing(ctx, source), _free_place(ctx, source, destination))
    return f"Moved: {source} → {destination}"


def copy_file(ctx: Context, source: str, destination: str) -> str:
    """Copy a file, or a directory with all that it holds. The destination must not exist."""
    copy = partial(shutil.copytree, symlinks=True) if existing(ctx, source).is_dir() else shutil.copy
    copy(ctx.resolve(source), _free_place(ctx, source, destination))
    return f"Copied: {source} → {destination}"


def delete_file(ctx: Context, path: str) -> str:
    """Delete a file, or a directory with all that it holds."""
    target = existing(ctx, path)
    if target.is_symlink() or not target.is_dir():
        target.unlink()
    elif any(each.is_relative_to(target.resolve()) for each in (ctx.cwd, ctx.project)):
        raise ToolError(f"Cannot delete {path!r}: it holds the working directory")
    else:
        shutil.rmtree(target)
    return f"Deleted: {path}"


def _free_place(ctx: Context, source: str, destination: str) -> Path:
    place = ctx.resolve(destination)
    if os.path.lexists(place) or place.resolve().is_relative_to(ctx.resolve(source).resolve()):
        raise ToolError(f"{destination} already exists, or lies inside {source}")
    place.parent.mkdir(parents=True, exist_ok=True)
    return place


@extension("ra_files")
def setup(rig: Rig) -> None:
    rig.tool(read, name="Read", verbatim=True, reads="path")
    for name, tool in (("Glob", glob), ("Grep", grep), ("LS", ls)):
        rig.tool(tool, name=name)
    changing = partial(rig.tool, risk="medium", changes=["path"])
    changing(write, name="Write")
    changing(edit, name="Edit", in_place=True)
    changing(append_file, name="AppendFile")
    changing(delete_file, name="DeleteFile")
    changing(move_file, name="MoveFile", changes=["source", "destination"])
    changing(copy_file, name="CopyFile", changes=["destination"])
