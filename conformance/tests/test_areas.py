"""Area statuses, and `lacks`."""

import json

import pytest

import toy
from rigcheck.adapter.load import load_adapter
from rigcheck.errors import InputError
from support import write

PASSES = {"steps": [{"say": "Done.", "expect": {"exit": 0}}]}
FAILS = {"steps": [{"say": "Done.", "expect": {"exit": 7}}]}
NEEDS_ACP = {**PASSES, "hosts": ["acp"]}
SLOW = {**PASSES, "slow": True}
GUESSED = {
    "controls": False,
    "steps": [{"call": {"read": "none.txt"}, "expect": {"result": {"error": True}}}],
}
ERRS = {"steps": [{"say": "Done.", "expect": {"result": {"contains": "x"}}}]}
RAW = {"steps": [{"call": {"tool": "teleport"}, "expect": {"other_files": "unchanged"}}]}
GREPS = {"steps": [{"call": {"grep": {"pattern": "a"}}, "expect": {"requests": 1}}]}
TWO_MISSING = {**PASSES, "launch": {"settings": {"ca_file": "/x", "mcp_servers": {}}}}


def run(directory, areas, *options, **adapter):
    """`areas` holds cases, or (level, case) pairs."""
    requirements = []
    for area, cases in areas.items():
        for number, each in enumerate(cases):
            level, case = each if isinstance(each, tuple) else ("must", each)
            about = {"id": f"own.{area}.r{number}", "level": level, "text": "A rule.", "source": "a test"}
            requirements.append(about | {"cases": [{"name": "only", **case}]})
    spec = write(directory / "spec/all.yaml", json.dumps({"format": 1, "requirements": requirements}))
    report = directory / "run.json"
    done = toy.cli(
        "run", "--spec", spec, "--adapter", toy.adapter(directory, **adapter), "--json", report, *options
    )
    return done, json.loads(report.read_text())


@pytest.mark.parametrize(
    ("cases", "lacks", "status", "said"),
    [
        ([PASSES, ("should", FAILS), ("should", NEEDS_ACP)], [], "conforms", "toy conforms to own."),
        ([PASSES, FAILS, ERRS], [], "fails", "own.a: r1"),
        ([PASSES, GREPS], [], "incomplete", "map grep, or list under `lacks:`"),
        ([PASSES, NEEDS_ACP], [], "incomplete", "map hosts.acp, or list under `lacks:`"),
        (
            [PASSES, NEEDS_ACP],
            ["hosts.acp"],
            "conforms",
            "conforms to own, without what it lacks: hosts.acp.",
        ),
        ([PASSES, NEEDS_ACP], ["hosts.terminal"], "incomplete", "map hosts.acp"),
        ([PASSES, TWO_MISSING], ["settings.mcp_servers"], "conforms", "lacks: settings.mcp_servers"),
        ([PASSES, RAW], ["tools.teleport"], "conforms", "lacks: tools.teleport"),
        ([NEEDS_ACP], [], "not-offered", "map hosts.acp"),
        ([NEEDS_ACP], ["hosts.acp"], "not-offered", "conformance is not shown"),
        ([PASSES, SLOW], [], "incomplete", "run with --slow (1 must)"),
        ([PASSES, ("should", SLOW)], [], "conforms", "toy conforms to own."),
        ([PASSES, GUESSED], [], "incomplete", "`results`"),
        ([PASSES, ERRS], [], "incomplete", "mend what kept 1 case"),
    ],
)
def test_an_areas_status_and_what_is_said_of_it(tmp_path, cases, lacks, status, said):
    done, report = run(tmp_path, {"a": cases}, lacks=lacks)
    assert report["areas"] == {"own.a": status}
    assert said in done.output
    assert ("conforms to" in done.output) == (status == "conforms")


@pytest.mark.parametrize(
    ("other", "lacks", "conforms"),
    [
        ([NEEDS_ACP], ["hosts.acp"], True),
        ([NEEDS_ACP], [], False),
        ([SLOW], [], False),
        ([("should", FAILS)], [], True),
    ],
)
def test_a_profile_conforms_when_each_area_does_or_is_lacked(tmp_path, other, lacks, conforms):
    done, report = run(tmp_path, {"a": [PASSES], "b": other}, lacks=lacks)
    assert report["areas"]["own.a"] == "conforms"
    assert ("toy conforms to own" in done.output) == conforms


@pytest.mark.parametrize("options", [("own.a.r0",), ("-k", "r0"), ("--shard", "1/2")])
@pytest.mark.parametrize("first", [PASSES, NEEDS_ACP])
def test_a_part_of_an_area_says_nothing_of_the_whole(tmp_path, options, first):
    done, report = run(tmp_path, {"a": [first, PASSES]}, *options)
    assert report["areas"] == {"own.a": "incomplete"}
    assert "run all of own.a (1 more must)" in done.output


def test_merged_shards_have_the_statuses_of_the_whole(tmp_path):
    for shard in "12":
        run(tmp_path / shard, {"a": [PASSES, PASSES], "b": [PASSES, SLOW]}, "--shard", f"{shard}/2")
    toy.cli(
        "report", tmp_path / "1/run.json", tmp_path / "2/run.json", "--json", whole := tmp_path / "all.json"
    )
    assert json.loads(whole.read_text())["areas"] == {"own.a": "conforms", "own.b": "incomplete"}


def test_the_summary_opens_with_the_areas(tmp_path):
    done, _ = run(tmp_path, {"a": [PASSES]})
    assert [line.split()[:2] for line in done.output.splitlines()[2:4]] == [
        ["area", "status"],
        ["own.a", "conforms"],
    ]


def test_every_report_shows_statuses_and_what_is_inferred(tmp_path):
    done, report = run(tmp_path, {"a": [GUESSED], "b": [PASSES]})
    assert [each["inferred"] for each in report["results"]] == [True, False]
    assert "Passed on a guess (inferred):\n  own.a.r0/only" in done.output
    marks = {
        "markdown": "### Inferred (1)",
        "html": '"inferred":true',
        "junit": 'name="inferred"',
    }
    for kind, mark in marks.items():
        toy.cli("report", tmp_path / "run.json", f"--{kind}", path := tmp_path / kind)
        assert all(word in path.read_text() for word in (mark, "incomplete", "conforms")), kind


def test_a_misspelt_lack_stops_the_run(tmp_path):
    done = toy.run(tmp_path, lacks=["hosts.apc"])
    assert done.exit_code == 2
    assert "did you mean hosts.acp?" in done.output


def test_an_adapter_cannot_lack_what_it_offers_but_may_offer_what_its_parent_lacks(tmp_path):
    with pytest.raises(InputError, match=r"lacks\[0\]: the adapter offers read"):
        load_adapter(str(toy.adapter(tmp_path, lacks=["read"])))
    toy.adapter(tmp_path, lacks=["hosts.acp"])
    child = write(tmp_path / "child.yaml", "{format: 1, extends: toy.yaml, hosts: {acp: [x]}}")
    assert load_adapter(str(child)).offers("hosts.acp")
