import os

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A fresh home and working directory, and none of the caller's keys. Gives ~/.minirig."""
    for name in list(os.environ):
        if name.startswith(("MINIRIG_", "OPENAI_", "ANTHROPIC_", "AZURE_")):
            monkeypatch.delenv(name)
    (tmp_path / "home" / ".minirig").mkdir(parents=True)
    (tmp_path / "work").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "home" / ".minirig"
