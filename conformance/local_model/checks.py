"""What must work against the server. Each check returns what it saw, or raises `Failure`."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from local_model.server import WINDOW, Failure

PROVIDERS = {"Chat Completions": "openai_compatible", "Responses": "openai", "Messages": "anthropic"}
# Only the file holds the word, so a reply that has it shows that the result reached the model.
PROMPT, NOTE, WORD = "Read the file note.txt.", "The password is walrus.\n", "walrus"
# A small model copes better with one tool, and this one changes nothing.
MINIRIG = [sys.executable, "-m", "minirig", "--tools", "read", "--max-steps", "4"]
MINIRIG += ["--extension", str(Path(__file__).with_name("fixed_prompt.py"))]


@dataclass
class Bench:
    origin: str
    scratch: Path

    def __post_init__(self) -> None:
        self.workspace = self.scratch / "w"
        self.workspace.mkdir()
        (self.workspace / "note.txt").write_text(NOTE)

    def tool_call(self, provider: str) -> str:
        run = self._run(*MINIRIG, "--model", f"{provider}/local", "--json", "-p", PROMPT)
        events = [json.loads(line) for line in run.stdout.splitlines()]
        results = [each["result"]["content"] for each in events if each["type"] == "after_tool_call"]
        replies = [each["content"] for each in events if each["type"] == "text_done"]
        _require(any(WORD in each for each in results), "no call read the file", run)
        _require(any(WORD in each.lower() for each in replies[-1:]), "the reply does not use the result", run)
        _require(run.returncode == 0, "the turn did not complete", run)
        usage = events[-1]["usage"]
        _require(usage["input_tokens"] and usage["output_tokens"], "no tokens were counted", run)
        tokens = f"{usage['input_tokens']} tokens in, {usage['output_tokens']} out"
        return f"read the file and said {replies[-1]!r} ({tokens})"

    def too_long(self, provider: str) -> str:
        """The server must be understood at once, and not asked again and again."""
        run = self._run(*MINIRIG, "--model", f"{provider}/local", "-p", "word " * WINDOW)
        understood = "taken out of the conversation" in run.stderr and "trying again" not in run.stderr
        _require(
            run.returncode == 1 and understood, "a prompt beyond the window was not seen as refused", run
        )
        return "took back a prompt that was too long"

    def recording(self) -> str:
        adapter, out = self.scratch / "adapter.yaml", self.scratch / "spec"
        hosts = {"headless": [*MINIRIG, "-p", "${{ prompt }}"]}
        adapter.write_text(json.dumps({"format": 1, "name": "local", "extends": "minirig", "hosts": hosts}))
        rigcheck, shared = (
            [sys.executable, "-m", "rigcheck"],
            ["--adapter", str(adapter), "--time-scale", "3"],
        )
        places = ["--upstream", f"{self.origin}/v1", "--workspace", ".", "--out", str(out)]
        run = self._run(*rigcheck, "record", PROMPT, *shared, *places)
        _require(run.returncode == 0 and "calls read" in run.stdout, "no call was recorded", run)
        replay = [*rigcheck, "run", "recorded", "--extra-spec", str(out), "--strict", *shared]
        run = self._run(*replay)
        _require(run.returncode == 0, "the replay failed", run)
        hosts["headless"] += ["--set", "limits.read_bytes=5"]
        adapter.write_text(json.dumps({"format": 1, "name": "local", "extends": "minirig", "hosts": hosts}))
        run = self._run(*replay)
        _require(run.returncode == 1 and "1 fail" in run.stdout, "the replay passed a changed agent", run)
        return "recorded a session; the replay passes, and fails once minirig's read is cut short"

    def _run(self, *command: str) -> subprocess.CompletedProcess[str]:
        env = {"PATH": os.environ["PATH"], "HOME": str(self.scratch)}
        env |= {"OPENAI_BASE_URL": f"{self.origin}/v1", "ANTHROPIC_BASE_URL": self.origin}
        env |= {"OPENAI_API_KEY": "none", "ANTHROPIC_API_KEY": "none"}
        return subprocess.run(
            command, cwd=self.workspace, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )


def _require(holds: object, problem: str, run: subprocess.CompletedProcess[str]) -> None:
    if not holds:
        raise Failure(f"{problem} (status {run.returncode}):\n{run.stdout[-1500:]}{run.stderr[-1500:]}")
