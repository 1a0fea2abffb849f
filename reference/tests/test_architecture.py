import inspect
import re
import textwrap
from pathlib import Path

import minirig
from minirig.core.loop import Turn

ARCHITECTURE = (Path(__file__).parents[2] / "docs/architecture.md").read_text()


def test_the_printed_turn_loop_is_the_real_one():
    assert textwrap.dedent(inspect.getsource(Turn._steps)) in ARCHITECTURE


def test_the_files_that_the_tour_names_exist():
    section = ARCHITECTURE.partition("## The runtime")[2].partition("\n## ")[0]
    names = re.findall(r"`(\w+/\w+\.py)`", section)
    assert "core/dispatch.py" in names
    assert [name for name in names if not (Path(minirig.__file__).parent / name).exists()] == []
