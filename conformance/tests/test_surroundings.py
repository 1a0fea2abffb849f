"""The verdicts do not depend on where the suite runs, or on what runs beside it."""

import os
import signal
import socket
import subprocess
import sys

import pytest

import toy
from rigcheck import bundled
from support import rigcheck
from watched import Watched

CASES = ("core.edit.replaces", "core.shell.timeout-kills", "core.mcp.every-page", "rig.trust.asks-first")
PROXY_VARIABLES = ("http_proxy", "https_proxy", "all_proxy", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY")


def test_two_runs_at_once_in_a_path_with_spaces_behind_a_dead_proxy(tmp_path):
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        proxy = dict.fromkeys(PROXY_VARIABLES, f"http://127.0.0.1:{refusing.getsockname()[1]}")
        env = {**proxy, "no_proxy": "", "NO_PROXY": ""}
        runs = [
            Watched(tmp_path / name, "run", *CASES, "--strict", "--json", "run.json", env=env)
            for name in ("one run", "it's é & $HOME")
        ]
        assert [run.finish() for run in runs] == [0, 0], [run.output for run in runs]
    first, second = ([result["id"] for result in run.report["results"]] for run in runs)
    assert first == second


@pytest.mark.skipif(sys.platform == "darwin", reason="its file names are always UTF-8")
def test_a_locale_that_is_not_utf8_is_refused_with_a_hint_that_works():
    def run(utf8):
        env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": utf8}
        return rigcheck("run", "core.write.any-name/name.unicode", "--strict", env=env)

    refused, hinted = run("0"), run("1")
    assert refused.returncode == 2
    assert refused.stderr == "rigcheck: the locale's encoding is ascii, not UTF-8\nhint: set PYTHONUTF8=1\n"
    assert hinted.returncode == 0, hinted.stdout


def test_the_helper_dies_of_a_signal_that_it_was_started_ignoring(tmp_path):
    act = bundled.FIXTURES / "helpers" / "act.py"
    ended = subprocess.run(["nohup", sys.executable, act, tmp_path, "raise=HUP"], capture_output=True)
    assert ended.returncode == -signal.SIGHUP


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux shows the state of a thread")
@pytest.mark.parametrize(("flaw", "verdict"), [("labours", "pass"), ("lingers", "fail")])
def test_a_cancel_is_given_time_only_while_the_agent_is_working(tmp_path, flaw, verdict):
    case = "core.cancel.no-late-tool/call-arrives-afterwards.all-of-it"
    assert f": 1 {verdict}" in toy.cli("run", case, "--adapter", toy.adapter(tmp_path, flaw)).output
