"""What was written for 0.1.0, or by it, still works. Only the project's path was changed in its files."""

import importlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import minirig
from doubles import Recorder, Script, converse, results

DATA = Path(__file__).parent / "data" / "0.1.0"


def test_every_module_still_has_its_functions_and_classes():
    for path, names in json.loads((DATA / "names.json").read_text()).items():
        module = importlib.import_module(path)
        assert [name for name in names.split() if not hasattr(module, name)] == [], path
    assert importlib.import_module("minirig.errors").ToolError is minirig.ToolError


def test_an_embedding_program_and_its_extension_print_what_they_did():
    printed = subprocess.check_output([sys.executable, "-B", DATA / "embedding.py"], text=True)
    assert printed == (DATA / "embedding.txt").read_text()


def test_a_misspelt_argument_is_refused():
    with pytest.raises(TypeError, match="max_step"):
        minirig.Runtime(max_step=1)


def test_stored_settings_trust_keys_and_sessions_open_unchanged(home):
    shutil.copytree(DATA / "home", home, dirs_exist_ok=True)
    for file in home.rglob("*.json*"):
        file.write_text(file.read_text().replace("/project", str(Path.cwd())))
    before = {file: file.read_bytes() for file in home.rglob("*.json*")}
    Path(".minirig").mkdir()
    Path(".minirig/rig.py").write_text("open('ran', 'w').close()")
    (session,) = home.glob("sessions/*.jsonl")
    runtime = converse(None, "/cost", resume=session.stem, host=Recorder())
    assert (runtime.host.questions, runtime.host.notices) == ([], "")
    assert Path("ran").exists()
    assert (runtime.model.name, runtime.model.reasoning) == ("anthropic/stored", "high")
    assert (runtime.history[0].text, runtime.history[-1].text) == ("Try ***.", "It failed.")
    assert results(runtime) == ["Command exited with status 1\né"]
    assert {file: file.read_bytes() for file in before} == before

    converse(Script(), resume=session.stem, save=True)
    assert session.read_bytes().startswith(before[session])
