"""No `must` of `rig` accuses a runtime for a choice that the pages leave to it."""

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

WRITTEN = Document(Path(__file__).with_name("choices.yaml")).data
AREAS = ["tools", "limits", "jobs", "extensions", "seams", "hooks", "trust", "bundled"]


def changed_files():
    texts = {}
    for choice, files in WRITTEN["choices"].items():
        for file, replacements in files.items():
            for old, new in replacements.items():
                text = texts.get(file) or (RUNTIME / file).read_text()
                assert old in text, f"{choice}: {file} has no {old!r}"
                texts[file] = text.replace(old, new)
    return texts


def contrary_adapter(directory):
    shutil.copytree(RUNTIME, directory / "minirig")
    for file, text in changed_files().items():
        (directory / "minirig" / file).write_text(text)
    env = {"PYTHONPATH": f"{directory}:${{{{ home }}}}/site"}
    adapter = {"format": 1, "name": "choices", "extends": "minirig", "env": env, **WRITTEN["adapter"]}
    (directory / "adapter.yaml").write_text(json.dumps(adapter))
    return load_adapter(str(directory / "adapter.yaml"))


def test_every_choice_still_applies():
    for file, text in changed_files().items():
        compile(text, file, "exec")


@pytest.mark.fault
@pytest.mark.parametrize("area", AREAS)
def test_every_must_accepts_the_choices(area, tmp_path):
    cases = load_spec(bundled.SPEC).select([f"rig.{area}"])
    with closing(Runner(contrary_adapter(tmp_path))) as runner:
        results = [
            runner.run(case) for case in cases if case.requirement.level == "must" and not case.setup.slow
        ]
    assert results
    assert {result.id: result.reason for result in results if result.verdict != "pass"} == {}
