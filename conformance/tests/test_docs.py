"""The examples in the docs, run as they are printed."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from ruamel.yaml import YAML

from rigcheck.reference import pages
from support import rigcheck, write

ROOT = Path(__file__).parents[2]


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)[1]


def against(replies, directory, *command):
    script = write(directory / "script.yaml", json.dumps({"format": 1, "replies": replies}))
    env = {"PATH": os.environ["PATH"], "HOME": str(directory)}
    run = rigcheck(
        "serve", script, "--", sys.executable, *command, cwd=directory, env=env, stdin=subprocess.DEVNULL
    )
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_the_embedding_example(tmp_path):
    build = {"tool": "bash", "args": {"command": "sleep 0.5", "run_in_background": True}}
    replies = [{"call": build}, {"say": "Started."}, {"say": "It passed."}]
    printed = against(replies, tmp_path, "-c", example("minirig.md", "python"))
    assert printed.startswith("Started.\n")
    assert printed.endswith("completed\n")


def test_the_git_extension(tmp_path):
    write(tmp_path / ".minirig/rig.py", example("extensions.md", "python"))
    write(tmp_path / ".minirig/settings.json", '{"git": {"depth": 1}}')
    git = ["git", "-C", tmp_path, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    subprocess.run([*git, "init", "-q", "-b", "topic"], check=True)
    for message in ("older", "newer"):
        subprocess.run([*git, "commit", "-q", "--allow-empty", "--no-gpg-sign", "-m", message], check=True)
    calls = [{"tool": "git_log"}, {"tool": "bash", "args": {"command": "echo push --force"}}]
    replies = [{"call": calls}, {"say": "Done."}]
    assert re.fullmatch(r"\w+ newer\n", against(replies, tmp_path, "-m", "minirig", "-p", "/log"))

    show_system = """
@minirig.extension("show")
def show(rig):
    rig.on("before_request")(lambda event: open("system", "w").write(event.messages[0].text))
"""
    write(tmp_path / ".minirig/rig.py", example("extensions.md", "python") + show_system)
    events = map(json.loads, against(replies, tmp_path, "-m", "minirig", "--json", "-p", "Go").splitlines())
    log, push = (event["result"]["content"] for event in events if event["type"] == "after_tool_call")
    assert re.fullmatch(r"\w+ newer\n\w+ older", log)
    assert push == "no force pushes"
    assert "Current branch: topic" in (tmp_path / "system").read_text()


def test_the_spec_example(tmp_path):
    write(tmp_path / "mine/shell.yaml", example("spec.md", "yaml"))
    assert "2 cases in" in (run := rigcheck("run", "--spec", tmp_path)).stdout
    assert run.returncode == 0


def anchors(page):
    headings = re.findall(r"^#+ (.*)", re.sub(r"(?s)```.*?```", "", page.read_text()), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name} links to {file}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to {file}#{anchor}"


def test_the_definitions_example(tmp_path):
    write(tmp_path / "mine/tools.yaml", example("definitions.md", "yaml"))
    assert "2 cases in" in (run := rigcheck("run", "--spec", tmp_path)).stdout
    assert run.returncode == 0


def test_the_profile_pages_are_current():
    written = {path.name: path.read_text() for path in (ROOT / "docs/profiles").iterdir()}
    assert written == pages(), "run `nox -s generate`"


def test_the_script_example(tmp_path):
    script = re.search(r"```yaml\n(# script.yaml\n.*?)```", (ROOT / "docs/ci.md").read_text(), re.S)[1]
    replies = YAML(typ="safe").load(script)["replies"]
    assert "It printed hello." in against(replies, tmp_path, "-m", "minirig", "-p", "Say hello")
