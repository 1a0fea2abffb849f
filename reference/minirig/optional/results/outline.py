"""A whole read of a long source file returns its declarations, found by tree-sitter."""

import importlib
import re
from itertools import pairwise
from pathlib import Path

from minirig.core.events import BeforeToolCall
from minirig.core.messages import ToolResult
from minirig.core.seams import Proceed
from minirig.extending.context import Context
from minirig.extending.rig import Rig, extension
from minirig.optional.shared.files import read_bytes

MOST_LINES_SHOWN_WHOLE = 80
LARGEST_PARSED = 2_000_000
LONGEST_SIGNATURE = 160
_JAVASCRIPT = "tree_sitter_javascript.language"
_GRAMMARS = {
    **dict.fromkeys((".py", ".pyi"), "tree_sitter_python.language"),
    **dict.fromkeys((".js", ".jsx", ".mjs", ".cjs"), _JAVASCRIPT),
    ".rs": "tree_sitter_rust.language",
    ".ts": "tree_sitter_typescript.language_typescript",
    ".tsx": "tree_sitter_typescript.language_tsx",
}
_DECLARATIONS = {
    *(
        "function_definition",
        "class_definition",
        "function_declaration",
        "class_declaration",
        "method_definition",
    ),
    *(
        "generator_function_declaration",
        "interface_declaration",
        "enum_declaration",
        "type_alias_declaration",
    ),
    *("function_item", "struct_item", "enum_item", "trait_item", "union_item"),
}


def declarations(source: bytes, grammar: str) -> dict[int, str]:
    """Each declaration's signature, by its line's number."""
    from tree_sitter import Language, Parser

    module, _, function = grammar.partition(".")
    waiting = [Parser(Language(getattr(importlib.import_module(module), function)())).parse(source).root_node]
    found = {}
    while waiting:
        node = waiting.pop()
        waiting += node.named_children
        named_arrow = (
            node.type == "arrow_function" and node.parent and node.parent.type == "variable_declarator"
        )
        if node.type in _DECLARATIONS or named_arrow:
            row, column = node.start_point
            end = body.start_byte if (body := node.child_by_field_name("body")) else node.end_byte
            signature = source[node.start_byte - column : end].decode(errors="replace")
            found[row + 1] = " ".join(signature.split())[:LONGEST_SIGNATURE]
    return dict(sorted(found.items()))


def outline(path: str, source: bytes) -> str | None:
    length = source.count(b"\n") + (not source.endswith(b"\n"))
    if length <= MOST_LINES_SHOWN_WHOLE or not (found := declarations(source, _GRAMMARS[Path(path).suffix])):
        return None
    gaps = [(a + 1, b - 1) for a, b in pairwise([0, *found, length + 1]) if b - a > 1]
    elided = ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in gaps)
    return "\n".join(
        [
            f"{path} — outline ({length} lines, {len(found)} decls)",
            *(f"{number:>6} | {signature}" for number, signature in found.items()),
            f"elided: {elided} — read those that you need with offset and limit; do not guess at them.",
        ]
    )


@extension("outline")
def setup(rig: Rig) -> None:
    @rig.wrap
    async def outlined(ctx: Context, call: BeforeToolCall, proceed: Proceed) -> ToolResult:
        result = await proceed()
        path = call.args.get(ctx.tool(call.tool).reads or "")
        whole = call.args.get("offset") is None and call.args.get("limit") is None
        if result.error_type or not (isinstance(path, str) and whole and Path(path).suffix in _GRAMMARS):
            return result
        if (
            ctx.service("is_off", lambda _: False)("read:outline")
            or ctx.resolve(path).stat().st_size > LARGEST_PARSED
        ):
            return result
        text = outline(path, read_bytes(ctx, path))
        header = re.match(r"\[.*#[0-9A-F]{4}\]\n", result.content)  # the tag that a patch needs
        return ToolResult(f"{header[0] if header else ''}{text}") if text else result
