import resource
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rigcheck import sandbox
from rigcheck.errors import InputError
from rigcheck.spec.cases import Lookup
from rigcheck.spec.load import load_spec
from rigcheck.template import UNSET, TemplateError, names_in, render
from support import spec_with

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


MEGABYTE = 1024 * (1024 if sys.platform == "darwin" else 1)  # as ru_maxrss counts
BIG = "('a' * 1000000)"


@pytest.mark.parametrize(
    "expression",
    [
        f"[{BIG}] * 1000000",
        f"1000000 * ({BIG},)",
        "[[[]] * 10000] * 10000",
        *(f"'a'.{method}(1000000000)" for method in ("ljust", "rjust", "center", "zfill")),
        *(f"'a' | {name}(1000000000)" for name in ("center", "indent(first=true, width=1000000000) | d")),
        *(
            f"[1] | {name}"
            for name in ("batch(1000000000, 0)", "slice(1000000000)", "json(indent=1000000000)")
        ),
        *("[1] | tojson(1000000000)", "'\\t'.expandtabs(1000000000)", "1 | round(-1000000000)"),
        *("(1).to_bytes(1000000000, 'big')", "'a'.encode() * 1000000000", "'a'.encode() % () * 1000000000"),
        *(
            "'%1000000000s' % 1",
            "'%.1000000000f' % 1",
            "'%*s' % (1000000000, 1)",
            "'%1000000000s' | format(1)",
        ),
        *("'{:1000000000}'.format(1)", "'{:{}}'.format(1, 1000000000)", "'{:0>1000000000}'.format(1)"),
        *(
            "'{::>1000000000}'.format(1)",
            "'%-0 #+-0 #+1000000000d' % 1",
            "'{a:9>1000000000}'.format_map({'a': 1})",
        ),
        f"('{{0}}' * 1000).format({BIG})",
        f"{BIG}.replace('a', {BIG})",
        f"{BIG} | replace(old='a', new={BIG})",
        f"{BIG}.translate({{97: {BIG}}})",
        f"{BIG}.join({BIG})",
        f"range(100000) | join({BIG})",
        f"dict.fromkeys(range(100000), {BIG})",
        f"range(100000) | map(attribute='x', default={BIG}) | string",
        "range(1000) | map('center', 19000000)",
        "range(1000) | map('string') | select('in', big)",
        "([[1]] * 100000) | sum(start=[])",
        f"{BIG}.strip('b' * 1000000 ~ 'a')",
        f"{BIG} | wordwrap(1)",
        f"{BIG} | urlize",
        "('\\\\' * 1000)" + " | json" * 30,
        " * ".join(["9" * 1000] * 20),
        " ~ ".join(["big"] * 1000),
        " + ".join(["big"] * 50),
        "[" + "big[1:], " * 1000 + "]",
        "[" + "big, " * 1000 + "]",
        "[" + "big, " * 1000 + "] ~ ''",
    ],
    ids=lambda expression: expression[:50],
)
def test_nothing_grows_or_spins_without_bound(expression):
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    with pytest.raises(TemplateError, match=r"at most|must be written out"):
        render(f"${{{{ {expression} }}}}", {"big": "a" * 1_000_000})
    # It must be refused before it is made.
    assert resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before < 400 * MEGABYTE


@pytest.mark.parametrize(
    "template",
    [
        "${{ big }}" * 1000,
        {str(key): "${{ big }}" for key in range(1000)},
        [{"for": "n", "in": "${{ range(1000) }}", "do": ["${{ big }}"]}],
        [{"for": "n", "in": "${{ range(10000) }}", "do": [0] * 10_000}],
    ],
    ids=["text", "mapping", "loop", "plain-loop"],
)
def test_many_values_together_are_bounded_too(template):
    with pytest.raises(TemplateError, match="200,000,000 characters at most"):
        render(template, {"big": "a" * 1_000_000})


@pytest.mark.parametrize(
    ("case", "message"),
    [
        (
            """each: "${{ dict.fromkeys('abcdefghij', {}) }}"\nfiles: {a: "${{ 'a' * 9000000 }}"}""",
            "in all",
        ),
        ("files: {a: {text: '0123456789ab', times: 100000000}}", "1,000,000,000 bytes at most"),
    ],
    ids=["rows", "times"],
)
def test_a_spec_cannot_multiply_a_value(tmp_path, monkeypatch, case, message):
    monkeypatch.setattr(sandbox, "ALLOWANCE", 30_000_000)
    with pytest.raises(InputError, match=rf"area\.yaml:\d+: .*{message}"):
        load_spec(spec_with(tmp_path, case + "\nsteps: [{say: Hi, expect: {requests: 1}}]"))


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("('a' * 20000000) | length", 20_000_000),
        ("('a\\n' * 2000000).replace('\\n', '\\r\\n') | length", 6_000_000),
        ("range(10000) | map('string') | join('\\n') | length", 48_889),
        (
            "'at 12:30 %05d' % 7 ~ '{:>3}'.format(1) ~ 'a'.ljust(2) ~ (2.55 | round(1))",
            "at 12:30 00007  1a 2.5",
        ),
        ('\'{"id": 9999999999, "a": %d}\' % 1', '{"id": 9999999999, "a": 1}'),
        ("('-'.join('abc')[1:] ~ 1 < 'a', {'a': [1]} | json(indent=1))", [True, '{\n "a": [\n  1\n ]\n}']),
    ],
)
def test_large_and_ordinary_uses_still_work(expression, expected):
    assert render(f"${{{{ {expression} }}}}", {}) == expected


def test_running_out_of_memory_is_named():
    def exhaust(_):
        raise MemoryError

    with pytest.raises(TemplateError, match="out of memory"):
        render("${{ values.a }}", {"values": Lookup(exhaust)})
