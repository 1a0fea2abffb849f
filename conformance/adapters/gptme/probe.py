"""gptme's probe: one confirmation hook for each hook of a plan, since no other kind can stop a call."""

import json
from functools import partial
from pathlib import Path
from typing import Any

from gptme.hooks import HookType, register_hook
from gptme.hooks.confirm import ConfirmationResult

ABOVE_ITS_OWN = 500


def register(plan_file: str) -> None:
    plan = json.loads(Path(plan_file).read_bytes())
    hooks = [(each["name"], hook) for each in plan["extensions"] for hook in each.get("hooks", ())]
    for place, (by, hook) in enumerate(hooks):
        act = partial(confirm, Path(plan["log"]), by, hook)
        register_hook(f"{by}.{place}", HookType.TOOL_CONFIRM, act, priority=ABOVE_ITS_OWN - place)


def confirm(log: Path, by: str, hook: dict[str, Any], call: Any, *_: object) -> ConfirmationResult | None:
    fields = {"call_id": call.call_id, "tool": call.tool, "args": call.kwargs}
    record = json.dumps({"format": 1, "type": hook["on"], "by": by, **fields})
    with log.open("a", encoding="utf-8") as file:
        print(record, file=file)
    if hook.get("when", "") not in record:
        return None
    if block := hook.get("block"):
        return ConfirmationResult.skip(None if block is True else block)
    return None
