"""Reads a YAML file into a model. Every complaint names the file, the line and the key."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from rigcheck.errors import InputError
from rigcheck.template import KeyPath, TemplateError

M = TypeVar("M", bound=BaseModel)

LARGEST_FILE = 1_000_000
DEEPEST_NESTING = 50
MOST_NODES = 200_000
_PLAIN_WORDS = {
    "extra_forbidden": "unknown key",
    "missing": "this key is required",
    "model_type": "should be a mapping",
    "dict_type": "should be a mapping",
}


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        yaml = YAML(typ="safe", pure=True)
        yaml.max_depth = DEEPEST_NESTING
        try:
            with path.open("rb") as stream:
                raw = stream.read(LARGEST_FILE + 1)
            if len(raw) > LARGEST_FILE:
                raise InputError(f"{path}: larger than the limit of {LARGEST_FILE:,} bytes")
            self._root: Node = yaml.compose(raw)
            if not isinstance(self._root, MappingNode):
                raise InputError(f"{path}:1: expected a mapping of keys, starting with `format: 1`")
            self._refuse_alias_bomb()
            self.data: dict[str, Any] = yaml.constructor.construct_document(self._root)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from error
        except MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            line = mark.get_snippet() or ""
            hint = "put quotes around a value that holds ${{ }}" if "${{" in line else ""
            cause = ", ".join(filter(None, (error.context, error.problem)))
            raise InputError(f"{path}:{mark.line + 1}: {cause}", hint=hint) from error
        except (YAMLError, ValueError, TypeError) as error:
            raise InputError(f"{path}: {' '.join(str(error).split())}") from error

    def parse(self, model: type[M], data: Any, at: KeyPath = ()) -> M:
        """Validate `data`, which stands at the key path `at` of this file."""
        try:
            return model.model_validate(data)
        except ValidationError as error:
            # A misspelt key is also a missing one; the misspelling says more.
            faults = sorted(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
            message = _PLAIN_WORDS.get(faults[0]["type"], faults[0]["msg"].removeprefix("Value error, "))
            raise self.error((*at, *faults[0]["loc"]), message) from error

    @contextmanager
    def templates(self) -> Iterator[None]:
        try:
            yield
        except TemplateError as error:
            raise self.error(error.path, str(error)) from error

    def error(self, at: KeyPath, message: str, hint: str = "") -> InputError:
        key = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in at).lstrip(".")
        return InputError(f"{self.path}:{self.line(at)}: {f'{key}: ' if key else ''}{message}", hint=hint)

    def line(self, at: KeyPath) -> int:
        node, line = self._root, self._root.start_mark.line
        for part in at:
            if isinstance(node, MappingNode):
                for key, value in node.value:
                    if key.value == str(part):
                        node, line = value, key.start_mark.line
            elif isinstance(node, SequenceNode) and isinstance(part, int) and part < len(node.value):
                node = node.value[part]
                line = node.start_mark.line
        return int(line) + 1

    def _refuse_alias_bomb(self) -> None:
        waiting = [(self._root, 1)]
        for _ in range(MOST_NODES):
            if not waiting:
                return
            node, depth = waiting.pop()
            if depth > DEEPEST_NESTING:
                raise InputError(
                    f"{self.path}:{node.start_mark.line + 1}: nested over {DEEPEST_NESTING} deep"
                )
            if isinstance(node, MappingNode):
                waiting += [(value, depth + 1) for _, value in node.value]
            elif isinstance(node, SequenceNode):
                waiting += [(item, depth + 1) for item in node.value]
        raise InputError(f"{self.path}: expands to more than the limit of {MOST_NODES:,} values")
