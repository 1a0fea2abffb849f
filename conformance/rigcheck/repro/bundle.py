"""Gathers the definitions that a script reaches, from the kit and from the suite's own source."""

import ast
import builtins
import re
import symtable
import sys
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from pathlib import Path

import rigcheck
from rigcheck.errors import RigcheckError

KIT = [f"rigcheck.repro.kit.{name}" for name in ("base", "wires", "model", "disk", "agent", "steps", "mcp")]
_GIVEN = "rigcheck.repro.kit.given"
_BORROWED = [
    "rigcheck.jsonpath",
    *(f"rigcheck.spec.matchers.{name}" for name in ("guesses", "histories", "wildcards")),
]
"""Modules of the suite whose functions a scenario calls."""
# Code that is borrowed from the suite gets the kit's smaller ones.
_REPLACED = ("Breach", "CannotTry", "show", "difference", "decode")
_WIDEST = 130
_TOOL_COMMENT = re.compile(r" *# (type: ignore|noqa).*")


class WhyNot(RigcheckError):
    """The case cannot be written as a script."""


@dataclass
class _Module:
    name: str
    lines: list[str]
    definitions: dict[str, ast.stmt] = field(default_factory=dict)
    imports: dict[str, tuple[str, str | None]] = field(default_factory=dict)
    """For each name, its module, and its name there unless it is the module itself."""


def _path_of(module: str) -> Path:
    return Path(rigcheck.__file__).parents[1].joinpath(*module.split(".")).with_suffix(".py")


@cache
def _module(name: str) -> _Module:
    source = _path_of(name).read_text(encoding="utf-8")
    module = _Module(name, source.split("\n"))
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import):
            module.imports |= {each.name: (each.name, None) for each in node.names}
        elif isinstance(node, ast.ImportFrom):
            module.imports |= {
                each.asname or each.name: (node.module or "", each.name) for each in node.names
            }
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            module.definitions[node.name] = node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names = (each for target in targets for each in ast.walk(target) if isinstance(each, ast.Name))
            module.definitions |= {each.id: node for each in names}
    return module


def element_of(module: str, name: str, place: int, length: int) -> str:
    """The source of one item of a module's tuple."""
    found = _module(module)
    items = getattr(getattr(found.definitions.get(name), "value", None), "elts", ())
    if len(items) != length:
        raise WhyNot(f"the {name} of {module} are not written out one by one")
    return ast.unparse(items[place])


class Bundle:
    """`given` holds the source of each definition that the script makes for itself."""

    def __init__(self, given: Mapping[str, str], features: set[str], homes: Mapping[str, str]) -> None:
        self._given, self._features, self._homes = given, features, homes
        self.reached: dict[str, tuple[str, str]] = {}
        """For each name, its module and its source."""
        self._imports: set[tuple[str, str | None]] = set()
        # What one pass reaches can switch on an `if uses(...)` for the next.
        self._before: set[str] = set()
        while True:
            self.reached, self._imports = {}, set()
            self._reach("main", KIT[4])
            if self.reached.keys() <= self._before:
                break
            self._before |= self.reached.keys()

    def imports(self) -> str:
        plain = sorted(
            module for module, name in self._imports if name is None and module not in ("os", "sys")
        )
        modules = sorted({module for module, name in self._imports if name})
        names = {
            module: sorted(name for each, name in self._imports if name and each == module)
            for module in modules
        }
        named = (f"from {module} import {', '.join(names[module])}" for module in modules)
        return "\n".join([f"import {', '.join(plain)}", *named])

    def borrowed(self) -> list[str]:
        """In an order in which they can run."""

        def position(name: str) -> tuple[int, int]:
            module = self.reached[name][0]
            return (
                (KIT.index(module), _module(module).definitions[name].lineno)
                if module in KIT
                else (len(KIT), 0)
            )

        names = sorted((name for name, (module, _) in self.reached.items() if module != _GIVEN), key=position)
        return list(dict.fromkeys(self.reached[name][1] for name in names))

    def _reach(self, name: str, home: str) -> None:
        if home in (*KIT, _GIVEN) and name in self._given:
            return self._add(name, _GIVEN, self._given[name], self._homes.get(name, _GIVEN))
        module = _module(KIT[0] if name in _REPLACED else home)
        if home == _GIVEN and not hasattr(builtins, name):
            defining = (each for each in KIT if name in _module(each).definitions)
            importing = (each for each in KIT if _module(each).imports.get(name, (_GIVEN,))[0] != _GIVEN)
            lending = (each for each in _BORROWED if name in _module(each).definitions)
            if holder := next(chain(defining, importing, lending), None):
                return self._reach(name, holder)
            raise WhyNot(f"a script has no {name}")
        if name in module.definitions:
            return self._add(name, module.name, self._source(module, module.definitions[name]), module.name)
        source, own_name = module.imports.get(name, ("", None))
        if source.startswith("rigcheck"):
            return self._reach(own_name or "", source)
        if source and source.partition(".")[0] not in sys.stdlib_module_names:
            raise WhyNot(f"its check needs the library {source}")
        return self._imports.add((source, own_name)) if source else None

    def _add(self, name: str, module: str, source: str, home: str) -> None:
        if name in self.reached:
            if self.reached[name][0] != module:
                raise WhyNot(f"two parts of its script would both be called {name}")
            return
        self.reached[name] = module, source
        # `rules.calls` becomes `calls`, as all stands in one file.
        for alias, (package, inner) in _module(home).imports.items():
            if (
                f"{alias}." in source
                and package.startswith("rigcheck")
                and _path_of(f"{package}.{inner}").exists()
            ):
                prefixed = rf"(?<![\w.]){alias}\.(\w+)"
                for used in re.findall(prefixed, source):
                    self._reach(used, f"{package}.{inner}")
                source = re.sub(prefixed, r"\1", source)
        for used in _free_names(source):
            if used not in self.reached or used in _module(home).definitions:
                self._reach(used, home)
        del self.reached[name]  # so that it follows what it needs
        self.reached[name] = module, source

    def _source(self, module: _Module, node: ast.stmt) -> str:
        first = min([node.lineno, *(each.lineno for each in getattr(node, "decorator_list", ()))])
        source = "\n".join(module.lines[first - 1 : node.end_lineno])
        asked = frozenset(re.findall(r'uses\("(\w+)"\)', source))
        return _for_a_script(source, asked & (self._features | self._before))


@cache  # each pass of each bundle asks again
def _for_a_script(source: str, features: frozenset[str]) -> str:
    source = _TOOL_COMMENT.sub("", source)
    while choice := next(filter(_feature_of, ast.walk(ast.parse(source))), None):
        assert isinstance(choice, ast.If)
        source = _settled(source, choice, _feature_of(choice) in features)
    return _unwrapped(without_annotations(source))


def _feature_of(node: ast.AST) -> str | None:
    found = re.fullmatch(r"uses\('(\w+)'\)", ast.unparse(node.test)) if isinstance(node, ast.If) else None
    return found[1] if found else None


def _settled(source: str, choice: ast.If, holds: bool) -> str:
    lines, kept = source.split("\n"), choice.body if holds else choice.orelse
    block = "\n".join(lines[kept[0].lineno - 1 : kept[-1].end_lineno]) if kept else ""
    lines[choice.lineno - 1 : choice.end_lineno] = textwrap.indent(
        textwrap.dedent(block), " " * choice.col_offset
    ).splitlines()
    return "\n".join(lines)


def without_annotations(source: str) -> str:
    """A dataclass keeps those of its fields, as plain words."""
    data, tree = source.encode(), ast.parse(source)
    starts = [0, *(found.end() for found in re.finditer(b"\n", data))]

    def span(node: ast.expr | ast.stmt | ast.arg) -> tuple[int, int]:
        assert node.end_lineno
        assert node.end_col_offset is not None
        return starts[node.lineno - 1] + node.col_offset, starts[node.end_lineno - 1] + node.end_col_offset

    fields = [
        each
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef) and node.decorator_list
        for each in node.body
    ]
    edits: list[tuple[int, int, bytes]] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.arg) and node.annotation:
            start, end = span(node)
            has_default = data.startswith(b" = ", end)
            edits.append((start + len(node.arg), end + 3 * has_default, b"=" * has_default))
        elif isinstance(node, ast.FunctionDef) and node.returns:
            edits.append((span(node.returns)[0] - len(" -> "), span(node.returns)[1], b""))
        elif isinstance(node, ast.AnnAssign) and node in fields:
            if not hasattr(builtins, ast.unparse(node.annotation)):
                edits.append((*span(node.annotation), b"object"))
        elif isinstance(node, ast.AnnAssign):
            start = span(node.target)[1] if node.value else starts[node.lineno - 1] - 1
            edits.append((start, span(node.annotation)[1], b""))
    for start, end, new in sorted(edits, reverse=True):
        data = data[:start] + new + data[end:]
    return data.decode().rstrip()


def _unwrapped(source: str) -> str:
    """Without its annotations, much fits on one line again."""
    for wrapped in re.findall(r"(?m)^(( *)\S.*[(\[{]\n(?:\2 .*\n)+?\2[)\]}].*)", source):
        line = re.sub(r"\n *", " ", re.sub(r"(?<=[(\[{])\n *|,?\n *(?=[)\]}])", "", wrapped[0]))
        joined = source.replace(wrapped[0], line)
        with suppress(SyntaxError):
            if len(line) <= _WIDEST and ast.dump(ast.parse(joined)) == ast.dump(ast.parse(source)):
                source = joined
    return source


@cache
def _free_names(source: str) -> tuple[str, ...]:
    """The global names that it reads."""

    def read_in(table: symtable.SymbolTable) -> Iterator[str]:
        yield from (
            each.get_name() for each in table.get_symbols() if each.is_global() and each.is_referenced()
        )
        for child in table.get_children():
            yield from read_in(child)

    return tuple(dict.fromkeys(read_in(symtable.symtable(source, "script", "exec"))))


def trimmed_helper(path: Path, script: str) -> str:
    """The source of `act`, with only the words that the script gives it."""
    source = _TOOL_COMMENT.sub("", path.read_text(encoding="utf-8"))
    lines, tree = source.split("\n"), ast.parse(source)
    classes = (node for node in tree.body if isinstance(node, ast.ClassDef))
    methods = {each.name: each for node in classes for each in node.body if isinstance(each, ast.FunctionDef)}
    kept = {"__init__", "do_exit"} | {
        name for name in methods if re.search(rf"[ '\"]{name.removeprefix('do_')}\b", script)
    }
    for _ in methods:
        kept |= set(
            re.findall(r"self\.(\w+)", " ".join(ast.unparse(methods[name]) for name in kept & methods.keys()))
        )
    for node in reversed([tree.body[0], *(each for name, each in methods.items() if name not in kept)]):
        del lines[node.lineno - 1 : (node.end_lineno or 0) + 1]
    return re.sub(r"\n{3,}", "\n\n", without_annotations("\n".join(lines))) + "\n"
