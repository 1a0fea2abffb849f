"""The system message: the base prompt, the extensions' sections, then the environment."""

from datetime import date

from minirig.context import EXTENSION_ERRORS, Context, invoke

BASE_PROMPT = (
    "You are minirig, a coding agent working in the user's project. "
    "Do what is asked, check your work, and say briefly what you did."
)


async def system_message(ctx: Context) -> str:
    parts = [BASE_PROMPT]
    for name, section in ctx.runtime.registry.sections.items():
        try:
            if text := await invoke(section, ctx):
                parts.append(str(text))
        except EXTENSION_ERRORS as error:
            ctx.notify(f"Prompt section {name} failed: {error}", "error")
    parts.append(f"Current date: {date.today()}\nCurrent working directory: {ctx.cwd}")
    return "\n\n".join(parts)
