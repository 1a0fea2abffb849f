"""What several test files share."""

import subprocess
import sys
import textwrap
from contextlib import closing

from rigcheck.adapter.load import load_adapter
from rigcheck.run.runner import Runner
from rigcheck.spec.load import load_spec


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text), encoding="utf-8")
    return path


def rigcheck(*args, **options):
    command = [sys.executable, "-m", "rigcheck", *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)


def spec_with(directory, case):
    """A spec of one requirement, `own.area.rule`, whose one case is `case` and starts on line 9."""
    head = """\
        format: 1
        requirements:
          - id: own.area.rule
            level: must
            text: A rule.
            source: a test
            cases:
              - name: only
    """
    body = textwrap.indent(textwrap.dedent(case).lstrip("\n"), " " * 8)
    return write(directory / "own" / "area.yaml", textwrap.dedent(head).rstrip() + "\n" + body)


def verdict_on(spec, adapter="minirig", **options):
    (case,) = load_spec(spec).cases
    with closing(Runner(load_adapter(str(adapter)), **options)) as runner:
        return runner.run(case)
