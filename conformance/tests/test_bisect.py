"""`rigcheck run --bisect`, under the real `git bisect run`."""

import subprocess
import sys

import pytest

import toy
from support import write
from toy import READS, WARNS, WRITES


def test_git_finds_the_commit_although_an_earlier_one_does_not_start(tmp_path):
    def git(*args):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        return subprocess.run(["git", *identity, *args], cwd=checkout, capture_output=True, text=True).stdout

    (checkout := tmp_path / "checkout").mkdir()
    git("init", "-q")
    # git tries the middle one first. If that counted as bad, it would be blamed.
    for number, flaws in enumerate(["", "", "crash", "", "write"]):
        write(checkout / "agent.sh", f'TOY_FLAWS={flaws} exec "$@"')
        git("add", ".")
        git("commit", "--allow-empty", "-m", f"commit {number}")
    adapter = toy.adapter(
        tmp_path, hosts={"headless": ["sh", f"{checkout}/agent.sh", *toy.COMMAND, "${{ prompt }}"]}
    )
    options = ["--spec", toy.spec(tmp_path), "--adapter", adapter, "--bisect"]
    git("bisect", "start", "HEAD", "HEAD~4")
    printed = git("bisect", "run", sys.executable, "-m", "rigcheck", "run", WRITES, *options)
    assert "For git bisect: skip" in printed
    assert "commit 4" in printed.split("is the first bad commit")[1]


@pytest.mark.parametrize(
    ("args", "agent", "status"),
    [
        ([WARNS], {"flaws": "stderr"}, 1),
        ([READS], {"without": ["read"]}, 125),
        ([READS, WRITES], {"without": ["read"]}, 0),
        (["own.nothing"], {}, 128),
        (["--no-such-flag"], {}, 128),
        (["-k", "nothing"], {}, 128),
    ],
)
def test_exit_codes(tmp_path, args, agent, status):
    assert toy.run(tmp_path, "--bisect", *args, **agent).exit_code == status
