import json

import pytest
from ruamel.yaml import YAML

import toy
from rigcheck.adapter.layers import merge
from rigcheck.adapter.load import load_adapter
from rigcheck.report.remedy import remedy, to_map
from rigcheck.spec.catalogue import bundled_catalogue
from support import write


@pytest.mark.parametrize(
    "feature",
    [
        "edit",
        "read.first_line",
        "shell.background",
        "hosts.acp",
        "hosts.terminal",
        "settings.max_steps",
        "facts.trust_question",
        "results.error",
        "probe",
        "probe.places.project",
        "wire.anthropic",
        "skill_backends",
    ],
)
def test_the_lines_make_an_adapter_offer_the_feature(tmp_path, feature):
    before = toy.adapter(tmp_path)
    assert not load_adapter(str(before)).offers(feature)
    lines = YAML(typ="safe").load(remedy(feature).yaml)
    after = write(tmp_path / "after.yaml", json.dumps(merge(json.loads(before.read_text()), lines)))
    assert load_adapter(str(after), "anthropic" if "wires" in lines else None).offers(feature)


def test_every_feature_has_advice_whose_lines_are_yaml():
    for feature in bundled_catalogue().feature_names():
        advice = remedy(feature)
        assert advice.yaml or "`" in advice.advice, feature
        assert isinstance(YAML(typ="safe").load(advice.yaml or "{}"), dict), feature


def test_the_parts_of_a_probe_are_asked_for_only_once_there_is_one():
    assert to_map(["probe.places.home", "probe", "probe.on.stream", "edit"]) == ["probe", "edit"]
    assert to_map(["probe.on.stream"]) == ["probe.on.stream"]
