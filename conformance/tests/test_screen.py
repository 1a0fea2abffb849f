"""The emulated screen, with the sequences that today's terminal programs send."""

import sys
from contextlib import closing

import pytest

import toy
from rigcheck.adapter.load import load_adapter
from rigcheck.drivers.screen import Screen
from rigcheck.run.session import Session
from rigcheck.spec.steps import Launch

DRAW_NOTHING = {
    "keyboard flags": b"\x1b[=0;1u",
    "keyboard flags taken back": b"\x1b[<1u",
    "a colour with colons": b"\x1b[38:2::1:2:3m",
    "a soft reset": b"\x1b[!p",
    "a query for a capability": b"\x1bP+q544e\x1b\\",
    "a query for graphics": b"\x1b_Gi=31,a=q;AAAA\x1b\\",
    "a query that makes pyte raise": b"\x1b[?4m",
    "a title": b"\x1b]0;title\x1b\\",
}


@pytest.mark.parametrize("name", DRAW_NOTHING)
def test_a_sequence_neither_shows_nor_hides_text_wherever_it_is_divided(name):
    output = b"one" + DRAW_NOTHING[name] + "twö".encode()
    for place in range(len(output)):
        screen = Screen(print)
        screen.feed(output[:place])
        screen.feed(output[place:])
        assert screen.text() == "onetwö"


def test_a_query_for_the_cursor_is_answered():
    answers = []
    Screen(answers.append).feed(b"ab\x1b[6n")
    assert answers == [b"\x1b[1;3R"]


def test_a_string_that_never_ends_does_not_hide_the_rest():
    screen = Screen(print)
    screen.feed(b"\x1bP" + b"x" * 5000 + b"\r\nready")
    assert screen.text().endswith("\nready")


def test_a_line_that_is_drawn_in_pieces_counts_as_shown_and_a_plain_one_only_once(tmp_path):
    drawn = "plain\n\x1b[2;1Hthe\x1b[2;5Hans\x1b[3;1Hbusy\x1b[2;8Hwer\x1b[4;1H> "
    hosts = {"terminal": [sys.executable, "-ISc", f"input({drawn!r})"]}
    file = toy.adapter(tmp_path, hosts=hosts, terminal={"ready": r">\Z"})
    with closing(Session(load_adapter(str(file)), 1, "terminal")) as session:
        session.start(Launch(prompt=False))
        assert session.poll(session.driver.resting, 60)
        shown = session.driver.shown()
    assert (shown.count("the answer"), shown.count("plain")) == (1, 1)
