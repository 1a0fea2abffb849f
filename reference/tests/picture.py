"""Draws the README's picture of minirig: `picture.py OUT.svg`.

It runs a session against a scripted model, with real tools, and writes out the emulator's screen.
"""

import sys
import tempfile
from html import escape
from itertools import groupby
from pathlib import Path

from emulator import PROMPT, Terminal

COLUMNS, CELL_WIDTH, CELL_HEIGHT, MARGIN = 84, 8.4, 18, 18
BACKGROUND = "#1b1d23"
COLOURS = {
    "default": "#dcdfe4",
    "red": "#f07178",
    "green": "#98c379",
    "brown": "#e5c07b",
    "blue": "#61afef",
    "magenta": "#c678dd",
    "cyan": "#56b6c2",
}
FILES = {
    "stats.py": """\
def median(values):
    ordered = sorted(values)
    middle = len(ordered) // 2
    return ordered[middle]
""",
    "test_stats.py": """\
import unittest

from stats import median


class Median(unittest.TestCase):
    def test_odd(self):
        self.assertEqual(median([3, 1, 2]), 2)

    def test_even(self):
        self.assertEqual(median([4, 1, 3, 2]), 2.5)
""",
}


def session(home):
    (project := home / "stats").mkdir()
    for name, text in FILES.items():
        (project / name).write_text(text)
    script = Path(__file__).parent / "data" / "picture.yaml"
    programs = Path(sys.executable).parent
    serve = (str(programs / "rigcheck"), "serve", str(script), "--", "sh", "-c", 'cd "$HOME/stats" && "$0"')
    with Terminal(
        str(programs / "minirig"), program=serve, columns=COLUMNS, lines=60, env={"HOME": str(home)}
    ) as terminal:
        terminal.until(PROMPT)
        terminal.enter("The median of an even list is wrong. Fix it.", "no change")
        rows = terminal.screen.rows()[: terminal.screen.cursor.y + 1]
        terminal.child.sendeof()
        terminal.ended()
    return rows


def drawn(cells, column, row):
    cell, text = cells[0], "".join(each.data for each in cells)
    x, y, length = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT, len(cells) * CELL_WIDTH
    colour = COLOURS.get(cell.fg, COLOURS["default"])
    if cell.reverse:
        yield f'<rect x="{x:g}" y="{y}" width="{length:g}" height="{CELL_HEIGHT}" fill="{colour}"/>'
        colour = BACKGROUND
    effects = {
        ' font-weight="bold"': cell.bold,
        ' font-style="italic"': cell.italics,
        ' opacity=".65"': cell.blink,
    }
    if text.strip():
        place = f'x="{x:g}" y="{y + 14}" textLength="{length:g}" fill="{colour}"'
        spaced = escape(text).replace(" ", "\N{NO-BREAK SPACE}")
        yield f"<text {place}{''.join(name for name, on in effects.items() if on)}>{spaced}</text>"


def svg(rows):
    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, len(rows) * CELL_HEIGHT + 2 * MARGIN
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height}" '
        f'viewBox="0 0 {width:g} {height}" font-size="14" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">'
    )
    yield f'<rect width="100%" height="100%" rx="8" fill="{BACKGROUND}"/>'
    for number, row in enumerate(rows):
        for _, run in groupby(enumerate(row), lambda each: each[1]._replace(data="")):
            columns, cells = zip(*run, strict=True)
            yield from drawn(cells, columns[0], number)
    yield "</svg>\n"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        Path(sys.argv[1]).write_text("\n".join(svg(session(Path(scratch).resolve()))))
