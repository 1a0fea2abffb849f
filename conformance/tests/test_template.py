import pytest
from hypothesis import given
from hypothesis import strategies as st

from rigcheck.template import UNSET, TemplateError, names_in, render

NAMES = {"n": 3, "text": "it's", "gone": UNSET, "row": {"items": [1]}}


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("${{ n }}", 3),
        ("n=${{ n + 1 }}", "n=4"),
        ("${{ n > 1 }}!", "true!"),
        ('{"a": {"b": "${{ text }}"}}', '{"a": {"b": "it\'s"}}'),
        ("${{ '}}' }} {{ n }} {% x %}", "}} {{ n }} {% x %}"),
        ("${{ text | quote }}", "'it'\"'\"'s'"),
        ("${{ row.items }}", [1]),
        ({"a": "${{ gone }}", "b": "${{ gone - 1 }}", "c": "${{ 1 if false }}", "d": 0}, {"d": 0}),
        (["${{ gone }}", {"for": "i", "in": "${{ range(2) }}", "do": ["${{ i }}", "x"]}], [0, "x", 1, "x"]),
    ],
)
def test_render(template, expected):
    assert render(template, NAMES) == expected


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("${{ nope }}", "unknown name 'nope'"),
        ("${{ row.nope }}", "nope"),
        ("${{ n", "never closed"),
        ("a ${{ gone }}", "unset"),
        ("${{ text.__class__ }}", "unsafe"),
        ("${{ 'x' * 999999999 }}", "at most"),
        ("${{ 9 ** 9 }}", "not allowed"),
    ],
)
def test_mistakes_are_named(template, message):
    with pytest.raises(TemplateError, match=message):
        render(template, NAMES)


AWKWARD = st.lists(st.sampled_from(["${{", "}}", " n ", "'", '"', "\\1", "\n", "é"])).map("".join)


@given(AWKWARD)
def test_substituted_text_is_never_evaluated_again(text):
    assert render(["<${{ text }}>", "${{ text }}"], {"text": text}) == [f"<{text}>", text]


@given(AWKWARD)
def test_any_text_renders_or_is_refused(text):
    try:
        rendered = render(text, {"n": 3})
    except TemplateError:
        assert "${{" in text
    else:
        assert "${{" in text or rendered == text


def test_a_loops_variable_is_not_a_free_name():
    assert names_in([{"for": "i", "in": "${{ rows }}", "do": ["${{ i + n }}"]}]).keys() == {"rows", "n"}
