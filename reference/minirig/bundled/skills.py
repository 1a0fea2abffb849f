"""Agent Skills: a catalog in the system message, a tool to open one, and a command for each."""

import re
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import Field

from minirig.core.calling import EXTENSION_ERRORS, described, invoke
from minirig.core.errors import ToolError
from minirig.extending.context import CommandContext, Context
from minirig.extending.rig import Rig, Skill, extension

LARGEST_FILE = 200_000
_YES = ("true", "True", "TRUE", "yes", "on")


def usual_places(ctx: Context) -> list[Path]:
    """From the working directory up to its repository's root, then the home."""
    upward = [ctx.project, *ctx.project.parents]
    top = next((place for place, each in enumerate(upward) if (each / ".git").exists()), 0)
    return [each / ".agents" / "skills" for each in [*upward[: top + 1], Path.home()]]


async def find_skills(ctx: Context) -> dict[str, Skill]:
    found: list[Path | Skill] = []
    for source in ctx.skill_sources:
        try:
            given = await invoke(source, ctx)
            for each in [given] if isinstance(given, str | Path | Skill) else given:
                if isinstance(each, Skill):
                    found.append(each)
                else:
                    found += sorted(ctx.resolve(str(each), ctx.project).glob("*/SKILL.md"))
        except EXTENSION_ERRORS as error:
            ctx.notify(f"A source of skills failed: {described(error, source)}", "error")
    skills: dict[str, Skill] = {}
    for each in dict.fromkeys(found):
        try:
            skill = each if isinstance(each, Skill) else _read(each)
            skills.setdefault(skill.name, skill)
        except Exception as error:
            ctx.notify(f"{each} was left out: {error}", "warning")
    return skills


def _read(file: Path) -> Skill:
    from ruamel.yaml import YAML

    if not file.is_file() or file.stat().st_size > LARGEST_FILE:
        raise ValueError(f"it is not a file of at most {LARGEST_FILE:,} bytes")
    parts = re.fullmatch(r"---[ \t]*(\n.*?)\n---[ \t]*(?:\n(.*))?", file.read_text("utf-8-sig"), re.S)
    # Every value is read as text, so that a skill may be called 2048. Lines count as in the file.
    head = YAML(typ="base", pure=True).load(parts[1]) if parts else None
    if not (
        parts and isinstance(head, dict) and isinstance(head.get("description"), str) and head["description"]
    ):
        raise ValueError("it must start with a name and a description between lines of ---")
    if head.get("name") != (name := file.parent.name) or not re.fullmatch(r"[\w.-]+", name):
        raise ValueError("its name must be that of its directory, in letters, digits and hyphens")
    listed = head.get("disable-model-invocation") not in _YES
    return Skill(name, " ".join(head["description"].split()), (parts[2] or "").strip(), file.parent, listed)


async def _run_skill(skill: Skill, ctx: CommandContext) -> None:
    await ctx.prompt(f"{skill.block()}\n\n{ctx.args}".rstrip())


@extension("skills")
def setup(rig: Rig) -> None:
    listed: dict[str, Skill] = {}
    tool, prefix = rig.setting("tool", "skill_activate"), rig.setting("command_prefix", "skill:")
    roots = rig.setting("roots", [])
    rig.skills(lambda ctx: [*roots, *usual_places(ctx)])

    @rig.prompt("skills")
    def catalog(ctx: Context) -> str | None:
        if not listed or tool not in ctx.tools:
            return None
        lines = (f"- {skill.name}: {' '.join(skill.description.split())}" for skill in listed.values())
        return "\n".join([f"When one of these skills fits the task, open it with {tool}:", *lines])

    async def skill_activate(
        ctx: Context, name: Annotated[str, Field(description="From the list of skills")]
    ) -> str:
        """Return the instructions of a skill."""
        if name not in listed:
            raise ToolError(f"No skill {name}", "not_found")
        return listed[name].block()

    @rig.after_load
    async def offer(ctx: Context, later: Rig) -> None:
        for skill in (await find_skills(ctx)).values():
            if ctx.service("is_off", lambda _: False)(f"skill:{skill.name}"):
                continue
            later.command(f"{prefix}{skill.name}", description=skill.description)(partial(_run_skill, skill))
            if skill.listed:
                listed[skill.name] = skill
        if listed:
            later.tool(skill_activate, name=tool)
