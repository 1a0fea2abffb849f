"""The system message: the base prompt, the extensions' sections, then the environment."""

from datetime import date

from minirig.core.calling import EXTENSION_ERRORS, invoke
from minirig.core.events import Notify
from minirig.core.view import SessionView

BASE_PROMPT = (
    "You are minirig, a coding agent working in the user's project. "
    "Do what is asked, check your work, and say briefly what you did."
)


async def system_message(session: SessionView) -> str:
    parts = [BASE_PROMPT]
    for name, section in session.registry.sections.items():
        try:
            if text := await invoke(section, session.context):
                parts.append(str(text))
        except EXTENSION_ERRORS as error:
            session.emit(Notify(f"Prompt section {name} failed: {error}", "error"))
    parts.append(f"Current date: {date.today()}\nCurrent working directory: {session.workdir}")
    return "\n\n".join(parts)
