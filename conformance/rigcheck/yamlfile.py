"""Reads a YAML file into a model. Every complaint names the file, the line and the key."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from ruamel.yaml import __version__ as ruamel_version
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from rigcheck import bundled, cache, yamlsyntax
from rigcheck.errors import InputError
from rigcheck.template import KeyPath, TemplateError
from rigcheck.wording import did_you_mean

M = TypeVar("M", bound=BaseModel)

LARGEST_FILE = 1_000_000
_PLAIN_WORDS = {
    "extra_forbidden": "unknown key",
    "missing": "this key is required",
    "model_type": "should be a mapping",
    "dict_type": "should be a mapping",
}

Outline = tuple[int, dict[str | int, "Outline"]]
"""The line of a key or an item, and the outline of each thing in it."""


def _read(raw: bytes) -> tuple[Outline, dict[str, Any]]:
    root, data = yamlsyntax.parse(raw)
    return _outline(root, root), data


def _read_bundled(raw: bytes) -> tuple[Outline, dict[str, Any]]:
    """Parsing the spec takes seconds. A user's files stay out of the cache, since they may hold secrets."""
    return cache.remembered(_parser() + raw, lambda: _read(raw))


@lru_cache
def _parser() -> bytes:
    sources = (Path(file).read_bytes() for file in (__file__, yamlsyntax.__file__))
    return b"".join([ruamel_version.encode(), *sources])


def _outline(start: Node, node: Node) -> Outline:
    parts: dict[str | int, Outline] = {}
    if isinstance(node, MappingNode):
        # After a `<<` the mapping's own key comes last, and it is the one that counts.
        parts = {key.value: _outline(key, value) for key, value in node.value}
    elif isinstance(node, SequenceNode):
        parts = {place: _outline(item, item) for place, item in enumerate(node.value)}
    return start.start_mark.line, parts


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            with path.open("rb") as stream:
                raw = stream.read(LARGEST_FILE + 1)
            if len(raw) > LARGEST_FILE:
                raise InputError(f"{path}: larger than the limit of {LARGEST_FILE:,} bytes")
            self._outline, self.data = _read_bundled(raw) if bundled.holds(path) else _read(raw)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from error
        except yamlsyntax.BadYaml as error:
            raise InputError(f"{path}:{error.line}: {error.cause}", hint=error.hint) from error

    def parse(self, model: type[M], data: Any, at: KeyPath = (), parents: Sequence["Document"] = ()) -> M:
        """Validate `data`, which stands at the key path `at` of this file, or came from its `parents`."""
        try:
            return model.model_validate(data)
        except ValidationError as error:
            # A misspelt key is also a missing one; the misspelling says more.
            fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
            message = _PLAIN_WORDS.get(fault["type"], fault["msg"].removeprefix("Value error, "))
            in_a_union = fault["type"] == "string_type" and fault["loc"][-1:] == ("str",)
            at = (*at, *fault["loc"][: -1 if in_a_union else None])  # pydantic names the branch too
            holder = holder_of(at, (self, *parents))
            hint = _hint(fault["type"], fault["input"])
            if fault["type"] == "extra_forbidden":
                hint = did_you_mean(str(at[-1]), _keys_at(model, fault["loc"][:-1]))
            raise holder.error(at, message, hint) from error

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
        return self._lines(at)[-1] + 1

    def _lines(self, at: KeyPath) -> list[int]:
        """The line of the file's start, and of each part of `at` that the file has."""
        line, parts = self._outline
        lines = [line]
        for part in at:
            if found := parts.get(part) or parts.get(str(part)):
                line, parts = found
                lines.append(line)
        return lines


def holder_of(at: KeyPath, documents: Sequence[Document]) -> Document:
    """The first of the files that have most of this key path."""
    return max(documents, key=lambda document: len(document._lines(at)))


def _keys_at(model: type[BaseModel], at: KeyPath) -> set[str]:
    """The keys that may stand at this place in a model."""
    models = [model]
    for part in at:
        fields = [
            each.model_fields[part] for each in models if isinstance(part, str) and part in each.model_fields
        ]
        if fields:  # any other part is a list's index or a mapping's key
            models = [inner for field in fields for inner in _models_in(field.annotation)]
    return {name for each in models for name in each.model_fields}


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and not get_args(annotation) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)


def _hint(kind: str, given: object) -> str:
    if given is None and kind != "extra_forbidden":
        return "it has no value; a text that starts with # needs quotes"
    if kind == "string_type" and isinstance(given, bool):
        return "put quotes around true or false to make it a text"
    return "write a number without quotes" if (kind, given) == ("literal_error", "1") else ""
