"""What an experimenter can set, and what they are told when it is wrong."""

import asyncio
import json
from pathlib import Path

import pytest

import minirig
from doubles import Recorder, Script, call, converse, results
from minirig import cli
from minirig.optional import PRESETS, flags


def from_flags(*argv):
    return flags.as_settings(cli._parser().parse_args(argv))


def test_the_tools_keep_to_the_limits_and_advertise_them(home):
    Path("a.txt").write_text("one\ntwo\nthree\n")
    Path("wide.txt").write_text("x" * 99)
    (home / "settings.json").write_text('{"limits": {"read_lines": 2, "output_bytes": 99, "read_bytes": 40}}')
    script = Script(
        call("read", path="a.txt"),
        call("read", path="a.txt", limit=3),
        call("read", path="wide.txt"),
        call("bash", command="echo 123456789", timeout_ms=60_000),
        call("bash", command="sleep 60"),
    )
    settings = from_flags("--set", "limits.output_bytes=5", "--set", "limits.default_timeout_ms=1")
    runtime = converse(script, settings=settings)
    assert results(runtime) == [
        "     1\tone\n     2\ttwo\n[more lines follow; continue with offset 3]",
        "     1\tone\n     2\ttwo\n     3\tthree",
        f"     1\t{'x' * 40}\n[line 1 was cut at 40 bytes]",
        "12345\n[output truncated to 5 bytes]",
        "Command exited with status 124\n[timed out after 0.001s]",
    ]
    offered = {tool.name: tool.schema["properties"] for tool in script.requests[0].tools}
    assert (offered["read"]["limit"]["default"], offered["bash"]["timeout_ms"]["default"]) == (2, 1)
    assert runtime.host.notices == ""


def test_jobs_and_turns_keep_to_the_limits():
    limits = {"job_file_bytes": 1000, "tail_bytes": 5, "continuations": 0}

    async def run():
        async def outlast_a_job():
            await runtime.jobs.start("seq 9999")
            await runtime.jobs.wait_for_exit()
            return "Done."

        async with minirig.Runtime(script := Script(outlast_a_job), settings={"limits": limits}) as runtime:
            await runtime.ask("Go.")
            assert len(script.requests) == 1
            assert 500 <= runtime.jobs.all[0].log.path.stat().st_size <= 1000
            assert "<output-tail>\n9999\n<" in runtime.jobs.take_notices()

    asyncio.run(run())
    for given, steps in ((None, 2), (3, 3)):
        script = Script(*(call("read", path="none") for _ in range(5)))
        converse(script, settings={"limits": {"max_steps": 2}}, max_steps=given)
        assert len(script.requests) == steps


@pytest.mark.parametrize(
    ("argv", "start"),
    [
        ((), "From the file.\n\nCurrent"),
        (("--base-prompt", "12"), "12\n\nCurrent"),
        (("--base-prompt=",), "Current"),
    ],
)
def test_the_base_prompt(home, argv, start):
    (home / "settings.json").write_text('{"base_prompt": "From the file."}')
    converse(script := Script(), settings=from_flags(*argv))
    assert script.requests[0].system.startswith(start)


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"modle": "a"}, "modle: unknown key; the nearest is model"),
        ({"output_bytes": 5}, "output_bytes: unknown key; the nearest is limits.output_bytes"),
        ({"limits.read_lines": 5}, "limits.read_lines: unknown key; the nearest is limits.read_lines"),
        ({"system_prompt": "a"}, "system_prompt: unknown key; the nearest is base_prompt"),
        ({"maxSteps": 3}, "maxSteps: unknown key; the nearest is limits.max_steps"),
        (
            {"tools": {"web_search": True}},
            "tools.web_search: unknown key; the nearest is tools.native.web_search",
        ),
        ({"limits": {"output_bytes": "5"}}, "limits.output_bytes: should be a valid integer"),
        ({"limits": {"read_lines": True}}, "limits.read_lines: should be a valid integer"),
        ({"limits": {"tail_bytes": 0}}, "limits.tail_bytes: should be greater than or equal to 1"),
        ({"limits": 5}, "limits: should be a valid dictionary"),
        ({"extensions": {"enabled": ["undo", 5]}}, "extensions.enabled.1: should be a valid string"),
        ({"base_prompt": ["a"]}, "base_prompt: should be a valid string"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_setting_stops_the_start(home, settings, complaint):
    (home / "settings.json").write_text("\n" + json.dumps(settings))
    with pytest.raises(minirig.ConfigError) as caught:
        converse(Script())
    assert str(caught.value) == f"{home}/settings.json:2: {complaint}"


def test_so_does_one_from_a_flag_or_a_caller():
    with pytest.raises(minirig.ConfigError, match="the setting modle: unknown key; the nearest is model"):
        from_flags("--set", "modle=a")
    with pytest.raises(minirig.ConfigError, match="both a value and keys"):
        from_flags("--set", "a.b=1", "--set", "a.b.c=2")
    with pytest.raises(
        minirig.ConfigError, match=r"the setting limits\.read_lines: should be a valid integer"
    ):
        converse(Script(), settings={"limits": {"read_lines": "5"}})


@pytest.mark.parametrize(
    ("settings", "warning"),
    [
        ({"limits": {"output_byte": 5}}, "did you mean output_bytes?"),
        ({"limits": {"timeout": 5}}, "the nearest is limits.default_timeout_ms"),
        ({"bash": {"output_bytes": 5}}, "the nearest is limits.output_bytes"),
        ({"shell": {"output_bytes": 5}}, "did you mean limits.output_bytes?"),
        ({"skills": {"roots": "docs"}}, "skills.roots: should be a list, as its default is"),
        ({"extensions": {"disabled": ["skill"]}}, "no bundled extension: skill; did you mean skills?"),
        ({"providers": {"openai": {"baseurl": "a"}}}, "openai takes base_url here"),
        ({"providers": {"opneai": {}}}, "did you mean openai?"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_setting_with_no_effect_is_told(home, settings, warning):
    (home / "settings.json").write_text(json.dumps(settings))
    (notice,) = converse(Script()).host.notices.splitlines()
    assert notice.startswith(f"{home}/settings.json:1: ")
    assert notice.endswith(warning)


@pytest.mark.parametrize("name", ["mine", "limits", "bash"])
def test_an_extensions_own_keys_are_its_own_affair(home, name):
    (home / "settings.json").write_text(json.dumps({name: {"depth": 2.5, "undeclared": [None]}}))
    seen = []
    mine = minirig.Extension(
        name, lambda rig: seen.extend([rig.setting("depth", 1), rig.settings["undeclared"]])
    )
    assert converse(Script(), extensions=[mine], settings={"flag": 1, "model": None}).host.notices == ""
    assert seen == [2.5, [None]]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_written_out_as_settings_draws_no_warning(preset):
    written = PRESETS[preset] | {"ask_user": {"rounds": True}, "gating": {"bash": True}}
    assert converse(Script(), settings=written).host.notices == ""


@pytest.mark.parametrize(
    ("line", "prompt"),
    [
        ("json.loads('{')", "Go."),
        ("rig.on('no_such_event')", "Go."),
        ("rig.on('before_prompt')(lambda event: event.nothing)", "Go."),
        ("rig.on('before_prompt')(lambda: None)", "Go."),
        ("rig.prompt('a')(lambda ctx: 1 / 0)", "Go."),
        ("rig.command('a')(lambda ctx: 1 / 0)", "/a"),
        ("rig.tool(lambda ctx: 1 / 0, name='a')", "Go."),
        ("rig.wrap(lambda ctx, call, proceed: 1 / 0)", "Go."),
        ("rig.skills(lambda ctx: 1 / 0)", "Go."),
        ("rig.after_load(lambda ctx, rig: 1 / 0)", "Go."),
        ("rig.cleanup(lambda: 1 / 0)", "Go."),
        ("rig.wrap_request(lambda *_: 1 / 0)", "Go."),
        ("rig.tool(", "Go."),
        ("pass\nraise KeyError", "Go."),
        ("pass\nimport no_such_module", "Go."),
    ],
)
def test_an_extensions_error_gives_its_file_and_line(home, line, prompt):
    source = f"import json, minirig\n@minirig.extension('x')\ndef x(rig):\n    {line}\n"
    (home / "rig.py").write_text(source)
    try:
        told = converse(Script(call("a" if "name=" in line else "read", path="a")), prompt).host.notices
    except minirig.MinirigError as error:
        told = str(error)
    assert f" at {home}/rig.py:{len(source.splitlines())})" in told


def test_an_error_in_a_neighbour_gives_the_neighbours_line(home):
    (home / "helper.py").write_text("def fail():\n    raise ValueError('no')\n")
    (home / "rig.py").write_text("import helper\nhelper.fail()\n")
    assert f"no (ValueError at {home}/helper.py:2)" in converse(Script()).host.notices


@pytest.mark.parametrize("value", ["true", 1, None, {}])
def test_a_wrong_value_in_the_trust_store_is_reported_and_is_no_answer(home, value):
    Path(".minirig").mkdir()
    (rig := Path(".minirig/rig.py").absolute()).write_text("open('ran', 'w').close()")
    (home / "trust.json").write_text(json.dumps({"/other": True, str(rig): value}, indent=1))
    host = converse(Script(), host=Recorder(False)).host
    assert host.notices == f"{home}/trust.json:3: {rig}: should be true or false"
    assert (len(host.questions), Path("ran").exists()) == (1, False)
    assert json.loads((home / "trust.json").read_text()) == {"/other": True, str(rig): False}
