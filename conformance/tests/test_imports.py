"""Imports point one way."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
STAGES = ["spec", "adapter", "provider", "drivers", "run", "report", "onboard", "snapshot", "explore"]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_the_suite_and_the_runtime_never_import_each_other():
    for package, other in (("conformance/rigcheck", "minirig"), ("reference/minirig", "rigcheck")):
        files = list((ROOT / package).rglob("*.py"))
        assert files
        assert [path for path in files if any(name[0] == other for name in imports(path))] == []


def test_no_stage_imports_a_later_one():
    for place, stage in enumerate(STAGES):
        later = {*STAGES[place + 1 :], "cli", "plan", "plugin", "items"}
        files = list((ROOT / "conformance/rigcheck" / stage).rglob("*.py"))
        assert files
        used = [(path, name) for path in files for name in imports(path) if name[0] == "rigcheck"]
        assert [(path, name) for path, name in used if name[1] in later] == []
