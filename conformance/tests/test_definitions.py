"""The typed definitions of a profile."""

import json
from pathlib import Path

import pytest

from rigcheck import bundled
from rigcheck.errors import InputError
from rigcheck.spec.load import load_spec
from support import rigcheck, write

TOOLS = """\
format: 1
values: {page_lines: 50}
definitions:
  limits:
    page_lines: {unit: lines, about: A page.}
  tools:
    Show_Page:
      about: Shows a page.
      parameters:
        lines: {type: integer, default: "${{ values.page_lines }}", about: How many.}
"""
CASES = """\
format: 1
definitions:
  tools:
    quit: {about: Ends., level: should}
requirements:
  - id: mine.tools.offered
    level: must
    text: A page has ${{ definitions.limits.page_lines.value }} lines.
    source: our manual
    cases:
      - name: all
        each: ${{ definitions.tools }}
        steps: &steps [{until: request, expect: {request: {offers: "${{ row.name }}"}}}]
      - name: musts
        each: ${{ definitions.tools.values() | selectattr('level', '==', 'must') }}
        steps: *steps
"""


def load(directory, tools=TOOLS):
    write(directory / "mine/a.yaml", tools)
    write(directory / "mine/tools.yaml", CASES)
    return load_spec(directory)


def test_cases_expand_from_the_definitions_of_every_file(tmp_path):
    spec = load(tmp_path)
    assert spec.requirements[0].text == "A page has 50 lines."
    assert {case.id.partition("/")[2]: case.steps[0].expect.request.offers for case in spec.cases} == {
        "all.show-page": ["Show_Page"],
        "all.quit": ["quit"],
        "musts.show-page": ["Show_Page"],
    }
    assert spec.definitions("mine").tools["Show_Page"].input_schema == {
        "type": "object",
        "properties": {"lines": {"type": "integer", "description": "How many.", "default": 50}},
        "required": [],
    }


TABLE = "  tables: {t: {about: T., columns: {n: {type: integer, about: N.}}, rows: {r: %s}}}\n  tools:"


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("    page_lines: {unit", "    page_size: {unit", r"a.yaml:5: .*must stand under `values`"),
        ("unit: lines", "value: 7, unit: lines", r"a.yaml:5: .*must stand under `values`"),
        ("type: integer", "type: int", r"a.yaml:10: definitions.tools.Show_Page.parameters.lines.type"),
        ("type: integer", "type: boolean", r"a.yaml:10: .*default should be of the type boolean"),
        ("values.page_lines", "values.nope", r"a.yaml:10: .*no value 'nope'"),
        ("Show_Page", "quit", r"a.yaml:7: .*tools.yaml defines this too"),
        ("  tools:", TABLE % "{n: true}", r"a.yaml:6: .*row r, n should be of the type integer"),
        ("  tools:", TABLE % "{n: 1, m: 2}", r"a.yaml:6: .*'m', which is not a column"),
        (
            "  tools:",
            "  events: {e: {when: W., order: 1, per: turn, powers: [replace]}}\n  tools:",
            "replaces",
        ),
        ("  tools:", "  notice: {layout: x, fields: {id: {about: I., pattern: x}}}\n  tools:", "no {id}"),
    ],
)
def test_a_wrong_definition_is_refused_where_it_stands(tmp_path, old, new, complaint):
    with pytest.raises(InputError, match=complaint):
        load(tmp_path, TOOLS.replace(old, new))


def test_the_command_prints_a_users_own_profile(tmp_path):
    load(tmp_path)
    printed = json.loads(rigcheck("definitions", "mine", "--json", "--spec", tmp_path).stdout)
    assert printed["limits"]["page_lines"] == {
        "level": "must",
        "unit": "lines",
        "about": "A page.",
        "value": 50,
    }
    assert printed["tools"]["Show_Page"]["input_schema"]["properties"]["lines"]["default"] == 50
    page = rigcheck("definitions", "mine", "--requirements", "--extra-spec", tmp_path).stdout
    for line in (
        "| `page_lines` | 50 lines | A page. |",
        "| `quit` (should) | Ends. |",
        "A page has 50 lines.",
    ):
        assert line in page.splitlines()
    unknown = rigcheck("definitions", "yours", "--spec", tmp_path)
    assert unknown.returncode == 2
    assert "it has: mine" in unknown.stderr


def test_show_prints_values_and_not_templates():
    shown = rigcheck("show", "rig.limits.cut-output").stdout
    assert "<agent.trust_store.rpartition(" in rigcheck("show", "rig.trust.damaged-store").stdout
    assert "${{" not in shown
    assert "<act> say=first emit=60000 say=last" in shown
    assert "<mark.first>" in shown
    assert "<30000 times ~>" in shown


def test_every_released_case_id_still_selects_its_case():
    spec = load_spec(bundled.SPEC)
    current = {case.id for case in spec.cases}
    released = (Path(__file__).parent / "data/case-ids-0.1.0.txt").read_text().split()
    assert len(released) > 500
    # A case that has since been expanded over rows or hosts is selected by its old id, as a prefix.
    assert [
        old
        for old in released
        if old not in current and not any(new.startswith(f"{old}.") for new in current)
    ] == []
