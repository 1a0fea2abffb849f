"""Markdown as styled rows. No word is lost: what cannot be laid out is shown as it was written."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from minirig.extending.screen import Row
from minirig.optional.terminal.rows import clipped, split_lines, styled, width, wrapped

LONGEST_BLOCK = 30_000
DEEPEST = 20
NARROWEST = 6
_INLINE_STYLES = {"strong": "bold", "em": "italic", "s": "strike", "link": "underline", "image": "underline"}


class _Parser(MarkdownIt):
    def __init__(self, *without: str) -> None:
        # HTML stays text, as in `List<String>`. So do references, which may be defined in a later block.
        super().__init__("js-default", {"maxNesting": DEEPEST})
        self.disable(["reference", *without])

    def normalizeLink(self, url: str) -> str:
        return url

    normalizeLinkText = normalizeLink  # type: ignore[assignment]


_PARSER, _BLOCK_PARSER = _Parser(), _Parser("inline")


def split_finished(text: str) -> tuple[str, str]:
    """The blocks that no further text can change, and the rest. A line counts once it is whole."""
    sources = list(_block_sources(text[: text.rfind("\n") + 1]))
    finished = "".join(sources[:-1])
    return finished, text[len(finished) :]


def _block_sources(text: str) -> Iterator[str]:
    lines = re.findall(r"[^\n]*\n|[^\n]+", text)
    tokens = _BLOCK_PARSER.parse(text.replace("\r", " "))
    starts = [token.map[0] for token in tokens if token.level == 0 and token.map][1:]
    for start, end in zip([0, *starts], [*starts, len(lines)], strict=True):
        yield "".join(lines[start:end])


def markdown_rows(text: str, room: int) -> list[Row]:
    """Only code may be wider than `room`. The terminal folds that, so that it can be copied as it is."""
    return _spaced([rows for source in _block_sources(text) if (rows := _top_block(source, room))])


def _top_block(source: str, room: int) -> list[Row]:
    if len(source) > LONGEST_BLOCK:
        return split_lines([(source.rstrip(), "")])
    tokens = _PARSER.parse(source)
    nodes = Node(tokens).children
    if any(token.level >= DEEPEST - 2 for token in tokens) or any(_loses_cells(n, source) for n in nodes):
        return wrapped([(source.rstrip(), "")], room)
    if len(nodes) == 1 and nodes[0].type in ("fence", "code_block"):
        return _code(nodes[0], room)
    return _blocks(nodes, room)


def _loses_cells(block: Node, source: str) -> bool:
    """The parser drops those that a row has beyond its table's heading."""
    lines = source.split("\n")
    return any(
        len(re.split(r"(?<!\\)\|", lines[node.map[0]].strip("> \t").strip("|"))) > len(node.children)
        for node in block.walk()
        if node.type == "tr" and node.map
    )


def _spaced(blocks: Sequence[list[Row]]) -> list[Row]:
    return [row for block in blocks for row in ([], *block)][1:]


def _blocks(nodes: Sequence[Node], room: int, *, tight: bool = False) -> list[Row]:
    blocks = [_block(node, room) for node in nodes]
    return [row for block in blocks for row in block] if tight else _spaced(blocks)


def _block(node: Node, room: int) -> list[Row]:
    match node.type:
        case "heading":
            return wrapped(list(_inline(node, "bold magenta" if node.tag <= "h2" else "bold")), room)
        case "fence" | "code_block":
            return [part for row in _code(node, room) for part in wrapped(row, room, at_spaces=False)]
        case "blockquote":
            return _hanging("│ ", "│ ", "dim", _blocks(node.children, max(room - 2, 2)))
        case "bullet_list" | "ordered_list":
            return _list(node, room)
        case "table":
            return _table(node, room)
        case "hr":
            return [[("─" * room, "dim")]]
        case _:
            return wrapped(list(_inline(node)), room)


def _hanging(first: str, later: str, style: str, rows: list[Row]) -> list[Row]:
    return [[(later if place else first, style), *row] for place, row in enumerate(rows or [[]])]


def _list(node: Node, room: int) -> list[Row]:
    tight = all(part.hidden for item in node.children for part in item.children if part.type == "paragraph")
    items = []
    for place, item in enumerate(node.children, int(node.attrs.get("start", 1))):
        mark = f"{place}. " if node.type == "ordered_list" else "• "
        rows = _blocks(item.children, max(room - len(mark), 2), tight=tight)
        items.append(_hanging(mark, " " * len(mark), "cyan", rows))
    return [row for item in items for row in item] if tight else _spaced(items)


def _code(node: Node, room: int) -> list[Row]:
    code, label = node.content.removesuffix("\n"), node.info.strip()
    pieces = [(code, "")]
    if label:
        from minirig.optional.terminal.highlighting import highlighted

        pieces = highlighted(code, label.split()[0])
    title = clipped([(f"── {label} " if label else "", "dim")], room)
    return [[*title, ("─" * (room - width(title)), "dim")], *split_lines(pieces), [("─" * room, "dim")]]


def _table(node: Node, room: int) -> list[Row]:
    lines = [line.children for part in node.children for line in part.children]
    cells = [[list(_inline(cell, "bold" * (cell.type == "th"))) for cell in line] for line in lines]
    widths = [max(1, *map(width, column)) for column in zip(*cells, strict=True)]
    while sum(widths) + 3 * (len(widths) - 1) > room:
        if max(widths) <= NARROWEST:
            return _records(cells, room)
        widths[widths.index(max(widths))] -= 1
    sides = [str(cell.attrs.get("style", "")) for cell in lines[0]]
    heading, *body = (_table_rows(line, widths, sides) for line in cells)
    rule: Row = [("─┼─".join("─" * each for each in widths), "dim")]
    ruled = any(len(rows) > 1 for rows in body)
    return heading + [row for rows in body for row in ([rule] if ruled or rows is body[0] else []) + rows]


def _table_rows(cells: Sequence[Row], widths: list[int], sides: list[str]) -> list[Row]:
    rows: list[Row] = []
    for parts in zip_longest(*map(wrapped, cells, widths), fillvalue=()):
        row: list[tuple[str, str]] = []
        for part, room, side in zip(parts, widths, sides, strict=True):
            spare = room - width(part)
            left = spare if "right" in side else spare // 2 if "center" in side else 0
            row += [(" │ ", "dim"), (" " * left, ""), *part, (" " * (spare - left), "")]
        rows.append(row[1:-1])
    return rows


def _records(cells: Sequence[Sequence[Row]], room: int) -> list[Row]:
    """For a table with more columns than fit: a paragraph for each of its rows."""
    heading, *body = cells
    records = []
    for line in body or [[[] for _ in heading]]:
        fields = ([*name, (": ", ""), *value] for name, value in zip(heading, line, strict=True))
        records.append([row for field in fields for row in wrapped(field, room)])
    return _spaced(records)


def _inline(node: Node, style: str = "") -> Iterator[tuple[str, str]]:
    for child in node.children:
        match child.type:
            case "text" | "text_special":
                yield child.content, style
            case "softbreak" | "hardbreak":
                yield "\n", style
            case "code_inline":
                yield child.content, f"{style} cyan"
            case "strong" if child.markup == "__":  # more often `__init__` than emphasis
                yield from [("__", style), *_inline(child, style), ("__", style)]
            case "link" | "image":
                yield from styled(_link(child), style)
            case kind:
                yield from _inline(child, f"{style} {_INLINE_STYLES.get(kind, '')}")


def _link(node: Node) -> Row:
    """The address is always in view, so a link cannot claim to lead elsewhere."""
    words = list(_inline(node, _INLINE_STYLES[node.type]))
    target = " ".join(map(str, filter(None, map(node.attrs.get, ("href", "src", "title")))))
    return words if target in ("", "".join(text for text, _ in words)) else [*words, (f" ({target})", "dim")]
