"""An adapter and a small spec for the toy agent, made-up runs, and the command line within this process."""

import json
import sys
from pathlib import Path

from click.testing import CliRunner

from rigcheck.cli import main
from rigcheck.plan import make_plan
from support import write

COMMAND = [sys.executable, "-IS", str(Path(__file__).with_name("toy_agent.py"))]
VERBS = {
    "read": {"tool": "view", "args": {"targetFile": "${{ abs_path }}"}},
    "write": {"tool": "save", "args": {"file": "${{ path }}", "body": "${{ content }}", "why_reason": "x"}},
    "shell": {"tool": "terminal", "args": {"cmd": "${{ command }}"}},
}
WRITES, READS, WARNS = "own.files.writes/plain", "own.files.reads/plain", "own.shell.warns/plain"
SPEC = """\
    format: 1
    requirements:
      - id: own.files.writes
        level: must
        text: A write is saved.
        source: a test
        cases:
          - name: plain
            controls: false
            steps:
              - call: {write: {path: a.txt, content: "${{ mark.text }}"}}
                expect: {files: {a.txt: "${{ mark.text }}"}}
      - id: own.files.reads
        level: must
        text: A read shows the file.
        source: a test
        cases:
          - name: plain
            controls: false
            files: {a.txt: hello}
            steps:
              - call: {read: a.txt}
                expect: {result: {contains: hello}}
      - id: own.shell.warns
        level: should
        text: Standard error is shown.
        source: a test
        cases:
          - name: plain
            controls: false
            steps:
              - call: {shell: "echo $((6 * 7)) >&2"}
                expect: {result: {contains: "42"}}
"""
HOSTILE = (
    "<script>document.title='owned'</script><img src=x onerror=\"document.title='owned'\"></template>"
    "</details> ``` `a` | [link](http://example.invalid) **b** ]]> \x1b[2J\x00\u202e\n```\n# heading"
)


def adapter(directory, flaws="", without=(), **keys):
    data = {
        "format": 1,
        "name": "toy",
        "profiles": ["own"],
        "wire": "openai-chat",
        "hosts": {"headless": [*COMMAND, "${{ prompt }}"]},
        "env": {"OPENAI_BASE_URL": "${{ base_url }}", "TOY_FLAWS": flaws},
        "verbs": {name: verb for name, verb in VERBS.items() if name not in without},
    }
    return write(directory / "toy.yaml", json.dumps(data | keys, indent=1))


def spec(directory):
    return write(directory / "spec" / "own" / "all.yaml", SPEC).parents[1]


def cli(*args):
    make_plan.cache_clear()
    return CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)


def run(directory, *args, **agent):
    return cli("run", "--spec", spec(directory), "--adapter", adapter(directory, **agent), *args)


def verdicts(path):
    return {result["id"]: result["verdict"] for result in json.loads(path.read_text())["results"]}


def result(name, verdict="pass", **keys):
    fixed = {"id": name, "requirement": name.partition("/")[0], "level": "must", "verdict": verdict}
    return fixed | {"reason": "" if verdict == "pass" else "why", "seconds": 0.1, "case_hash": "1"} | keys


def saved(path, *results, name="toy", **keys):
    head = {"format": 1, "suite_version": "0.1.0", "wire": "openai-chat", "implementation": {"name": name}}
    path.write_text(json.dumps(head | {"results": results} | keys))
    return path


def hostile_run(path):
    """Every text that an agent, an adapter or an edited file can supply is an attack."""
    texts = {"reason": HOSTILE, "stderr": HOSTILE, "hint": HOSTILE, "text": HOSTILE}
    texts["transcript"] = [{"who": "agent", "text": HOSTILE}]
    return saved(
        path,
        result("own.a.fails/one", "fail", **texts),
        result("own.a.errs/one", "error", **texts),
        result("own.a.lacks/one", "unsupported", **texts),
        result("own.a.flakes/one", intermittent={"verdict": "fail", **texts}),
        result(f'own.<b>|"`.<i>/{HOSTILE}', "fail"),
        implementation={"name": HOSTILE, "version": HOSTILE},
        wire=HOSTILE,
    )
