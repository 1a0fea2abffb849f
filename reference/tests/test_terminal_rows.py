"""With no terminal: what is printable, and how Markdown, diffs and output are laid out."""

import random
import re
import unicodedata

import pytest

import minirig
from doubles import Recorder, Script, call, converse
from minirig.events import CommandOutput
from minirig.extending.screen import printable
from minirig.optional.terminal import diff_rows as diffs
from minirig.optional.terminal.live_output import KEPT_BYTES, Tail
from minirig.optional.terminal.markdown_rows import markdown_rows, split_finished
from minirig.optional.terminal.rows import clipped, width, wrapped


@pytest.fixture(autouse=True)
def _forty_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")


def texts(rows):
    return ["".join(text for text, _ in row).rstrip() for row in rows]


def test_no_control_character_is_printable():
    controls = {chr(code) for code in range(0x100) if unicodedata.category(chr(code)) == "Cc"}
    assert controls & set(printable("".join(sorted(controls)))) == {"\n", "\t"}
    assert printable("\x1b\x1b[0m[2J \x1b[1;31mred\r\n") == "\\x1b[2J red\n"


def test_wrapping_fits_and_loses_nothing():
    chance = random.Random(1)
    for _ in range(200):
        text = "".join(chance.choices(["a", "word", " ", "語", "🙂", "e\u0301", "\n", "x" * 30], k=20))
        rows = wrapped([(text, "")], room := chance.randint(2, 30))
        assert max(map(width, rows)) <= room
        assert "".join("".join(texts(rows)).split()) == "".join(text.split())
        assert width(clipped([(text, "")], room)) <= room


BLOCKS = [
    "# {}\n",
    "{} and\n{} **{}** `{}` ~~{}~~\n",
    "{}\n===\n",
    "- {}\n  - {}\n\n    {}\n- {}\n",
    "9. {}\n10. {}\n",
    "> {}\n> > {}\n",
    "```{}\n{}\n\n  {}\n```\n",
    "```python\n{} = '''\n\n{}\n```\n",
    "    {}\n",
    "| {} | {} |\n|---|:-:|\n| {} | {} |\n",
    "| {} | {} |\n|---|---|\n| `{}|{}` | {} |\n",
    "|{}|{}|{}|{}|{}|{}|\n|-|-|-|-|-|-|\n|{}|{}|{}|{}|{}|{}|\n",
    "<div>{}</div> List<{}> <!-- {} -->\n",
    '[{}](http://x/{} "{}") ![{}]({}) [{}][{}]\n',
    "[{}]: http://x/{}\n",
    ">" * 25 + " {}\n",
    "---\n",
    *["\n"] * 10,
]


def document(chance):
    words = (f"w{number}w" for number in range(1000))
    return re.sub(r"\{\}", lambda _: next(words), "".join(chance.choices(BLOCKS, k=8)))


@pytest.mark.parametrize("seed", range(3))
def test_markdown_loses_no_word_and_does_not_depend_on_its_chunks(seed):
    chance = random.Random(seed)
    for _ in range(15):
        whole = texts(markdown_rows(text := document(chance), 39))
        assert set(re.findall(r"w\d+w", "\n".join(whole))) == set(re.findall(r"w\d+w", text)), text
        streamed, pending = [], ""
        for start in range(0, len(text), step := chance.randint(3, 30)):
            finished, pending = split_finished(pending + text[start : start + step])
            streamed += texts(markdown_rows(finished, 39))
        streamed += texts(markdown_rows(pending, 39))
        assert list(filter(None, streamed)) == list(filter(None, whole)), text


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("see __init__.py and a_b_c", ["see __init__.py and a_b_c"]),
        ("[http://bank](http://other)", ["http://bank (http://other)"]),
        ("<http://a/é>", ["http://a/é"]),
        ("1. a\n1. b", ["1. a", "2. b"]),
        ("> a\n>\n> b", ["│ a", "│", "│ b"]),
        ("```\n" + "x" * 50, ["─" * 39, "x" * 50, "─" * 39]),
        ("*a* " * 10_000, [("*a* " * 10_000).strip()]),
    ],
    ids=range(7),
)
def test_markdown(source, shown):
    assert texts(markdown_rows(source, 39)) == shown


def test_a_diff_holds_both_texts(monkeypatch):
    monkeypatch.setattr(diffs, "WINDOW", 5)
    chance = random.Random(2)
    for _ in range(300):
        old, new = (
            "".join(chance.choices(["a\n", "b\n", "c\r\n", "\n", "d\f"], k=chance.randint(0, 20)))
            for _ in "12"
        )
        lines = list(diffs.compared(old, new))
        assert "".join(line.text for line in lines if line.sign != "+") == old
        assert "".join(line.text for line in lines if line.sign != "-") == new


NUMBERS = "".join(f"{number}\n" for number in range(1, 5001))


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("a\r\n", "a\n", ["  1 - a (CRLF)", "  1 + a (LF)"]),
        ("a\n", "a", ["  1 - a (LF)", "  1 + a (no newline)"]),
        ("", "\x1b[31m\r.\n", ["  1 + \\x1b[31m\\r."]),
        ("x" * 9000 + "a", "x" * 9000 + "b", [f"  1 - …{'x' * 16}a", f"  1 + …{'x' * 16}b"]),
        ("", NUMBERS, [*(f"  {n} + {n}" for n in range(1, 7)), "  … 4,994 more changed lines"]),
        (
            NUMBERS,
            f"0\n{NUMBERS}end\n",
            [
                "     1 + 0",
                "     2   1",
                "     3   2",
                "     ⋮",
                "  5000   4999",
                "  5001   5000",
                "  5002 + end",
            ],
        ),
    ],
    ids=range(6),
)
def test_diff_rows(old, new, shown):
    assert texts(diffs.diff_rows(old, new, 6)) == shown


def test_the_tail_is_bounded_and_joins_what_a_chunk_split():
    tail = Tail()
    tail.add(b"line\n" * 100_000)
    for byte in "\x1b[1;31m語\x1b[0m\x1b]0;title\x07\r\n1%\r2%\r".encode():
        tail.add(bytes([byte]))
    assert len(tail.kept) == KEPT_BYTES
    assert texts(tail.rows(3)) == ["  … 99,999 earlier lines", "  line", "  語", "  2%"]


def test_the_cost_of_summaries_and_of_what_they_replaced_outlasts_a_resume(home):
    class Model(Script):
        async def complete(self, request, emit):
            return minirig.AssistantMessage("Done.", usage=minirig.Usage(100, 10, 0.25))

    first = converse(Model(), "One.", "/compact", "Two.", save=True)
    second = converse(Model(), "Three.", resume=first.id, save=True)
    assert (
        converse(Model(), "/cost", resume=first.id).host.events[-1].text == "400 tokens in, 40 out, $1.0000"
    )
    assert second.usage == minirig.Usage(400, 40, 1.0)
    assert (home / "sessions" / f"{first.id}.jsonl").read_text().count('"spent"') == 1


def test_jobs_works_in_another_host_that_enables_it():
    model = Script(call("bash", command="sleep 600", run_in_background=True))
    prompts = ("Go.", "/jobs stop", "/jobs stop all", "/jobs stop all", "/jobs")
    host = converse(model, *prompts, settings={"extensions": {"enabled": ["jobs"]}}).host
    said = "\n".join(event.text for event in host.events if isinstance(event, CommandOutput))
    assert re.fullmatch(
        r"Stopped job (\w+)\.\nNo such job is still running\.\n\1  killed by SIGTERM  sleep 600", said
    )
    assert "`stop all`" in host.notices


@pytest.mark.parametrize(
    ("usage", "window", "shown"),
    [
        (minirig.Usage(), None, "a-long-name-of-a-mod… · ctx ~2 · 0 used"),
        (minirig.Usage(150_000, 10_000), 200_000, "a-lon… · ctx 160.0k (80%) · 160.0k used"),
        (minirig.Usage(1_200_000, 0, 12.345), None, "a-long-name-of-a-m… · ctx 1.2M · $12.35"),
    ],
)
def test_the_status_line_keeps_its_figures_when_it_is_short_of_room(usage, window, shown):
    class Model(Script):
        async def complete(self, request, emit):
            return minirig.AssistantMessage("Done.", usage=usage)

    provider = minirig.Extension("p", lambda rig: rig.provider("p", fields=[])(lambda *_: Model()))
    settings = {
        "extensions": {"enabled": ["status_line"]},
        "compaction": {"window": window} if window else {},
    }
    runtime = converse(
        "p/a-long-name-of-a-model-1", extensions=[provider], settings=settings, host=Recorder()
    )
    assert runtime.registry.statuses["status_line"](runtime.context) == shown
