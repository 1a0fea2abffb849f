"""No `must` of `ra`, `rubino` or `sirbone` accuses a runtime for a choice that the page leaves to it."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from faults import RUNTIME
from rigcheck import bundled
from rigcheck.adapter.load import load_adapter
from rigcheck.run.runner import Runner
from rigcheck.spec.load import load_spec
from rigcheck.yamlfile import Document

CHOICES = Document(Path(__file__).with_name("preset_choices.yaml")).data


def changed_files(profile):
    for file, replacements in CHOICES[profile]["files"].items():
        text = (RUNTIME / "optional" / file).read_text()
        for old, new in replacements.items():
            assert old in text, f"{file} has no {old!r}"
            text = text.replace(old, new)
        yield file, text


@pytest.mark.parametrize("profile", CHOICES)
def test_every_choice_still_applies(profile):
    for file, text in changed_files(profile):
        compile(text, file, "exec")


@pytest.mark.fault
@pytest.mark.parametrize("profile", CHOICES)
def test_every_must_accepts_the_choices(profile, tmp_path):
    shutil.copytree(RUNTIME, tmp_path / "minirig")
    for file, text in changed_files(profile):
        (tmp_path / "minirig/optional" / file).write_text(text)
    adapter = {"format": 1, "name": "choices", "extends": f"minirig-{profile}", **CHOICES[profile]["adapter"]}
    adapter["env"] = {"PYTHONPATH": f"{tmp_path}:${{{{ home }}}}/site"}
    (tmp_path / "adapter.yaml").write_text(json.dumps(adapter))
    cases = load_spec(bundled.SPEC).select([profile])
    musts = [case for case in cases if case.requirement.level == "must" and not case.setup.slow]
    with closing(Runner(load_adapter(str(tmp_path / "adapter.yaml")))) as runner:
        results = [runner.run(case) for case in musts]
    assert results
    assert {result.id: result.reason for result in results if result.verdict != "pass"} == {}
