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


@pytest.mark.parametrize(
    ("data", "complaint"),
    [(FORMAT_1.replace(b'"format": 1', b'"format": 2'), "has format 2"), (FORMAT_1 + b"}\n", "old.jsonl:8")],
    ids=["newer", "damaged"],
)
def test_a_file_that_cannot_be_read_is_left_as_it_is(home, data, complaint):
    path = saved(home, data)
    with pytest.raises(minirig.ConfigError, match=complaint):
        restored()
    assert path.read_bytes() == data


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
