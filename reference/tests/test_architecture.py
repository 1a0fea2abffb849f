import inspect
import re
import textwrap
from pathlib import Path

import minirig
from minirig.core.loop import Turn

ARCHITECTURE = (Path(__file__).parents[2] / "docs/architecture.md").read_text()


def lines(*paths):
    return sum(path.read_text().count("\n") for path in paths)


def test_it_stays_compact():
    root = Path(minirig.__file__).parent
    assert lines(*root.glob("core/*.py")) <= 1300
    assert lines(*set(root.rglob("*.py")) - set(root.glob("optional/**/*.py"))) <= 5800


def test_the_printed_turn_loop_is_the_real_one():
    assert textwrap.dedent(inspect.getsource(Turn._steps)) in ARCHITECTURE


def test_the_files_that_the_tour_names_exist():
    section = ARCHITECTURE.partition("## The runtime")[2].partition("\n## ")[0]
    names = re.findall(r"`(\w+/\w+\.py)`", section)
    assert "core/dispatch.py" in names
    assert [name for name in names if not (Path(minirig.__file__).parent / name).exists()] == []
