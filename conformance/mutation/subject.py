"""The specified parts of minirig, and how to run the spec on a copy of it."""

import json
from functools import cache
from pathlib import Path

from rigcheck import bundled
from rigcheck.adapter.adapter import Adapter
from rigcheck.adapter.load import load_adapter
from rigcheck.plan import profile_of
from rigcheck.spec.cases import Case
from rigcheck.spec.load import load_spec

RUNTIME = Path(__file__).resolve().parents[2] / "reference" / "minirig"
# A mutant of this file may signal processes that it did not start.
UNSAFE = "shell/kill.py"
PARTS = {
    "turn loop": ("core/loop.py", "core/dispatch.py", "core/reply.py", "core/seams.py"),
    "six tools": (
        *(f"bundled/{name}.py" for name in ("read", "write", "edit", "line_endings", "bash", "files")),
        *("core/tools.py", "shell/process.py", UNSAFE),
    ),
    "jobs": ("shell/jobs.py", "shell/joblog.py", "shell/notices.py"),
    "hooks": ("core/hooks.py", "core/calling.py"),
    "trust": ("extending/trust.py",),
    "extension loading": tuple(
        f"extending/{name}.py" for name in ("loader", "rigfile", "installer", "registry", "rig")
    ),
}
FILES = [file for files in PARTS.values() for file in files]


@cache
def cases() -> dict[str, Case]:
    return {case.id: case for case in load_spec(bundled.SPEC).cases if not case.slow}


def adapter_name(case: Case) -> str:
    profile = profile_of(case.id)
    return "minirig" if profile in ("core", "rig") else f"minirig-{profile}"


def adapter_with(base: str, first_on_path: Path, directory: Path, **env: str) -> Adapter:
    """The adapter `base`, with a directory at the front of the agent's PYTHONPATH."""
    file = directory / f"{base}.yaml"
    env["PYTHONPATH"] = f"{first_on_path}:${{{{ home }}}}/site"
    timing = {"startup": 10, "step": 7, "grace": 3}
    file.write_text(json.dumps({"format": 1, "name": base, "extends": base, "env": env, "timing": timing}))
    return load_adapter(str(file))
