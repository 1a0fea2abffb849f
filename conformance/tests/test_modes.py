"""What counts as a terminal that was left changed."""

import os
import termios
import tty

import pytest

from rigcheck.drivers.modes import changed_settings, modes_left

KITTY = "the kitty keyboard protocol"


@pytest.mark.parametrize(
    ("output", "left"),
    [
        ("[?2004h [?1004h [?2004l", ["focus reports"]),
        ("[?1000;1002;1006h [?1002l", []),
        ("[?25l [?7l", ["a hidden cursor", "lines that do not wrap"]),
        ("[?25l [3;9r [!p", []),
        ("[?1049h [?25l [>1u c", []),
        ("[?1049h [?47l", []),
        ("[?2004s [?2004h [?2004r", []),
        ("[1;30r", ["a scrolling region"]),
        ("[1;30r [r [2;9r [1;40r", []),
        ("[>4;2m [4m", ["xterm's modifyOtherKeys"]),
        ("[>4;2m [>4m [>4;1m [>4;0m", []),
        ("[?u [s [u", []),
        ("[>1u [>7u [<u", [KITTY]),
        ("[>1u [>7u [<9u [<u", []),
        ("[=5u [=1;3u", [KITTY]),
        ("[>1u [=0u", []),
        # Each screen has its own stack.
        ("[>1u [?1049h [>1u [<u [?1049l", [KITTY]),
        ("[?1049h [>1u [?1049l", []),
    ],
)
def test_the_modes_that_output_leaves_on(output, left):
    assert modes_left(b"text".join(f"\x1b{each}".encode() for each in output.split()), 40) == left


def test_raw_mode_shows_in_the_settings():
    master, terminal = os.openpty()
    before = termios.tcgetattr(terminal)
    tty.setraw(terminal)
    assert {"ECHO off", "ICANON off", "OPOST off"} <= set(changed_settings(before, termios.tcgetattr(master)))
    termios.tcsetattr(terminal, termios.TCSANOW, before)
    assert not list(changed_settings(before, termios.tcgetattr(master)))
    os.close(master)
    os.close(terminal)
