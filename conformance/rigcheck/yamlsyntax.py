"""Turns YAML bytes into data: within limits, and with each word and number as it was written."""

import json
import re
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError
from ruamel.yaml.resolver import VersionedResolver

DEEPEST_NESTING = 50
MOST_NODES = 50_000
MOST_CHARACTERS = 10_000_000
_TOO_DEEP = f"nested deeper than the limit of {DEEPEST_NESTING} levels"
_TOO_MANY = f"more than the limit of {MOST_NODES:,} keys and values"
CONFLICT, RESOLVE = "a merge-conflict marker", "resolve the conflict, and delete the markers"


class BadYaml(Exception):
    def __init__(self, line: int, cause: str, hint: str = "") -> None:
        """`line` counts from 0, as the library's marks do."""
        self.line, self.cause, self.hint = line + 1, cause, hint


class _Resolver(VersionedResolver):
    """A date and a lone `=` are text, as in YAML 1.2."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        tag = super().resolve(kind, value, implicit)
        return self.DEFAULT_SCALAR_TAG if str(tag).endswith((":timestamp", ":value")) else tag


class _Composer(Composer):
    """Counts as it goes, since parsing is too slow to finish first."""

    count = level = line = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self.warn_double_anchors = False  # YAML allows it
        self.count, self.level = self.count + 1, self.level + 1
        self.line = self.parser.peek_event().start_mark.line
        if self.count > MOST_NODES or self.level > DEEPEST_NESTING:
            raise BadYaml(self.line, _TOO_MANY if self.count > MOST_NODES else _TOO_DEEP)
        node = super().compose_node(parent, index)
        self.level -= 1
        return node


class Spelt:
    """A number that keeps its spelling, so that `1.10` or `007` is unchanged where a text is wanted."""

    written: str

    def __str__(self) -> str:
        return self.written


class _Int(Spelt, int):
    pass


class _Float(Spelt, float):
    pass


class _Constructor(SafeConstructor):
    def construct_object(self, node: Any, deep: bool = False) -> Any:
        try:
            value = super().construct_object(node, deep)
        except (ValueError, LookupError) as error:
            kind = node.tag.rpartition(":")[2]
            raise BadYaml(node.start_mark.line, f"not a valid {kind}", "put quotes around a text") from error
        if type(value) in (int, float) and str(value) != node.value:
            value = (_Int if isinstance(value, int) else _Float)(value)
            value.written = node.value
        return value


def decode(raw: bytes) -> str:
    try:
        return raw.decode(json.detect_encoding(raw))  # YAML marks its encodings as JSON does
    except UnicodeDecodeError as error:
        raise BadYaml(raw[: error.start].count(b"\n"), "not text in UTF-8", "save it as UTF-8") from error


def parse(raw: bytes) -> tuple[MappingNode, dict[str, Any]]:
    """The tree, which knows the lines, and its data."""
    text = decode(raw)
    try:
        return _parse(text)
    except BadYaml as error:
        if line := conflict_line(text):
            raise BadYaml(line - 1, CONFLICT, RESOLVE) from error
        raise


def conflict_line(text: str) -> int | None:
    found = re.search(r"^(?:<{7}|={7}|>{7}|\|{7})(?!\S)", text, re.M)
    return text.count("\n", 0, found.start()) + 1 if found else None


def _parse(text: str) -> tuple[MappingNode, dict[str, Any]]:
    yaml = YAML(typ="safe", pure=True)
    yaml.Resolver, yaml.Composer, yaml.Constructor = _Resolver, _Composer, _Constructor
    try:
        if not isinstance(root := yaml.compose(text), MappingNode):
            raise BadYaml(0, "expected a mapping of keys, starting with `format: 1`")
        _check_expanded(root)
        return root, yaml.constructor.construct_document(root)
    except ReaderError as error:
        cause = f"the control character U+{error.character:04X} must be written as an escape"
        raise BadYaml(text[: error.position].count("\n"), cause) from error
    except MarkedYAMLError as error:
        raise _malformed(error, text) from error
    except (ValueError, TypeError, OverflowError, AssertionError) as error:  # the library's own slips
        raise BadYaml(yaml.composer.line, f"not valid YAML, here or just below: {error}") from error


def _check_expanded(root: Node) -> None:
    """Follows every alias, as the readers of the data will."""
    waiting = [(root, 1, 0)]
    count = characters = 0
    while waiting:
        node, depth, line = waiting.pop()
        line = max(line, node.start_mark.line)  # an alias stands below its anchor
        children = node.value if isinstance(node, SequenceNode) else []
        if isinstance(node, MappingNode):
            _check_keys(node)
            children = [each for pair in node.value for each in pair]
        count += len(children)
        characters += len(node.value) if isinstance(node, ScalarNode) else 0
        if depth > DEEPEST_NESTING:
            raise BadYaml(line, _TOO_DEEP)
        if count > MOST_NODES:
            raise BadYaml(line, f"its aliases expand to {_TOO_MANY}")
        if characters > MOST_CHARACTERS:
            raise BadYaml(
                line, f"its aliases expand to more than the limit of {MOST_CHARACTERS:,} characters"
            )
        waiting += [(child, depth + 1, line) for child in reversed(children)]


def _check_keys(mapping: MappingNode) -> None:
    # The library misses a duplicate beside `<<`, and quotes both values, which may be secrets.
    lines: dict[str, int] = {}
    for key, _ in mapping.value:
        line = key.start_mark.line
        if not isinstance(key, ScalarNode):
            raise BadYaml(line, "a list or a mapping cannot be a key", 'a template is written "${{ name }}"')
        if key.value in lines:
            raise BadYaml(line, f"duplicate key {key.value!r}, first on line {lines[key.value] + 1}")
        lines[key.value] = line


def _malformed(error: MarkedYAMLError, text: str) -> BadYaml:
    line = (error.problem_mark or error.context_mark).line
    cause = ", ".join(filter(None, (error.context, error.problem)))
    if error.context_mark and error.context_mark.line != line:  # as with a quote that is never closed
        cause = f"{error.context} from line {error.context_mark.line + 1}, {error.problem}"
    *_, before, here = ["", *text.split("\n")[: line + 1]]
    hints = {
        "use spaces in place of tabs": "'\\t'" in cause,
        "a no-break space stands on this line or the one above": "\xa0" in before + here,
        "put quotes around a value that holds ${{ }}": "${{" in here,
        "a backslash needs single quotes, or a second backslash": "escape" in cause,
        "put quotes around a value that holds `: `, or mend the indentation": "mapping values" in cause,
    }
    return BadYaml(line, cause, next((hint for hint, fits in hints.items() if fits), ""))
