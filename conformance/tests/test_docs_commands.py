"""The commands that the docs print. Here all are checked against the command line; `nox -s docs` runs them.

A page is followed from top to bottom in one directory. A block whose first line is `# NAME.EXT` is a file.
"""

import json
import os
import re
import runpy
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import click
import pytest
from ruamel.yaml import YAML

import toy
from faults import Entry, Fault, load_faults
from rigcheck.cli import main
from rigcheck.provider.script import ScriptFile, ScriptPlayer
from rigcheck.provider.server import Server
from rigcheck.run.runner import Runner
from rigcheck.spec.load import load_spec
from support import spec_with, write

ROOT = Path(__file__).parents[2]
PAGES = {page.name: page for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
AGENTS = runpy.run_path(str(ROOT / "conformance/agents.py"))
REAL_AGENTS = {"pi": r"--adapter (pi|launch\.yaml)\b|bug/repro\.py", "qwen-code": r"-- qwen\b"}
REAL_AGENTS |= {name: rf"--adapter {name}\b" for name in ("ra", "rubino")}
# These show a failure, so their exit status is 1.
FAILING = (
    r"keeps-bytes\S* --adapter pi(?! --out)|bug/repro\.py|faulty\.yaml|explore --adapter|--spec findings"
)
# Each only makes a command shorter, or keeps it on this machine.
STAND_INS = {
    r"rigcheck run(?= --(?!.*--spec)|$)": "rigcheck run core.write.creates",
    r"--seconds \d+": "--seconds 20 --seed 1 --only calls",
    r"--port \d+": "--port 0",
    r"https://api\.openai\.com/v1": "$UPSTREAM",
}


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", PAGES[page].read_text(), re.S | re.M)


def commands_in(language, text):
    lines = re.findall(r"^\$ (.*)", text, re.M) if language == "console" else text.splitlines()
    command = ""
    for line in lines if language in ("sh", "console") else ():
        command = f"{command}\n{line}".strip()
        with suppress(ValueError):  # it ends in a backslash, or inside quotes
            shlex.split(command, comments=True)
            yield command.replace("\\\n", "")
            command = ""


def commands(page):
    return [command for block in blocks(page) for command in commands_in(*block)]


def agent_of(command):
    return next((name for name, pattern in REAL_AGENTS.items() if re.search(pattern, command)), None)


def parse(words):
    command, context = main, None
    while isinstance(command, click.Group) and words:
        context = click.Context(command, parent=context)
        _, command, words = command.resolve_command(context, words)
    if not isinstance(command, click.Group):
        command.make_parser(click.Context(command, parent=context)).parse_args(words)


@pytest.mark.parametrize("page", PAGES)
def test_every_command_and_option_exists(page):
    in_text = re.findall(r"`([^`\n]+)`", PAGES[page].read_text())
    sessions = re.findall(r"^def (\w+)\(session", (ROOT / "noxfile.py").read_text(), re.M)
    for command in (*commands(page), *in_text):
        for arguments in re.findall(r"(?:^|[ /])rigcheck ((?:'[^']*'|[^'|&\n])*)", command):
            parse(shlex.split(arguments, comments=True))
        assert set(re.findall(r"\bnox -s ([a-z_]+)", command)) <= set(sessions)


def test_ci_runs_the_test_command():
    (command,) = [each for each in commands("README.md") if "nox" in each]
    assert command in (ROOT / ".ci/run").read_text().splitlines()


def files_of(page, directory):
    for _, text in blocks(page):
        if name := re.match(r"# (\S+\.\w+)\n", text):
            write(directory / name[1], text)


def test_the_walkthroughs_fault_breaks_its_requirement(tmp_path):
    files_of("walkthrough.md", tmp_path)
    (written,) = YAML(typ="safe").load(
        [text for kind, text in blocks("walkthrough.md") if kind == "yaml"][-1]
    )
    (case,) = load_spec(tmp_path / "my-spec").cases
    fault = Fault("core.paths", Entry(**written))
    with closing(Runner(fault.adapter(tmp_path / "faulty"), share=False)) as runner:
        assert runner.run(case).verdict == "fail"


def prepare(page, directory):
    """What the page takes for granted."""
    if page in ("README.md", "getting-started.md"):  # "in a clone"
        for name in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, directory / name)
        return
    for name in ("conformance", "examples"):
        (directory / name).symlink_to(ROOT / name)
    for place in (directory, directory.parent):
        write(place / "adapter.yaml", "extends: minirig\nprofiles: [core]")
    write(directory / "my-project/README.md", "teh")
    if page == "explore.md":
        next(each for each in load_faults() if each.entry.name == "adds-a-final-newline").adapter(directory)
    if page == "ci.md":
        (directory / "conformance").unlink()  # or pytest would collect it
        for name in ("old.json", "new.json"):
            toy.saved(directory / name, toy.result(toy.WRITES))
        write(directory / ".venv/bin/npm", "#!/bin/sh").chmod(0o755)
        commit = (
            "git -c user.name=test -c user.email=test@example.com commit -q --allow-empty --no-gpg-sign -m"
        )
        history = f"git init -q && {commit} 1 && git tag v1.2.0 && {commit} 2 && {commit} 3"
        subprocess.run(history, shell=True, cwd=directory, check=True)


def with_agent(name):
    """An environment with the agent on its PATH."""
    pinned = AGENTS["pinned_agents"]()
    if name in pinned and (root := os.getenv("DOCS_AGENTS")):
        return AGENTS["install"](pinned[name], Path(root).resolve())
    if not shutil.which(name.removesuffix("-code")):
        pytest.skip(f"{name} is not on PATH")
    return dict(os.environ)


def carry_out(command, directory, env, wrapper=()):
    """Returns what it printed."""
    line = command
    for pattern, stand_in in STAND_INS.items():
        line = re.sub(pattern, stand_in, line)
    path = [directory / ".venv/bin", Path(sys.executable).parent, env["PATH"]]
    with subprocess.Popen(
        [*wrapper, "bash", "-ec", line],
        cwd=directory,
        env={**env, "PATH": os.pathsep.join(map(str, path))},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as shell:
        if "--port" in line:  # it serves until Ctrl-C
            assert any(printed.startswith("export ") for printed in shell.stdout)
            os.killpg(shell.pid, signal.SIGINT)
        output = shell.communicate()[0]
    assert shell.returncode == bool(re.search(FAILING, command)), f"{line}\n{output}"
    return output


def assert_shown(lines, output):
    assert [line for line in lines if line not in output.splitlines()] == [], output


@pytest.fixture
def upstream():
    edit = {"tool": "edit", "args": {"path": "README.md", "old_string": "teh", "new_string": "the"}}
    player = ScriptPlayer(ScriptFile(format=1, replies=[{"call": edit}, {"say": "Done."}]), lambda _: None)
    with closing(Server(player.receive, print)) as server:
        yield {"UPSTREAM": f"{server.origin}/v1", "OPENAI_API_KEY": "dummy-0123456789"}


@pytest.mark.docs
@pytest.mark.parametrize(
    ("page", "agent"),
    [(page, agent) for page in PAGES for agent in dict.fromkeys(map(agent_of, commands(page)))],
)
def test_a_page_can_be_followed(tmp_path, upstream, page, agent):
    """Each real agent's commands are a test of their own. nox is not run, since this runs under it."""
    env, wrapper = (with_agent(agent), AGENTS["loopback_only"]()) if agent else (os.environ | upstream, [])
    (directory := tmp_path / "project").mkdir()
    prepare(page, directory)
    output = ""
    for language, text in blocks(page):
        if name := re.match(r"# (\S+\.\w+)\n", text):
            write(directory / name[1], text)
        elif text.startswith("FAIL mine."):
            assert_shown(text.splitlines(), output)
        for command in commands_in(language, text):
            if agent_of(command) == agent and not re.search(r"\bnox\b", command):
                output = carry_out(command, directory, env, wrapper)
                if language == "console":
                    assert_shown(text.splitlines()[1:], output)


@pytest.mark.docs
def test_the_readmes_fix_mends_pi(tmp_path):
    env = with_agent("pi")
    package = Path(shutil.which("pi", path=env["PATH"])).resolve().parents[1]
    shutil.copytree(package, copy := tmp_path / "pi", symlinks=True)
    (tmp_path / "node_modules").symlink_to(package.parents[1])
    old, new = (line[1:] for line in dict(blocks("README.md"))["diff"].splitlines())
    source = copy / "dist/core/tools/edit.js"
    source.write_text(source.read_text().replace(old, new))
    (tmp_path / ".venv/bin").mkdir(parents=True)
    (tmp_path / ".venv/bin/pi").symlink_to(copy / "dist/cli.js")
    write(tmp_path / "mended.yaml", json.dumps({"extends": "pi"}))
    command = "rigcheck run core.edit.keeps-bytes core.edit.keeps-bom --adapter mended.yaml --strict"
    assert " fail" not in carry_out(command, tmp_path, env, AGENTS["loopback_only"]()).splitlines()[-2]


@pytest.mark.docs
@pytest.mark.parametrize("page", ["spec.md", "scripted-model.md"])
def test_the_examples_of_cases_pass_on_minirig(tmp_path, page):
    cases = [text for _, text in blocks(page) if text.startswith("steps:") and "delegate" not in text]
    cases += [
        text.partition("\n")[2] for _, text in blocks(page) if re.match(r"- name: \S+\n  (?!breaks)", text)
    ]
    assert cases
    for number, case in enumerate(cases):
        done = toy.cli("run", "--strict", "--spec", spec_with(tmp_path / str(number), case))
        assert done.exit_code == 0, done.output
