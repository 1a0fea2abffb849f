"""Every report tells new failures from known ones."""

import json
import re
from xml.etree import ElementTree

import pytest

import toy
from support import write
from toy import READS, WARNS, WRITES, result, saved

FLAKY = {"intermittent": {"verdict": "fail", "reason": "lost"}}
# For each name: the baseline's verdict, and the result.
CASES = {
    "a.known": ("fail", {"verdict": "fail"}),
    "a.lacked": ("unsupported", {"verdict": "unsupported"}),
    "a.lucky": ("intermittent", {}),
    "a.unlucky": ("intermittent", {"verdict": "fail"}),
    "a.flaky": (None, FLAKY),
    "a.guessed": (None, {"inferred": True}),
    "b.mended": ("fail", {}),
    "b.crashed": ("fail", {"verdict": "error"}),
    "b.dropped": (None, {"verdict": "unsupported"}),
    "c.passes": (None, {}),
    "c.mapped": ("unsupported", {"verdict": "fail"}),
    "c.new": (None, {"verdict": "fail", "level": "should"}),
}
# What each element may hold, and its attributes (`!` if required), by junit-10.xsd of Jenkins' xUnit plugin.
JUNIT = {
    "testsuites": ("testsuite", "name time tests failures errors"),
    "testsuite": ("properties testcase", "name! tests! failures! errors! time skipped timestamp"),
    "properties": ("property", ""),
    "property": ("", "name! value!"),
    "testcase": ("skipped error failure system-out system-err", "name! time classname"),
    **dict.fromkeys(("skipped", "error", "failure"), ("", "type message")),
    "system-out": ("", ""),
}


def names(text):
    return list(dict.fromkeys(re.findall(r"own\.(\w\.\w+)/one", text)))


@pytest.fixture
def written(tmp_path):
    run = saved(
        tmp_path / "run.json", *(result(f"own.{name}/one", **keys) for name, (_, keys) in CASES.items())
    )
    entries = {
        f"own.{name}/one": {"verdict": verdict, "reason": f"We know of {name}."}
        for name, (verdict, _) in CASES.items()
        if verdict
    }
    baseline = write(tmp_path / "baseline.yaml", json.dumps({"format": 1, "cases": entries}))
    toy.cli("report", run, "--baseline", baseline, "--json", compared := tmp_path / "compared.json")

    def as_kind(kind):
        assert toy.cli("report", compared, f"--{kind}", tmp_path / kind).exit_code == 0
        return (tmp_path / kind).read_text()

    return as_kind


def test_json(written):
    baseline = json.loads(written("json"))["baseline"]
    assert names(" ".join(baseline["new"])) == ["b.crashed", "b.dropped", "c.mapped", "c.new"]
    assert names(" ".join(baseline["known"])) == ["a.known", "a.lacked", "a.lucky", "a.unlucky"]
    assert baseline["now_pass"] == {"own.b.mended/one": {"verdict": "fail", "reason": "We know of b.mended."}}


def test_markdown(written):
    head, *rest = written("markdown").split("\n### ")
    sections = {part.partition("\n")[0]: part for part in rest}
    assert "**2 new failures, 1 error, 1 newly unsupported, 1 now passing**, and 2 known failures." in head
    assert next(iter(sections)) == "New failures (2)"
    assert names(sections["New failures (2)"]) == ["c.mapped", "c.new"]
    assert names(sections["Newly unsupported (1)"]) == ["b.dropped"]
    assert names(sections["Now passing (1)"]) == ["b.mended"]
    assert names(sections["Known failures (2)"]) == ["a.known", "a.unlucky"]
    assert "We know of a.known." in sections["Known failures (2)"]
    assert "We know of a.lacked." in sections["Unsupported (1)"]


def test_junit_fails_just_what_fails_the_run(written):
    root = ElementTree.fromstring(written("junit"))
    told = {case.get("classname")[4:]: [each.tag for each in case] for case in root.iter("testcase")}
    assert list(told)[:2] == ["c.mapped", "c.new"]
    assert told == {
        **{name: ["failure"] for name in ("c.mapped", "c.new", "b.dropped", "b.mended")},
        **{name: ["skipped"] for name in ("a.known", "a.lacked", "a.unlucky")},
        **{name: ["system-out"] for name in ("a.flaky", "a.guessed")},
        "b.crashed": ["error"],
        "a.lucky": [],
        "c.passes": [],
    }
    known = root.find(".//testcase[@classname='own.a.known']/skipped")
    assert known.get("message") == "known failure: We know of a.known."
    assert [root.get(key) for key in ("tests", "failures", "errors")] == ["12", "4", "1"]


def test_junit_follows_the_common_schema(written, tmp_path):
    odd = saved(tmp_path / "odd.json", result(READS, "fail"), partial=True, baseline={"gone": ["a.b.c/d"]})
    toy.cli("report", odd, "--junit", tmp_path / "odd.xml")
    for text in (written("junit"), (tmp_path / "odd.xml").read_text()):
        for element in ElementTree.fromstring(text).iter():
            children, attributes = (words.split() for words in JUNIT[element.tag])
            assert {child.tag for child in element} <= set(children)
            assert {name[:-1] for name in attributes if "!" in name} <= element.attrib.keys()
            assert element.attrib.keys() <= {name.rstrip("!") for name in attributes}
            assert re.fullmatch(r"\d+(\.\d{1,3})?", element.get("time", "0"))


def test_shards_of_a_real_run_keep_the_baseline_through_a_merge(tmp_path):
    entries = {name: {"verdict": "fail"} for name in (WARNS, READS, "own.files.gone/plain")}
    baseline = write(tmp_path / "baseline.yaml", json.dumps({"format": 1, "cases": entries}))
    shards = [tmp_path / f"{n}.json" for n in (1, 2)]
    for file in shards:
        options = ("--baseline", baseline, "--shard", f"{file.stem}/2", "--json", file)
        toy.run(tmp_path, *options, flaws="write stderr")
    toy.cli("report", *shards, "--json", tmp_path / "all.json", "--markdown", tmp_path / "all.md")
    merged = json.loads((tmp_path / "all.json").read_text())["baseline"]
    assert [list(merged[key]) for key in ("new", "known", "now_pass")] == [[WRITES], [WARNS], [READS]]
    assert "own.files.gone/plain" in (tmp_path / "all.md").read_text().split("### Not in the spec (1)")[1]


def test_a_run_that_updates_the_baseline_reports_nothing_as_new(tmp_path):
    options = ("--baseline", tmp_path / "b.yaml", "--update-baseline", "--junit", tmp_path / "junit.xml")
    assert toy.run(tmp_path, WRITES, *options, flaws="write").exit_code == 0
    assert ElementTree.parse(tmp_path / "junit.xml").find(".//skipped").get("type") == "known failure"


def test_one_baseline_is_not_put_on_another_agent(tmp_path):
    runs = [saved(tmp_path / f"{name}.json", result(READS), name=name) for name in "ab"]
    baseline = ("--baseline", write(tmp_path / "baseline.yaml", "format: 1"))
    done = toy.cli("report", *runs, *baseline, "--markdown", tmp_path / "r.md")
    assert (done.exit_code, "one for each run" in done.output) == (2, True)
    assert toy.cli("report", *runs, *baseline, *baseline, "--markdown", tmp_path / "r.md").exit_code == 0
