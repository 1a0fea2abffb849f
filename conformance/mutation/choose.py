"""Which cases to run on a mutant: those that execute its statement, the likeliest killers first."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import accumulate

from mutation.mutants import Mutant
from mutation.reach import Reach
from mutation.subject import FILES, RUNTIME, cases
from rigcheck import bundled
from rigcheck.fields import as_list
from rigcheck.yamlfile import Document

# Nearly every case runs the turn loop, so a survivor would cost a whole run. Past the budget, only the
# cases that need no launch of their own are tried. Leaving a case out can only lower the score.
BUDGET = 400
COST_OF_A_LAUNCH = 6


class Chooser:
    def __init__(self, reaches: Mapping[str, Reach]) -> None:
        self._lines = {
            name: {file: {line for arc in arcs for line in arc} for file, arcs in reach.items()}
            for name, reach in reaches.items()
            if reach
        }
        self._faulted: dict[str, set[str]] = defaultdict(set)
        """For each file, and each of its functions, the requirements that a fault there breaks."""
        for path in (bundled.FIXTURES / "faults").glob("*/*.yaml"):
            for fault in Document(path).data["faults"]:
                for place in (fault["in"], fault["in"].partition(":")[0]):
                    area = f"{path.parent.name}.{path.stem}"
                    self._faulted[place] |= {f"{area}.{slug}" for slug in as_list(fault["breaks"])}

    def cases_for(self, mutant: Mutant) -> list[str]:
        tree = ast.parse((RUNTIME / mutant.file).read_text())
        lines = _lines_that_matter(tree, mutant.line)
        covering = {name: reach[mutant.file] for name, reach in self._lines.items()}
        covering = {name: reached for name, reached in covering.items() if reached & lines}
        popularity = Counter(line for reached in covering.values() for line in reached)
        rarity = {name: sum(1 / popularity[line] for line in covering[name]) for name in covering}
        places = {f"{mutant.file}:{name}" for name, span in _functions(tree) if lines.intersection(span)}
        places |= set(_readers_of_field(tree, mutant.line))
        nearest = {requirement for place in places for requirement in self._faulted[place]}
        turns: Counter[str] = Counter()
        rank = {}
        for name in sorted(covering, key=lambda name: -rarity[name]):
            about = cases()[name].requirement.id
            turns[about] += 1  # one case of each requirement comes before a second of any
            rank[name] = about not in nearest, about not in self._faulted[mutant.file], turns[about]
        ranked = sorted(rank, key=rank.__getitem__)
        costs = accumulate(1 if cases()[name].shareable else COST_OF_A_LAUNCH for name in ranked)
        spending = zip(ranked, costs, strict=True)
        return [name for name, spent in spending if spent <= BUDGET or cases()[name].shareable]


def _span(node: ast.stmt) -> range:
    first = min([node.lineno, *(each.lineno for each in getattr(node, "decorator_list", ()))])
    return range(first, (node.end_lineno or node.lineno) + 1)


def _lines_that_matter(tree: ast.Module, line: int) -> set[int]:
    """Every case runs a constant's or a signature's own line, so there it is the lines that use it."""
    around = [node for node in ast.walk(tree) if isinstance(node, ast.stmt) and line in _span(node)]
    statement = min(around, key=lambda node: len(_span(node)))
    if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef):
        return set(range(statement.body[0].lineno, _span(statement).stop))
    if isinstance(statement, ast.Assign) and statement in tree.body:
        name = ast.unparse(statement.targets[0])
        uses = {node.lineno for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id == name}
        if inside := {use for use in uses for _, span in _functions(tree) if use in span}:
            return inside
    return set(_span(statement))


def _readers_of_field(tree: ast.Module, line: int) -> Iterator[str]:
    """If the line declares a class's field, the functions that use it, in any file."""
    classes = (node for node in tree.body if isinstance(node, ast.ClassDef))
    fields = (each for node in classes for each in node.body if isinstance(each, ast.AnnAssign))
    for name in (ast.unparse(field.target) for field in fields if field.lineno == line):
        for file in FILES:
            other = ast.parse((RUNTIME / file).read_text())
            uses = {n.lineno for n in ast.walk(other) if isinstance(n, ast.Attribute) and n.attr == name}
            yield from (
                f"{file}:{function}" for function, span in _functions(other) if uses.intersection(span)
            )


def _functions(node: ast.Module | ast.ClassDef, prefix: str = "") -> Iterator[tuple[str, range]]:
    for child in node.body:
        if isinstance(child, ast.ClassDef):
            yield from _functions(child, f"{child.name}.")
        elif isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            yield prefix + child.name, _span(child)
