from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

import toy
from toy import READS, WARNS, WRITES, result, saved


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data


def report(kind, *runs):
    output = runs[0].with_name(f"report.{kind}")
    assert toy.cli("report", *runs, f"--{kind}", output).exit_code == 0
    return output.read_text(encoding="utf-8")


def test_markdown_snapshot(tmp_path, snapshot):
    mismatch = {"subject": "a.txt", "expected": "'hello'", "seen": "''"}
    run = saved(
        tmp_path / "run.json",
        result(WRITES, "fail", text="A write is saved.", mismatch=mismatch),
        result(READS, "unsupported", reason="the adapter offers no read"),
        result(WARNS, "error", level="should", reason="the agent did not start"),
        result("own.shell.runs/plain", intermittent={"verdict": "fail", "reason": "no output"}),
    )
    assert report("markdown", run) == snapshot


def test_agent_output_stays_text_in_markdown(tmp_path):
    markdown = report("markdown", toy.hostile_run(tmp_path / "run.json"))
    page = Page(MarkdownIt("commonmark").enable("table").render(markdown))
    assert not {"script", "img", "a", "h1", "b", "i", "em"} & set(page.tags)
    assert page.tags.count("details") == 3
    assert page.tags.count("td") == 18
    assert "<script>document.title='owned'</script>" in page.text
    assert not {"\x1b", "\x00", "\u202e"} & set(markdown)


def test_agent_output_stays_text_in_the_markdown_of_a_diff(tmp_path):
    runs = [saved(tmp_path / "a.json", result("own.a.fails/one")), toy.hostile_run(tmp_path / "b.json")]
    toy.cli("diff", *runs, "--markdown", file := tmp_path / "diff.md")
    page = Page(MarkdownIt("commonmark").render(file.read_text()))
    assert set(page.tags) == {"h2", "h3", "p", "strong", "ul", "li", "code"}
    assert "<script>document.title='owned'</script>" in page.text


def test_agent_output_stays_text_in_html_and_the_page_needs_nothing_else(tmp_path):
    html = report("html", toy.hostile_run(tmp_path / "run.json"))
    page = Page(html)
    assert page.tags.count("script") == 1
    assert "img" not in page.tags
    assert not [name for name, _ in page.attributes if name == "src" or name.startswith("on")]
    assert all(value.startswith(("#", "data:")) for name, value in page.attributes if name == "href")
    assert "<script>document.title='owned'</script>" in page.text
    assert not {"\x1b", "\x00", "\u202e"} & set(html)


def test_agent_output_stays_text_in_junit(tmp_path):
    root = ElementTree.fromstring(report("junit", toy.hostile_run(tmp_path / "run.json")))
    assert "<script>document.title='owned'</script>" in root.find(".//error").text
    assert len(root.findall(".//testcase")) == 5


@pytest.mark.parametrize(("failures", "all_named"), [(100, True), (3000, False)])
def test_markdown_fits_in_a_comment_and_says_what_it_left_out(tmp_path, failures, all_named):
    results = [result(f"own.a.rule/{n}-th", "fail", stderr="x" * 3000) for n in range(failures)]
    markdown = report("markdown", saved(tmp_path / "run.json", *results))
    assert len(markdown) < 65_536
    assert all(each["id"] in markdown for each in results) == all_named
    assert ("no room" in markdown) != all_named
    assert f"Failed ({failures})" in markdown


def test_the_markdown_of_many_agents_fits_too(tmp_path):
    results = [result(f"own.area{n}.rule/one", "unsupported", reason=f"{n}" * 99) for n in range(60)]
    runs = [saved(tmp_path / f"{n}.json", *results, result(READS, "fail"), name=f"a{n}") for n in range(12)]
    markdown = report("markdown", *runs)
    assert len(markdown) < 65_536
    assert markdown.count(READS) >= 12


@pytest.mark.parametrize(
    ("results", "keys", "state"),
    [
        ([result(READS), result(WARNS, "fail", level="should")], {}, "conforms"),
        ([result(READS), result(WRITES, "fail")], {}, "does not conform"),
        ([result(READS), result(WRITES, "unsupported")], {}, "not shown"),
        ([result(READS), result(WRITES, "error")], {}, "not shown"),
        ([result(READS)], {"whole_profiles": []}, "not shown"),
        ([result(READS)], {"partial": True}, "not shown"),
        ([result(WARNS, "error", level="should")], {}, "not shown"),
    ],
)
def test_conformance_is_claimed_only_when_it_was_shown(tmp_path, results, keys, state):
    run = saved(tmp_path / "run.json", *results, **{"whole_profiles": ["own"], **keys})
    toy.cli("report", run, "--markdown", markdown := tmp_path / "r.md", "--html", html := tmp_path / "r.html")
    assert f"`own`: **{state}**" in markdown.read_text()
    assert f"own: {state}" in html.read_text()


def test_runs_of_one_agent_get_columns_that_can_be_told_apart(tmp_path):
    runs = [saved(tmp_path / f"{n}.json", result(READS), wire=wire) for n, wire in enumerate("aab")]
    text = Page(report("html", *runs)).text
    assert all(label in text for label in ("toy (a) (run 1)", "toy (a) (run 2)", "toy (b)"))


def test_the_page_names_cases_that_are_not_the_same_in_every_run(tmp_path):
    runs = [saved(tmp_path / f"{n}.json", result(READS), result(WARNS, case_hash=n)) for n in "12"]
    warning = Page(report("html", *runs)).text.split("Overview")[0]
    assert "different versions of 1 case" in warning
    assert (WARNS in warning, READS in warning) == (True, False)


def test_no_run_is_overwritten_by_a_slip(tmp_path):
    first, second = (saved(tmp_path / name, result(READS)) for name in ("a.json", "b.json"))
    before = first.read_text()
    for args in (["--html", first, second], [first, "--json", first], [first]):
        assert toy.cli("report", *args).exit_code == 2
    assert first.read_text() == before
