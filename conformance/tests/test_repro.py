"""`rigcheck repro`. `nox -s repro` runs the long tests."""

import ast
import random
import re
import shutil
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from signal import SIGHUP, SIGINT, SIGTERM

import psutil
import pytest
from click.testing import CliRunner

from faults import RUNTIME, load_faults
from rigcheck import bundled
from rigcheck.adapter.load import load_adapter
from rigcheck.cli import main
from rigcheck.errors import RigcheckError
from rigcheck.provider.wire import MODULES
from rigcheck.repro import kit
from rigcheck.repro.bundle import Bundle, WhyNot
from rigcheck.repro.proof import reproduce, run_script
from rigcheck.repro.replies import READERS
from rigcheck.repro.script import COULD_NOT_TRY, write_script
from rigcheck.repro.source import Source, block
from rigcheck.spec.load import load_spec
from rigcheck.yamlfile import Document
from support import spec_with
from watched import Watched

FAULTS = [fault for fault in load_faults() if fault.area.startswith("core.")]
SPEC = load_spec(bundled.SPEC)
TOOLS = [{"type": "function", "function": {"name": name}} for name in ("read", "write", "edit", "bash")]


def script_for(case):
    """Without running anything."""
    request = MODULES["openai-chat"].parse({"model": "m", "stream": True, "messages": [], "tools": TOOLS}, {})
    return write_script(case, minirig(), [request], 1)


@cache
def minirig():
    return load_adapter("minirig")


def own_case(directory, text):
    spec_with(directory, text)
    return load_spec(directory).cases[0]


def run(script, *arguments):
    return subprocess.run(
        [sys.executable, "-IS", script, *arguments], capture_output=True, text=True, timeout=200
    )


def mend(directory):
    shutil.copytree(RUNTIME, directory / "minirig", dirs_exist_ok=True, copy_function=shutil.copyfile)


def test_the_status_follows_the_fault_and_never_blames_an_absent_agent(tmp_path):
    next(each for each in FAULTS if each.entry.name == "drops-the-bom").adapter(tmp_path)
    case = """
        files: {a.txt: "\\ufeffold"}
        steps:
          - call: {edit: {path: a.txt, old: old, new: new}}
            expect: {files: {a.txt: "\\ufeffnew"}, or_refused: true}
    """
    spec, out = spec_with(tmp_path / "spec", case), tmp_path / "out"
    written = CliRunner().invoke(
        main,
        ["repro", "own", "--spec", str(spec), "--adapter", f"{tmp_path}/adapter.yaml", "--out", str(out)],
    )
    assert (written.exit_code, "FAULT" in written.output) == (0, True), written.output
    assert "a byte order mark" in (out / "repro.md").read_text()
    script = out / "repro.py"
    assert "import rigcheck" not in script.read_text()
    assert not re.search(r"def (release|serve_mcp|memory|do_say)\(", script.read_text())
    for stand_in in ("no-such-agent", "false", "true"):
        assert run(script, stand_in).returncode == COULD_NOT_TRY
    mend(tmp_path)
    assert run(script).returncode == 0


def test_no_two_parts_of_the_kit_define_one_name():
    """A script is one file, where the later would silently replace the earlier."""
    nodes = (
        node for path in Path(kit.__file__).parent.glob("*.py") for node in ast.parse(path.read_text()).body
    )
    names = Counter(node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef))
    assert [name for name, times in names.items() if times > 1] == []


def test_a_script_ends_what_the_agent_left_running(tmp_path):
    steps = """
        controls: false
        steps:
          - call: {shell: "${{ act }} setsid live=child hang LEFTOVER"}
            until: sent
            expect: {alive: child}
          - {signal: KILL, until: exit, expect: {exit: 0}}
    """
    status, output = run_script(script_for(own_case(tmp_path, steps.replace("LEFTOVER", tmp_path.name))))
    assert (status, "-9" in output) == (1, True), output
    assert not [
        each for each in psutil.process_iter(["cmdline"]) if tmp_path.name in (each.info["cmdline"] or ())
    ]


@pytest.mark.parametrize("signals", [[SIGHUP], [SIGINT, SIGHUP, SIGTERM]], ids=["hang-up", "several"])
def test_a_script_that_is_broken_off_leaves_nothing(tmp_path, signals):
    ready = tmp_path / "ready"
    steps = f"""
        controls: false
        steps:
          - call: {{shell: "touch {ready}; sleep 600"}}
            within: 600
            expect: {{result: {{lacks: x}}}}
    """
    (tmp_path / "script.py").write_text(script_for(own_case(tmp_path / "spec", steps)))
    script = Watched(tmp_path, module="script", temp="temp")
    script.reach(ready.exists)
    for number in signals:
        script.send(number, group=True)
    assert (script.finish(), script.output) == (COULD_NOT_TRY, "COULD NOT TRY: interrupted\n")


def test_retries_holds_and_captured_values_are_played_as_the_suite_plays_them(tmp_path):
    steps = """
        controls: false
        steps:
          - call: {shell: "echo id=$$"}
            deliver: [{status: 500, headers: {retry-after: "0"}}, {fragment: 2, framing: crlf}]
            expect: {retries: 1}
            capture: {id: 'id=(\\d+)'}
          - call: {write: {path: a.txt, content: "${{ got.id }} '\\"\\\\ ${{ workspace }}"}}
            expect:
              files: {a.txt: "${{ got.id }} '\\"\\\\ ${{ workspace }}"}
              request: {valid: true, keeps_history: true}
          - {say: Bye now., deliver: {hold: middle}, expect: {exit: running}}
          - {release: true, until: exit, expect: {exit: 0, stdout: {contains: Bye now.}}}
    """
    assert run_script(script_for(own_case(tmp_path, steps))) == (0, "OK: the fault does not show.")


def test_a_scripts_mcp_server_speaks_the_revision_without_a_handshake(tmp_path):
    case = """
        mcp: {s1: {tools: [{name: t1, description: The one., text: It ran.}]}}
        launch:
          settings: {ca_file: "${{ ca_file }}", mcp_servers: {s1: {url: "${{ mcp_url.s1 }}"}}}
        steps:
          - call: {described: The one., args: {text: x}}
            expect:
              result: {contains: It ran.}
              log: {has: [{type: mcp_call, headers: {mcp-protocol-version: "2026-07-28"}}]}
    """
    assert reproduce(own_case(tmp_path, case), minirig()).result.verdict == "pass"


@pytest.mark.parametrize(("kind", "status"), [("[array, object]", 0), ("string", 1)])
def test_a_script_tells_the_types_of_a_record_apart(kind, status, tmp_path):
    case = """
        launch: {probes: {home: {extensions: [{name: a, hooks: [{on: before_tool_call}]}]}}}
        steps:
          - call: {shell: "true"}
            expect: {log: {has: [{type: before_tool_call, args: {of_type: KIND}}]}}
    """
    assert run_script(script_for(own_case(tmp_path, case.replace("KIND", kind))))[0] == status


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        ("host: terminal\nsteps: [{say: x, expect: {output: {contains: x}}}]", "the terminal host"),
        ("pages: {a: {text: x}}\nsteps: [{say: x, expect: {exit: 0}}]", "it uses `pages`"),
        ("steps: [{keys: x, expect: {exit: 0}}]", "it uses `keys`"),
        ("steps: [{say: x, expect: {any_of: [{terminal: restored}, {exit: 0}]}}]", "it checks `terminal`"),
        (
            "steps: [{call: {shell: ls}, capture: {a: x}}, {say: '${{ got.a | upper }}', expect: {exit: 0}}]",
            "computes with a captured value",
        ),
    ],
)
def test_what_a_script_cannot_do_is_named(case, reason, tmp_path):
    with pytest.raises(WhyNot, match=reason):
        script_for(own_case(tmp_path, case))


def test_a_script_that_disagrees_with_the_suite_is_not_written(tmp_path):
    # Only the suite sets such a variable.
    steps = "controls: false\nsteps: [{call: {shell: env}, expect: {result: {lacks: RIGCHECK_}}}]"
    with pytest.raises(WhyNot, match="verdict is fail, but its script exits with 0"):
        reproduce(own_case(tmp_path, steps), minirig())


def test_a_script_judges_an_image_with_the_standard_library(tmp_path):
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,bm8gaW1hZ2U="}}
    body = {"model": "m", "stream": True, "messages": [{"role": "user", "content": [image]}], "tools": TOOLS}
    case = own_case(tmp_path, "steps: [{call: {shell: 'true'}, expect: {request: {valid: true}}}]")
    script = write_script(case, minirig(), [MODULES["openai-chat"].parse(body, {})], 1)
    assert ("does not decode" in script, "import imagesize" in script) == (True, False)
    assert run_script(script) == (0, "OK: the fault does not show.")


def test_a_selector_must_name_one_case(tmp_path):
    spec_with(tmp_path, "each: {a: {}, b: {}}\nsteps: [{say: x, expect: {exit: 0}}]")
    told = CliRunner().invoke(main, ["repro", "own", "--spec", str(tmp_path), "--out", str(tmp_path / "out")])
    assert (told.exit_code, "own.area.rule/only.b" in told.output) == (2, True)


def test_any_text_stays_data():
    chance = random.Random(2)
    pieces = [
        "'",
        '"',
        "'''",
        '"""',
        "\\",
        "\n",
        "\r",
        "\0",
        "é",
        "\u2028",
        "\ud83d",
        "#",
        " + ",
        "ab" * 50,
        "/the/root",
    ]
    for _ in range(400):
        text = "".join(chance.choices(pieces, k=chance.randrange(8)))
        value = {"k": [text, b"\xff" + text.encode(errors="replace"), None, 1.5]}
        assert eval(Source({"/the/root": "ROOT"}).of(value), {"ROOT": "/the/root"}) == value
        assert ast.literal_eval(block(text)) == text


HISTORIES = {
    "openai-chat": {
        "messages": [
            {"role": "developer", "content": "be good"},
            {"role": "user", "content": [{"type": "text", "text": "go"}]},
            {"role": "assistant", "tool_calls": [{"id": "c", "function": {"name": "t", "arguments": "{}"}}]},
            {"role": "tool", "tool_call_id": "c", "content": "done"},
        ],
        "tools": [{"type": "function", "function": {"name": "t"}}],
    },
    "openai-responses": {
        "instructions": "be good",
        "input": [
            {"role": "user", "content": "go"},
            {"type": "custom_tool_call", "call_id": "c", "name": "t", "input": "x"},
            {"type": "custom_tool_call_output", "call_id": "c", "output": "done"},
        ],
        "tools": [{"type": "namespace", "name": "n", "tools": [{"type": "function", "name": "t"}]}],
    },
    "anthropic": {
        "system": "be good",
        "messages": [
            {"role": "user", "content": "go"},
            {"role": "assistant", "content": [{"type": "tool_use", "id": "c", "name": "t", "input": {}}]},
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c", "is_error": True}]},
        ],
        "tools": [{"name": "t", "input_schema": {}}],
    },
    "gemini": {
        "systemInstruction": {"parts": [{"text": "be good"}]},
        "contents": [
            {"role": "user", "parts": [{"text": "go"}]},
            {"role": "model", "parts": [{"functionCall": {"id": "c", "name": "t", "args": {}}}]},
            {"role": "user", "parts": [{"functionResponse": {"name": "t", "response": {"error": "no"}}}]},
        ],
        "tools": [{"functionDeclarations": [{"name": "t"}]}],
    },
}


@pytest.mark.parametrize("wire", MODULES)
def test_a_script_reads_a_request_as_the_suite_does(wire):
    given = {
        "main": "def main(body): return Request('', body)",
        "read_items": f"read_items = {READERS[wire]}",
    }
    bundle, names = Bundle(given, set(), {}), {}
    exec("\n".join([bundle.imports(), *bundle.borrowed(), *given.values()]), names)
    ours, theirs = names["main"](HISTORIES[wire]), MODULES[wire].parse(HISTORIES[wire], {})
    told = [[(i.kind, i.text, i.id, i.name, i.flagged) for i in each.items] for each in (ours, theirs)]
    assert (told[0], list(ours.tools)) == (told[1], list(theirs.tools))


@pytest.mark.repro
@pytest.mark.parametrize("fault", FAULTS, ids=str)
def test_a_script_shows_each_fault_until_it_is_mended(fault, tmp_path):
    adapter, reasons = fault.adapter(tmp_path), []
    for case in SPEC.starting_with(*(f"{name}/" for name in fault.breaks)):
        try:
            repro = None if case.setup.slow else reproduce(case, adapter)
        except RigcheckError as error:
            reasons.append(error.message)
            continue
        if repro and repro.result.verdict == "fail":
            mend(tmp_path)
            assert run_script(repro.script)[0] == 0
            return
    assert reasons, "no case failed"
    assert not [reason for reason in reasons if "script exits with 1:" in reason]
    pytest.skip(reasons[0])


def failing_on_shipped_agents():
    for path in sorted(bundled.ADAPTERS.glob("*/baseline.yaml")):
        yield from (
            name for name, known in Document(path).data["cases"].items() if known["verdict"] == "fail"
        )


@pytest.mark.repro
def test_each_headless_case_that_a_shipped_agent_fails_has_a_script_that_minirig_passes():
    names, without = set(failing_on_shipped_agents()), {}
    for case in (
        case for case in SPEC.starting_with("core.") if case.id in names and case.host == "headless"
    ):
        try:
            assert reproduce(case, minirig()).result.verdict == "pass", case.id
        except WhyNot as error:
            without[case.id] = error.message
    assert without == {}
