"""mistral-vibe's probe, a command hook that acts out one hook of a plan. Usage: probe.py PLAN PLACE"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any


def act_out(hook: dict[str, Any], by: str, log: str) -> None:
    event = json.load(sys.stdin)
    args = event["tool_input"]
    fields = {"call_id": event["tool_call_id"], "tool": event["tool_name"], "args": args}
    record = json.dumps({"format": 1, "type": hook["on"], "by": by, **fields})
    with open(log, "a", encoding="utf-8") as file:
        print(record, file=file)
    if hook.get("when", "") not in record:
        return
    if command := hook.get("run"):
        subprocess.run(command, shell=True)
    if block := hook.get("block"):
        print(json.dumps({"decision": "deny"} | ({} if block is True else {"reason": block})))
    elif swap := hook.get("rewrite"):
        texts = {key: it.replace(swap["old"], swap["new"]) for key, it in args.items() if isinstance(it, str)}
        print(json.dumps({"hook_specific_output": {"tool_input": args | texts}}))


if __name__ == "__main__":
    plan, place = json.loads(Path(sys.argv[1]).read_bytes()), int(sys.argv[2])
    hooks = [(hook, each["name"]) for each in plan["extensions"] for hook in each.get("hooks", ())]
    for hook, by in hooks[place : place + 1]:
        act_out(hook, by, plan["log"])
