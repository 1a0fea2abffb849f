"""Another edit tool: if the old text is not there as given, it forgives differences in white space.

Use it:    minirig --extension examples/loose_edit.py
Judge it:  rigcheck run core.edit --adapter examples/loose_edit.yaml
"""

import re

import minirig
from minirig.bundled.files import reading, save


def places(pattern: bytes, data: bytes) -> list[tuple[int, int]]:
    """The lookahead also finds places that overlap."""
    return [match.span(1) for match in re.finditer(b"(?=(%s))" % pattern, data)]


def loose_edit(ctx: minirig.Context, path: str, search: str, replace: str) -> str:
    """Replace the one place in a file that holds `search`. Its white space need not be exact."""
    file, old, new = ctx.resolve(path), search.encode(), replace.encode()
    # Bytes, so that whatever is not replaced stays as it was.
    with reading(file, path) as stream:
        data = stream.read()
    if not old.strip() or b"\0" in data:
        raise minirig.ToolError(f"Cannot edit {path}: it must be text, and search must not be blank")
    if not (found := places(re.escape(old), data)):
        found = places(rb"\s+".join(map(re.escape, old.split())), data)
        new = new.strip()  # that match begins and ends with a word
    if len(found) != 1:
        raise minirig.ToolError(f"Cannot edit {path}: search matches {len(found)} places, and must match one")
    if 0 < data.count(b"\r\n") == data.count(b"\n"):
        new = re.sub(rb"\r?\n", b"\r\n", new)
    start, end = found[0]
    save(file, path, data[:start] + new + data[end:])
    return f"Edited {path}"


@minirig.extension("loose_edit")
def setup(rig: minirig.Rig) -> None:
    rig.withdraw("edit")
    rig.tool(loose_edit, risk="medium", changes=["path"], in_place=True)
