"""Mechanical mutants of the specified parts, made by Cosmic Ray."""

import ast
import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from cosmic_ray import plugins
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code

from mutation.subject import FILES, RUNTIME, UNSAFE

Position = tuple[int, int]


@dataclass(frozen=True)
class Mutant:
    file: str
    line: int
    column: int
    operator: str
    occurrence: int

    def source(self) -> str:
        operator = plugins.get_operator(self.operator)()
        return str(mutate_code((RUNTIME / self.file).read_text(), operator, self.occurrence))

    def change(self) -> tuple[str, str]:
        """The first line that differs, before and after."""
        pairs = zip_longest((RUNTIME / self.file).read_text().split("\n"), self.source().split("\n"))
        return next((str(old).strip(), str(new).strip()) for old, new in pairs if old != new)


def sample(size: int, seed: int) -> tuple[list[Mutant], int]:
    """One mutant at each of `size` places, and how many places there are.

    Places are drawn, not mutants: one `/` has eleven replacements, and nearly all of them just crash.
    """
    places: dict[tuple[str, int, int], list[Mutant]] = defaultdict(list)
    for file in FILES:
        for mutant in _mutants(file) if file != UNSAFE else ():
            places[file, mutant.line, mutant.column].append(mutant)
    chance = random.Random(seed)
    chosen = chance.sample(sorted(places), min(size, len(places)))
    return [chance.choice(places[place]) for place in sorted(chosen)], len(places)


def _mutants(file: str) -> Iterator[Mutant]:
    source = (RUNTIME / file).read_text()
    nodes, types = list(ast_nodes(get_ast(source))), list(_type_spans(source))
    for name in sorted(plugins.operator_names()):
        if not (operator := plugins.get_operator(name)).arguments():
            starts = (start for node in nodes for start, _ in operator().mutation_positions(node))
            for occurrence, (line, column) in enumerate(starts):
                if not any(start <= (line, column) < end for start, end in types):
                    yield Mutant(file, line, column, name, occurrence)


def _type_spans(source: str) -> Iterator[tuple[Position, Position]]:
    """Annotations and signatures' bare `*`, which Cosmic Ray takes for arithmetic."""
    for node in ast.walk(ast.parse(source)):
        for field in ("annotation", "returns"):
            if isinstance(hint := getattr(node, field, None), ast.expr):
                yield (hint.lineno, hint.col_offset), (hint.end_lineno or 0, hint.end_col_offset or 0)
    for leaf in ast_nodes(get_ast(source)):
        if leaf.type == "operator" and leaf.value == "*" and leaf.parent.type == "parameters":
            yield leaf.start_pos, leaf.end_pos
