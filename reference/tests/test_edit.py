from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import minirig
from doubles import Script, call, converse, results
from minirig.bundled.edit import replace_text


@pytest.mark.parametrize(
    ("before", "old", "new", "after"),
    [
        (b"a\nb\r\nc\r\nd\n", "b\nc", "B\nX\nC", b"a\nB\r\nX\r\nC\r\nd\n"),
        (b"a\r\nb\nc\r\nd\n", "a\nb\nc\nd", "a\nB\nc\nd", b"a\r\nB\nc\r\nd\n"),
        (b"a\r\nb\nc\r\nd\n", "a\nb\nc\n", "new\na\nc\n", b"new\r\na\r\nc\r\nd\n"),
        (b"a\nb\r\nc\n", "b", "b\nb2", b"a\nb\r\nb2\r\nc\n"),
        (b"a\nb\r\nc\n", "\nc", "", b"a\nb\n"),
        (b"a\r\nb", "b", "b\nc", b"a\r\nb\r\nc"),
        (b"a\r", "a", "a\nb", b"a\nb\r"),
        (b"a\nb\r\n", "b\r\n", "b\n", b"a\nb\n"),
        (b"a\r\nb\r\n", "a\r\nb", "a\nx\nb", b"a\r\nx\r\nb\r\n"),
    ],
)
def test_a_newline_means_the_ending_that_the_file_has_there(before, old, new, after):
    assert replace_text(before, "f", old, new, False) == (after, 1)


@settings(derandomize=True, database=None, deadline=None, max_examples=50)
@given(st.lists(st.sampled_from([b"\n", b"\r\n"]), min_size=1, max_size=6), st.data())
def test_lines_quoted_as_context_keep_their_endings(endings, data):
    before = b"".join(b"line%d%s" % each for each in enumerate(endings))
    shown = before.decode().replace("\r", "")
    target = f"line{data.draw(st.integers(0, len(endings) - 1))}"
    after, _ = replace_text(before, "f", shown, shown.replace(target, "changed"), False)
    assert after == before.replace(target.encode(), b"changed")


@pytest.mark.parametrize(
    ("data", "old"), [(b"aaa", "aa"), (b"x\r\nx\r\nx\r\n", "x\nx"), (b"a\nb a\r\nb", "a\nb")]
)
def test_text_that_reads_the_same_in_two_places_is_ambiguous(data, old):
    with pytest.raises(minirig.ToolError, match=r"not unique in f \(2 matches\)"):
        replace_text(data, "f", old, "new", False)


def test_replace_all_goes_left_to_right_without_overlap():
    assert replace_text(b"aaaaa", "f", "aa", "b", True) == (b"bba", 2)


@pytest.mark.parametrize(
    ("preset", "tool"),
    [(None, "edit"), ("ra", "Edit"), ("rubino", "edit"), ("rubino", "multi_edit"), ("sirbone", "edit")],
)
def test_every_edit_tool_matches_alike(preset, tool):
    def edit(old, new):
        change = {"old_string": old, "new_string": new}
        return call(tool, path="f", file_path="f", edits=[change], **change)

    Path("f").write_bytes(b"aaa\nb\r\nc\r\n")
    script = Script(call("read", path="f", file_path="f"), edit("aa", "x"), edit("b\nc", "B\nC"))
    runtime = converse(script, preset=preset, settings={"approval": {"mode": "skip"}})
    assert "not unique" in results(runtime)[1]
    assert Path("f").read_bytes() == b"aaa\nB\r\nC\r\n"
