"""What the user sees: minirig in a real pty, through a terminal emulator."""

import json
import os
import re
import termios
from pathlib import Path

import pytest

from emulator import PROMPT, Terminal

PLAYER = (Path(__file__).parent / "data" / "player.py").read_text()
# A title, the clipboard, a link, a cleared screen, another screen, C1's CSI and OSC, a device string, a bell.
HOSTILE = (
    "\x1b]0;EVIL\x07\x1b]52;c;EVIL\x1b\\\x1b]8;;http://EVIL\x07\x1b[2J\x1b[?1049h"
    "\x9b2J\x9d0;EVIL\x9c\x1bPEVIL\x1b\\\x07\x08\x0e\u202e"
)
# All that minirig and its prompt send of their own accord.
OWN = re.compile(r"\x1b\[(\d*[ABCD]|[JK]|[\d;]*m|6n|\?(1|7|12|25|2004)[hl])|[\r\n\t\x08]")


@pytest.fixture
def play(home):
    def prepare(*replies, rig="", **settings):
        (home / "rig.py").write_text(PLAYER + rig)
        (home / "replies.json").write_text(json.dumps(replies))
        (home / "settings.json").write_text(json.dumps({"model": "player/model", **settings}))

    return prepare


def says(*chunks):
    return {"say": chunks}


def calls(tool, **args):
    return {"calls": [[tool, args]]}


def opened(*args, **options):
    terminal = Terminal(*args, **options)
    terminal.until(PROMPT)
    return terminal


def gate(name="gate"):
    """A command that waits until the file is written to."""
    os.mkfifo(name)
    return f"read _ <{name}"


def foreign_controls(raw):
    return re.findall("[\x00-\x1f\x7f-\x9f\u202a-\u202e].{0,20}", OWN.sub("", raw.decode()))


REPLY = """\
# Report

Some **bold** words and `code`, then 日本語の長い文章は空白がなくても折り返されます and \
[a link](https://example.com/a).

1. one item that is long enough to need a second row on a narrow screen
   - inner

| Name | Size |
|---|--:|
| 日本語 | 5 |
| a cell with far more words than a narrow screen has room for | 1200 |

```python
def f(): return "x"
```
"""


@pytest.mark.parametrize("columns", [80, 40])
def test_a_session(play, snapshot, columns):
    Path("a.txt").write_text("one\ntwo\n" + "語" * 50 + " old\nfour\n")
    command = f"seq 30; echo {'語' * 50}; printf '10%%\\r99%%'; {gate()}; echo; exit 3"
    play(
        calls("edit", path="a.txt", old_string="old", new_string="new"),
        calls("write", path="b.txt", content="first\n\tsecond\n"),
        calls("read", path="missing.txt"),
        calls("bash", command=command),
        says(*REPLY[:25], {"hold": "go"}, *REPLY[25:]),
    )
    with opened(columns=columns, lines=16) as terminal:
        terminal.child.send("Go.\r")
        running = terminal.until("  99%")
        assert "… 24 earlier lines\n  25\n" in running
        Path("gate").write_text("\n")
        terminal.until("Report\n\nSome bold")
        terminal.child.send("typed ahead")
        Path("go").touch()
        text = terminal.until("› typed ahead\\Z")
        assert text.partition("› Go.\n")[2] == snapshot
        cell = terminal.screen.cell
        assert (cell("- 語").fg, cell("+ 語").fg, cell("File not").fg) == ("red", "green", "red")
        assert (cell("new").reverse, cell("+ first").reverse) == (True, False)
        assert (cell("bold").bold, cell("words").bold, cell("def").fg) == (True, False, "magenta")


def test_no_text_drives_the_terminal(play):
    rig = f"""
@minirig.extension("noisy")
def noisy(rig):
    evil = {HOSTILE!r}
    print(evil)
    rig.status("noisy")(lambda ctx: evil)
    rig.on("before_tool_call")(lambda event: print(evil, file=__import__("sys").stderr))
    rig.view("noisy")(lambda ctx, event, screen: event.type == "turn_end" and screen.line(evil, evil))
    rig.command(evil, description=evil)(print)

    @rig.tool
    async def stream(ctx):
        for character in evil:
            ctx.stream(character)
        ctx.notify(evil)
        await ctx.ask(evil, options=[evil])
        raise ValueError(evil)
"""
    Path("evil").write_text(HOSTILE)
    server = {"command": "sh", "args": ["-c", "cat evil >&2; echo from a server >&2"]}
    play(
        calls("write", path=f"name{HOSTILE}", content=HOSTILE),
        calls("bash", command=f"cat evil; {gate()}"),
        calls("stream"),
        calls("bash", command=f"cat evil; {gate('job')} #{HOSTILE}", run_in_background=True),
        says(*HOSTILE, f"\n\n[a](http://x/&#27;]0;&#x9b;) <http://y> &#x202e;\n```{HOSTILE}\n{HOSTILE}\n```"),
        says("\x1b", {"retry": HOSTILE}, "]0;EVIL\x07", {"fail": f"{HOSTILE} failed"}),
        rig=rig,
        extensions={"enabled": ["mcp_stdio"]},
        mcp_stdio={"servers": {"noisy": server}},
    )
    with opened() as terminal:
        terminal.until("from a server")
        terminal.child.send("Go.\r")
        terminal.until(r"<gate\n  \\x9b2J")
        Path("gate").write_text("\n")
        terminal.until(r"Number:\Z")
        terminal.enter("1", "http://y")
        terminal.enter("/jobs", "running")
        Path("job").write_text("\n")
        terminal.until(r"(?s)exited with status 0.*failed.*›\Z")
        terminal.enter("/help", "Alt-Enter")
        terminal.enter("/new", "Alt-Enter.*Tools run")
        terminal.child.send("/resume\r1\r")
        assert "\\x1b]0;EVIL\\x07" in terminal.until(r"(?s)you: Go.*›\Z")
        assert foreign_controls(terminal.raw) == []


def test_nor_does_it_in_a_headless_run(play):
    play(says(HOSTILE, "**end**"), rig=f"print({HOSTILE!r})")
    with Terminal("-p", "Go.") as terminal:
        assert terminal.ended().count("\\x1b]0;EVIL") == 2
        assert terminal.raw.endswith(b"**end**\r\n")
        assert b"\x1b" not in terminal.raw
        assert foreign_controls(terminal.raw) == []


def test_jobs_and_their_notices_and_the_cost_come_back_after_a_resume(play):
    play(
        calls("bash", command=f"{gate()}; echo last words; exit 3", run_in_background=True),
        calls("bash", command="sleep 600", run_in_background=True),
        says("Started."),
    )
    with opened(columns=40) as terminal:
        terminal.enter("/jobs", "There are no background jobs")
        terminal.enter("Go.", "Started")
        job = re.search(r"(\w{8})  running  sleep 600", terminal.enter("/jobs", "running"))[1]
        terminal.enter("/jobs stop xyz", r"no job\s+has an id")
        terminal.enter(f"/jobs stop {job[:6]}", f"Stopped job {job}.*◆.*SIGTERM: sleep 600.*Noted")
        Path("gate").write_text("\n")
        terminal.until(r"(?s)status 3.*\n  last words\n\nNoted.*›\Z")
        assert terminal.enter("/cost", "tokens in").endswith("\nplayer/model · context 1.2k · $0.0500\n›")
    with opened("-c") as terminal:
        text = terminal.enter("/cost", r"5,000 tokens in, 1,000 out, \$0.0500")
        assert text.endswith("\nplayer/model · context 1.2k · $0.0500\n›")
        assert f"◆ Background job {job} was killed by SIGTERM: sleep 600" in text
        assert "\n  last words\n" in text
        assert (text.count("you:"), text.count("background-job"), text.count("context")) == (1, 0, 1)


def test_no_color_has_no_styles_and_keeps_the_marks(play):
    play(calls("write", path="a.txt", content="new\n"), says("# Done\n\nIt is **so**."))
    with opened(env={"NO_COLOR": "1"}) as terminal:
        text = terminal.enter("Go.", "so")
        assert "1 + new\n" in text
        assert "# Done\n\nIt is **so**." in text
        assert set(re.findall(rb"\x1b\[([\d;]*)m", terminal.raw)) <= {b"0"}


def test_a_view_can_be_replaced_or_turned_off_and_one_that_fails_is_named(play):
    rig = """
@minirig.extension("diffs")
def mine(rig):
    @rig.view("mine")
    def show(ctx, event, screen):
        if event.type == "after_tool_call":
            screen.line([("mine: ", "bold"), (event.tool, "green")])
            return True
        if event.type == "text_delta":
            raise ValueError("oops")
"""
    off = {"disabled": ["markdown", "status_line"]}
    play(calls("write", path="a.txt", content="new\n"), says("**so**"), rig=rig, extensions=off)
    with opened() as terminal:
        text = terminal.enter("Go.", "so")
        assert re.search(
            r"(?s)● write a.txt\nmine: write\nThe view mine failed: oops.*\n\*\*so\*\*\n\n›\Z", text
        )


def test_a_question_and_a_cancel_leave_nothing_of_the_live_rows(play):
    rig = """
@minirig.extension("asks")
def asks(rig):
    @rig.tool
    async def ask(ctx):
        ctx.stream("early")
        while not Path("go").exists():
            await asyncio.sleep(0.01)
        print("x")
        return await ctx.ask("A first line that is longer than the screen is wide\\nName")
"""
    play(calls("ask"), calls("bash", command="yes"), rig=rig)
    with opened(columns=40, lines=8) as terminal:
        terminal.child.send("Go.\r")
        terminal.until(r"early\nRunning ask… \d+s · Ctrl-C cancels\Z")
        Path("go").touch()
        terminal.until(r"Name:\Z")
        terminal.child.send("Al\r")
        terminal.until("  y\n  y")
        terminal.child.sendintr()
        text = terminal.until(r"(?s)Cancelled.*›\Z")
        question = "A first line that is longer than the scr\neen is wide\nName: Al"
        command = r"● bash yes\n  … [\d,]+ earlier lines\n(  y\n){8}  Command exited with status 130\n"
        assert re.search(rf"● ask {{}}\nx\n{question}\n  early\n  Al\n{command}", text), text
        terminal.child.sendeof()
        terminal.until("To go on")
        assert termios.tcgetattr(terminal.child.child_fd)[3] & termios.ECHO
