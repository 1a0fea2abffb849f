"""The patch grammar against a model that rebuilds the file line by line."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minirig import ToolError
from minirig.optional.tools.patch_apply import apply, line_tag
from minirig.optional.tools.patch_parse import parse

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
TEXT = st.text("ab +[é#\t", max_size=3)
BODY = st.lists(TEXT, min_size=1, max_size=2)
FATE = st.one_of(st.just("keep"), st.just("cut"), st.just([]), BODY)


def patched(body, data):
    return apply(parse(f"[a.txt#0000]\n{body}"), data)


@seeded
@given(
    rows=st.lists(st.tuples(TEXT, FATE, st.none() | BODY), min_size=1, max_size=6),
    ending=st.sampled_from(["\n", "\r\n"]),
    bom=st.sampled_from(["", "\ufeff"]),
    random=st.randoms(),
)
def test_any_order_of_operations_gives_what_the_model_does(rows, ending, bom, random):
    operations, expected, moved = [], [], []
    for number, (line, fate, before) in enumerate(rows, 1):
        if before:
            address = random.choice([f"<{number}", f">{number - 1}"][: min(number, 2)])
            operations.append("\n+".join([f"PUT {address}:", *before]))
            expected += before
        if fate == "keep":
            expected.append(line)
        elif fate == "cut":
            operations.append(f"CUT {number}.={number} @r")
            moved.append(line)
        else:
            operations.append("\n+".join([f"PUT {number}#{line_tag(line.encode())}:", *fate]))
            expected += fate
    operations.append("PUT >$ @r" if moved else "PUT >$:")
    random.shuffle(operations)

    def file(lines):
        return (bom + "".join(line + ending for line in lines)).encode()

    assert patched("\n".join(operations), file(row[0] for row in rows)) == file(expected + moved)


@seeded
@given(
    st.lists(
        st.sampled_from(["PUT ", "CUT ", "1", "2", "0", ".=", ":", "<", ">", "$", "@", "#ab", "\n", "\n+x"])
    )
)
def test_any_text_applies_or_is_refused(pieces):
    try:
        result = patched("".join(pieces), b"one\ntwo\n")
    except ToolError as error:
        result = error.error_type.encode()
    assert result in (b"invalid_argument", b"stale_read", b"") or result.endswith(b"\n")


def test_bytes_outside_the_patch_stay():
    assert patched("PUT 2:\n+x", b"\xfc \r\nb\nc") == b"\xfc \r\nx\nc"
    assert patched("PUT >$:\n+x", b"a") == b"a\nx"


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("PUT 1:\n+a\nPUT 2.=1:", "patch line 4: 2.=1 runs backwards"),
        ("PUT 1#00:\n+a", "you addressed"),
        ("PUT 1 @r\n+a", "not both"),
        ("CUT >1", "expected a range"),
        ("MV", "needs a destination"),
        ("REM\nMV b", "only one"),
    ],
)
def test_a_mistake_is_named(body, complaint):
    with pytest.raises(ToolError, match=complaint):
        patched(body, b"one\ntwo\n")
