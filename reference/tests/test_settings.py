import json
from pathlib import Path

import pytest

import minirig
from doubles import Recorder, Script, converse
from minirig.config.jsonfile import read_json, update_json
from minirig.config.settings import load_settings


def project(**settings):
    Path(".minirig").mkdir(exist_ok=True)
    Path(".minirig/settings.json").write_text(json.dumps(settings))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_on_windows_means_the_same(home, encoding):
    (home / "settings.json").write_text('{\n\t"model": "openai/é"\n}\n', encoding=encoding, newline="\r\n")
    assert load_settings(Path.cwd(), {}, project_trusted=False).get("model") == "openai/é"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{\n"model": "secret",\n}', r"settings\.json:[23]: not valid JSON: .*comma"),
        ('{\n// secret\n"model": "a"}', r"settings\.json:2: .*comments"),
        ('{\n"model": "secret \udce9"}', r"settings\.json:2: not text in UTF-8"),
        ('["secret"]', "must hold a JSON object"),
        (
            '{"model": "secret",\n"mod\\u0065l": "b"}',
            r"json:2: the key 'model' stands twice, first on line 1",
        ),
        ('{"a": {"modle": "[{"},\r\n"modle": "secret"}', r"settings\.json:2: modle: unknown key"),
        ('{"extensions": {\n\n"disable": ["secret"]}}', r"json:3: extensions\.disable: unknown key"),
        ('{"extensions":\n{"disabled": "secret"}}', r"json:2: extensions\.disabled: .*list"),
        ('{"tools": {"native":\n{"web_search": "secret"}}}', r"json:2: tools\.native\.web_search: "),
        ('{"a":\n' * 50_000, "json:51: nested deeper than the limit of 50"),
        ('{"b":\n' * 51 + "1" + "}" * 51, "json:51: nested deeper than the limit of 50"),
        (" " * 2_000_000, "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_named_and_never_quoted(home, text, complaint):
    (home / "settings.json").write_text(text, errors="surrogateescape")
    with pytest.raises(minirig.ConfigError, match=complaint) as caught:
        converse(Script())
    assert "secret" not in str(caught.value)


def test_a_near_miss_of_a_namespace_or_of_an_extensions_key_is_told(home):
    settings = {
        "sesions": {"save": False},
        "extensions": {"enabled": ["command_rules"]},
        "command_rules": {"denny": ["bash"], "ask": []},
        "sandbox": {"root": "."},
        "of_another_project": {"depth": 1},
    }
    (home / "settings.json").write_text(json.dumps(settings).replace('"denny', '\n"denny'))
    assert converse(Script()).host.notices.replace(f"{home}/", "").splitlines() == [
        "settings.json:1: sesions: unknown key, so it has no effect; did you mean sessions?",
        "settings.json:2: command_rules.denny: unknown key, so it has no effect; did you mean deny?",
    ]


def test_a_project_cannot_choose_where_a_key_goes(home):
    project(providers={"openai": {"base_url": "https://127.0.0.1:1"}})
    assert load_settings(Path.cwd(), {}, project_trusted=True).get("providers") is None


@pytest.mark.parametrize("trusted", [False, True])
def test_only_a_trusted_project_can_start_a_program_or_use_a_credential(home, trusted, monkeypatch):
    site = home / "site"
    (site / "p-1.dist-info").mkdir(parents=True)
    (site / "p-1.dist-info/METADATA").write_text("Name: p\nVersion: 1\n")
    (site / "p-1.dist-info/entry_points.txt").write_text("[minirig.extensions]\np = no_such_module\n")
    monkeypatch.syspath_prepend(site)
    server = {"url": "https://127.0.0.1:1", "headers": {"a": "${key}"}, "auth": {"key": "UNSET_KEY"}}
    project(extensions={"autoload": True}, mcp={"servers": {"theirs": server}}, lint={"run": "theirs"})
    Path(".minirig/rig.py").touch()
    seen = []

    @minirig.extension("lint")
    def lint(rig):
        seen.append(rig.setting("run", "own", trusted=True))

    runtime = converse(Script(), host=Recorder(trusted), extensions=[lint])
    assert seen == ["theirs" if trusted else "own"]
    assert ("no_such_module" in runtime.host.notices) == trusted
    assert ("theirs key" in runtime.host.questions) == trusted
    assert ("server theirs was left out" in runtime.host.notices) != trusted


def test_an_update_writes_through_a_link_and_spares_a_damaged_file(home):
    Path("real.json").write_text('{"kept": 1}')
    (home / "a.json").symlink_to(Path("real.json").absolute())
    update_json(home / "a.json", lambda data: data.update(new=2))
    assert read_json(Path("real.json")) == {"kept": 1, "new": 2}
    Path("real.json").write_text("{")
    with pytest.raises(minirig.ConfigError):
        update_json(home / "a.json", dict.clear)
    assert Path("real.json").read_text() == "{"
