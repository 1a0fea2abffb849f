"""trust.json, auth.json and settings.json are all written by `update_json`."""

import os
import signal
import subprocess
import sys

import pytest

from minirig.config.jsonfile import read_json, update_json

WRITER = """
import resource, signal, sys
from pathlib import Path
from minirig.config.jsonfile import update_json

path, name, times, fatal_size = Path(sys.argv[1]), sys.argv[2], *map(int, sys.argv[3:])
if fatal_size:  # the kernel kills it at that byte of the write
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (fatal_size, fatal_size))
for number in range(times):
    update_json(path, lambda data: data.update({f"{name}{number}": True}))
"""


def writer(path, name, times, fatal_size=0):
    return subprocess.Popen([sys.executable, "-Bc", WRITER, path, name, str(times), str(fatal_size)])


def test_writers_at_once_lose_nothing(home):
    writers = [writer(home / "trust.json", name, 60) for name in "abc"]
    assert [each.wait() for each in writers] == [0, 0, 0]
    assert read_json(home / "trust.json") == {f"{name}{n}": True for name in "abc" for n in range(60)}
    assert (home / "trust.json").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("fatal_size", [1, 500])
def test_a_kill_in_mid_write_leaves_the_old_file_and_no_lock(home, fatal_size):
    path, old = home / "auth.json", {"key": "x" * 1000}
    update_json(path, lambda data: data.update(old))
    assert writer(path, "new", 1, fatal_size).wait() == -signal.SIGXFSZ
    assert read_json(path) == old
    update_json(path, lambda data: data.update(later=True))
    assert read_json(path) == {**old, "later": True}
    assert os.listdir(home) == ["auth.json"]
