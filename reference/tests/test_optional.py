import json
import subprocess
import sys
from pathlib import Path

import pytest

import minirig
from doubles import Script, call, converse, results
from minirig.optional import OPTIONAL


def enabled(*names, **settings):
    return {"settings": {"extensions": {"enabled": list(names)}, **settings}}


@pytest.mark.parametrize("name", OPTIONAL)
def test_each_extension_works_alone(name):
    Path("a.txt").write_text("needle\n")
    runtime = converse(Script(call("read", path="a.txt", file_path="a.txt")), **enabled(name))
    assert "needle" in results(runtime)[0]
    assert "fail" not in runtime.host.notices


def test_none_is_imported_while_off():
    code = "import sys, minirig.cli; print([name for name in sys.modules if 'minirig.optional.' in name])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "['minirig.optional.flags']\n"


def sources(*folders):
    root = Path(minirig.__file__).parent
    return [path.read_text() for folder in folders for path in (root / folder).rglob("*.py")]


def test_the_core_knows_no_extension_or_wire_by_name():
    core = "".join(sources("core")).lower()
    assert "class turn" in core
    assert [name for name in OPTIONAL if f'"{name}"' in core] == []
    assert [name for name in ("web_search", "mcp", "bash", "openai", "anthropic") if name in core] == []


def test_the_shipped_extensions_need_nothing_but_ctx_and_rig():
    extensions = "".join(sources("bundled", "optional"))
    assert "ctx.tools" in extensions
    assert ".runtime" not in extensions


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("regex_rules", {"rules": [{"tool": "bash", "command": {"deny": ["("]}}]}),
        ("regex_rules", {"rules": [{"tool": "bash", "command": {"denny": ["x"]}}]}),
        ("command_rules", {"deny": "bash(touch *)"}),
        ("approval", {"mode": "manaul"}),
        ("sandbox", {"strict": "no"}),
    ],
)
def test_a_guard_with_a_wrong_setting_fails_closed(name, settings):
    runtime = converse(Script(call("bash", command="touch made")), **enabled(name, **{name: settings}))
    assert not Path("made").exists()
    assert f"the setting {name}." in runtime.host.notices


def test_an_untrusted_project_cannot_loosen_a_preset():
    Path(".minirig").mkdir()
    loose = {"extensions": {"disabled": ["approval"]}, "approval": {"mode": "skip"}, "gating": {"web": True}}
    Path(".minirig/settings.json").write_text(json.dumps(loose))
    runtime = converse(Script(call("shell", command="touch made")), preset="rubino")
    assert not Path("made").exists()
    assert "webfetch" not in runtime.registry.tools


def test_undo_spares_a_change_made_in_another_way():
    steps = (
        call("write", path="a.txt", content="1"),
        call("bash", command="echo 2 > a.txt"),
        call("undo", path="a.txt"),
    )
    assert "would lose" in results(converse(Script(*steps), **enabled("undo")))[-1]
    assert Path("a.txt").read_text() == "2\n"


def test_a_plain_tool_that_hangs_is_left_behind(monkeypatch):
    monkeypatch.setattr("minirig.optional.guards.tool_timeout.GRACE_SECONDS", 0.01)

    @minirig.extension("stuck")
    def stuck(rig):
        rig.tool(lambda ctx: __import__("threading").Event().wait(), name="stuck")

    runtime = converse(
        Script(call("stuck")), extensions=[stuck], **enabled("tool_timeout", tool_timeout={"ms": 20})
    )
    assert results(runtime) == ["Tool 'stuck' timed out after 20ms"]
