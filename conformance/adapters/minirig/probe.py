"""minirig's probe extension: it acts out a plan from the suite, and logs what it sees."""

import asyncio
import importlib
import json
import os
import time
import zipfile
from collections.abc import Awaitable, Callable
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path
from typing import Any

import minirig
from minirig import events
from minirig.process import Command
from minirig.providers import builtin

Json = dict[str, Any]
SDK = "rigcheck-probe-sdk"
WIRES = {
    "openai-chat": builtin.openai_compatible,
    "openai-responses": builtin.openai,
    "anthropic": builtin.claude,
}
VERSIONS = {"met": ">=0.1", "unmet": "<0.0.1"}


def load(plan_file: str) -> list[minirig.Extension]:
    plan = json.loads(Path(plan_file).read_bytes())
    log(plan, {"type": "file", "by": plan["place"]})
    declared = [
        minirig.extension(part["name"], requires=required_by(part))(Probe(plan, part).setup)
        for part in plan.get("extensions", ())
    ]
    if "raises" in plan:
        raise RuntimeError(plan["raises"])
    if "bad_import" in plan:
        importlib.import_module(plan["bad_import"])
    return declared


def required_by(part: Json) -> str | None:
    if "compatible_with" not in part:
        return VERSIONS.get(part.get("requires", ""))
    major, minor, patch = map(int, minirig.__version__.split(".")[:3])
    versions = {
        "this-minor": f"{major}.{minor}",
        "first-minor": f"{major}.0",
        "next-minor": f"{major}.{minor + 1}",
        "this-patch": f"{major}.{minor}.{patch}",
        "next-patch": f"{major}.{minor}.{patch + 1}",
        "earlier-series": f"{major}.{minor - 1}.0" if minor else f"{major - 1}.0",
    }
    return f"~> {versions[part['compatible_with']]}"


def log(plan: Json, record: Json) -> str:
    line = json.dumps({"format": 1, **record}, ensure_ascii=False, default=str)
    with open(plan["log"], "a", encoding="utf-8") as file:
        file.write(line + "\n")
    return line


class Probe:
    def __init__(self, plan: Json, part: Json) -> None:
        self.plan, self.part = plan, part

    def log(self, kind: str, **fields: Any) -> str:
        return log(self.plan, {**fields, "type": kind, "by": self.part["name"]})

    def setup(self, rig: minirig.Rig) -> None:
        part = self.part
        for key, default in part.get("settings", {}).items():
            rig.setting(key, default)
        self.log("setup", settings=rig.settings)
        for key, add in (
            ("tools", self.tool),
            ("sections", self.section),
            ("commands", self.command),
            ("hooks", self.hook),
        ):
            for action in part.get(key, ()):
                add(rig, action)
        if "skills" in part:
            rig.skills(lambda ctx: self.log("skills") and part["skills"])
        if "own_skills" in part:
            rig.skills(
                lambda ctx: self.log("skills") and [minirig.Skill(**each) for each in part["own_skills"]]
            )
        for server in part.get("mcp", ()):
            rig.mcp(**server)
        if provider := part.get("provider"):
            if provider.get("sdk"):
                offer_sdk(Path.home() / "wheels")
            rig.provider(provider["prefix"], sdk=SDK if provider.get("sdk") else None)(self.provider)
        if "raises" in part:
            raise RuntimeError(part["raises"])

    def actor(self, kind: str, action: Json) -> Callable[..., Awaitable[Any]]:
        calls = count(1)

        async def act(subject: Any = None, /, **payload: Any) -> Any:
            number = next(calls)
            if action.get("when", "") not in self.log(kind, count=number, **payload):
                return None
            if "run" in action:
                await run(action["run"])
            if "raises" in action:
                raise RuntimeError(action["raises"])
            if "block" in action and not payload.get("continued"):
                return minirig.Block() if action["block"] is True else minirig.Block(action["block"])
            if "rewrite" in action:
                return rewritten(subject, **action["rewrite"])
            value = action.get("returns")
            return value.replace("{count}", str(number)) if isinstance(value, str) else value

        return act

    def tool(self, rig: minirig.Rig, action: Json) -> None:
        act = self.actor("tool", action)

        async def tool(ctx: minirig.Context, command: str = "") -> Any:
            returned = await act(name=action["name"], args={"command": command}, cwd=ctx.cwd)
            for chunk in action.get("chunks", ()):
                ctx.stream(chunk)
            if action.get("awaits_cancel"):
                await asyncio.shield(asyncio.to_thread(self.poll_for_cancel, ctx))
            return (await ctx.jobs.start(command)).id if action.get("starts_job") else returned

        tool.__doc__ = action.get("description", "A probe.")
        rig.tool(
            tool, name=action["name"], **{key: action[key] for key in ("risk", "config_key") if key in action}
        )

    def poll_for_cancel(self, ctx: minirig.Context) -> None:
        while not ctx.cancelled:
            time.sleep(0.01)
        self.log("cancelled")

    def section(self, rig: minirig.Rig, action: Json) -> None:
        act = self.actor("section", action)
        rig.prompt(action["name"])(lambda ctx: act(name=action["name"], cwd=ctx.cwd, settings=ctx.settings))

    def command(self, rig: minirig.Rig, action: Json) -> None:
        act = self.actor("command", action)

        @rig.command(action["name"])
        async def command(ctx: minirig.CommandContext) -> None:
            await act(name=action["name"], args=ctx.args, settings=ctx.settings)
            if action.get("confirm"):
                self.log("answer", answer=await ctx.confirm("The probe asks: go on?"))
            if "say" in action:
                ctx.say(action["say"])
            if "prompt" in action:
                await ctx.prompt(action["prompt"])
            if "nested_prompt" in action:
                await ctx.runtime.ask(action["nested_prompt"])

    def hook(self, rig: minirig.Rig, action: Json) -> None:
        act, name = self.actor(action["on"], action), action["on"]
        register = rig.before_stop if name == "before_stop" else rig.on(name, timeout=action.get("timeout_s"))
        register(lambda event: act(event, **payload_of(event)))

    def provider(self, model: str, values: dict[str, str]) -> minirig.Provider:
        sdk = self.part["provider"].get("sdk") and importlib.import_module(SDK.replace("-", "_")).INSTALLED
        self.log("provider", api_key=values["api_key"], sdk=sdk)
        return WIRES[self.plan["wire"]](model, {**values, "base_url": self.plan["base_url"]})


def payload_of(event: events.Event) -> Json:
    if isinstance(event, events.BeforeRequest):
        roles = (type(message).__name__.removesuffix("Message").lower() for message in event.messages)
        return {
            "messages": [{"role": role, **asdict(m)} for role, m in zip(roles, event.messages, strict=True)]
        }
    return {**event.to_dict(), "event": event.type}


def rewritten(event: events.Event, old: str, new: str) -> Any:
    if isinstance(event, events.BeforeToolCall):
        return {
            key: value.replace(old, new) if isinstance(value, str) else value
            for key, value in event.args.items()
        }
    if isinstance(event, events.BeforeRequest):
        return [
            replace(message, text=message.text.replace(old, new))
            if isinstance(message, minirig.UserMessage)
            else message
            for message in event.messages
        ]
    return event.text.replace(old, new) if isinstance(event, events.BeforePrompt) else None


async def run(command: str) -> None:
    process = Command(command, Path.cwd(), lambda _: None)
    try:
        await process.wait()
    except BaseException:
        await process.stop()
        raise


def offer_sdk(directory: Path) -> None:
    """Make a wheel of a stand-in SDK, and let pip see that one alone."""
    module = SDK.replace("-", "_")
    directory.mkdir(exist_ok=True)
    with zipfile.ZipFile(directory / f"{module}-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{module}.py", "INSTALLED = True\n")
        wheel.writestr(f"{module}-1.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {SDK}\nVersion: 1\n")
        wheel.writestr(
            f"{module}-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
        )
        wheel.writestr(f"{module}-1.dist-info/RECORD", "")
    os.environ.update(PIP_NO_INDEX="1", PIP_FIND_LINKS=directory.as_uri(), PIP_CONFIG_FILE=os.devnull)
