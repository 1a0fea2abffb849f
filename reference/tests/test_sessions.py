import asyncio
from pathlib import Path

import pytest

import minirig
from doubles import Script, call, converse, results
from minirig.config.sessions import Session, saved_sessions

FORMAT_1 = (Path(__file__).parent / "data" / "session-1.jsonl").read_bytes()


def saved(home, data):
    (home / "sessions").mkdir(exist_ok=True)
    (home / "sessions" / "old.jsonl").write_bytes(data)
    return home / "sessions" / "old.jsonl"


def restored():
    session = Session("old", Path.cwd(), print)
    session.saving = True
    try:
        session.restore()
    finally:
        session.close()
    return session


def test_a_format_1_session_opens_whole(home):
    saved(home, FORMAT_1)
    runtime = converse(Script(), resume="old")
    assert [getattr(each, "text", None) for each in runtime.history[:4]] == [
        "List the files.",
        "",
        None,
        "One file.",
    ]
    assert (results(runtime), runtime.session.model) == (["a.txt"], "openai/later")


def test_what_is_saved_comes_back_and_is_private(home):
    first = converse(Script(call("bash", command="echo é; false")), "Line one\n\ud83d", save=True)
    assert converse(Script(), resume=first.id).history[:-2] == first.history
    assert [each.id for each in saved_sessions(Path.cwd())] == [first.id]
    assert saved_sessions(Path("/elsewhere")) == []
    assert (home / "sessions" / f"{first.id}.jsonl").stat().st_mode & 0o077 == 0


def test_a_kill_at_any_byte_leaves_a_session_whose_calls_have_results(home):
    for length in range(FORMAT_1.index(b"\n") + 1, len(FORMAT_1), 7):
        saved(home, FORMAT_1[:length])
        history = restored().history
        calls = [each.id for message in history for each in getattr(message, "calls", ())]
        assert calls == [message.call_id for message in history if isinstance(message, minirig.ToolMessage)]
        assert restored().history == history


def test_a_newer_format_is_left_as_it_is(home):
    path = saved(home, data := FORMAT_1.replace(b'"format": 1', b'"format": 2'))
    with pytest.raises(minirig.ConfigError, match="has format 2"):
        restored()
    assert path.read_bytes() == data


@pytest.mark.parametrize(
    "damage",
    [
        b"\0" * 300,
        b'{"role": "us',
        b"[]",
        b'{"role": "user", "text": 7}',
        b'{"model": 7}',
        b"\xff\xfe",
        b"[" * 9999,
    ],
)
def test_a_damaged_line_costs_that_line_alone(home, damage):
    def turn(name):
        return Script(call("bash", command=f"echo {name}-$((1+1))"), f"{name} said")

    first = converse(turn("one"), "one asked", save=True)
    converse(turn("two"), "two asked", save=True, resume=first.id)
    lines = (home / "sessions" / f"{first.id}.jsonl").read_bytes().splitlines(keepends=True)
    texts = [f"{name}{part}" for name in ("one", "two") for part in (" asked", "-$((", "-2", " said")]
    for number in range(len(lines)):
        path = saved(home, data := b"".join([*lines[:number], damage + b"\n", *lines[number + 1 :]]))
        runtime = converse(Script(), save=True, resume="old")
        assert f"old.jsonl:{number + 1}: a damaged line" in runtime.host.notices
        lost = [text for text in texts if text not in repr(runtime.history)]
        assert lost == texts[number - 1 : number] * (number > 0)
        calls = [each.id for message in runtime.history for each in getattr(message, "calls", ())]
        assert calls == [each.call_id for each in runtime.history if isinstance(each, minirig.ToolMessage)]
        assert path.read_bytes().startswith(data)
        assert "old" in [each.id for each in saved_sessions(Path.cwd())]


@pytest.mark.parametrize(
    "data",
    [b"\xef\xbb\xbf" + FORMAT_1, FORMAT_1.replace(b"\n", b"\r\n\r\n"), FORMAT_1.rstrip(), b"\n" + FORMAT_1],
)
def test_a_session_that_an_editor_saved_is_as_good(home, data):
    saved(home, FORMAT_1)
    clean = restored().history
    saved(home, data)
    runtime = converse(Script(), save=True, resume="old")
    assert (runtime.history[:-2], runtime.host.notices) == (clean, "")
    assert restored().history == runtime.history
    assert [each.id for each in saved_sessions(None)] == ["old"]


@pytest.mark.parametrize("name", ["missing", "../old"])
def test_an_unknown_id(name):
    with pytest.raises(minirig.ConfigError, match="No saved session"):
        converse(Script(), resume=name)


def test_a_session_has_one_writer(home):
    async def run():
        async with minirig.Runtime(Script(), save=True, resume="old"):
            with pytest.raises(minirig.ConfigError, match="open in another"):
                restored()

    saved(home, FORMAT_1)
    asyncio.run(run())
