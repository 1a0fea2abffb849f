"""Finds the command that prints an agent's version."""

import copy
import re

from rigcheck.adapter.adapter import Adapter
from rigcheck.run.runner import agent_version


def version_command(adapter: Adapter, time_scale: float) -> list[str] | None:
    """Led by the whole command, since `node --version` would give the version of Node."""
    words = [word for word in adapter.file.hosts["headless"] if not re.search(r"\{\{.*\bprompt\b", word)]

    def printed(argv: list[str]) -> str | None:
        draft = copy.copy(adapter)
        draft.file = adapter.file.model_copy(update={"version": [*argv, "--version"]})
        version = agent_version(draft, time_scale)
        return version if version and re.match(r"\d+\.\d", version) else None

    # A last flag may be waiting for the prompt as its value.
    for argv in [words, words[:-1]] if len(words) > 1 and words[-1].startswith("-") else [words]:
        if argv and (version := printed(argv)):
            return [*(argv[:1] if argv[1:] and printed(argv[:1]) == version else argv), "--version"]
    return None
