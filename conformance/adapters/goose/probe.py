"""goose's probe: one command hook for each hook of a plan. goose starts it anew for every event.

Usage: python probe.py LOG EXTENSION HOOK_AS_JSON
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any


def read_fields(hook: dict[str, Any]) -> dict[str, Any]:
    # A guard that refuses every call has no need of its input, and the agent must cope with the unread pipe.
    if hook["on"] == "before_stop" or (hook.get("block") and not hook.get("when")):
        return {}
    event = json.load(sys.stdin)
    return {"call_id": event["tool_call_id"], "tool": event["tool_name"], "args": event["tool_input"]}


def main(log: str, by: str, hook_as_json: str) -> None:
    hook = json.loads(hook_as_json)
    record = json.dumps({"format": 1, "type": hook["on"], "by": by, **read_fields(hook)})
    with Path(log).open("a", encoding="utf-8") as file:
        print(record, file=file)
    if hook.get("when", "") not in record:
        return
    if command := hook.get("run"):
        subprocess.run(command, shell=True)
    if block := hook.get("block"):
        print(json.dumps({"decision": "block", "reason": "" if block is True else block}))


if __name__ == "__main__":
    main(*sys.argv[1:])
